package roverlab.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import roverlab.core.Step;
import roverlab.people.Person;
import roverlab.run.ChartReader;
import roverlab.run.Charts;
import roverlab.run.Moments;
import roverlab.run.RunRequest;
import roverlab.run.SimulatedRun;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.RunRecord;
import roverlab.store.StepCursor;
import roverlab.web.Await;
import roverlab.worker.Work;

/** Shorthand for tests of the lab. JSON here may use single quotes. */
public final class Labs {
  private Labs() {}

  public static Lab open(Path data) {
    return Lab.open(new DataFolder(data));
  }

  public static RunRequest request(String json) {
    return Settings.read(RunRequest.class, json.replace('\'', '"'));
  }

  /** A full-speed wall-avoidance run; {@code more} is further keys, each after a comma. */
  public static RunRequest walls(double minutes, String learner, String more) {
    return request(
        "{'task': {'type': 'wall-avoidance', 'minutes': %s}, 'learner': '%s', 'speed': 'max', 'seed': 7%s}"
            .formatted(minutes, learner, more));
  }

  public static RunRecord run(Lab lab, RunRequest request) {
    RunRecord run = SimulatedRun.conductHere(here(lab), request, Person.OWNER, null);
    lab.store().noteAdded();
    return run;
  }

  /** What the worker would give, worked out in the test's own process; so is {@link #moment}. */
  public static Charts charts(Lab lab, String id) {
    return ChartReader.charts(here(lab), lab.views().progress(id));
  }

  public static Moments.Moment moment(Lab lab, String id, long n) {
    return Moments.at(here(lab), id, n, List.of());
  }

  private static Work here(Lab lab) {
    return Work.inThisProcess(lab.data(), lab);
  }

  public static RunRecord awaitEnd(Lab lab, String id) {
    Await.until(() -> lab.store().get(id).status().hasEnded(), () -> "Run " + id + " never ended");
    return lab.store().get(id);
  }

  public static void awaitSteps(Lab lab, String id, long steps) {
    Await.until(
        () -> lab.store().stepsSoFar(lab.store().get(id)) >= steps,
        () -> "Run " + id + " made no headway");
  }

  public static List<Step> steps(Lab lab, String id) {
    List<Step> steps = new ArrayList<>();
    try (StepCursor cursor = lab.store().steps(lab.store().get(id), 0)) {
      for (Step step = cursor.next(); step != null; step = cursor.next()) {
        steps.add(step);
      }
    }
    return steps;
  }
}
