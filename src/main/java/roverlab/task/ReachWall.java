package roverlab.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Environment;
import roverlab.core.Refusal;
import roverlab.core.RunningCost;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.settings.Kind;
import roverlab.settings.Setting;
import roverlab.sim.Chassis;
import roverlab.sim.SimulatedRover;

/** T. Kimura's task, and harder forms of it. Wall A is to the north and wall B to the west. */
@Kind(
    type = "reach-wall",
    title = "Reach the wall",
    about =
        "The robot must get near one of two walls. It senses its distance to both, from 0 to 10, but only one of them matters. The fewer actions an episode takes, the better.",
    rule = "r = 11 − |distance − target|")
public record ReachWall(
    @Setting(
            label = "Episodes",
            help = "How many times the robot starts over.",
            initial = "100",
            min = 1,
            max = 100_000)
        int episodes,
    @Setting(
            label = "Goal wall",
            help = "The wall whose distance matters: A is ahead, B is on the left.",
            initial = "A")
        Wall wall,
    @Setting(
            label = "Target distance",
            help =
                "The distance from that wall that ends an episode. Between 1 and 9, episodes start on either side of it.",
            initial = "0",
            min = 0,
            max = 10)
        int target,
    @Setting(
            label = "Extra sensors",
            help = "Further sensors, C, D and so on, that tell the robot nothing new.",
            initial = "0",
            min = 0,
            max = 98)
        int extraSensors,
    @Setting(
            label = "Kind of extra sensor",
            help = "Pure noise, or a copy of the goal's sensor that is off by up to 1.",
            initial = "noise")
        ExtraKind extraKind,
    @Setting(
            label = "Reward",
            help = "After every move by nearness to the goal, or 11 on arrival and nothing before.",
            initial = "immediate")
        Reward reward,
    @Setting(
            label = "Form",
            help =
                "The paper's ideal grid, or two wheels: forward and back only, or eight moves with a person to place the robot. A robot runs the grid as forward and back.",
            initial = "grid")
        Form form,
    @Setting(
            label = "Scale of sensor A",
            help = "Multiplies its raw value, as other units would. Its levels stay the same.",
            initial = "1",
            min = 1e-9,
            max = 1e9,
            advanced = true)
        double scale,
    @Setting(
            label = "Most actions",
            help = "An episode is cut off after this many.",
            initial = "2000",
            min = 1,
            max = 1_000_000,
            advanced = true)
        int maxActions,
    @Setting(
            label = "Cell size",
            help = "On wheels: the length of one move, and of one sensor level.",
            initial = "0.1",
            min = 0.02,
            max = 1,
            unit = "m",
            advanced = true)
        double cellMetres,
    @Setting(
            label = "Simulated robot",
            help = "On wheels: its speed, size, wheels and battery.",
            initial = "{}",
            advanced = true,
            usedIn = Setting.Use.SIMULATOR)
        Chassis chassis)
    implements TaskSettings {
  /** The greatest distance, in cells. */
  static final int FAR = 10;

  /** An episode's share of learning, and of the way back to the start. */
  private static final int TYPICAL_MOVES = 25;

  /** Each has a distance sensor of the same name. */
  public enum Wall {
    A,
    B;

    int sensor() {
      return this == A ? 0 : 1;
    }
  }

  /** What an extra sensor reads, drawn afresh at every step. */
  public enum ExtraKind {
    NOISE,
    COPY
  }

  /** When reward is given. */
  public enum Reward {
    IMMEDIATE,
    GOAL
  }

  /** What moves, and how. */
  public enum Form {
    GRID,
    FORWARD_BACK,
    EIGHT_MOVES
  }

  public ReachWall {
    if (form == Form.FORWARD_BACK && wall == Wall.B) {
      throw Refusal.badField(
          "wall",
          Text.of(
              "must be A for a robot that moves only forward and back; wall B needs the form eight-moves"));
    }
  }

  List<Move> moves() {
    return form == Form.FORWARD_BACK ? Move.FORWARD_BACK : Move.COMPASS;
  }

  @Override
  public ReachWall forRobot() {
    Form wheeled = form == Form.GRID ? Form.FORWARD_BACK : form;
    return new ReachWall(
        episodes,
        wall,
        target,
        extraSensors,
        extraKind,
        reward,
        wheeled,
        scale,
        maxActions,
        cellMetres,
        chassis);
  }

  @Override
  public Shape shape() {
    List<Sensor> sensors = new ArrayList<>();
    for (int sensor = 0; sensor < 2 + extraSensors; sensor++) {
      sensors.add(new Sensor(letters(sensor), FAR + 1, 0, sensor == 0 ? FAR * scale : FAR));
    }
    List<Move> moves = moves();
    return new Shape(
        List.copyOf(sensors),
        moves.stream().map(Move::name).toList(),
        Shape.Axis.EPISODE,
        reward == Reward.GOAL,
        new Shape.Goal(wall.sensor(), target, straight(moves, -1), straight(moves, 1)),
        Shape.Objective.ACTIONS,
        List.of(),
        new Shape.Labels(
            Map.of(), moves.stream().collect(Collectors.toMap(Move::name, Move::name))),
        null);
  }

  /** The move that changes the goal's distance by this much, and nothing else. */
  private int straight(List<Move> moves, int change) {
    int alongA = wall == Wall.A ? change : 0;
    int alongB = change - alongA;
    return moves.stream()
        .map(move -> move.a() == alongA && move.b() == alongB)
        .toList()
        .indexOf(true);
  }

  /** A to Z, then AA, AB, … as in a spreadsheet. */
  private static String letters(int index) {
    return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
  }

  @Override
  public Environment simulate(long seed, RunningCost runningCost) {
    return form == Form.GRID
        ? new ReachWallEpisodes(this, new GridFloor(), seed)
        : on(simulatedRover(seed), seed, runningCost);
  }

  @Override
  public SimulatedRover simulatedRover(long seed) {
    return new Room(this).rover(seed);
  }

  @Override
  public List<Channel> needs() {
    return List.of(Channel.FRONT, Channel.SIDE);
  }

  @Override
  public Environment on(Body robot, long seed, RunningCost runningCost) {
    if (form == Form.GRID) {
      throw new IllegalStateException("A robot runs the task that forRobot() gives");
    }
    return new ReachWallEpisodes(
        this, new WheeledFloor(robot, cellMetres, form == Form.EIGHT_MOVES), seed);
  }

  @Override
  public double length() {
    return episodes;
  }

  @Override
  public double expectedSeconds() {
    double moveSeconds =
        form == Form.GRID
            ? GridFloor.MOVE_SECONDS
            : cellMetres / chassis.speed() + WheeledFloor.SETTLE_SECONDS;
    return episodes * TYPICAL_MOVES * moveSeconds;
  }

  @Override
  public Map<String, Object> scene() {
    return form == Form.GRID
        ? Map.of("kind", "grid", "size", FAR + 1, "wall", wall.name(), "target", target)
        : new Room(this).scene();
  }
}
