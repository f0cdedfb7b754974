package roverlab.run;

import org.jspecify.annotations.Nullable;
import roverlab.process.Inline;
import roverlab.script.Replies;
import roverlab.store.RunRecord;

/** What the process that conducts a run tells the server. */
public interface RunEvents extends Replies {
  /** The run is stored as running. */
  @Inline
  void started(RunRecord run);

  /** The parts of a {@link StepBatch}, whose lines thus cross as they are. */
  @Inline(waits = false)
  void steps(long after, long last, long offset, byte[] lines);

  /** The policy as JSON, a few times a second while someone watches. */
  @Inline(waits = false)
  void policy(byte[] view);

  /**
   * A {@link Pace.State} as JSON: on each pause, and a few times a second while someone watches.
   */
  @Inline(waits = false)
  default void learning(String state) {}

  /** Takes the ended record only if the disk refused it. */
  void ended(@Nullable RunRecord unstored);
}
