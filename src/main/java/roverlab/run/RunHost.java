package roverlab.run;

import java.nio.file.Path;
import roverlab.core.RunEnded;

/** What a {@link LiveRun} needs of the process that it runs in: the worker, or the robot's. */
public interface RunHost {
  /** The run's learner, joined to its task. Asked for once. */
  Trial trial();

  /** Before each step. It may wait, or end the run by throwing {@link RunEnded}. */
  default void checkpoint() {}

  /** Runs a wait on a socket, which must not count as computing. */
  default void idle(Runnable wait) {
    wait.run();
  }

  /** So many more bytes are on their way to disk; it may end the run too. */
  default void stored(int bytes) {}

  /** From any thread: ends the step that is going, where a step takes real time. */
  default void interrupt(RunEnded why) {}

  /** Cuts the motors until the next step. */
  default void rest() {}

  /** The last step is over. Called before any disk work, to free the robot or the learner. */
  void release();

  /** The end is stored, with the policies, which can outweigh the steps. */
  default void ended(Path folder) {}
}
