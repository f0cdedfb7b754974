package roverlab.task;

import java.util.function.DoubleSupplier;
import roverlab.core.Gaussian;
import roverlab.core.Rng;
import roverlab.core.Sensor;

/** Turns what a body's channel says into one sensor's raw value and level. */
final class SensorReader {
  private final DoubleSupplier channel;
  private final double high;
  private final double noise;
  private final double levelsPerUnit;
  private final int topLevel;

  /** Only a simulator's readings get the sensor's noise added: a real robot's have their own. */
  SensorReader(Sensor sensor, DoubleSupplier channel, boolean simulated) {
    this.channel = channel;
    high = sensor.high();
    noise = simulated ? sensor.noise() : 0;
    levelsPerUnit = sensor.levels() / high;
    topLevel = sensor.levels() - 1;
  }

  double read(Rng rng) {
    double raw = Math.min(channel.getAsDouble(), high);
    if (noise > 0) {
      raw += noise * Gaussian.next(rng);
    }
    // A sensor with no answer has seen nothing within its range.
    return Double.isNaN(raw) ? high : Math.max(raw, 0);
  }

  int level(double raw) {
    return Math.min(topLevel, (int) (raw * levelsPerUnit));
  }
}
