package roverlab.store;

import java.util.ArrayList;
import java.util.List;

/** What a run's page shows of its policy, stored so that viewing needs no learner. */
public final class PolicyHistory {
  private static final long FIRST_KEPT = 64;
  private static final long SPACING = 4;

  /** The policy just after step {@code n}. */
  public record Snapshot(long n, PolicyView policy) {}

  private final List<Snapshot> snapshots = new ArrayList<>();
  private long next = FIRST_KEPT;

  /** Snapshots grow rarer as a run goes on, as its learning slows. */
  public boolean wants(long n) {
    return n == next;
  }

  public void add(long n, PolicyView policy) {
    snapshots.add(new Snapshot(n, policy));
    next = n * SPACING;
  }

  List<Snapshot> snapshots() {
    return snapshots;
  }
}
