package roverlab.run;

import org.jspecify.annotations.Nullable;
import roverlab.core.RunEnded;
import roverlab.store.RunStore;

/** Conducts a queued run on the robot's body. */
public final class RobotRun implements RunHost {
  private final RunDraft draft;
  private final Robot.Lease lease;

  private RobotRun(RunDraft draft, Robot.Lease lease) {
    this.draft = draft;
    this.lease = lease;
  }

  /**
   * Stores the run as running, ready for {@link LiveRun#run}. If that is refused, the lease is
   * closed.
   */
  public static LiveRun begin(
      RunStore store, String id, Robot.Lease lease, @Nullable Double volts, RunEvents events) {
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
}
