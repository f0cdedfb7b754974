package roverlab.robot.selftest;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Setting;

/** What a person saw in the guided self-test. Any part may be left out. */
public record Observations(
    @Setting(label = "Left motor", help = "What turned when the left motor was driven forward.")
        @Nullable Turned leftMotor,
    @Setting(label = "Right motor", help = "What turned when the right motor was driven forward.")
        @Nullable Turned rightMotor,
    @Setting(
            label = "Sensors",
            help = "What reacted when each sensor was triggered.",
            initial = "[]",
            max = Wiring.MOST_SENSORS)
        List<Reaction> sensors,
    @Setting(
            label = "Distance driven",
            help = "How far it went in one second.",
            min = 0.01,
            max = 2,
            unit = "m")
        @Nullable Double metres,
    @Setting(
            label = "Angle turned",
            help = "How far it turned in one second.",
            min = 5,
            max = 1440,
            unit = "°")
        @Nullable Double degrees,
    @Setting(
            label = "Sensor range",
            help = "How far ahead it first sees a wall.",
            min = 0.01,
            max = 2,
            unit = "m")
        @Nullable Double sensorMetres) {

  public Observations {
    if ((leftMotor == null) != (rightMotor == null)) {
      throw Refusal.badInput(Text.of("Try both motors first: a swap shows only then."));
    }
  }

  /** Which wheel turned, and which way. */
  public enum Turned {
    LEFT_FORWARD,
    LEFT_BACKWARD,
    RIGHT_FORWARD,
    RIGHT_BACKWARD,
    NOTHING;

    boolean left() {
      return this == LEFT_FORWARD || this == LEFT_BACKWARD;
    }

    boolean backward() {
      return this == LEFT_BACKWARD || this == RIGHT_BACKWARD;
    }
  }

  /** Sensors are numbered from 0, in the order of the wiring file. */
  public record Reaction(
      @Setting(
              label = "Triggered",
              help = "The sensor that the person was asked to trigger.",
              min = 0,
              max = Wiring.MOST_SENSORS - 1)
          int asked,
      @Setting(
              label = "Reacted",
              help = "The sensor whose reading changed, if any.",
              min = 0,
              max = Wiring.MOST_SENSORS - 1)
          @Nullable Integer reacted,
      @Setting(
              label = "Inverted",
              help = "Whether it read as triggered before and after.",
              initial = "false")
          boolean inverted) {}
}
