package roverlab.robot.wiring;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;

/** A whole wiring file. Pins are BCM numbers. */
public record Wiring(
    @Setting(
            label = "Format",
            help = "The version of this file's layout.",
            initial = "1",
            min = 1,
            max = 1)
        int format,
    @Setting(
            label = "Name",
            help = "What pages and records call this robot.",
            initial = "Robot",
            max = 80)
        String name,
    @Setting(label = "Motors", help = "The two motors and their driver.") MotorWiring motors,
    @Setting(
            label = "Sensors",
            help = "Infrared sensors, bump switches, distance sensors and line sensors.",
            initial = "[]",
            max = Wiring.MOST_SENSORS)
        List<SensorWiring> sensors,
    @Setting(label = "Battery", help = "The motor battery, read through the ADS1115.")
        @Nullable Battery battery,
    @Setting(label = "Converter", help = "Where the ADS1115 is.", initial = "{}")
        Converter converter,
    @Setting(label = "Stop button", help = "A button that latches the emergency stop.")
        @Nullable StopButton stopButton,
    @Setting(label = "Camera", help = "The address of a snapshot or an MJPEG stream.", max = 500)
        @Nullable String camera,
    @Setting(label = "GPIO chip", help = "Such as gpiochip0; by default the header's.", max = 40)
        @Nullable String chip,
    @Setting(label = "Calibration", help = "What the self-test measured.", initial = "{}")
        Calibration calibration,
    @Setting(label = "Limits", help = "The times that the safety checks allow.", initial = "{}")
        Limits limits,
    @Setting(
            label = "Rehearsal",
            help = "What the simulated robot is really like. A Pi ignores it.")
        @Nullable Rehearsed rehearsal) {

  /** As many as the pins and the converter have room for. */
  public static final int MOST_SENSORS = 28;

  private static final int HEADER_BUS = 1;
  private static final List<PinUse> HEADER_BUS_PINS =
      List.of(new PinUse("ADS1115 SDA", 2), new PinUse("ADS1115 SCL", 3));

  /** The robot that the simulator stands in for. */
  public record Rehearsed(
      @Setting(label = "Kit", help = "Leave it out for the usual simulated robot.")
          @Nullable Kit kit,
      @Setting(
              label = "Miswired",
              help = "Its wires are not as its file says, until the self-test repairs the file.",
              initial = "false")
          boolean miswired) {
    public static final Rehearsed USUAL = new Rehearsed(null, false);
  }

  /** The motor battery, behind a voltage divider. */
  public record Battery(
      @Setting(label = "Channel", help = "The ADS1115 input, A0 to A3.", min = 0, max = 3)
          int channel,
      @Setting(
              label = "Divider",
              help = "Battery volts per volt at that input.",
              min = 1,
              max = 100)
          double divider,
      @Setting(
              label = "Low voltage",
              help = "A run ends when the battery stays below this.",
              min = 0,
              max = 100,
              unit = "V")
          double lowVolts) {}

  /** An ADS1115. */
  public record Converter(
      @Setting(label = "I2C bus", help = "The header's is 1.", initial = "1", min = 0, max = 99)
          int bus,
      @Setting(label = "Address", help = "As i2cdetect shows it.", initial = "0x48")
          Address address) {}

  /** The four addresses that an ADS1115's ADDR pin selects, by what it is tied to. */
  public enum Address {
    GROUND(0x48),
    SUPPLY(0x49),
    SDA(0x4a),
    SCL(0x4b);

    public final int number;

    Address(int number) {
      this.number = number;
    }

    @Override
    public String toString() {
      return "0x" + Integer.toHexString(number);
    }
  }

  /** A button on the robot. */
  public record StopButton(
      @Setting(label = "Pin", help = SensorWiring.PIN_HELP, min = 0, max = PinUse.LAST) int pin,
      @Setting(label = "Active low", help = SensorWiring.ACTIVE_LOW_HELP, initial = "true")
          boolean activeLow) {}

  /** How this robot moves and sees. Metres on a real robot are estimated from these. */
  public record Calibration(
      @Setting(
              label = "Speed",
              help = "How fast it drives forward.",
              initial = "0.2",
              min = 0.01,
              max = 2,
              unit = "m/s")
          double metresPerSecond,
      @Setting(
              label = "Turn rate",
              help = "How fast it turns on the spot.",
              initial = "176",
              min = 5,
              max = 1440,
              unit = "°/s")
          double degreesPerSecond,
      @Setting(
              label = "Sensor range",
              help = "How far ahead it first sees a wall.",
              initial = "0.15",
              min = 0.01,
              max = 2,
              unit = "m")
          double sensorMetres) {}

  /** Times that the safety checks allow. */
  public record Limits(
      @Setting(
              label = "Reversing cap",
              help = "The longest it backs up, when it has no rear bumper.",
              initial = "1",
              min = 0.1,
              max = 30,
              unit = "s")
          double reverseSeconds,
      @Setting(
              label = "Stall time",
              help = "How long it may push on a wall before it backs off.",
              initial = "2",
              min = 0.2,
              max = 30,
              unit = "s")
          double stallSeconds,
      @Setting(
              label = "Command lease",
              help = "How long a drive command lasts unless it is renewed.",
              initial = "0.3",
              min = 0.1,
              max = 30,
              unit = "s")
          double leaseSeconds,
      @Setting(
              label = "Freeze time",
              help = "How long the server may be silent before the robot stands still.",
              initial = "1",
              min = 0.5,
              max = 30,
              unit = "s")
          double freezeSeconds,
      @Setting(
              label = "Silence",
              help = "How long a sensor may be silent before it counts as lost.",
              initial = "1",
              min = 0.5,
              max = 30,
              unit = "s")
          double silentSeconds) {}

  public Wiring {
    checkEachPinOnce(
        pins(motors, sensors, stopButton),
        usesConverter(sensors, battery) && converter.bus() == HEADER_BUS);
    checkEachChannelOnce(sensors, battery);
    checkEachNameOnce(sensors);
    checkKernelPwm(motors);
    checkThresholds(sensors);
    if (camera != null) {
      camera = checkedCamera(camera.strip());
    }
  }

  /** A refusal names the file as well as the key. */
  public static Wiring read(Path file) {
    if (!Files.exists(file)) {
      throw Refusal.badInput(Text.of("There is no file named {0}.", file));
    }
    try {
      return Settings.read(Wiring.class, Json.parse(file));
    } catch (Refusal refusal) {
      throw Refusal.badInput(Text.of("{0}: {1}", file, refusal.text()));
    }
  }

  public List<PinUse> pins() {
    return pins(motors, sensors, stopButton);
  }

  private static List<PinUse> pins(
      MotorWiring motors, List<SensorWiring> sensors, @Nullable StopButton stopButton) {
    List<PinUse> uses = new ArrayList<>(motors.pins());
    for (int i = 0; i < sensors.size(); i++) {
      uses.addAll(PinUse.within("sensors[" + i + "]", sensors.get(i).pins()));
    }
    if (stopButton != null) {
      uses.add(new PinUse("stopButton.pin", stopButton.pin()));
    }
    return uses;
  }

  public boolean usesConverter() {
    return usesConverter(sensors, battery);
  }

  private static boolean usesConverter(List<SensorWiring> sensors, @Nullable Battery battery) {
    return battery != null || sensors.stream().anyMatch(SensorWiring.Analog.class::isInstance);
  }

  /** By the number that a request gave. */
  public static SensorWiring sensor(List<SensorWiring> sensors, int index) {
    if (index >= sensors.size()) {
      throw Refusal.badInput(Text.of("The wiring has no sensor number {0}.", index));
    }
    return sensors.get(index);
  }

  /** What the simulator builds when it is given this wiring. */
  public Rehearsed rehearsed() {
    return rehearsal == null ? Rehearsed.USUAL : rehearsal;
  }

  public boolean feelsBehind() {
    return sensors.stream().anyMatch(sensor -> sensor.feelsContact() && sensor.leads(-1));
  }

  /** Refuses a task whose sensors this robot lacks, naming all of them. */
  public void require(List<Channel> needs) {
    new SensorMatch(sensors).require(needs);
  }

  private static void checkEachNameOnce(List<SensorWiring> sensors) {
    Set<String> names = new HashSet<>();
    for (int i = 0; i < sensors.size(); i++) {
      String name = sensors.get(i).name();
      if (name != null && !names.add(name)) {
        throw Refusal.badField(
            "sensors[" + i + "].name", Text.of("{0} is the name of another sensor too", name));
      }
    }
  }

  private static void checkEachPinOnce(List<PinUse> uses, boolean headerBus) {
    Map<Integer, String> users = new HashMap<>();
    for (PinUse use :
        Stream.concat(headerBus ? HEADER_BUS_PINS.stream() : Stream.empty(), uses.stream())
            .toList()) {
      String first = users.putIfAbsent(use.pin(), use.key());
      if (first != null) {
        throw Refusal.badField(
            use.key(),
            Text.of(
                "GPIO {0} is already used by {1}. Move one of them to a free pin.",
                use.pin(), first));
      }
    }
  }

  private static void checkEachChannelOnce(List<SensorWiring> sensors, @Nullable Battery battery) {
    Map<Integer, String> users = new HashMap<>();
    if (battery != null) {
      users.put(battery.channel(), "battery.channel");
    }
    for (int i = 0; i < sensors.size(); i++) {
      if (sensors.get(i) instanceof SensorWiring.Analog analog) {
        String key = "sensors[" + i + "].channel";
        String first = users.putIfAbsent(analog.channel(), key);
        if (first != null) {
          throw Refusal.badField(
              key,
              Text.of(
                  "A{0} is already used by {1}. Move one of them to a free input.",
                  analog.channel(), first));
        }
      }
    }
  }

  private static void checkKernelPwm(MotorWiring motors) {
    Set<Integer> unclaimed = new HashSet<>(motors.pins().stream().map(PinUse::pin).toList());
    Set<String> channels = new HashSet<>();
    for (HardwarePwm pwm : motors.kernelPwm()) {
      if (!unclaimed.remove(pwm.pin()) || !channels.add(pwm.chip() + " " + pwm.channel())) {
        throw Refusal.badField(
            "motors.kernelPwm",
            Text.of(
                "GPIO {0} must be a motor pin, listed once, with a channel of its own.",
                pwm.pin()));
      }
    }
  }

  private static void checkThresholds(List<SensorWiring> sensors) {
    for (int i = 0; i < sensors.size(); i++) {
      if (sensors.get(i) instanceof SensorWiring.Ranger ranger
          && Stream.of(ranger.obstacleMetres(), ranger.contactMetres())
              .anyMatch(metres -> metres != null && metres >= ranger.maxMetres())) {
        throw Refusal.badField(
            "sensors[" + i + "]",
            Text.of(
                "would always be triggered: its thresholds must be under its maxMetres, {0}",
                ranger.maxMetres()));
      }
    }
  }

  private static String checkedCamera(String address) {
    Refusal notHttp =
        Refusal.badField(
            "camera",
            Text.of(
                "must be an http or https address, such as {0}", "http://127.0.0.1:8081/snapshot"));
    try {
      URI uri = new URI(address);
      if (uri.getHost() == null
          || !("http".equalsIgnoreCase(uri.getScheme())
              || "https".equalsIgnoreCase(uri.getScheme()))) {
        throw notHttp;
      }
      return address;
    } catch (URISyntaxException e) {
      throw notHttp;
    }
  }
}
