package roverlab.run;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.ControlLoop;
import roverlab.core.Environment;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.learn.outside.OutsideLearner;
import roverlab.settings.Settings;
import roverlab.store.Digits;
import roverlab.store.Fingerprint;
import roverlab.store.Learned;
import roverlab.store.Place;
import roverlab.store.PolicyView;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.StepCursor;

/** Feeds a stored run's readings and rewards to a fresh learner. Nothing is simulated. */
public final class Replay implements AutoCloseable {
  /**
   * How a replay came out.
   *
   * @param steps how many were replayed; on a disagreement, the step where it was seen
   */
  public record Verdict(boolean agrees, long steps, Text text) {}

  /** The learner of today does not make the recorded run. */
  static final class Diverged extends RuntimeException {}

  private final Shape shape;
  private final RunStore store;
  private final RunRecord run;
  private final StepCursor steps;
  private final ControlLoop loop;
  private @Nullable Step current;
  private @Nullable Step upcoming;
  private boolean sameAction = true;
  private long explained;
  private boolean lostReadings;

  Replay(RunStore store, RunRecord run) {
    RunSetup setup = run.setup();
    Learner learner = learnerOf(setup, store.folder(run.id()).policy().start());
    shape = setup.shape();
    this.store = store;
    this.run = run;
    steps = store.steps(run, 0);
    loop = new Trial(shape, learner, setup.learning(), _ -> new Recorded()).loop();
    upcoming = steps.next();
  }

  /** Checks every action, every importance and state count, and the final policy. */
  public static Verdict verify(RunStore store, String id) {
    RunRecord run = store.get(id);
    if (run.setup().hasOutsideLearner() && run.setup().on() == Place.SIMULATOR) {
      return ActionReplay.verify(store, run);
    }
    try (Replay replay = new Replay(store, run)) {
      return replay.verify();
    }
  }

  /**
   * The policy that a run ended with: as stored or, after a crash, learned again from its steps.
   */
  public static Policy finalPolicy(RunStore store, RunRecord run, Runnable checkpoint) {
    if (!run.status().hasEnded()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("Run {0} has no final policy until it ends.", run.id()));
    }
    Learned end = store.folder(run.id()).policy().end();
    if (end != null) {
      return end.policy();
    }
    try (Replay replay = new Replay(store, run)) {
      replay.advanceTo(Long.MAX_VALUE, checkpoint);
      return replay.loop.learner().policy();
    } catch (Diverged e) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Run {0} stored no final policy, and does not replay.", run.id()));
    }
  }

  static Learner learnerOf(RunSetup setup, @Nullable Policy start) {
    LearnerSettings settings = Settings.read(LearnerSettings.class, setup.learner());
    return Trial.learner(setup.shape(), settings, setup.seed(), start, setup.learning());
  }

  long position() {
    return loop.tally().steps();
  }

  private void step(Step stored) {
    if (loop.learner() instanceof OutsideLearner script) {
      script.decide(stored.action, stored.outcome.wheels);
    }
    loop.step();
  }

  boolean hasMore() {
    return upcoming != null;
  }

  /** Goes on to step {@code n}, or the last, and returns it as stored. Throws {@link Diverged}. */
  @Nullable Step advanceTo(long n, Runnable checkpoint) {
    while (upcoming != null && position() < n) {
      checkpoint.run();
      step(upcoming);
      if (!sameAction) {
        throw new Diverged();
      }
    }
    return current;
  }

  PolicyView policy(List<Integer> axes) {
    return PolicyView.of(
        shape, loop.learner(), current == null ? loop.lastReadings() : current.sensors, axes);
  }

  /** The same, keeping the sums of step {@code n} for {@link #learning}. */
  @Nullable Step explain(long n, Runnable checkpoint) {
    advanceTo(n - 1, checkpoint);
    if (position() == n - 1 && hasMore()) {
      loop.explainNextStep();
      explained = n;
    }
    return advanceTo(n, checkpoint);
  }

  /** Null unless this step was explained, and the readings that followed it are known. */
  @Nullable Learning learning(List<Integer> axes) {
    return current == null || explained != position() || lostReadings
        ? null
        : Learning.of(shape, loop, current, axes);
  }

  private Verdict verify() {
    Fingerprint fingerprint = new Fingerprint();
    while (upcoming != null) {
      Step stored = upcoming;
      step(stored);
      fingerprint.add(stored);
      Text difference = difference(stored, loop.lastStep());
      if (difference != null) {
        return new Verdict(
            false, stored.n, Text.of("Step {0} does not agree: {1}", stored.n, difference));
      }
    }
    long count = position();
    Learned end = store.folder(run.id()).policy().end();
    if (end == null) {
      return new Verdict(
          true,
          count,
          Text.of("All {0} actions agree. The run stored no final policy to compare.", count));
    } else if (!end.policy().sameAs(loop.learner().policy())) {
      return new Verdict(
          false, count, Text.of("The final policy, after step {0}, does not agree.", count));
    } else if (!end.fingerprint().equals(fingerprint.hex())) {
      return new Verdict(
          false,
          count,
          Text.of("A reading or reward in steps 1 to {0} was changed after the run.", count));
    }
    return new Verdict(
        true,
        count,
        run.setup().hasOutsideLearner()
            ? Text.of(
                "All {0} steps are as they were recorded. A script chose the actions, on the robot, so they cannot be played again.",
                count)
            : Text.of("All {0} actions and the final policy agree.", count));
  }

  private @Nullable Text difference(Step stored, Step replayed) {
    if (stored.action != replayed.action) {
      return Text.of(
          "the record has {0}, but the learner chose {1}.",
          shape.actions().get(stored.action), shape.actions().get(replayed.action));
    }
    if (shape.continuous() && !loop.learner().wheels().equals(stored.outcome.wheels)) {
      return Text.of("the record has other wheel speeds than the learner chose.");
    }
    for (int sensor = 0; sensor < stored.states.length; sensor++) {
      double importance = replayed.importance[sensor];
      boolean same =
          Double.isFinite(importance)
              ? Digits.four(importance) == stored.importance[sensor]
              : Double.isNaN(stored.importance[sensor]);
      if (!same || stored.states[sensor] != replayed.states[sensor]) {
        return Text.of(
            "the readings and rewards give {0} another importance or state count.",
            shape.sensors().get(sensor).name());
      }
    }
    return null;
  }

  @Override
  public void close() {
    steps.close();
  }

  private final class Recorded implements Environment {
    @Override
    public boolean isOver() {
      return upcoming == null;
    }

    @Override
    public void begin(Readings into) {
      into.copyFrom(next().sensors);
    }

    @Override
    public void act(int action, ActionLength actionLength, Outcome outcome, Readings after) {
      Step step = next();
      current = step;
      sameAction = action == step.action;
      upcoming = steps.next();
      outcome.copyFrom(step.outcome);
      after.copyFrom(readingsAfter(step));
    }

    private Step next() {
      return Objects.requireNonNull(upcoming);
    }

    /** After a crash the very last readings are lost, and the ones before stand in. */
    private Readings readingsAfter(Step step) {
      if (step.next != null) {
        return step.next;
      } else if (upcoming != null) {
        return upcoming.sensors;
      }
      try {
        Readings stored = store.folder(run.id()).policy().lastReadings(shape);
        lostReadings = stored == null;
        return stored == null ? step.sensors : stored;
      } catch (IOException e) {
        throw new Refusal(Refusal.Kind.DAMAGED, Text.of("The run's last readings are damaged."));
      }
    }

    @Override
    public @Nullable Pose pose() {
      return current == null ? null : current.pose;
    }
  }
}
