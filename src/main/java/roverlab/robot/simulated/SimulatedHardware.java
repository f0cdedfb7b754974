package roverlab.robot.simulated;

import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.Guard;
import roverlab.robot.Hardware;
import roverlab.robot.MotorLines;
import roverlab.robot.guard.Systemd;
import roverlab.robot.wiring.Wiring;
import roverlab.sim.SimulatedRover;
import roverlab.task.TaskSettings;

/** The simulator in real time, behind pins, so that all that a real robot runs is rehearsed. */
public final class SimulatedHardware implements Hardware {
  private static final long SEED = 1;

  private final Clock clock;

  private SimulatedRover rover;
  private @Nullable SimulatedBoard board;

  public SimulatedHardware(Clock clock) {
    this.clock = clock;
    rover = TaskSettings.usual().simulatedRover(SEED);
  }

  /** The wiring file that is right for it. */
  public static String wiringText() {
    return SimulatedBoard.WIRING;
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
  public synchronized Board board(Wiring wiring) {
    board = new SimulatedBoard(rover, clock);
    return board;
  }

  /** Simulated motors stop when this process does, so nothing need outlive it. */
  @Override
  public Guard guard(Wiring wiring, MotorLines lines) {
    return new Guard() {
      @Override
      public @Nullable Text problem() {
        return null;
      }

      @Override
      public boolean beat(boolean armed) {
        Systemd.alive();
        return true;
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public synchronized void prepareFor(TaskSettings task) {
    rover = task.simulatedRover(SEED);
    if (board != null) {
      board.use(rover);
    }
  }

  @Override
  public synchronized void placed() {
    if (board != null) {
      board.putBack();
    }
  }

  @Override
  public void powerOff() {
    throw new Refusal(
        Refusal.Kind.CONFLICT, Text.of("The simulated robot has no Pi to shut down."));
  }
}
