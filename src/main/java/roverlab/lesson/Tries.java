package roverlab.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.people.Person;
import roverlab.run.RunRequest;
import roverlab.settings.Settings;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.Speed;
import roverlab.task.TaskSettings;

/** Starts students' runs for an assignment, and takes their policies to the robot. */
public final class Tries {
  private final RunStore runs;
  private final BiFunction<RunRequest, Person, RunRecord> starter;

  public Tries(RunStore runs, BiFunction<RunRequest, Person, RunRecord> starter) {
    this.runs = runs;
    this.starter = starter;
  }

  /** Of {@code chosen}, only the open settings count. */
  public RunRecord start(Gradebook book, JsonNode chosen, Speed speed, String name, Person by) {
    Rules rules = book.assignment().rules();
    ObjectNode request = rules.with(chosen).put("speed", speed.toString()).put("name", name);
    RunRecord run = starter.apply(rules.request(request), by);
    book.note(by, new Try(run.id(), null, null));
    return run;
  }

  /**
   * Queues a run's policy, as it stands, for a short turn on the robot, and runs the same turn in
   * the simulator. Asking again while that turn is still to come changes nothing.
   */
  public Try toRobot(Gradebook book, String runId, Person by) {
    RunRecord run = Assignments.ownRun(runs, runId, by);
    for (Try earlier : book.tries(by)) {
      RunRecord turn = earlier.run().equals(run.id()) ? find(earlier.onRobot()) : null;
      if (turn != null && !turn.status().hasEnded()) {
        return earlier;
      }
    }
    ObjectNode turn = shortTurn(book.assignment(), run);
    RunRequest onRobot =
        Settings.read(RunRequest.class, turn.deepCopy().put("on", "robot").put("queue", true));
    Try queued = new Try(run.id(), starter.apply(onRobot, by).id(), null);
    book.note(by, queued);
    RunRecord twin = starter.apply(Settings.read(RunRequest.class, turn.put("speed", "max")), by);
    Try both = new Try(run.id(), queued.onRobot(), twin.id());
    book.note(by, both);
    return both;
  }

  /** Null for a run that was deleted, or cannot be read. */
  public @Nullable RunRecord find(@Nullable String id) {
    try {
      return id == null ? null : runs.get(id);
    } catch (Refusal gone) {
      return null;
    }
  }

  private static ObjectNode shortTurn(Assignment assignment, RunRecord run) {
    Rules rules = assignment.rules();
    ObjectNode request = rules.with(rules.choicesOf(run.setup(), false));
    TaskSettings whole = rules.request(request).task().forRobot();
    ObjectNode task = Settings.write(whole);
    if (whole.shape().axis() == Shape.Axis.MINUTE) {
      task.put("minutes", assignment.robotSeconds() / 60);
    } else {
      double share = assignment.robotSeconds() / whole.expectedSeconds();
      task.put("episodes", Math.max(1, (int) (share * whole.length())));
    }
    request.set(OpenSettings.TASK, task);
    return request.put("name", run.name()).put("from", run.id()).put("learning", false);
  }
}
