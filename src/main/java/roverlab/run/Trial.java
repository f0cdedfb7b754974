package roverlab.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roverlab.core.ControlLoop;
import roverlab.core.Environment;
import roverlab.core.Importance;
import roverlab.core.Learner;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.AutoSettings;
import roverlab.learn.LearnerSettings;
import roverlab.learn.importance.RegressionImportance;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.task.TaskSettings;

/** A seeded learner joined to a task: all that decides a run's result, with no files or threads. */
public final class Trial {

  private final Shape shape;
  private final ControlLoop loop;

  Trial(
      Shape shape,
      Learner learner,
      boolean learning,
      Function<RunningCost, Environment> environment) {
    this.shape = shape;
    this.loop =
        new ControlLoop(
            shape,
            environment.apply(learner.runningCost()),
            learner,
            RegressionImportance.fallback(shape),
            learning);
  }

  public static Trial simulated(TaskSettings task, LearnerSettings learner, long seed) {
    return simulated(task, learner, seed, null, true);
  }

  /**
   * A simulated trial that starts from a policy, and with {@code learning} off only evaluates it.
   */
  public static Trial simulated(
      TaskSettings task,
      LearnerSettings learner,
      long seed,
      @Nullable Policy start,
      boolean learning) {
    Shape shape = task.shape();
    Learner made = learner(shape, learner.resolved(shape), seed, start, learning);
    return new Trial(shape, made, learning, form -> task.simulate(seed, form));
  }

  /** About how much memory the learner comes to hold, where that is known. */
  public static long bytesNeeded(TaskSettings task, LearnerSettings learner, boolean fromAPolicy) {
    Shape shape = task.shape();
    Double step = shape.driving() == null ? null : shape.driving().stepSeconds();
    return learner.bytesAfter(
        shape,
        fromAPolicy || step == null ? Long.MAX_VALUE : (long) (task.expectedSeconds() / step));
  }

  /** The learner's settings for this task; refuses a learner that does not suit it. */
  public static LearnerSettings resolved(TaskSettings task, LearnerSettings learner) {
    Shape shape = task.shape();
    if (!learner.suits(shape)) {
      Text refusal =
          Text.of(
              "{0} cannot learn {1}",
              Settings.typeOf(learner.getClass()), Settings.typeOf(task.getClass()));
      throw Refusal.badField(
          "learner.type",
          learner.needs().stream()
              .filter(need -> !need.isMetBy(shape))
              .findFirst()
              .map(need -> Text.of("{0}: it needs {1}", refusal, need.text()))
              .orElse(refusal));
    }
    return learner.resolved(shape);
  }

  /** A learner's type, or for {@code auto} its method, which older records leave to the task. */
  public static String methodOf(JsonNode learner, Shape shape) {
    String type = learner.path(Settings.TYPE).asText();
    return type.equals(Settings.typeOf(AutoSettings.class))
        ? learner.path("method").asText(Names.of(AutoSettings.Method.forTask(shape)))
        : type;
  }

  /** The name of the measure of importance that this learner's runs record. */
  public static String measureOf(Shape shape, Learner learner) {
    Importance own = learner.importance();
    return (own == null ? RegressionImportance.fallback(shape) : own).measure();
  }

  static Learner learner(
      Shape shape, LearnerSettings settings, long seed, @Nullable Policy start, boolean learning) {
    Learner learner = settings.create(shape, Rng.learner(seed), learning);
    if (start != null) {
      learner.restore(start);
    }
    return learner;
  }

  public ControlLoop loop() {
    return loop;
  }

  public RunSummary runToEnd() {
    return runUntil(() -> false);
  }

  /** Runs to the end, unless {@code cancelled} says so first; it is asked before every step. */
  public RunSummary runUntil(BooleanSupplier cancelled) {
    boolean more = true;
    while (more && !cancelled.getAsBoolean()) {
      more = loop.step();
    }
    Importance importance = loop.importance();
    return RunSummary.of(shape, loop.tally(), importance::of, importance::states);
  }
}
