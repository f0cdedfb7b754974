package roverlab.task;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.formula.Formula;
import roverlab.formula.Mistake;

/** The formulas of a {@link CustomTask}. With no score, runs are judged by the reward. */
record CustomFormulas(Formula reward, @Nullable Formula score, @Nullable Formula until) {
  /** Refuses a mistake, naming the setting and the place. */
  static CustomFormulas read(
      List<TaskSensor> sensors, String reward, @Nullable String score, @Nullable String until) {
    List<String> names = sensors.stream().map(TaskSensor::name).toList();
    return new CustomFormulas(
        parse("reward", reward, names),
        score == null ? null : parse("score", score, names),
        until == null ? null : parse("until", until, names));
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
