package roverlab.study.conduct;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Does numbered jobs on several threads and hands on their results in the jobs' order, so that what
 * is stored and summed does not depend on the number of threads.
 */
final class InOrder<T> {
  private final int jobs;
  private final int mostHeld;
  private final IntFunction<@Nullable T> work;
  private final Consumer<T> sink;
  private final BooleanSupplier cancelled;
  private final TreeMap<Integer, T> early = new TreeMap<>();
  private int taken;
  private int handedOn;
  private boolean abandoned;
  private @Nullable RuntimeException failure;

  /**
   * Prepares the jobs.
   *
   * @param mostHeld how far the threads may get ahead of a slow job
   * @param work gives null for a job that it gave up on being cancelled
   * @param sink called by one thread at a time
   */
  InOrder(
      int jobs,
      int mostHeld,
      IntFunction<@Nullable T> work,
      Consumer<T> sink,
      BooleanSupplier cancelled) {
    this.jobs = jobs;
    this.mostHeld = mostHeld;
    this.work = work;
    this.sink = sink;
    this.cancelled = cancelled;
  }

  /** Returns when all are done or cancelled, or throws the first failure. The caller works too. */
  void run(int threads, BiFunction<String, Runnable, Thread> fork) {
    List<Thread> helpers = new ArrayList<>();
    for (int i = 1; i < Math.min(threads, jobs); i++) {
      helpers.add(fork.apply("sweep-" + i, this::workUntilDone));
    }
    workUntilDone();
    try {
      for (Thread helper : helpers) {
        helper.join();
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    if (failure != null) {
      throw failure;
    }
    early.values().forEach(sink);
  }

  private void workUntilDone() {
    try {
      for (int job = take(); job < jobs; job = take()) {
        finish(job, work.apply(job));
      }
    } catch (RuntimeException e) {
      abandon(e);
    } catch (InterruptedException | Error e) {
      abandon(new IllegalStateException(e));
    }
  }

  private synchronized int take() throws InterruptedException {
    while (!abandoned && taken - handedOn >= mostHeld) {
      wait();
    }
    return abandoned || cancelled.getAsBoolean() ? jobs : taken++;
  }

  private synchronized void finish(int job, @Nullable T result) {
    if (result == null) {
      abandon(null);
      return;
    }
    early.put(job, result);
    for (T next = early.remove(handedOn); next != null; next = early.remove(handedOn)) {
      sink.accept(next);
      handedOn++;
    }
    notifyAll();
  }

  private synchronized void abandon(@Nullable RuntimeException cause) {
    abandoned = true;
    failure = failure == null ? cause : failure;
    notifyAll();
  }
}
