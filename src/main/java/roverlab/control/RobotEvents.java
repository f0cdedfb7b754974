package roverlab.control;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** What the robot tells the server, apart from a run's own events. */
public interface RobotEvents {
  /** It has latched its own stop: its button was pressed, or something failed. */
  void tripped(Text why);

  /** It has stopped moving clear of the walls; null if it got there. */
  void cleared(@Nullable Text trouble);
}
