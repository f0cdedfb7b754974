package roverlab.robot;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;

/**
 * Time that passes only when someone waits, who then also runs the loops and events that are due.
 */
public final class FakeClock implements Clock {
  private static final long SPIN_NANOS = 5_000;

  private record Event(long at, long order, Runnable action) {}

  private final PriorityQueue<Event> events =
      new PriorityQueue<>(Comparator.comparingLong(Event::at).thenComparingLong(Event::order));
  private final List<FakeLoop> loops = new CopyOnWriteArrayList<>();
  private volatile long now;
  private long scheduled;
  private boolean inLoop;
  private LongSupplier jitter = () -> 0;

  /** Makes every wait overshoot. */
  public void jitter(LongSupplier nanos) {
    jitter = nanos;
  }

  public void after(double seconds, Runnable action) {
    events.add(new Event(now + Clock.nanos(seconds), scheduled++, action));
  }

  public void advance(double seconds) {
    sleep(Clock.nanos(seconds));
  }

  public double seconds() {
    return Clock.seconds(now);
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public void park(long until) {
    long next = events.isEmpty() ? until : Math.min(until, events.peek().at());
    for (FakeLoop loop : inLoop ? List.<FakeLoop>of() : loops) {
      next = Math.min(next, loop.dueAt);
    }
    now = Math.max(now, next) + jitter.getAsLong();
    runEvents();
    if (!inLoop) {
      inLoop = true;
      loops.stream()
          .filter(loop -> loop.dueAt <= now)
          .forEach(loop -> loop.dueAt = loop.task.getAsLong());
      inLoop = false;
    }
  }

  @Override
  public void spin() {
    skip(SPIN_NANOS);
  }

  /** Time in which the caller's thread does not run. */
  public void skip(long nanos) {
    long later = now + nanos;
    now = later;
    runEvents();
  }

  private void runEvents() {
    while (!events.isEmpty() && events.peek().at() <= now) {
      events.remove().action().run();
    }
  }

  @Override
  public Loop repeat(String name, LongSupplier task) {
    FakeLoop loop = new FakeLoop(task);
    loops.add(loop);
    return loop;
  }

  private final class FakeLoop implements Loop {
    private final LongSupplier task;
    private volatile long dueAt;

    FakeLoop(LongSupplier task) {
      this.task = task;
    }

    @Override
    public void wake() {
      dueAt = now;
    }

    @Override
    public void close() {
      loops.remove(this);
    }
  }
}
