package roverlab.study.plan;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.learn.OutsideSettings;
import roverlab.settings.Setting;
import roverlab.store.Place;

/**
 * A study as it was asked for. Its task and learners stay JSON, as any of their values may be a
 * list; {@link Design} expands and checks them.
 */
public record Plan(
    @Setting(label = "Name", help = "What to call the study.", max = 200) @Nullable String name,
    @Setting(label = "Task", help = "The task. A list in place of any value gives an arm for each.")
        JsonNode task,
    @Setting(label = "Arms", help = "The learners to compare.", min = 1, max = Design.MAX_ARMS)
        List<Entry> arms,
    @Setting(
            label = "Repeats",
            help = "Runs of each arm. Repeat k of every arm meets the same world.",
            initial = "5",
            min = 1,
            max = Design.MAX_RUNS)
        int repeats,
    @Setting(
            label = "First seed",
            help = "The seed of the first repeat; each further repeat adds 1.",
            initial = "1",
            min = -9e15,
            max = 9e15)
        long seed,
    @Setting(
            label = "Keep",
            help = "Every step, or one summary row per run, which can be rerun in full later.",
            initial = "steps")
        Recording record,
    @Setting(
            label = "Run on",
            help = "The simulator runs at once; the robot takes its runs in turn.",
            initial = "simulator")
        Place on) {

  /** What is kept of each run. */
  public enum Recording {
    STEPS,
    SUMMARY
  }

  /** One arm, or several if it holds lists. */
  public record Entry(
      @Setting(label = "Arm name", help = "What to call it in tables and figures.", max = 100)
          @Nullable String name,
      @Setting(
              label = "Learner",
              help = "The learner. A list in place of any value gives an arm for each.")
          JsonNode learner,
      @Setting(label = "Task changes", help = "Task settings that differ for this arm.")
          @Nullable JsonNode task,
      @Setting(
              label = "Start from run",
              help = "The id of a run whose final policy every repeat starts with.",
              max = 40,
              advanced = true)
          @Nullable String from,
      @Setting(
              label = "Keep learning",
              help = "Turn this off to evaluate the starting policy as it is.",
              initial = "true",
              advanced = true)
          boolean learning) {}

  public Plan {
    if (on == Place.ROBOT && record == Recording.SUMMARY) {
      throw Refusal.badField(
          "record", Text.of("must be steps on the robot, whose runs cannot be made again"));
    }
  }

  /** Whether a script makes its runs, so that the lab can make none of them. */
  public boolean hasOutsideLearner() {
    return arms.stream()
        .anyMatch(arm -> arm.learner().path("type").asText().equals(OutsideSettings.TYPE));
  }

  public Plan inSimulator() {
    return new Plan(name, task, arms, repeats, seed, record, Place.SIMULATOR);
  }
}
