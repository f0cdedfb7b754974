package roverlab.robot.simulated;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.Pose;
import roverlab.core.Wheels;
import roverlab.robot.Clock;
import roverlab.robot.Rehearsal;
import roverlab.robot.wiring.SensorWiring;
import roverlab.sim.SimulatedRover;

/** The simulated robot on its floor, moving in real time. It stays put when its wiring changes. */
final class Floor {
  private static final double INFRARED_METRES = 0.15;
  private static final double LEAST_GAP_METRES = 0.001;
  private static final double HAND_METRES = 0.05;
  private static final long HAND_NANOS = Clock.nanos(1);

  /** After standing still for so long, the next motion is a new move. */
  private static final long REST_NANOS = Clock.nanos(0.3);

  /** An HC-SR04 hears nothing from nearer than this, or from a wall more slanted. */
  private static final double NEAREST_ECHO_METRES = 0.02;

  private static final double STEEPEST_ECHO_DEGREES = 50;

  private final Clock clock;
  private final Motion motion = new Motion();
  private final Map<Channel, DoubleSupplier> channels = new HashMap<>();
  private SimulatedRover rover;
  private Map<String, Object> scene;
  private Wheels wheels = Wheels.STOP;
  private long movedUntil;
  private long turnedAt = -REST_NANOS;
  private double pushing;
  private Pose from;
  private double leftMetres;
  private double rightMetres;
  private double radians;
  private @Nullable SensorWiring covered;
  private long coveredUntil;

  Floor(SimulatedRover rover, Map<String, Object> scene, Clock clock) {
    this.rover = rover;
    this.scene = scene;
    this.clock = clock;
    from = rover.pose();
    movedUntil = clock.now();
  }

  synchronized void use(SimulatedRover other, Map<String, Object> itsScene) {
    catchUp();
    rover = other;
    scene = itsScene;
    channels.clear();
    beginMove();
  }

  synchronized void putBack() {
    catchUp();
    rover.awaitPlacement();
    beginMove();
  }

  /** Only in a plain rectangle. */
  synchronized void faceFarWall(double metres) {
    double y = size("depth") - size("radius") - Math.max(LEAST_GAP_METRES, metres);
    rover.startAt(new Pose(size("width") / 2, y, Math.PI / 2));
    beginMove();
  }

  private void beginMove() {
    from = rover.pose();
    leftMetres = 0;
    rightMetres = 0;
    radians = 0;
    pushing = 0;
  }

  synchronized void turn(Wheels speeds) {
    catchUp();
    if (!speeds.equals(Wheels.STOP) && clock.now() - turnedAt >= REST_NANOS) {
      beginMove();
      turnedAt = clock.now();
    }
    wheels = speeds;
  }

  /** Moves the rover through the time since it was last moved, in its whole microseconds. */
  private void catchUp() {
    long micros = (clock.now() - movedUntil) / 1000;
    if (micros <= 0) {
      return;
    }
    double seconds = micros / 1e6;
    movedUntil += micros * 1000;
    motion.clear();
    rover.drive(wheels, seconds, false, motion);
    pushing = read(Channel.CONTACT) > 0 ? wheels.ahead() : 0;
    radians += motion.radians;
    leftMetres += wheels.left() * rover.metresPerSecond() * seconds;
    rightMetres += wheels.right() * rover.metresPerSecond() * seconds;
    if (!wheels.equals(Wheels.STOP)) {
      turnedAt = clock.now();
    }
  }

  /** Holds a hand, for a moment, where this sensor is said to be. */
  synchronized void cover(SensorWiring sensor) {
    covered = sensor;
    coveredUntil = clock.now() + HAND_NANOS;
  }

  private boolean isCovered(SensorWiring sensor) {
    return covered != null
        && clock.now() < coveredUntil
        && covered.getClass() == sensor.getClass()
        && covered.where().equals(sensor.where());
  }

  synchronized boolean triggers(SensorWiring.Switch sensor) {
    catchUp();
    return isCovered(sensor)
        || switch (sensor) {
          case SensorWiring.Bumper bumper -> bumper.leads(pushing);
          case SensorWiring.Infrared infrared -> sees(infrared.degrees());
          case SensorWiring.Line line ->
              read(new Channel("", Channel.Kind.LINE, 0, 0, line.ahead(), line.left())) > 0;
        };
  }

  /** The chassis has two beams of its own, which miss at times. */
  private boolean sees(double degrees) {
    for (Channel beam : List.of(Channel.LEFT_BEAM, Channel.RIGHT_BEAM)) {
      if (beam.angle() == degrees) {
        return read(beam) > 0;
      }
    }
    return distance(degrees) < INFRARED_METRES;
  }

  synchronized double metres(SensorWiring.Ranger sensor) {
    catchUp();
    double metres = distance(sensor.degrees());
    return isCovered(sensor) ? Math.min(metres, HAND_METRES) : metres;
  }

  /** Infinite when no echo would come back. */
  synchronized double echoMetres(SensorWiring.HcSr04 sonar) {
    double metres = metres(sonar);
    boolean slanted =
        Double.isInfinite(rover.echo(sonar.degrees(), STEEPEST_ECHO_DEGREES).getAsDouble());
    return metres < NEAREST_ECHO_METRES || (slanted && !isCovered(sonar))
        ? Double.POSITIVE_INFINITY
        : metres;
  }

  private double size(String key) {
    return scene.get(key) instanceof Number metres ? metres.doubleValue() : 0;
  }

  private double distance(double degrees) {
    return read(new Channel("", Channel.Kind.DISTANCE, degrees));
  }

  private double read(Channel channel) {
    return channels.computeIfAbsent(channel, rover::sensor).getAsDouble();
  }

  synchronized Rehearsal view(List<SensorWiring> sensors) {
    catchUp();
    Pose pose = rover.pose();
    return new Rehearsal(
        scene,
        pose,
        new Rehearsal.Wheel(wheels.left(), leftMetres),
        new Rehearsal.Wheel(wheels.right(), rightMetres),
        from,
        Math.hypot(pose.x() - from.x(), pose.y() - from.y()),
        Math.toDegrees(radians),
        distance(0),
        sensors.stream().map(this::spot).toList());
  }

  private Rehearsal.Spot spot(SensorWiring sensor) {
    double reach =
        switch (sensor) {
          case SensorWiring.Ranger ranger -> Math.min(metres(ranger), ranger.maxMetres());
          case SensorWiring.Infrared _ -> INFRARED_METRES;
          case SensorWiring.Bumper _, SensorWiring.Line _ -> 0;
        };
    return new Rehearsal.Spot(
        sensor.type(),
        sensor.degrees(),
        sensor instanceof SensorWiring.Line line ? line.ahead() : 0,
        sensor instanceof SensorWiring.Line line ? line.left() : 0,
        reach,
        sensor instanceof SensorWiring.Switch toggle && triggers(toggle),
        isCovered(sensor));
  }
}
