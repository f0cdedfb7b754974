package roverlab.robot;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.wiring.Wiring;

/** The motor battery's voltage. It dips whenever a motor starts, so only a lasting low counts. */
final class BatteryGauge {
  private static final long LASTING_NANOS = Clock.nanos(3);

  private final Wiring.Battery wiring;
  private final Clock clock;
  private final Answers answers;
  private double volts = Double.NaN;
  private long lastGoodAt = -LASTING_NANOS;
  private boolean low;

  BatteryGauge(Wiring.Battery wiring, Clock clock, double silentSeconds) {
    this.wiring = wiring;
    this.clock = clock;
    this.answers = new Answers(clock, silentSeconds);
  }

  void sample(Board.Converter converter) {
    double reading = converter.volts(wiring.channel()) * wiring.divider();
    answers.note(!Double.isNaN(reading));
    if (!Double.isNaN(reading)) {
      synchronized (this) {
        volts = reading;
        if (reading >= wiring.lowVolts()) {
          lastGoodAt = clock.now();
        }
        low = clock.now() - lastGoodAt >= LASTING_NANOS;
      }
    }
  }

  /** NaN while there is no reading. */
  synchronized double volts() {
    return answers.lost() ? Double.NaN : volts;
  }

  synchronized @Nullable Text problem() {
    if (answers.lost()) {
      return Text.of(
          "The battery reading (ADS1115 A{0}) is lost. Check the converter's power, address, SDA (GPIO 2) and SCL (GPIO 3).",
          wiring.channel());
    }
    return low
        ? Text.of(
            "The battery is low: {0} V, under {1} V. Change it, or check the motor power switch.",
            Math.floor(volts * 100) / 100, wiring.lowVolts())
        : null;
  }
}
