package roverlab.learn;

import java.util.List;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.auto.Merging;
import roverlab.learn.auto.ModelBasedAuto;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of {@link ModelBasedAuto}. */
@Kind(
    type = "count-and-plan",
    title = "Count and plan",
    about =
        "What Auto uses to reach a wall. It finds out which sensors matter, counts where each action leads, and plans the shortest way to the goal.",
    rule = "Q(s,a) = mean r + γ·max Q(s′,·), over the sensors that matter")
public record CountAndPlanSettings(
    @Setting(
            label = "Sensors kept",
            help =
                "Only on reach-the-wall, for comparison: merge by importance as usual, merge none, or be blind to all.",
            initial = "importance",
            advanced = true)
        Merging merging)
    implements LearnerSettings {
  @Override
  public List<Need> needs() {
    return List.of(Need.LISTED_ACTIONS, Need.GOAL_TO_REACH);
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new ModelBasedAuto(shape, rng, exploring, merging);
  }
}
