package roverlab.sim;

import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;

/** The build of a simulated robot. */
public record Chassis(
    @Setting(
            label = "Speed",
            help = "Of each wheel, on a full battery.",
            initial = "0.2",
            min = 0.001,
            max = 5,
            unit = "m/s")
        double speed,
    @Setting(
            label = "Track",
            help = "Between the wheels. The robot turns at 2 × speed ÷ track radians a second.",
            initial = "0.13",
            min = 0.01,
            max = 10,
            unit = "m")
        double track,
    @Setting(
            label = "Radius",
            help = "The robot is a disc of this radius.",
            initial = "0.08",
            min = 0.01,
            max = 2,
            unit = "m")
        double radius,
    @Setting(
            label = "Wheel slip",
            help = "Each wheel's speed varies by up to this share, redrawn every 0.5 s.",
            initial = "0.05",
            min = 0,
            max = 0.9)
        double slip,
    @Setting(
            label = "Battery sag",
            help = "The share of its speed that the robot has lost by the end of the run.",
            initial = "0",
            min = 0,
            max = 1)
        double batterySag,
    @Setting(
            label = "Sensor range",
            help = "How far the two beams reach past the rim.",
            initial = "0.15",
            min = 0,
            max = 10,
            unit = "m")
        double sensorRange,
    @Setting(
            label = "Beam angle",
            help = "Of each beam, from straight ahead.",
            initial = "30",
            min = 0,
            max = 180,
            unit = "°")
        double beamAngle,
    @Setting(
            label = "Blind angle",
            help = "A beam misses a surface that it meets further than this from head-on.",
            initial = "70",
            min = 0,
            max = 90,
            unit = "°")
        double blindAngle,
    @Setting(
            label = "Rear bumper",
            help =
                "Without one, the robot cannot feel what it backs into, and reversing is capped.",
            initial = "true")
        boolean rearBumper,
    @Setting(
            label = "Longest reverse",
            help =
                "With no rear bumper: how long it may reverse before it must drive forward again.",
            initial = "1",
            min = 0,
            max = 60,
            unit = "s")
        double maxReverseSeconds) {

  /** The default build, with what was measured on a real robot. */
  public static Chassis calibrated(
      double metresPerSecond, double radiansPerSecond, double sensorRange) {
    return Settings.read(
        Chassis.class,
        Json.MAPPER
            .createObjectNode()
            .put("speed", metresPerSecond)
            .put("track", 2 * metresPerSecond / radiansPerSecond)
            .put("sensorRange", sensorRange));
  }

  public double radiansPerSecond() {
    return 2 * speed / track;
  }
}
