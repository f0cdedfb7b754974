package roverlab.lesson;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.learn.LearnerSettings;
import roverlab.run.Trial;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.task.TaskSettings;

/** An assignment as the owner sets it, which is also its exported file. */
public record Assignment(
    @Setting(label = "Name", help = "What students see in the list.", min = 1, max = 120)
        String name,
    @Setting(
            label = "Brief",
            help = "What to do and what to answer. Each line is a paragraph.",
            max = 10_000)
        @Nullable String brief,
    @Setting(label = "Task", help = "What the robot is asked to do.") TaskSettings task,
    @Setting(label = "Learner", help = "How it learns to do it.") LearnerSettings learner,
    @Setting(
            label = "Students may change",
            help = "Settings such as learner, learner.epsilon, task.reward or task.sensors.",
            initial = "[\"learner\"]",
            max = 50)
        List<String> open,
    @Setting(
            label = "Runs for a mark",
            help = "A mark is the mean score of this many new runs, on seeds that nobody sees.",
            initial = "20",
            min = 2,
            max = 1000)
        int repeats,
    @Setting(
            label = "Length of a robot turn",
            help = "How long a student's policy is tried on the robot.",
            initial = "60",
            min = 1,
            max = 1800,
            unit = "s")
        double robotSeconds,
    @Setting(
            label = "Hide names on the board",
            help = "Each student still sees which row is theirs.",
            initial = "false")
        boolean hideNames,
    @Setting(
            label = "Closed",
            help = "Students can still try it, but hand in nothing more.",
            initial = "false")
        boolean closed) {

  /** What may be changed once students have begun; the rest would make marks unequal. */
  public record Change(
      @Setting(label = "Name", help = "What students see in the list.", min = 1, max = 120)
          @Nullable String name,
      @Setting(
              label = "Brief",
              help = "What to do and what to answer. Each line is a paragraph.",
              max = 10_000)
          @Nullable String brief,
      @Setting(
              label = "Length of a robot turn",
              help = "How long a student's policy is tried on the robot.",
              min = 1,
              max = 1800,
              unit = "s")
          @Nullable Double robotSeconds,
      @Setting(
              label = "Hide names on the board",
              help = "Each student still sees which row is theirs.")
          @Nullable Boolean hideNames,
      @Setting(label = "Closed", help = "Students can still try it, but hand in nothing more.")
          @Nullable Boolean closed) {}

  public Assignment {
    Trial.resolved(task, learner);
    open = OpenSettings.checked(open, task, learner);
  }

  public Rules rules() {
    return new Rules(this);
  }

  Assignment changed(Change change) {
    ObjectNode json = Settings.write(this);
    return Settings.read(Assignment.class, json.<ObjectNode>setAll(Settings.write(change)));
  }
}
