package roverlab.worker;

import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.store.DataFolder;
import roverlab.store.RunStore;

/** A job's hold on the worker: its turns on the cores, its memory, and its way to the caller. */
public final class Work {
  /** Both ends of the calls between a job and whoever started it. */
  interface Caller {
    <E> E events(Class<E> type);

    <C> void serve(Class<C> type, C control);
  }

  private static final Duration PATIENCE_OF_A_REQUEST = Duration.ofSeconds(20);

  private final Worker worker;
  private final DataFolder data;
  private final Caller caller;
  private final Output output = new Output(this::checkpoint);
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  private final Set<Held> held = ConcurrentHashMap.newKeySet();
  private final Person person;
  private final DiskUse disk;
  final String share;

  /** Set whenever a checkpoint has anything to do, so that it usually reads this alone. */
  private volatile boolean attention;

  private volatile @Nullable RunEnded cancelled;
  private boolean paused;
  private int pausedThreads;

  /** Recent use of the cores, which {@link Cores} keeps. */
  double use;

  Work(Worker worker, Person person, DataFolder data, Caller caller) {
    this.worker = worker;
    this.person = person;
    this.disk = worker.disk(data);
    this.share = person.account();
    this.data = data;
    this.caller = caller;
  }

  /** For a command, which runs a job's code in its own process and has nobody to share with. */
  public static Work inThisProcess(DataFolder data, Object events) {
    return new Work(
        new Worker(),
        Person.OWNER,
        data,
        new Caller() {
          @Override
          public <E> E events(Class<E> type) {
            return type.cast(events);
          }

          @Override
          public <C> void serve(Class<C> type, C control) {}
        });
  }

  /** Who asked for the job. */
  public Person person() {
    return person;
  }

  /** Refuses unless the disk, and the person's quota, have room for this many bytes. */
  public void requireRoom(long bytes) {
    disk.require(person, bytes);
  }

  /**
   * Counts bytes as they are written, and throws {@link RunEnded} once they fill the person's
   * quota.
   */
  public void stored(long bytes) {
    disk.add(person, bytes);
  }

  /** Counts all that a run's or study's folder holds. The next {@link #requireRoom} may refuse. */
  public void storedFolder(Path folder) {
    disk.addFolder(person, folder);
  }

  public DataFolder data() {
    return data;
  }

  public RunStore store() {
    return worker.store(data);
  }

  /** What jobs keep for later ones. It is given up first when memory is short. */
  public LruCache<Object> cache() {
    return worker.cache();
  }

  /** What the caller gave {@link Workers#start} to hear from this job. */
  public <E> E events(Class<E> type) {
    return caller.events(type);
  }

  /** Answers the calls of {@link RunningJob#control} until the job ends. */
  public <C> void serve(Class<C> type, C control) {
    caller.serve(type, control);
  }

  /** Goes to the stream given to {@link Workers#stream}. A slow reader makes a write wait. */
  public OutputStream output() {
    return output;
  }

  Output pendingOutput() {
    return output;
  }

  /**
   * Waits while it is someone else's turn. Cheap enough for every step.
   *
   * @throws RunEnded once the job is cancelled, or what this thread holds has outgrown its memory
   */
  public void checkpoint() {
    if (attention) {
      attend();
    }
  }

  /** Runs a wait in native code, where the thread would seem to be using a core. */
  public void idle(Runnable wait) {
    leave();
    try {
      wait.run();
    } finally {
      enter();
    }
  }

  /** Why the job was cancelled, if it was. */
  public @Nullable RunEnded cancelled() {
    return cancelled;
  }

  /** The first reason counts. The job's threads are unparked, but never interrupted. */
  public synchronized void cancel(RunEnded why) {
    if (cancelled == null) {
      cancelled = why;
    }
    wake();
  }

  /** Starts another thread of this job, whose time counts against the same person. */
  public Thread fork(String name, Runnable part) {
    return Thread.ofPlatform()
        .name(name)
        .daemon()
        .start(
            () -> {
              enter();
              try {
                part.run();
              } finally {
                leave();
              }
            });
  }

  /** Waits until this much memory can be set aside. A thread may hold one booking at a time. */
  public Bookings.Booking book(long bytes) {
    return worker.bookings().book(person, bytes, null, this::checkpoint);
  }

  /** The same while someone waits for an answer: it is refused if the turn is long in coming. */
  public Bookings.Booking bookSoon(long bytes) {
    return worker.bookings().book(person, bytes, PATIENCE_OF_A_REQUEST, this::checkpoint);
  }

  /**
   * Names what this thread keeps that can grow, such as a learner. When the worker runs short of
   * memory it measures all that is held, and the holder of the most is ended at its next
   * checkpoint.
   */
  public Held hold(Object grows) {
    return keep(new Held(grows, false));
  }

  /** The same for what all the job's threads need: if that is the most, the job is cancelled. */
  public Held holdForAll(Object grows) {
    return keep(new Held(grows, true));
  }

  private Held keep(Held holding) {
    held.add(holding);
    return holding;
  }

  /** Close it on letting go. */
  public final class Held implements AutoCloseable {
    private final Thread holder = Thread.currentThread();
    private final boolean forAll;
    private volatile @Nullable Object root;
    private volatile boolean evicted;

    private Held(Object root, boolean forAll) {
      this.forAll = forAll;
      this.root = root;
    }

    long bytes() {
      Object now = root;
      return now == null ? 0 : Footprint.of(now);
    }

    void evict() {
      synchronized (Work.this) {
        evicted = true;
        if (forAll) {
          cancel(outOfMemory());
        }
        wake();
      }
    }

    boolean isGone() {
      return root == null;
    }

    @Override
    public void close() {
      root = null;
      held.remove(this);
    }
  }

  /** Why a job, or one run of it, ends when there is no room for it. */
  public static RunEnded outOfMemory() {
    return RunEnded.failed(
        Text.of(
            "It needed more memory than the lab can spare. Make it smaller, with fewer sensors, levels, runs or rows, or try again when the lab is less busy."));
  }

  public static boolean isOutOfMemory(RunEnded end) {
    return end.reason().equals(outOfMemory().reason());
  }

  private synchronized void attend() {
    while (true) {
      RunEnded why = cancelled;
      if (why != null) {
        throw why;
      }
      for (Held each : held) {
        if (each.evicted && each.holder == Thread.currentThread()) {
          throw outOfMemory();
        }
      }
      if (!paused) {
        attention = held.stream().anyMatch(each -> each.evicted);
        return;
      }
      pausedThreads++;
      try {
        wait();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      } finally {
        pausedThreads--;
      }
    }
  }

  private synchronized void wake() {
    attention = true;
    notifyAll();
    threads.forEach(LockSupport::unpark);
  }

  synchronized void pause(boolean wanted) {
    if (paused != wanted) {
      paused = wanted;
      attention = true;
      notifyAll();
    }
  }

  synchronized boolean isPaused() {
    return paused;
  }

  void enter() {
    threads.add(Thread.currentThread());
  }

  void leave() {
    threads.remove(Thread.currentThread());
  }

  /** Threads that are computing, as opposed to asleep or waiting. */
  int busyThreads() {
    return (int) threads.stream().filter(each -> each.getState() == Thread.State.RUNNABLE).count();
  }

  synchronized int pausedThreads() {
    return pausedThreads;
  }

  List<Held> held() {
    return List.copyOf(held);
  }
}
