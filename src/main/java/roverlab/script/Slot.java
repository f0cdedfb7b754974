package roverlab.script;

import roverlab.core.ControlLoop;

/** One of a script's environments: a run of an {@link OutsideLearner}, and what records it. */
public interface Slot {
  ControlLoop loop();

  /** Takes a step of the loop, and records it. */
  void step();

  /** Its run is over: begins the next. */
  void renew();
}
