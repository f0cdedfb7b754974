package roverlab.task;

import java.util.List;
import java.util.Map;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Environment;
import roverlab.core.RunningCost;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.settings.Kind;
import roverlab.settings.Setting;
import roverlab.sim.ArenaSettings;
import roverlab.sim.Chassis;
import roverlab.sim.SimulatedRover;

/** The task of Doi, Ono, Ono, Kimura and Kobayashi. */
@Kind(
    type = "wall-avoidance",
    title = "Wall avoidance",
    about =
        "A two-wheeled robot should keep going forward without touching the walls. Two infrared beams tell it whether something is near on the left or right, and sometimes miss. Touching a wall and reversing a motor both cost.",
    rule = "score = −20 × contacts − 2 × seconds of each reversed motor")
public record WallAvoidance(
    @Setting(
            label = "Length",
            help = "Robot time that the run lasts.",
            initial = "30",
            min = 0.001,
            max = 10_080,
            unit = "min")
        double minutes,
    @Setting(
            label = "Arena",
            help = "Where the simulated robot drives.",
            initial = "{}",
            usedIn = Setting.Use.SIMULATOR)
        ArenaSettings arena,
    @Setting(
            label = "Miss rate",
            help = "The chance that a simulated beam misses a wall, redrawn every 0.25 s.",
            initial = "0.2",
            min = 0,
            max = 1,
            usedIn = Setting.Use.SIMULATOR)
        double missRate,
    @Setting(
            label = "Fault",
            help = "Something wrong with the robot that the learner is not told of.",
            initial = "none",
            advanced = true)
        Fault fault,
    @Setting(
            label = "Fault begins after",
            help = "0 for a fault that is there from the start.",
            initial = "0",
            min = 0,
            max = 10_080,
            unit = "min",
            advanced = true)
        double faultAfterMinutes,
    @Setting(
            label = "Pause",
            help = "The robot stands still this long after each action, as the paper's did.",
            initial = "0",
            min = 0,
            max = 60,
            unit = "s",
            advanced = true)
        double pauseSeconds,
    @Setting(
            label = "Simulated robot",
            help = "Its speed, size, wheels, battery and beams.",
            initial = "{}",
            advanced = true,
            usedIn = Setting.Use.SIMULATOR)
        Chassis chassis)
    implements TaskSettings {

  private static final Shape SHAPE =
      new Shape(
          List.of(new Sensor("left", 2, 0, 1), new Sensor("right", 2, 0, 1)),
          List.of("forward", "back", "left", "right"),
          Shape.Axis.MINUTE,
          false,
          null,
          Shape.Objective.SCORE,
          List.of(Shape.Measure.values()),
          new Shape.Labels(
              Map.of("left", Text.of("left").words(), "right", Text.of("right").words()),
              Map.of(
                  "forward",
                  Text.of("forward").words(),
                  "back",
                  Text.of("back").words(),
                  "left",
                  Text.of("turn left").words(),
                  "right",
                  Text.of("turn right").words())),
          new Shape.Driving(Wheels.FULL_SPEED, null));

  public WallAvoidance {
    arena.requireRoomFor(chassis.radius());
  }

  @Override
  public Shape shape() {
    return SHAPE;
  }

  @Override
  public SimulatedRover simulatedRover(long seed) {
    return new SimulatedRover(arena.build(), chassis, missRate, seed, expectedSeconds());
  }

  @Override
  public List<Channel> needs() {
    return List.of(Channel.LEFT_BEAM, Channel.RIGHT_BEAM, Channel.CONTACT);
  }

  @Override
  public Environment on(Body robot, long seed, RunningCost runningCost) {
    return new WallAvoidanceEnvironment(this, robot, seed, runningCost);
  }

  @Override
  public double length() {
    return minutes;
  }

  @Override
  public double expectedSeconds() {
    return 60 * minutes;
  }

  @Override
  public Map<String, Object> scene() {
    double angle = Math.toRadians(chassis.beamAngle());
    Map<String, Object> scene = arena.build().scene(chassis.radius());
    scene.put(
        "beams",
        List.of(
            new Beam("left", Channel.Kind.OBSTACLE, angle, chassis.sensorRange()),
            new Beam("right", Channel.Kind.OBSTACLE, -angle, chassis.sensorRange())));
    return scene;
  }
}
