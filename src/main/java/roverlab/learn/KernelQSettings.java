package roverlab.learn;

import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.kernel.KernelQ;
import roverlab.settings.Kind;

/** {@link KernelQ}, which has no settings. */
@Kind(
    type = "kernel-q",
    title = "Kernel Q-iteration",
    about =
        "What Auto uses on a task of your own. It remembers its steps, learns which sensors make two situations alike, and works out from all of them what each action is worth. It prefers actions that it is unsure of.",
    rule = "Fit Q(s,a) to r + γ·max Q(s′,·) over all remembered steps;  act on Q(s,a) + doubt(s,a)")
public record KernelQSettings() implements LearnerSettings {
  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new KernelQ(
        shape.sensors(),
        shape.actions().size(),
        shape.objective() == Shape.Objective.ACTIONS,
        rng,
        exploring);
  }

  @Override
  public long bytesAfter(Shape shape, long steps) {
    return KernelQ.bytesAfter(shape.sensors(), shape.actions().size(), steps);
  }
}
