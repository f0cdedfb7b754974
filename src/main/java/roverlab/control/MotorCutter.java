package roverlab.control;

import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.Hardware;
import roverlab.robot.MotorLines;
import roverlab.robot.wiring.Wiring;

/**
 * Drives the motor lines low from the server: a Pi keeps driving them after their owner's death.
 */
final class MotorCutter implements AutoCloseable {
  /** A killed process takes a moment to let go of its lines. */
  private static final int MOST_TRIES = 2500;

  private static final long RETRY_NANOS = Clock.nanos(0.002);

  private final Clock clock;
  private final Board board;
  private final MotorLines lines;

  /** Call it while no process has the lines. It leaves only their claiming to do. */
  MotorCutter(Hardware hardware, Wiring wiring) {
    clock = hardware.clock();
    // Once now, so that no class is left to load on the day. The robot reports any busy pin.
    try (Board practice = hardware.board(wiring)) {
      lines = MotorLines.of(wiring.motors(), practice);
      lines.turnOff(practice);
    }
    board = hardware.board(wiring);
  }

  /** The lines stay claimed until it is closed. */
  void cut() {
    MotorLines.Left left = lines.turnOff(board);
    for (int tries = 1; tries < MOST_TRIES && !left.causes().isEmpty(); tries++) {
      clock.sleep(RETRY_NANOS);
      left = left.lines().turnOff(board);
    }
    for (Refusal cause : left.causes()) {
      LoggerFactory.getLogger(MotorCutter.class)
          .error("A motor line could not be driven low: {}", cause.getMessage());
    }
  }

  @Override
  public void close() {
    board.close();
  }
}
