package roverlab.study;

import java.io.IOException;
import java.io.UncheckedIOException;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.study.archive.Study;
import roverlab.study.plan.Design;
import roverlab.web.Await;

/** Shorthand for tests of studies. JSON here may use single quotes. */
public final class Plans {
  private Plans() {}

  /** Q-learning against SGA at wall avoidance; {@code more} is further keys. */
  public static String walls(double minutes, String more) {
    return "{'task': {'type': 'wall-avoidance', 'minutes': %s}, 'arms': [{'name': 'Q', 'learner': 'q-learning'}, {'learner': 'sga'}], %s}"
        .formatted(minutes, more)
        .replace('\'', '"');
  }

  public static Design design(String json) {
    return Design.of(Json.parse(json.replace('\'', '"')));
  }

  public static Study run(Lab lab, String json) {
    return awaitEnd(lab, lab.studies().start(design(json), Person.OWNER).id());
  }

  public static Study awaitEnd(Lab lab, String id) {
    Await.until(
        () -> lab.studies().open(id).record().status().hasEnded(),
        () -> "Study " + id + " never ended");
    return lab.studies().open(id);
  }

  public static String report(Study study) {
    try {
      return Json.write(study.report(0, true));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
