package roverlab.run;

import org.jspecify.annotations.Nullable;

/** What someone who is following a simulated run closely asks of it. */
public enum Pace {
  PAUSE,
  /** One more step, and then a pause. */
  STEP,
  RESUME;

  /**
   * How the run stands afterwards; also a message of the feed.
   *
   * @param learning null if the learner has no numbers to show, or the run goes too fast for them
   */
  public record State(String type, boolean paused, long steps, @Nullable Learning learning) {}
}
