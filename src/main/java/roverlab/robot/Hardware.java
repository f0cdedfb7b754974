package roverlab.robot;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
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

  /** What someone standing over it would see; null unless it is simulated. */
  default @Nullable Rehearsal rehearsal() {
    return null;
  }

  default void lendAHand(Rehearsal.Hand hand) {
    throw new Refusal(
        Refusal.Kind.CONFLICT, Text.of("Only the simulated robot can be handled from the page."));
  }

  /** How to get kernel PWM on these pins, which have none; null when there is nothing to do. */
  default @Nullable Text pwmAdvice(List<Integer> toggledPins) {
    return null;
  }

  /** Shuts the computer down. */
  void powerOff() throws IOException, InterruptedException;

  /** Claims the pins; see {@link Rig#open}. */
  default Rig open(Wiring wiring, Consumer<RunEnded> onTrip) {
    return Rig.open(wiring, board(wiring), lines -> guard(wiring, lines), clock(), onTrip);
  }
}
