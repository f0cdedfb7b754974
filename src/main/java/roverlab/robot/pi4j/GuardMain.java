package roverlab.robot.pi4j;

import roverlab.robot.Board;
import roverlab.robot.SystemClock;
import roverlab.robot.guard.Sentry;

/** The guard process's entry point. */
public final class GuardMain {
  private GuardMain() {}

  public static void main(String[] arguments) throws InterruptedException {
    Sentry.Orders orders = Sentry.Orders.parse(arguments);
    // Opened now, so that only the claiming of lines is left to do when the server dies.
    try (Board board = Pi4jBoard.open(orders.chip(), orders.lines().allPins(), new SystemClock())) {
      new Sentry(orders, board).watch();
    }
  }
}
