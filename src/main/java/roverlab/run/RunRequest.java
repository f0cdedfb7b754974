package roverlab.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.learn.OutsideSettings;
import roverlab.learn.outside.OutsideLearner;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Speed;
import roverlab.task.TaskSettings;

/** A run as someone asks for it. The task and learner are held with every default filled in. */
public record RunRequest(
    @Setting(label = "Task", help = "What the robot is asked to do.") TaskSettings task,
    @Setting(label = "Learner", help = "How it learns to do it.") LearnerSettings learner,
    @Setting(label = "Name", help = "To find the run by later.", max = RunRequest.LONGEST_NAME)
        @Nullable String name,
    @Setting(
            label = "Seed",
            help = "The same seed gives the same simulated run. Leave it empty for a new one.")
        @Nullable Long seed,
    @Setting(
            label = "Run on",
            help = "The built-in simulator, or the robot.",
            initial = "simulator")
        Place on,
    @Setting(
            label = "Speed",
            help =
                "Real time, 60 times as fast, or full speed. The robot always runs in real time.",
            initial = "1")
        Speed speed,
    @Setting(
            label = "Wait my turn",
            help = "Join the robot's queue instead of starting at once.",
            initial = "false")
        boolean queue,
    @Setting(
            label = "Start from run",
            help = "The id of a run whose final policy this one starts with.",
            max = 40,
            advanced = true)
        @Nullable String from,
    @Setting(
            label = "Keep learning",
            help = "Turn this off to evaluate that policy as it stands.",
            initial = "true",
            advanced = true)
        boolean learning,
    @Setting(
            label = "Stop when unwatched for",
            help = "Ends the run once no page has shown it for this long.",
            min = 1,
            max = 86_400,
            unit = "s",
            advanced = true)
        @Nullable Double stopUnwatchedSeconds) {
  public static final int LONGEST_NAME = 200;

  public RunRequest {
    if (on == Place.ROBOT) {
      task = task.forRobot();
      speed = Speed.REAL_TIME;
    } else if (queue) {
      throw Refusal.badField("queue", Text.of("is only for runs on the robot"));
    }
    learner = Trial.resolved(task, learner);
  }

  /** Refuses an outside learner, whose run would wait for a script that is not there. */
  public RunRequest withoutScript() {
    if (learner instanceof OutsideSettings) {
      throw OutsideLearner.needsAScript();
    }
    return this;
  }

  /** The request that would run it again, with the same seed. */
  public static RunRequest repeating(RunRecord run) {
    RunSetup setup = run.setup();
    ObjectNode json = Json.MAPPER.createObjectNode();
    json.set("task", setup.task());
    json.set("learner", setup.learner());
    json.put("name", run.name())
        .put("seed", setup.seed())
        .put("on", setup.on().name())
        .put("speed", setup.speed().toString())
        .put("queue", setup.on() == Place.ROBOT)
        .put("from", setup.from())
        .put("learning", setup.learning())
        .put("stopUnwatchedSeconds", setup.stopUnwatchedSeconds());
    return Settings.read(RunRequest.class, json);
  }
}
