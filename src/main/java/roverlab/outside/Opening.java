package roverlab.outside;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.learn.CommonSettings;
import roverlab.learn.OutsideSettings;
import roverlab.run.RunRequest;
import roverlab.script.Request;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.study.plan.Plan;
import roverlab.task.TaskSettings;

/** A script's first message: what it wants to learn on, and how it wants to be answered. */
public record Opening(
    @Setting(label = "Task", help = "What the robot is asked to do.") TaskSettings task,
    @OutsideSettings.Name @Nullable String name,
    @Setting(
            label = "Run on",
            help = "The built-in simulator, or the robot.",
            initial = "simulator")
        Place on,
    @Setting(
            label = "Keep",
            help =
                "Every step, or one summary row for each run. By default, steps for one environment.")
        Plan.@Nullable Recording record,
    @Setting(
            label = "Environments",
            help = "So many simulated robots, stored as one arm of a study.",
            min = 1,
            max = Opening.MOST_ENVIRONMENTS)
        @Nullable Integer count,
    @Setting(
            label = "Automatic reset",
            help = "When an environment whose episode has ended begins its next.",
            initial = "none")
        Request.Autoreset autoreset,
    @CommonSettings.StepSeconds double stepSeconds,
    @OutsideSettings.Patience @Nullable Double patienceSeconds,
    @Setting(label = "Levels", help = "Observe levels instead of raw readings.", initial = "false")
        boolean levels,
    @Setting(label = "Drawing", help = "Send what is needed to draw the arena.", initial = "false")
        boolean drawing,
    @Setting(
            label = "Shortcut",
            help = "On the lab's own computer, offer a socket straight to the simulator.",
            initial = "false")
        boolean shortcut) {
  static final int MOST_ENVIRONMENTS = 1024;
  private static final int MOST_WITH_STEPS = 32;
  private static final int MOST_READINGS = 8192;

  public Opening {
    if (record == null) {
      record = count == null ? Plan.Recording.STEPS : Plan.Recording.SUMMARY;
    }
    if (on == Place.ROBOT) {
      task = task.forRobot();
      if (count != null || record == Plan.Recording.SUMMARY) {
        throw Refusal.badField("on", Text.of("the robot is one environment, and keeps every step"));
      }
    }
    if (count == null && autoreset != Request.Autoreset.NONE) {
      throw Refusal.badField("autoreset", Text.of("needs a count of environments"));
    } else if (count != null && count > MOST_WITH_STEPS && record == Plan.Recording.STEPS) {
      throw Refusal.badField(
          "record", Text.of("must be summary for more than {0} environments", MOST_WITH_STEPS));
    } else if (count != null && count * task.shape().sensors().size() > MOST_READINGS) {
      throw Refusal.badField(
          "count", Text.of("times the number of sensors must be at most {0}", MOST_READINGS));
    }
  }

  int environments() {
    return count == null ? 1 : count;
  }

  /**
   * Whether its runs are rows of a study, rather than runs of their own that can be watched live.
   */
  boolean isArm() {
    return count != null || record == Plan.Recording.SUMMARY;
  }

  OutsideSettings learner() {
    return new OutsideSettings(name, stepSeconds, on == Place.ROBOT ? patienceSeconds : null);
  }

  RunRequest run(@Nullable Long seed) {
    ObjectNode run = Json.MAPPER.createObjectNode();
    run.set("task", Settings.write(task));
    run.set("learner", Settings.write(learner()));
    run.put("name", name).put("seed", seed).put("speed", "max");
    return Settings.read(
        RunRequest.class, run.put("on", on.name()).put("queue", on == Place.ROBOT));
  }

  /** A study of one arm, with a repeat for each environment. */
  JsonNode plan(long seed) {
    Plan.Entry arm = new Plan.Entry(name, Settings.write(learner()), null, null, true);
    return Settings.write(
        new Plan(
            name,
            Settings.write(task),
            List.of(arm),
            environments(),
            seed,
            Objects.requireNonNull(record),
            on));
  }

  Request.Manner manner(boolean local) {
    return new Request.Manner(environments(), autoreset, levels, drawing, shortcut && local);
  }
}
