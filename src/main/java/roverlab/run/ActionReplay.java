package roverlab.run;

import roverlab.core.ControlLoop;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.learn.outside.OutsideLearner;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.StepCodec;
import roverlab.store.StepCursor;

/** Checks an outside learner's simulated run by playing its actions again in the same world. */
final class ActionReplay {
  private ActionReplay() {}

  static Replay.Verdict verify(RunStore store, RunRecord run) {
    RunRequest request = RunRequest.repeating(run);
    ControlLoop loop =
        Trial.simulated(request.task(), request.learner(), run.setup().seed()).loop();
    StepCodec codec = new StepCodec(run.setup().shape());

    try (StepCursor steps = store.steps(run, 0)) {
      for (Step stored = steps.next(); stored != null; stored = steps.next()) {

        ((OutsideLearner) loop.learner()).decide(stored.action, stored.outcome.wheels);
        if (!loop.step() || !codec.stored(loop.lastStep()).equals(codec.stored(stored))) {
          return new Replay.Verdict(
              false,
              stored.n,
              Text.of("Step {0} does not agree: its action now has another result.", stored.n));
        }
      }
      return new Replay.Verdict(
          true,
          steps.position(),
          Text.of("All {0} actions, played again, give the same steps.", steps.position()));
    }
  }
}
