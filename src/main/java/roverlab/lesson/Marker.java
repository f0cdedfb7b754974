package roverlab.lesson;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.RunSetup;
import roverlab.worker.RunningJob;
import roverlab.worker.Workers;

/** Marks entries in the worker: each student's one at a time, in that student's share. */
final class Marker implements AutoCloseable {
  /** The worker may die of somebody else's job. */
  private static final int ATTEMPTS = 3;

  private static final Duration WAIT_FOR_ROOM = Duration.ofMillis(500);

  private final Workers workers;
  private final Map<String, Deque<Pending>> byAccount = new HashMap<>();
  private final Map<Pending, RunningJob<Entry.Result>> running = new HashMap<>();

  private final Map<MarkingJob, CompletableFuture<Marked>> going = new ConcurrentHashMap<>();

  private record Pending(Gradebook book, Entry entry) {}

  /** {@code lasting} is false for a failure that says nothing about the entry. */
  private record Marked(Entry.Result result, boolean lasting) {
    static Marked notNow(Text problem) {
      return new Marked(Entry.Result.failed(problem), false);
    }
  }

  Marker(Workers workers) {
    this.workers = workers;
  }

  synchronized void mark(Gradebook book, Entry entry) {
    Pending pending = new Pending(book, entry);
    boolean idle = !byAccount.containsKey(entry.account());
    Deque<Pending> theirs = byAccount.computeIfAbsent(entry.account(), _ -> new ArrayDeque<>());
    if (!theirs.contains(pending)) {
      theirs.add(pending);
    }
    if (idle) {
      Thread.ofVirtual().name("marking").start(() -> markAll(entry.account()));
    }
  }

  /** Whatever is dropped stays unmarked on the disk. */
  synchronized void drop(Predicate<Gradebook> books) {
    byAccount.values().forEach(theirs -> theirs.removeIf(each -> books.test(each.book)));
    running.forEach(
        (pending, job) -> {
          if (books.test(pending.book)) {
            job.cancel(RunEnded.stopped(Text.of("Nobody is waiting for it any more.")));
          }
        });
  }

  @Override
  public void close() {
    drop(_ -> true);
  }

  private void markAll(String account) {
    for (Pending next = next(account); next != null; next = next(account)) {
      Marked marked = sharedResultOf(next);
      synchronized (this) {
        running.remove(next);
        if (!Objects.requireNonNull(byAccount.get(account)).remove(next)) {
          continue;
        }
      }
      if (marked.lasting) {
        next.book.record(next.entry, marked.result);
      } else {
        next.book.show(next.entry, marked.result);
      }
    }
  }

  private synchronized @Nullable Pending next(String account) {
    Pending next = Objects.requireNonNull(byAccount.get(account)).peek();
    if (next == null) {
      byAccount.remove(account);
    }
    return next;
  }

  /** Equal settings get equal marks, so a class that all hands in a slow learner waits for one. */
  private Marked sharedResultOf(Pending pending) {
    while (isWanted(pending)) {
      try {
        return share(pending, pending.book.jobFor(pending.entry));
      } catch (Refusal refusal) {
        if (refusal.kind() != Refusal.Kind.TOO_MANY) {
          return Marked.notNow(refusal.text());
        }
        // Outside the sharing, so that nobody waits for room in another student's share.
        LockSupport.parkNanos(WAIT_FOR_ROOM.toNanos());
      } catch (RuntimeException e) {
        LoggerFactory.getLogger(Marker.class).error("An entry could not be marked", e);
        return Marked.notNow(Text.of("The lab failed to do that. Its log has the cause."));
      }
    }
    return Marked.notNow(Text.of("Nobody is waiting for it any more."));
  }

  /** Whoever was waiting for an attempt that threw makes their own. */
  private Marked share(Pending pending, MarkingJob job) {
    CompletableFuture<Marked> own = new CompletableFuture<>();
    for (CompletableFuture<Marked> earlier = going.putIfAbsent(job, own);
        earlier != null;
        earlier = going.putIfAbsent(job, own)) {
      Marked theirs = earlier.exceptionally(_ -> null).join();
      if (theirs != null) {
        return theirs;
      }
    }
    try {
      own.complete(resultOf(pending, job));
      return own.join();
    } finally {
      going.remove(job);
      own.cancel(false);
    }
  }

  private Marked resultOf(Pending pending, MarkingJob marking) {
    RunSetup.Owner student = pending.entry.student();
    Person by = new Person(student.id(), student.name(), Role.OPERATOR);
    for (int attempt = 1; ; attempt++) {
      RunningJob<Entry.Result> job = null;
      try {
        job = workers.start(by, marking);
        watch(pending, job);
        return new Marked(job.await(), true);
      } catch (Refusal refusal) {
        if (refusal.kind() != Refusal.Kind.UNAVAILABLE) {
          throw refusal;
        } else if (attempt == ATTEMPTS || !isWanted(pending)) {
          boolean itsOwn =
              job != null
                  && job.result().isCompletedExceptionally()
                  && job.result().exceptionNow() instanceof RunEnded end
                  && end.isFailure();
          return new Marked(Entry.Result.failed(refusal.text()), itsOwn);
        }
      }
    }
  }

  private synchronized void watch(Pending pending, RunningJob<Entry.Result> job) {
    running.put(pending, job);
    if (!isWanted(pending)) {
      drop(pending.book::equals);
    }
  }

  private synchronized boolean isWanted(Pending pending) {
    return Objects.requireNonNull(byAccount.get(pending.entry.account())).contains(pending);
  }
}
