package roverlab.run;

import roverlab.core.RunEnded;
import roverlab.process.Inline;
import roverlab.script.Requests;

/** What the server asks of the process that conducts a run. */
public interface RunControl extends Requests {
  /** The first reason given is the one recorded. */
  @Inline(waits = false)
  void halt(RunEnded why);

  /** Whether any page or script follows the run now. */
  @Inline(waits = false)
  void watched(boolean watched);

  /** Pauses, steps or resumes a simulated run, and waits until that is done. */
  default Pace.State pace(Pace pace) {
    throw Pauses.impossible();
  }

  void describe(String name, String note);
}
