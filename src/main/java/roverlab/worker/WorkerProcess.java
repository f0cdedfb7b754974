package roverlab.worker;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Text;
import roverlab.process.Child;
import roverlab.process.Link;
import roverlab.process.Priority;

/**
 * The server's hold on the worker, which starts on demand, leaves when idle, and is killed if it
 * hangs.
 */
final class WorkerProcess implements Protocol.Pulse {
  private static final Logger LOG = LoggerFactory.getLogger(WorkerProcess.class);
  private static final Duration LOOK_EVERY = Duration.ofMillis(500);
  private static final int LOOKS_WHILE_IDLE = 60;

  /** Counted in looks, so that a machine that slept does not find its worker hung. */
  private static final int LOOKS_WHILE_SILENT = 16;

  /** One that still uses the processor may only be starting, or be starved of it. */
  private static final int LOOKS_WHILE_SILENT_BUT_BUSY = 240;

  /**
   * A small young generation keeps a small job light. Code that runs once a run is not worth the
   * optimising compiler, and a step's loops are too short to unroll.
   */
  private static final Child.Role ROLE =
      new Child.Role(
          "worker",
          Priority.lowPrefix(),
          List.of(
              "-XX:MaxRAMPercentage=22",
              // This share counts instead on a Pi with less than a gigabyte.
              "-XX:MinRAMPercentage=15",
              "-Xms16m",
              "-XX:NewSize=4m",
              "-XX:NewRatio=7",
              "-XX:MaxHeapFreeRatio=50",
              "-XX:LoopMaxUnroll=0",
              "-XX:+UnlockDiagnosticVMOptions",
              "-XX:ArchiveRelocationMode=0",
              "-XX:TrimNativeHeapInterval=3000",
              "-XX:-AOTReplayTraining",
              "-XX:Tier4InvocationThreshold=50000",
              "-XX:Tier4MinInvocationThreshold=25000",
              "-XX:Tier4CompileThreshold=100000"),
          WorkerMain.class,
          Text.of(
              "The lab's worker process stopped unexpectedly. What was stored is kept; try again."));

  private static @Nullable WorkerProcess current;

  private final Child child = new Child(ROLE);
  private final AtomicInteger silentLooks = new AtomicInteger();
  private int jobs;
  private int idleLooks;

  private WorkerProcess() {}

  /** The worker, kept until {@link #release}. */
  static synchronized WorkerProcess acquire() {
    WorkerProcess worker = current;
    if (worker == null || worker.link().closed().isDone()) {
      worker = new WorkerProcess();
      Runnable _ = worker.link().serve(Protocol.SERVER, Protocol.Pulse.class, worker);
      worker.link().open();
      Thread.ofPlatform().name("worker-watch").daemon().start(worker::watch);
      current = worker;
    }
    worker.jobs++;
    return worker;
  }

  static void dismiss() {
    WorkerProcess worker;
    synchronized (WorkerProcess.class) {
      worker = current;
    }
    if (worker != null) {
      worker.child.close();
    }
  }

  void release() {
    synchronized (WorkerProcess.class) {
      jobs--;
      idleLooks = 0;
    }
  }

  Link link() {
    return child.link();
  }

  @Override
  public void beat() {
    silentLooks.set(0);
  }

  void kill(String why) {
    LOG.warn("Replacing the worker: {}", why);
    child.kill();
  }

  private void watch() {
    Optional<Duration> used = Optional.empty();
    int frozenLooks = 0;
    while (!link().closed().isDone()) {
      LockSupport.parkNanos(LOOK_EVERY.toNanos());
      int silent = silentLooks.incrementAndGet();
      Optional<Duration> now =
          silent < 3 ? Optional.empty() : child.process().info().totalCpuDuration();
      frozenLooks = silent >= 3 && now.equals(used) ? frozenLooks + 1 : 0;
      used = now;
      if (frozenLooks > LOOKS_WHILE_SILENT || silent > LOOKS_WHILE_SILENT_BUT_BUSY) {
        kill("it has gone silent");
      }
      synchronized (WorkerProcess.class) {
        if (jobs == 0 && ++idleLooks > LOOKS_WHILE_IDLE) {
          link().close();
        }
      }
    }
    child.close();
  }
}
