package roverlab.study;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyExport;
import roverlab.study.archive.StudyStore;
import roverlab.study.plan.Design;
import roverlab.web.Await;
import roverlab.worker.Work;

/** Shorthand for tests of studies. JSON here may use single quotes. */
public final class Plans {
  private Plans() {}

  /** Q-learning against SGA at wall avoidance; {@code more} is further keys. */
  public static String walls(double minutes, String more) {
    return "{'task': {'type': 'wall-avoidance', 'minutes': %s}, 'arms': [{'name': 'Q', 'learner': 'q-learning'}, {'learner': 'sga'}], %s}"
        .formatted(minutes, more)
        .replace('\'', '"');
  }

  /** As many obstacles as an arena may have. */
  public static String crowdedArena() {
    return IntStream.range(0, 200)
        .mapToObj(
            post ->
                "{'x': %s, 'y': %s, 'radius': 0.03}"
                    .formatted(0.5 + post % 15 * 0.5, 0.5 + Math.floorDiv(post, 15) * 0.5))
        .collect(Collectors.joining(", ", "{'width': 8, 'depth': 8, 'obstacles': [", "]}"));
  }

  public static JsonNode plan(String json) {
    return Json.parse(json.replace('\'', '"'));
  }

  public static Design design(String json) {
    return Design.of(plan(json));
  }

  /** Returns its id. */
  public static String start(Lab lab, String json, Person by) {
    return lab.studies().start(plan(json), by).id();
  }

  public static Study run(Lab lab, String json) {
    return awaitEnd(lab, start(lab, json, Person.OWNER));
  }

  public static Work here(Lab lab) {
    return Work.inThisProcess(lab.data(), lab);
  }

  /** The study as it stands now; it does not follow later changes. */
  public static Study open(Lab lab, String id) {
    lab.studies().record(id);
    return StudyStore.open(here(lab), id);
  }

  public static Study awaitEnd(Lab lab, String id) {
    Await.until(
        () -> lab.studies().record(id).status().hasEnded(), () -> "Study " + id + " never ended");
    return open(lab, id);
  }

  public static void awaitDone(Lab lab, String id, int runs) {
    Await.until(
        () -> lab.studies().standing(id, Person.OWNER).progress().done() >= runs,
        () -> "Study " + id + " made no headway");
  }

  public static String report(Study study) {
    return Json.write(study.report(0, true));
  }

  public static byte[] zip(Lab lab, Study study) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    StudyExport.write(here(lab), study, out);
    return out.toByteArray();
  }
}
