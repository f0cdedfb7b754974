package roverlab.robot.wiring;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Kind;
import roverlab.settings.OneOf;
import roverlab.settings.Setting;

/** One sensor: its kind, its pins, and where it points. */
@OneOf({
  SensorWiring.Infrared.class,
  SensorWiring.Bumper.class,
  SensorWiring.HcSr04.class,
  SensorWiring.Analog.class
})
public sealed interface SensorWiring {
  String AT_HELP = "Where it points: left and right are both ahead, side is square to the left.";
  String PIN_HELP = "The pin that reads it.";
  String ACTIVE_LOW_HELP = "True when it pulls the pin low on being triggered.";
  String OBSTACLE_HELP = "Anything nearer counts as an obstacle.";
  String CONTACT_HELP = "Anything nearer counts as contact.";
  String RANGE_HELP = "Anything farther reads as this.";

  Place at();

  List<PinUse> pins();

  boolean seesObstacles();

  boolean feelsContact();

  /** Its kind, place and pin, as people would look for it on the robot. */
  Text label();

  /** Whether it gives this sense to a task. */
  default boolean gives(Sense sense) {
    return switch (sense) {
      case LEFT -> seesObstacles() && at().covers(Place.LEFT);
      case RIGHT -> seesObstacles() && at().covers(Place.RIGHT);
      case CONTACT -> feelsContact() && at().ahead();
      case FRONT -> this instanceof Ranger && at() == Place.FRONT;
      case SIDE -> this instanceof Ranger && at() == Place.SIDE;
    };
  }

  /** A sensor that is either triggered or not. */
  sealed interface Switch extends SensorWiring {
    int pin();

    boolean activeLow();

    @Override
    default List<PinUse> pins() {
      return List.of(new PinUse("pin", pin()));
    }

    @Override
    default boolean seesObstacles() {
      return this instanceof Infrared;
    }

    @Override
    default boolean feelsContact() {
      return this instanceof Bumper;
    }
  }

  /** A sensor that measures distance. A threshold makes it an obstacle or contact sensor too. */
  sealed interface Ranger extends SensorWiring {
    double maxMetres();

    @Nullable Double obstacleMetres();

    @Nullable Double contactMetres();

    @Override
    default boolean seesObstacles() {
      return obstacleMetres() != null;
    }

    @Override
    default boolean feelsContact() {
      return contactMetres() != null;
    }
  }

  /** An LM393 module or the like. */
  @Kind(
      type = "infrared",
      title = "Infrared sensor",
      about = "An obstacle sensor with a digital output.")
  record Infrared(
      @Setting(label = "Place", help = AT_HELP) Place at,
      @Setting(label = "Pin", help = PIN_HELP, min = 0, max = PinUse.LAST) int pin,
      @Setting(label = "Active low", help = ACTIVE_LOW_HELP, initial = "true") boolean activeLow)
      implements Switch {
    @Override
    public Text label() {
      return Text.of("Infrared sensor, {0} (GPIO {1})", at.label(), pin);
    }
  }

  /** A switch between the pin and ground. */
  @Kind(type = "bumper", title = "Bump switch", about = "A switch that closes on contact.")
  record Bumper(
      @Setting(label = "Place", help = AT_HELP) Place at,
      @Setting(label = "Pin", help = PIN_HELP, min = 0, max = PinUse.LAST) int pin,
      @Setting(label = "Active low", help = ACTIVE_LOW_HELP, initial = "true") boolean activeLow)
      implements Switch {
    @Override
    public Text label() {
      return Text.of("Bump switch, {0} (GPIO {1})", at.label(), pin);
    }
  }

  /** Times an echo. */
  @Kind(type = "hc-sr04", title = "HC-SR04", about = "An ultrasonic distance sensor.")
  record HcSr04(
      @Setting(label = "Place", help = AT_HELP) Place at,
      @Setting(label = "Trigger", help = "The pin that starts a ping.", min = 0, max = PinUse.LAST)
          int trigger,
      @Setting(
              label = "Echo",
              help = "The pin that reads the echo, through a divider.",
              min = 0,
              max = PinUse.LAST)
          int echo,
      @Setting(label = "Range", help = RANGE_HELP, initial = "2", min = 0.1, max = 4, unit = "m")
          double maxMetres,
      @Setting(label = "Obstacle distance", help = OBSTACLE_HELP, min = 0.01, max = 4, unit = "m")
          @Nullable Double obstacleMetres,
      @Setting(label = "Contact distance", help = CONTACT_HELP, min = 0.01, max = 4, unit = "m")
          @Nullable Double contactMetres)
      implements Ranger {
    @Override
    public List<PinUse> pins() {
      return List.of(new PinUse("trigger", trigger), new PinUse("echo", echo));
    }

    @Override
    public Text label() {
      return Text.of("HC-SR04, {0} (trigger GPIO {1}, echo GPIO {2})", at.label(), trigger, echo);
    }
  }

  /** Distance is {@code metresAtOneVolt · volts^exponent}; the defaults suit a Sharp GP2Y0A21. */
  @Kind(
      type = "analog",
      title = "Analog distance sensor",
      about = "A Sharp sensor or the like, read through an ADS1115.")
  record Analog(
      @Setting(label = "Place", help = AT_HELP) Place at,
      @Setting(label = "Channel", help = "The ADS1115 input, A0 to A3.", min = 0, max = 3)
          int channel,
      @Setting(
              label = "Distance at 1 V",
              help = "The distance at which it gives one volt.",
              initial = "0.277",
              min = 0.001,
              max = 100,
              unit = "m")
          double metresAtOneVolt,
      @Setting(
              label = "Exponent",
              help = "Distance goes as volts to this power.",
              initial = "-1.2",
              min = -5,
              max = 5)
          double exponent,
      @Setting(label = "Range", help = RANGE_HELP, initial = "0.8", min = 0.1, max = 10, unit = "m")
          double maxMetres,
      @Setting(label = "Obstacle distance", help = OBSTACLE_HELP, min = 0.01, max = 4, unit = "m")
          @Nullable Double obstacleMetres,
      @Setting(label = "Contact distance", help = CONTACT_HELP, min = 0.01, max = 4, unit = "m")
          @Nullable Double contactMetres)
      implements Ranger {
    @Override
    public List<PinUse> pins() {
      return List.of();
    }

    @Override
    public Text label() {
      return Text.of("Distance sensor, {0} (ADS1115 A{1})", at.label(), channel);
    }
  }
}
