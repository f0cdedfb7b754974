package roverlab.run;

import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.RunEnded;
import roverlab.store.RunStore;

/** Conducts a queued run on the robot's body. */
public final class RobotRun implements RunHost {
  /** The right to move the robot. */
  public interface Lease {
    Body body();

    /** From any thread: cuts the motors at once, and makes the body throw {@code why}. */
    void stop(RunEnded why);

    /** Throws why it has been stopped, if it has. */
    default void check() {}

    /** Cuts the motors and frees the robot. */
    void close();
  }

  private final RunDraft draft;
  private final Lease lease;

  private RobotRun(RunDraft draft, Lease lease) {
    this.draft = draft;
    this.lease = lease;
  }

  /**
   * Stores the run as running, ready for {@link LiveRun#run}. If that is refused, the lease is
   * closed.
   */
  public static LiveRun begin(
      RunStore store, String id, Lease lease, @Nullable Double volts, RunEvents events) {
    try {
      RobotRun host = new RobotRun(RunDraft.of(store, store.get(id)), lease);
      return new LiveRun(store.begin(id, volts), host, events);
    } catch (RuntimeException | OutOfMemoryError e) {
      lease.close();
      throw e;
    }
  }

  @Override
  public Trial trial() {
    return draft.on(lease.body());
  }

  @Override
  public void interrupt(RunEnded why) {
    lease.stop(why);
  }

  @Override
  public void release() {
    lease.close();
  }

  @Override
  public void checkpoint() {
    lease.check();
  }

  @Override
  public void rest() {
    lease.body().rest();
  }
}
