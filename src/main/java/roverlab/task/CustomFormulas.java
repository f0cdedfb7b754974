package roverlab.task;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.formula.Formula;
import roverlab.formula.Mistake;
import roverlab.sim.SmallCache;

/** The formulas of a {@link CustomTask}. With no score, runs are judged by the reward. */
record CustomFormulas(Formula reward, @Nullable Formula score, @Nullable Formula until) {
  private static final SmallCache<Source, CustomFormulas> READ = new SmallCache<>(8);

  private record Source(
      List<String> sensors, String reward, @Nullable String score, @Nullable String until) {
    CustomFormulas read() {
      return new CustomFormulas(
          parse("reward", reward, sensors),
          score == null ? null : parse("score", score, sensors),
          until == null ? null : parse("until", until, sensors));
    }
  }

  /** Refuses a mistake, naming the setting and the place. */
  static CustomFormulas read(
      List<TaskSensor> sensors, String reward, @Nullable String score, @Nullable String until) {
    List<String> names = sensors.stream().map(TaskSensor::name).toList();
    return READ.get(new Source(names, reward, score, until), Source::read);
  }

  private static Formula parse(String setting, String text, List<String> sensors) {
    try {
      return FormulaNames.parse(text, sensors);
    } catch (Mistake mistake) {
      throw Refusal.badField(setting, mistake.text());
    }
  }

  /** Whether any of them uses one of {@link FormulaNames#QUANTITIES}. */
  boolean use(int quantity) {
    return settingThatUses(FormulaNames.QUANTITIES.get(quantity).name()) != null;
  }

  @Nullable String settingThatUses(String name) {
    if (reward.uses(name)) {
      return "reward";
    } else if (score != null && score.uses(name)) {
      return "score";
    }
    return until != null && until.uses(name) ? "until" : null;
  }
}
