package roverlab.robot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.wiring.MotorWiring;
import roverlab.robot.wiring.PinUse;

/** Both motors and their lines. Only {@link Latch} touches them, under its lock. */
final class Motors {
  private static final Logger LOG = LoggerFactory.getLogger(Motors.class);
  private static final int FASTEST_TOGGLED_HERTZ = 1000;

  private final List<Line> lines = new ArrayList<>();
  private final Travel travel = new Travel();
  private final Motor left;
  private final Motor right;
  private final @Nullable Line standby;
  private boolean on;
  private long onSince;
  private long nanosUsed;

  Motors(MotorWiring wiring, MotorLines available, Board board) {
    for (PinUse use : wiring.pins()) {
      // Claimed as a plain pin, it would give no hardware PWM until the next boot.
      if (!available.allPins().contains(use.pin())) {
        throw new Refusal(
            Refusal.Kind.CONFLICT,
            Text.of(
                "The hardware PWM for GPIO {0} is not turned on yet. Restart the Pi. Without the package, first add its dtoverlay line to config.txt.",
                use.pin()));
      }
    }
    if (available.pwms().isEmpty() && wiring.pwmHertz() > FASTEST_TOGGLED_HERTZ) {
      throw Refusal.badField(
          "motors.pwmHertz",
          Text.of("must be at most {0} without kernel PWM", FASTEST_TOGGLED_HERTZ));
    }
    IntFunction<Line> open = pin -> open(pin, wiring.pwmHertz(), available, board);
    left =
        new Motor(
            wiring.left(),
            wiring,
            wiring.left().pins().stream().map(use -> open.apply(use.pin())).toList());
    right =
        new Motor(
            wiring.right(),
            wiring,
            wiring.right().pins().stream().map(use -> open.apply(use.pin())).toList());
    standby = wiring.standby() == null ? null : open.apply(wiring.standby());
  }

  private Line open(int pin, int hertz, MotorLines available, Board board) {
    Line line =
        available.pwms().stream()
            .filter(pwm -> pwm.pin() == pin)
            .findFirst()
            .<Line>map(pwm -> new Line.Kernel(board.pwm(pwm, hertz)))
            .orElseGet(
                () -> new Line.Toggled(board.output(pin), Math.min(hertz, FASTEST_TOGGLED_HERTZ)));
    lines.add(line);
    return line;
  }

  /** Wheel speeds from −1 to 1. */
  void want(double leftSpeed, double rightSpeed, long now) {
    left.want(leftSpeed);
    right.want(rightSpeed);
    travel.command(leftSpeed, rightSpeed, now);
    nanosUsed = nanosUsed(now);
    onSince = now;
    on = leftSpeed != 0 || rightSpeed != 0;
  }

  Travel travel() {
    return travel;
  }

  /** Brings the lines up to date, and returns when it must next be called. */
  long update(long now) {
    if (standby != null) {
      standby.apply(on ? 1 : 0, now);
    }
    return Math.min(left.update(now), right.update(now));
  }

  /** Drives every line low. It never throws: one failed line must not keep the others on. */
  void cut(long now) {
    want(0, 0, now);
    left.rest(now);
    right.rest(now);
    RuntimeException failure = null;
    for (Line line : lines.reversed()) {
      try {
        line.cut();
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    if (failure != null) {
      LOG.error("A motor line could not be driven low: {}", failure.toString());
    }
  }

  long nanosUsed(long now) {
    return nanosUsed + (on ? now - onSince : 0);
  }
}
