package roverlab.robot.simulated;

import java.util.List;
import java.util.Map;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.Guard;
import roverlab.robot.Hardware;
import roverlab.robot.MotorLines;
import roverlab.robot.Rehearsal;
import roverlab.robot.wiring.Kit;
import roverlab.robot.wiring.SensorWiring;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;
import roverlab.sim.SimulatedRover;
import roverlab.task.TaskSettings;

/** The simulator in real time, behind pins, so that all that a real robot runs is rehearsed. */
public final class SimulatedHardware implements Hardware {
  private static final long SEED = 1;
  private static final double START_METRES = 0.8;

  private final Clock clock;
  private final Map<String, Object> usualScene = TaskSettings.usual().scene();
  private final SimulatedRover usualRover = TaskSettings.usual().simulatedRover(SEED);
  private final Floor floor;
  private volatile List<SensorWiring> written = List.of();
  private volatile List<SensorWiring> built = List.of();

  public SimulatedHardware(Clock clock) {
    this.clock = clock;
    floor = new Floor(usualRover, usualScene, clock);
    faceTheWall(START_METRES);
  }

  /** The wiring file that a rehearsal starts with. */
  public static String wiringText(Wiring.Rehearsed rehearsed) {
    String kit = Kit.rehearsalText(rehearsed.kit());
    return rehearsed.equals(Wiring.Rehearsed.USUAL)
        ? kit
        : "{\n  \"rehearsal\": " + Settings.write(rehearsed) + "," + kit.substring(1);
  }

  @Override
  public boolean isSimulated() {
    return true;
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public Board board(Wiring wiring) {
    Build build = Build.of(wiring);
    written = wiring.sensors();
    built = build.sensors();
    return new SimulatedBoard(build, wiring, floor, clock);
  }

  /** Simulated motors stop when this process does, so nothing need outlive it. */
  @Override
  public Guard guard(Wiring wiring, MotorLines lines) {
    return () -> null;
  }

  /** In the usual arena it starts from where it stands, as a real one would. */
  @Override
  public void prepareFor(TaskSettings task) {
    Map<String, Object> scene = task.scene();
    floor.use(scene.equals(usualScene) ? usualRover : task.simulatedRover(SEED), scene);
  }

  @Override
  public void placed() {
    floor.putBack();
  }

  @Override
  public Rehearsal rehearsal() {
    return floor.view(built);
  }

  @Override
  public void lendAHand(Rehearsal.Hand hand) {
    if (hand.wallMetres() != null) {
      faceTheWall(hand.wallMetres());
    } else if (hand.sensor() != null) {
      floor.cover(Wiring.sensor(written, hand.sensor()));
    }
  }

  private void faceTheWall(double metres) {
    floor.use(usualRover, usualScene);
    floor.faceFarWall(metres);
  }

  @Override
  public void powerOff() {
    throw new Refusal(
        Refusal.Kind.CONFLICT, Text.of("The simulated robot has no Pi to shut down."));
  }
}
