package roverlab.robot;

import java.io.IOException;
import java.util.function.Consumer;
import roverlab.core.RunEnded;
import roverlab.robot.wiring.Wiring;
import roverlab.task.TaskSettings;

/** What a robot is made of: a Pi's pins, or the simulator standing in for them. */
public interface Hardware {
  boolean isSimulated();

  Clock clock();

  Board board(Wiring wiring);

  Guard guard(Wiring wiring, MotorLines lines);

  /** A run of this task is about to start. Only a simulator can act on that. */
  default void prepareFor(TaskSettings task) {}

  /** Someone says that the robot is back at its start. Only a simulator needs to put it there. */
  default void placed() {}

  /** Shuts the computer down. */
  void powerOff() throws IOException, InterruptedException;

  /** Claims the pins; see {@link Rig#open}. */
  default Rig open(Wiring wiring, Consumer<RunEnded> onTrip) {
    return Rig.open(wiring, board(wiring), lines -> guard(wiring, lines), clock(), onTrip);
  }
}
