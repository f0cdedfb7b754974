package roverlab.web.runs;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** What the letters in a learner's update stand for. */
public final class LearningHelp {
  private LearningHelp() {}

  /** Null for a learner that shows no numbers. */
  public static @Nullable Text of(String learnerType) {
    return switch (learnerType) {
      case "q-learning", "weighted-average" ->
          Text.of(
              "Q is what the action was thought to be worth in this state, r the reward, and max Q′ the best value in the next state. Nothing is added for the next state at a goal, or when γ is 0.");
      case "importance" ->
          Text.of(
              "Q is the action's value at these exact levels, r the reward, and max Q′ the best value in the next state. The table shows the merged values that it acts on, so it can differ from Q.");
      case "sarsa" ->
          Text.of(
              "Q is the action's value in this state, r the reward, and Q′ the value of the action that comes next. Recent steps get a fading share of the same correction.");
      case "sga" -> gradient();
      case "smdp-sga" ->
          Text.of(
              "{0} c is the cost for each second, and T the action's length, discounted.",
              gradient());
      default -> null;
    };
  }

  private static Text gradient() {
    return Text.of(
        "W is a weight and D its trace. a is 1 if the action did what the weight favours, p is the chance of that, r the reward and b the baseline. Every other weight with a trace moves by the same step, and then the traces fade.");
  }
}
