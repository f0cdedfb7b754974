package roverlab.learn;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;
import roverlab.settings.Setting;

/** Settings that several learners have. Each stands on a record component for its declaration. */
public final class CommonSettings {
  private CommonSettings() {}

  @Retention(RUNTIME)
  @Setting(
      label = "Step length",
      help = "How long each action lasts, unless the task decides that.",
      initial = "0.5",
      min = LearnerSettings.SHORTEST_SECONDS,
      max = LearnerSettings.LONGEST_SECONDS,
      unit = "s")
  public @interface StepSeconds {}

  @Retention(RUNTIME)
  @Setting(
      label = "Exploration ε",
      help = "The share of actions that are picked at random.",
      initial = "0.1",
      min = 0,
      max = 1)
  @interface Epsilon {}

  @Retention(RUNTIME)
  @Setting(
      label = "Starting value",
      help = "What an untried action is thought to be worth. A high value makes it try everything.",
      initial = "0",
      min = -1e100,
      max = 1e100,
      advanced = true)
  @interface InitialValue {}

  @Retention(RUNTIME)
  @Setting(
      label = "Half-life of ε",
      help = "Exploration halves in this many steps. Leave empty to keep it constant.",
      min = 1,
      max = 1e12,
      advanced = true)
  @interface EpsilonHalfLife {}
}
