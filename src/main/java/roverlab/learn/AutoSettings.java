package roverlab.learn;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.auto.Merging;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The learner that needs no tuning: it chooses a method by the task, and records its choice. */
@Kind(
    type = "auto",
    title = "Auto",
    about =
        "Needs no tuning. It chooses a method to suit the task: a search among reflexes to avoid walls, counting and planning to reach a wall, and kernel Q-iteration for a task of your own.",
    rule =
        "Avoiding walls: reflex-search;  Reaching a wall: count-and-plan;  Any other task: kernel-q")
public record AutoSettings(
    @Setting(
            label = "Method",
            help = "Left empty, the task decides. The run's record names the one that was used.",
            advanced = true)
        @Nullable Method method,
    @Setting(
            label = "Sensors kept",
            help =
                "Only on reach-the-wall, for comparison: merge by importance as usual, merge none, or be blind to all.",
            advanced = true)
        @Nullable Merging merging)
    implements LearnerSettings {

  /** Each is also a learner of that name. */
  public enum Method {
    REFLEX_SEARCH,
    COUNT_AND_PLAN,
    KERNEL_Q;

    public static Method forTask(Shape shape) {
      if (Need.TWO_BEAMS.isMetBy(shape)) {
        return REFLEX_SEARCH;
      }
      return Need.GOAL_TO_REACH.isMetBy(shape) ? COUNT_AND_PLAN : KERNEL_Q;
    }
  }

  @Override
  public List<Need> needs() {
    return method == null ? LearnerSettings.super.needs() : settingsOf(method).needs();
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return settingsOf(method(shape)).create(shape, rng, exploring);
  }

  @Override
  public long bytesAfter(Shape shape, long steps) {
    return settingsOf(method(shape)).bytesAfter(shape, steps);
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    return new AutoSettings(method(shape), merging);
  }

  private Method method(Shape shape) {
    return Objects.requireNonNullElse(method, Method.forTask(shape));
  }

  private LearnerSettings settingsOf(Method chosen) {
    return switch (chosen) {
      case REFLEX_SEARCH -> new ReflexSearchSettings();
      case COUNT_AND_PLAN ->
          new CountAndPlanSettings(Objects.requireNonNullElse(merging, Merging.IMPORTANCE));
      case KERNEL_Q -> new KernelQSettings();
    };
  }
}
