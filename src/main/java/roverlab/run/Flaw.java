package roverlab.run;

import java.util.Optional;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.store.RunSummary;

/** A way in which a run can go wrong that its total may hide. */
public enum Flaw {
  SPINS,
  STICKS,
  HARDLY_MOVES,
  NEVER_REACHES_GOAL;

  private static final double SECONDS_TO_JUDGE = 180;
  private static final int LEAST_MINUTES_STUCK = 2;

  /** An eighth of the usual robot's speed. */
  private static final double SLOW_METRES_A_SECOND = 0.025;

  /** The most telling one, if the run has any. */
  public static Optional<Flaw> of(Shape shape, RunSummary run) {
    int whole = run.curve().size() - (run.partialEnd() ? 1 : 0);
    if (whole > 0 && run.episodesCutOff() == whole) {
      return Optional.of(NEVER_REACHES_GOAL);
    } else if (run.seconds() < SECONDS_TO_JUDGE) {
      return Optional.empty();
    } else if (run.minutesStuck() >= Math.max(LEAST_MINUTES_STUCK, whole / 10)) {
      return Optional.of(STICKS);
    } else if (run.spins()) {
      return Optional.of(SPINS);
    }
    return shape.measures().contains(Shape.Measure.METRES)
            && Math.abs(run.forwardMetres()) < SLOW_METRES_A_SECOND * run.seconds()
        ? Optional.of(HARDLY_MOVES)
        : Optional.empty();
  }

  /** For a badge. */
  public Text label() {
    return switch (this) {
      case SPINS -> Text.of("Spins");
      case STICKS -> Text.of("Sticks");
      case HARDLY_MOVES -> Text.of("Hardly moves");
      case NEVER_REACHES_GOAL -> Text.of("Never reaches the goal");
    };
  }

  /** Says how many of some runs have it. */
  public Text among(int flawed, int runs) {
    return switch (this) {
      case SPINS -> Text.of("spinning in place in {0} of {1} runs", flawed, runs);
      case STICKS -> Text.of("stuck on a wall in {0} of {1} runs", flawed, runs);
      case HARDLY_MOVES -> Text.of("hardly moving in {0} of {1} runs", flawed, runs);
      case NEVER_REACHES_GOAL ->
          Text.of("never reaching the goal in {0} of {1} runs", flawed, runs);
    };
  }

  /** What one run's page says of it. */
  Text notice(RunSummary run) {
    return switch (this) {
      case SPINS ->
          Text.of(
              "The robot is spinning in place: it spent {0}% of its last minutes turning. That avoids walls but goes nowhere. Try another seed or learner.",
              Math.round(100 * run.turningShare()));
      case STICKS ->
          Text.of(
              "The robot was stuck for {0} minutes, pushing on a wall and getting nowhere.",
              run.minutesStuck());
      case HARDLY_MOVES ->
          Text.of(
              "The robot hardly moves: {0} m in {1} minutes. A robot that goes nowhere meets few walls, so read its score with care.",
              Math.round(run.forwardMetres()), Math.round(run.seconds() / 60));
      case NEVER_REACHES_GOAL ->
          Text.of("The robot has never reached the goal: every episode was cut off.");
    };
  }
}
