package roverlab.robot.wiring;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Kind;
import roverlab.settings.OneOf;
import roverlab.settings.Setting;
import roverlab.settings.Settings;

/** One sensor: its kind, its pins, and where it points. */
@OneOf({
  SensorWiring.Infrared.class,
  SensorWiring.Bumper.class,
  SensorWiring.HcSr04.class,
  SensorWiring.Analog.class,
  SensorWiring.Line.class
})
public sealed interface SensorWiring {
  String NAME_HELP = "A task's sensor of the same name reads this one.";
  String AT_HELP = "Where it points: left and right are both ahead, side is square to the left.";
  String ANGLE_HELP = "Where it points, in place of at: from straight ahead, left positive.";
  String PIN_HELP = "The pin that reads it.";
  String ACTIVE_LOW_HELP = "True when it pulls the pin low on being triggered.";
  String OBSTACLE_HELP = "Anything nearer counts as an obstacle.";
  String CONTACT_HELP = "Anything nearer counts as contact.";
  String RANGE_HELP = "Anything farther reads as this.";

  @Nullable String name();

  /** From straight ahead, left positive. */
  double degrees();

  /** Its place on the robot, in words. */
  Text where();

  List<PinUse> pins();

  boolean seesObstacles();

  boolean feelsContact();

  /** Its kind, place and pin, as people would look for it on the robot. */
  Text label();

  /** As the wiring file has it. */
  default String type() {
    return Settings.typeOf(getClass());
  }

  /** Whether it is on the half of the robot that goes first at this speed, negative for backing. */
  default boolean leads(double ahead) {
    double off = Place.between(degrees(), 0);
    return ahead > 0 ? off < 90 : ahead < 0 && off > 90;
  }

  /** Its name, if it has one, and its place. */
  default Text namedPlace() {
    String name = name();
    return name == null ? where() : Text.of("“{0}”, {1}", name, where());
  }

  /** A sensor that points outwards, at a named place or at an angle. */
  sealed interface Aimed extends SensorWiring {
    @Nullable Place at();

    @Nullable Double angle();

    @Override
    default double degrees() {
      Place place = at();
      return place != null ? place.degrees() : Objects.requireNonNull(angle());
    }

    @Override
    default Text where() {
      return Place.label(degrees());
    }

    private static void check(@Nullable Place at, @Nullable Double angle) {
      if (at == null && angle == null) {
        throw Refusal.badField(
            "at", Text.of("is required, unless angle gives the direction in degrees"));
      } else if (at != null && angle != null) {
        throw Refusal.badField("angle", Text.of("sets the direction itself, so leave out at"));
      }
    }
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
  sealed interface Ranger extends Aimed {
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
      @Setting(label = "Name", help = NAME_HELP, min = 1, max = 40) @Nullable String name,
      @Setting(label = "Place", help = AT_HELP) @Nullable Place at,
      @Setting(label = "Angle", help = ANGLE_HELP, min = -360, max = 360, unit = "°")
          @Nullable Double angle,
      @Setting(label = "Pin", help = PIN_HELP, min = 0, max = PinUse.LAST) int pin,
      @Setting(label = "Active low", help = ACTIVE_LOW_HELP, initial = "true") boolean activeLow)
      implements Switch, Aimed {
    public Infrared {
      Aimed.check(at, angle);
    }

    @Override
    public Text label() {
      return Text.of("Infrared sensor, {0} (GPIO {1})", namedPlace(), pin);
    }
  }

  /** A switch between the pin and ground. */
  @Kind(type = "bumper", title = "Bump switch", about = "A switch that closes on contact.")
  record Bumper(
      @Setting(label = "Name", help = NAME_HELP, min = 1, max = 40) @Nullable String name,
      @Setting(label = "Place", help = AT_HELP) @Nullable Place at,
      @Setting(label = "Angle", help = ANGLE_HELP, min = -360, max = 360, unit = "°")
          @Nullable Double angle,
      @Setting(label = "Pin", help = PIN_HELP, min = 0, max = PinUse.LAST) int pin,
      @Setting(label = "Active low", help = ACTIVE_LOW_HELP, initial = "true") boolean activeLow)
      implements Switch, Aimed {
    public Bumper {
      Aimed.check(at, angle);
    }

    @Override
    public Text label() {
      return Text.of("Bump switch, {0} (GPIO {1})", namedPlace(), pin);
    }
  }

  /** A TCRT5000 module or the like, which looks down. */
  @Kind(type = "line", title = "Line sensor", about = "A floor sensor with a digital output.")
  record Line(
      @Setting(label = "Name", help = NAME_HELP, min = 1, max = 40) @Nullable String name,
      @Setting(
              label = "Ahead",
              help = "How far ahead of the robot's centre it is.",
              initial = "0.06",
              min = -1,
              max = 1,
              unit = "m")
          double ahead,
      @Setting(
              label = "Left",
              help = "How far left of the robot's centre it is; negative for right.",
              initial = "0",
              min = -1,
              max = 1,
              unit = "m")
          double left,
      @Setting(label = "Pin", help = PIN_HELP, min = 0, max = PinUse.LAST) int pin,
      @Setting(
              label = "Active low",
              help = "True when it pulls the pin low over the tape.",
              initial = "true")
          boolean activeLow)
      implements Switch {
    @Override
    public double degrees() {
      return 0;
    }

    @Override
    public Text where() {
      long millimetres = Math.round(Math.abs(left) * 1000);
      if (millimetres == 0) {
        return Text.of("centre");
      }
      return left > 0 ? Text.of("{0} mm left", millimetres) : Text.of("{0} mm right", millimetres);
    }

    @Override
    public Text label() {
      return Text.of("Line sensor, {0} (GPIO {1})", namedPlace(), pin);
    }
  }

  /** Times an echo. */
  @Kind(type = "hc-sr04", title = "HC-SR04", about = "An ultrasonic distance sensor.")
  record HcSr04(
      @Setting(label = "Name", help = NAME_HELP, min = 1, max = 40) @Nullable String name,
      @Setting(label = "Place", help = AT_HELP) @Nullable Place at,
      @Setting(label = "Angle", help = ANGLE_HELP, min = -360, max = 360, unit = "°")
          @Nullable Double angle,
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
    public HcSr04 {
      Aimed.check(at, angle);
    }

    @Override
    public List<PinUse> pins() {
      return List.of(new PinUse("trigger", trigger), new PinUse("echo", echo));
    }

    @Override
    public Text label() {
      return Text.of("HC-SR04, {0} (trigger GPIO {1}, echo GPIO {2})", namedPlace(), trigger, echo);
    }
  }

  /** Distance is {@code metresAtOneVolt · volts^exponent}; the defaults suit a Sharp GP2Y0A21. */
  @Kind(
      type = "analog",
      title = "Analog distance sensor",
      about = "A Sharp sensor or the like, read through an ADS1115.")
  record Analog(
      @Setting(label = "Name", help = NAME_HELP, min = 1, max = 40) @Nullable String name,
      @Setting(label = "Place", help = AT_HELP) @Nullable Place at,
      @Setting(label = "Angle", help = ANGLE_HELP, min = -360, max = 360, unit = "°")
          @Nullable Double angle,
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
    public Analog {
      Aimed.check(at, angle);
    }

    @Override
    public List<PinUse> pins() {
      return List.of();
    }

    @Override
    public Text label() {
      return Text.of("Distance sensor, {0} (ADS1115 A{1})", namedPlace(), channel);
    }
  }
}
