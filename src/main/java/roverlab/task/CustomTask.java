package roverlab.task;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Environment;
import roverlab.core.Refusal;
import roverlab.core.RunningCost;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.formula.Formula;
import roverlab.settings.Kind;
import roverlab.settings.ReadyMade;
import roverlab.settings.Setting;
import roverlab.sim.ArenaSettings;
import roverlab.sim.Chassis;
import roverlab.sim.CoveredGround;
import roverlab.sim.SimulatedRover;

/** A task that someone wrote: its sensors, its actions, and formulas for the rest. */
@Kind(
    type = "custom",
    title = "A task of your own",
    about = "Choose the sensors and the actions, and write the reward as a formula.")
@ReadyMade(
    folder = "tasks",
    names = {"follow-wall", "follow-line", "cover-floor", "park", "among-posts"})
public record CustomTask(
    @Setting(label = "Name", help = "What the task is called.", max = 100) @Nullable String name,
    @Setting(
            label = "Description",
            help = "What it is about, and what to watch for.",
            max = 1000,
            advanced = true)
        @Nullable String about,
    @Setting(
            label = "Length",
            help = "Robot time that the run lasts.",
            initial = "10",
            min = 0.001,
            max = 10_080,
            unit = "min")
        double minutes,
    @Setting(
            label = "Step length",
            help = "How long every action lasts, whatever the learner.",
            initial = "0.2",
            min = ActionLength.SHORTEST_SECONDS,
            max = 60,
            unit = "s")
        double stepSeconds,
    @Setting(
            label = "Arena",
            help = "Where the simulated robot drives.",
            initial = "{}",
            usedIn = Setting.Use.REHEARSAL)
        ArenaSettings arena,
    @Setting(
            label = "Sensors",
            help = "What the learner sees before each action.",
            min = 1,
            max = 64)
        List<TaskSensor> sensors,
    @Setting(
            label = "Actions",
            help =
                "Wheel speeds to choose from. The word wheels lets an outside learner give any two speeds.",
            min = 1,
            max = 64,
            orWord = CustomTask.WHEELS)
        List<TaskAction> actions,
    @Setting(
            label = "Reward",
            help = "A formula, computed after each action.",
            max = Formula.MOST_CHARACTERS)
        String reward,
    @Setting(
            label = "Score",
            help = "A formula for what runs are judged by. Leave empty for the reward.",
            max = Formula.MOST_CHARACTERS)
        @Nullable String score,
    @Setting(
            label = "Episode ends when",
            help = "A condition. The robot is then placed anew.",
            max = Formula.MOST_CHARACTERS)
        @Nullable String until,
    @Setting(
            label = "Simulated robot",
            help = "Its speed, size, wheels, battery and beams.",
            initial = "{}",
            advanced = true,
            usedIn = Setting.Use.REHEARSAL)
        Chassis chassis)
    implements TaskSettings {

  /** Stands for the actions, and names the one action, when both speeds are continuous. */
  static final String WHEELS = "wheels";

  public CustomTask {
    requireDistinct("sensors", sensors.stream().map(TaskSensor::name).toList());
    requireDistinct("actions", actions.stream().map(TaskAction::name).toList());
    CustomFormulas formulas = CustomFormulas.read(sensors, reward, score, until);
    arena.requireRoomFor(chassis.radius());
    if (formulas.use(FormulaNames.NEW_GROUND)
        && !CoveredGround.canMap(arena.build(), chassis.radius())) {
      throw Refusal.badField(
          "arena", Text.of("is too large beside the robot for newGround to be measured"));
    }
  }

  private static void requireDistinct(String list, List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      if (names.indexOf(names.get(i)) < i) {
        throw Refusal.badField(
            list + "[" + i + "].name", Text.of("“{0}” is used twice", names.get(i)));
      }
    }
  }

  CustomFormulas formulas() {
    return CustomFormulas.read(sensors, reward, score, until);
  }

  @Override
  public Shape shape() {
    return new Shape(
        sensors.stream().map(TaskSensor::described).toList(),
        actions.isEmpty() ? List.of(WHEELS) : actions.stream().map(TaskAction::name).toList(),
        Shape.Axis.MINUTE,
        false,
        null,
        Shape.Objective.SCORE,
        List.of(Shape.Measure.values()),
        Shape.Labels.NONE,
        new Shape.Driving(actions.stream().map(TaskAction::wheels).toList(), stepSeconds));
  }

  @Override
  public Environment simulate(long seed, RunningCost runningCost) {
    SimulatedRover rover = simulatedRover(seed);
    return new CustomEnvironment(this, rover, rover, seed);
  }

  @Override
  public SimulatedRover simulatedRover(long seed) {
    return new SimulatedRover(arena.build(), chassis, 0, seed, expectedSeconds());
  }

  @Override
  public CustomTask forRobot() {
    CustomFormulas formulas = formulas();
    for (FormulaNames.Name quantity : FormulaNames.QUANTITIES) {
      String setting = formulas.settingThatUses(quantity.name());
      if (quantity.simulatorOnly() && setting != null) {
        throw Refusal.badField(
            "task." + setting,
            Text.of(
                "uses {0}, which only the simulator knows: the robot cannot tell its position",
                quantity.name()));
      }
    }
    return this;
  }

  @Override
  public List<Channel> needs() {
    // Contact even if no formula uses it: a robot that cannot feel a wall would push on it for
    // good.
    return Stream.concat(forRobot().channels(), Stream.of(Channel.CONTACT)).toList();
  }

  private Stream<Channel> channels() {
    return sensors.stream().flatMap(sensor -> Stream.ofNullable(sensor.channel()));
  }

  @Override
  public Environment on(Body robot, long seed, RunningCost runningCost) {
    return new CustomEnvironment(forRobot(), robot, null, seed);
  }

  @Override
  public double length() {
    return minutes;
  }

  @Override
  public String scoring() {
    return Objects.requireNonNullElse(score, reward).replace(" ", "");
  }

  @Override
  public double expectedSeconds() {
    return 60 * minutes;
  }

  @Override
  public Map<String, Object> scene() {
    Map<String, Object> scene = arena.build().scene(chassis.radius());
    scene.put(
        "beams",
        channels().filter(channel -> channel.kind() != Channel.Kind.LINE).map(Beam::of).toList());
    scene.put(
        "spots",
        channels()
            .filter(channel -> channel.kind() == Channel.Kind.LINE)
            .map(line -> new Spot(line.name(), line.ahead(), line.left()))
            .toList());
    return scene;
  }

  /** Where a line sensor is drawn. */
  private record Spot(String sensor, double ahead, double left) {}
}
