package roverlab.task;

import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Environment;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.RunEnded;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.sim.CoveredGround;
import roverlab.sim.SimulatedRover;

/** A {@link CustomTask} on any body: drives, reads the sensors, and works out the formulas. */
final class CustomEnvironment implements Environment {
  /** Less time than this is rounding, and no reason to go on. */
  private static final double INSTANT = 1e-6;

  /** Beyond this, a run's sums and sums of squares would no longer be finite. */
  private static final double LARGEST_VALUE = 1e100;

  private final Body body;
  private final @Nullable SimulatedRover simulator;
  private final @Nullable CoveredGround ground;
  private final boolean usesHeading;
  private final SensorReader[] sensors;
  private final Wheels[] actions;
  private final double stepSeconds;
  private final double endsAt;
  private final Rng noise;

  /** What the formulas read, in the order of {@link FormulaNames}. */
  private final double[] values;

  private final DoubleSupplier reward;
  private final @Nullable DoubleSupplier score;
  private final @Nullable DoubleSupplier until;
  private double now;
  private long steps;

  /** {@code simulator} is the body again, if its position may be read. */
  CustomEnvironment(CustomTask task, Body body, @Nullable SimulatedRover simulator, long seed) {
    this.body = body;
    this.simulator = simulator;
    // A stream apart from the body's.
    noise = Rng.world(Rng.hash(seed, 0));
    Shape shape = task.shape();

    actions = shape.wheels().toArray(new Wheels[0]);
    sensors = new SensorReader[task.sensors().size()];
    for (int i = 0; i < sensors.length; i++) {
      Channel channel = task.sensors().get(i).channel();
      sensors[i] =
          new SensorReader(
              shape.sensors().get(i),
              channel == null ? noise::nextDouble : body.sensor(channel),
              simulator != null);
    }
    stepSeconds = task.stepSeconds();
    endsAt = task.expectedSeconds() - INSTANT;
    CustomFormulas formulas = task.formulas();
    values = new double[FormulaNames.FIRST_SENSOR + sensors.length];
    reward = formulas.reward().on(values);
    score = formulas.score() == null ? null : formulas.score().on(values);
    until = formulas.until() == null ? null : formulas.until().on(values);
    usesHeading = formulas.use(FormulaNames.HEADING);
    ground =
        simulator != null && formulas.use(FormulaNames.NEW_GROUND) ? simulator.mapGround() : null;
  }

  @Override
  public boolean isOver() {
    return now >= endsAt;
  }

  @Override
  public void begin(Readings into) {
    if (steps > 0 && simulator != null) {
      simulator.placeAnew();
    } else if (steps > 0) {
      body.awaitPlacement();
    }
    sense(into);
  }

  @Override
  public void act(int action, ActionLength length, Outcome outcome, Readings after) {
    Wheels wheels = actions.length == 0 ? Objects.requireNonNull(outcome.wheels) : actions[action];

    body.drive(wheels, stepSeconds, false, outcome);
    steps++;
    now = body.now();

    outcome.metres = outcome.forwardMetres - outcome.backMetres;
    outcome.endsAt = now;
    sense(after);
    measure(wheels, outcome);
    outcome.reward = checked("reward", reward);
    outcome.score = score == null ? outcome.reward : checked("score", score);
    if (until != null && checked("until", until) != 0) {
      outcome.ending = Outcome.Ending.GOAL;
    }
  }

  private void sense(Readings into) {
    for (int i = 0; i < sensors.length; i++) {
      double raw = sensors[i].read(noise);
      into.raw[i] = raw;
      into.levels[i] = sensors[i].level(raw);
      values[FormulaNames.FIRST_SENSOR + i] = raw;
    }
  }

  private void measure(Wheels wheels, Outcome outcome) {
    values[FormulaNames.CONTACT] = outcome.contact ? 1 : 0;
    values[FormulaNames.METRES] = outcome.metres;
    values[FormulaNames.TURNED] = outcome.radians;
    values[FormulaNames.SECONDS] = outcome.seconds;
    values[FormulaNames.LEFT_WHEEL] = wheels.left();
    values[FormulaNames.RIGHT_WHEEL] = wheels.right();
    if (simulator != null) {
      values[FormulaNames.X] = simulator.x();
      values[FormulaNames.Y] = simulator.y();
      values[FormulaNames.HEADING] = usesHeading ? simulator.heading() : 0;
      values[FormulaNames.NEW_GROUND] = ground == null ? 0 : ground.takeNew();
    }
  }

  private double checked(String setting, DoubleSupplier formula) {
    double value = formula.getAsDouble();
    if (Math.abs(value) <= LARGEST_VALUE) {
      // −0 becomes 0, which is how it is read back.
      return value + 0.0;
    }
    throw RunEnded.failed(
        Double.isFinite(value)
            ? Text.of(
                "At step {0} the formula for {1} gave a number too large to add up, beyond 1e100.",
                steps, setting)
            : Text.of(
                "At step {0} the formula for {1} gave {2}, which is not a finite number. Look for a division by 0, the root of a negative number, or too large an exp.",
                steps, setting, value));
  }

  @Override
  public @Nullable Pose pose() {
    return body.pose();
  }
}
