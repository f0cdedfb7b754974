package roverlab.learn.kernel;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Readings;
import roverlab.core.Sensor;

/**
 * What a decision rests on: each reading from 0 to 1, a fading trace of each two-level sensor, the
 * last action, and whether its reward was bad. The traces tell on which side a line was lost. A bad
 * reward may be the only sign of an obstacle that no sensor sees.
 */
final class Inputs {
  private static final double TRACE_KEPT = 0.6;
  private static final int NO_ACTION = -1;

  private final List<Sensor> sensors;
  private final Rewards rewards;
  private final int[] traced;

  Inputs(List<Sensor> sensors, Rewards rewards) {
    this.rewards = rewards;
    this.sensors = sensors;
    traced = IntStream.range(0, sensors.size()).filter(i -> sensors.get(i).levels() == 2).toArray();
  }

  int sensors() {
    return sensors.size();
  }

  int count() {
    return setback() + 1;
  }

  /** Where the input is that says whether the last reward was bad. */
  int setback() {
    return lastAction() + 1;
  }

  /** Where the last action is among the inputs. */
  int lastAction() {
    return sensors.size() + traced.length;
  }

  /** The sensor behind a reading or a trace. */
  int sensorOf(int input) {
    return input < sensors.size() ? input : traced[input - sensors.size()];
  }

  String name(int input) {
    if (input == lastAction()) {
      return "last action";
    } else if (input == setback()) {
      return "bad last reward";
    }
    return (input < sensors.size() ? "" : "trace of ") + sensors.get(sensorOf(input)).name();
  }

  double[] of(Readings now, @Nullable Visit before) {
    double[] inputs = new double[count()];
    for (int i = 0; i < sensors.size(); i++) {
      Sensor sensor = sensors.get(i);
      double share = (now.raw[i] - sensor.low()) / (sensor.high() - sensor.low());
      // The root spreads out small readings: a centimetre matters more near a wall than far off.
      inputs[i] = share > 0 ? Math.sqrt(Math.min(1, share)) : 0;
    }
    for (int i = sensors.size(); i < lastAction(); i++) {
      inputs[i] =
          before == null
              ? inputs[sensorOf(i)]
              : TRACE_KEPT * before.inputs[i] + (1 - TRACE_KEPT) * before.inputs[sensorOf(i)];
    }
    inputs[lastAction()] = before == null ? NO_ACTION : before.action;
    inputs[setback()] = before != null && rewards.isBad(before.reward) ? 1 : 0;
    return inputs;
  }

  /** The squared difference of two values of one input. Any two actions differ by 1. */
  static double gap(double one, double other) {
    return Math.min(1, (one - other) * (one - other));
  }
}
