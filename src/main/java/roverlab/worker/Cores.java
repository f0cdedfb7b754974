package roverlab.worker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Shares the cores by person. At each tick they go to the people who have computed least of late,
 * and among one person's jobs to those that have; the other jobs pause at their next checkpoint.
 */
final class Cores {
  /** What is left of past use after a tick: it halves in about a second. */
  private static final double FADE = 0.985;

  private static final double FORGOTTEN = 0.01;

  private final int count;
  private final Map<String, Double> useByShare = new HashMap<>();

  /** Many turns are over long before the tick is, so more are given while cores stand idle. */
  private int extraTurns;

  Cores(int count) {
    this.count = count;
  }

  void share(Collection<Work> jobs) {
    useByShare.replaceAll((_, use) -> use * FADE);
    useByShare.values().removeIf(use -> use < FORGOTTEN);
    Map<Work, Integer> wanted = new HashMap<>();
    Map<String, Integer> overdue = new HashMap<>();
    int idle = count;
    for (Work job : jobs) {
      int busy = job.busyThreads();
      idle -= busy;
      job.use = job.use * FADE + busy;
      useByShare.merge(job.share, (double) busy, Double::sum);
      overdue.merge(job.share, job.isPaused() ? busy : 0, Integer::sum);
      wanted.put(job, busy + job.pausedThreads());
    }
    List<Work> order = new ArrayList<>(wanted.keySet());
    order.sort(
        Comparator.<Work>comparingDouble(job -> useByShare.getOrDefault(job.share, 0.0))
            .thenComparingDouble(job -> job.use));
    int unserved = wanted.values().stream().mapToInt(Integer::intValue).sum() - count;
    extraTurns = Math.clamp(extraTurns + idle, 0, Math.max(0, unserved));
    int free = count + extraTurns;
    for (Work job : order) {
      int threads = wanted.getOrDefault(job, 0);
      // Threads that are slow to reach a checkpoint are that person's whole turn.
      boolean heldBack = job.isPaused() && overdue.getOrDefault(job.share, 0) >= count;
      job.pause(threads > 0 && (free <= 0 || heldBack));
      free -= heldBack ? 0 : threads;
    }
  }
}
