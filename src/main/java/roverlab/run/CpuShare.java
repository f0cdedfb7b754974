package roverlab.run;

import java.util.concurrent.Semaphore;

/** Hands the cores to full-speed runs in turn, and keeps one back for the robot and the pages. */
final class CpuShare {
  private final Semaphore cores =
      new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1), true);

  /** Runs a short slice of work once a core is free. */
  void run(Runnable slice) {
    cores.acquireUninterruptibly();
    try {
      slice.run();
    } finally {
      cores.release();
    }
  }
}
