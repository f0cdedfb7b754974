package roverlab.study;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.script.Replies;
import roverlab.script.Requests;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyWriter;
import roverlab.worker.Job;
import roverlab.worker.RunningJob;
import roverlab.worker.Workers;

/** The studies that the worker is simulating for this lab. */
final class Simulations {
  private static final Logger LOG = LoggerFactory.getLogger(Simulations.class);
  private static final Duration WAIT_FOR_END = Duration.ofSeconds(15);

  /** A worker may die of someone else's job, but a study that kills it must not do so for ever. */
  private static final int MOST_RESTARTS = 2;

  private final Workers workers;
  private final Runnable onEnd;
  private final List<Going> going = new CopyOnWriteArrayList<>();

  Simulations(Workers workers, Runnable onEnd) {
    this.workers = workers;
    this.onEnd = onEnd;
  }

  /**
   * Returns once the job has begun, or throws what refused it.
   *
   * @param id null for a study that is not stored yet
   */
  StudyRecord start(@Nullable String id, Job<StudyRecord> job, Person by) {
    return start(admit(id, by), job);
  }

  Studies.Scripted startScripted(Job<StudyRecord> job, Person by, Replies replies) {
    Going study = admit(null, by);
    study.script = replies;
    String id = start(study, job).id();
    return new Studies.Scripted(
        id, study.requests(), study.ended.copy(), reason -> cancel(id, reason));
  }

  private static StudyRecord start(Going study, Job<StudyRecord> job) {
    Thread.ofVirtual().name("study").start(() -> study.conduct(job));
    try {
      return study.begun.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** The owner's studies are counted apart, so that the owner always has room. */
  private synchronized Going admit(@Nullable String id, Person by) {
    boolean owner = by.role() == Role.OWNER;
    long alike = going.stream().filter(each -> (each.by.role() == Role.OWNER) == owner).count();
    long own = going.stream().filter(each -> each.by.account().equals(by.account())).count();
    if (id != null && has(id)) {
      throw StudyWriter.underWay(id);
    } else if (alike >= Studies.MAX_UNENDED
        || (!owner && own >= Studies.MAX_UNENDED_PER_OPERATOR)) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "At most {0} studies may be under way, and {1} of one student. Wait for one, or cancel it.",
              Studies.MAX_UNENDED, Studies.MAX_UNENDED_PER_OPERATOR));
    }
    Going study = new Going(id, by);
    going.add(study);
    return study;
  }

  boolean has(String id) {
    return going.stream().anyMatch(each -> id.equals(each.id));
  }

  /** Waits for its end to be stored. */
  void cancel(String id, Text reason) {
    awaitEnds(cancelWhere(each -> id.equals(each.id), reason));
  }

  /**
   * A job stores its end a moment before it returns. Waiting for that lets whoever has seen the end
   * delete or resume the study, or start another in its place.
   */
  void awaitReturn(String id, BooleanSupplier hasEnded) {
    List<Going> begun =
        going.stream().filter(each -> id.equals(each.id) && each.begun.isDone()).toList();
    if (!begun.isEmpty() && hasEnded.getAsBoolean()) {
      awaitEnds(begun);
    }
  }

  void left(Departure departure) {
    cancelWhere(each -> departure.includes(each.by.id()), departure.reason());
  }

  void close() {
    awaitEnds(cancelWhere(_ -> true, Text.of("The lab was shut down.")));
  }

  private List<Going> cancelWhere(Predicate<Going> wanted, Text reason) {
    List<Going> chosen = going.stream().filter(wanted).toList();
    chosen.forEach(each -> each.cancel(RunEnded.stopped(reason)));
    return chosen;
  }

  private static void awaitEnds(List<Going> studies) {
    CompletableFuture.allOf(
            studies.stream().map(each -> each.ended).toArray(CompletableFuture[]::new))
        .completeOnTimeout(null, WAIT_FOR_END.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private final class Going implements StudyJobs.ScriptEvents {
    final Person by;
    final CompletableFuture<StudyRecord> begun = new CompletableFuture<>();
    final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    volatile @Nullable String id;
    volatile @Nullable Replies script;
    private @Nullable RunningJob<StudyRecord> job;
    private @Nullable RunEnded cancelled;

    Going(@Nullable String id, Person by) {
      this.id = id;
      this.by = by;
    }

    @Override
    public void begun(StudyRecord study) {
      id = study.id();
      begun.complete(study);
    }

    @Override
    public void reply(byte[] json, boolean last) {
      Objects.requireNonNull(script).reply(json, last);
    }

    @Override
    public void decline(Text why) {
      Objects.requireNonNull(script).decline(why);
    }

    synchronized Requests requests() {
      return Objects.requireNonNull(job).control(Requests.class);
    }

    void conduct(Job<StudyRecord> first) {
      try {
        StudyRecord study = outcome(first, script == null ? MOST_RESTARTS : 0);
        going.remove(this);
        begun.complete(study);
      } catch (RuntimeException e) {
        going.remove(this);
        if (!begun.completeExceptionally(e)) {
          LOG.warn("Study {} was cut: {}", id, e.toString());
        }
      } finally {
        onEnd.run();
        ended.complete(true);
      }
    }

    private StudyRecord outcome(Job<StudyRecord> next, int restarts) {
      try {
        return launch(next).await();
      } catch (Refusal refusal) {
        String stored = id;
        if (refusal.kind() != Refusal.Kind.UNAVAILABLE
            || !begun.isDone()
            || stored == null
            || restarts == 0) {
          throw refusal;
        }
        return outcome(new StudyJobs.Resume(stored, null), restarts - 1);
      }
    }

    private synchronized RunningJob<StudyRecord> launch(Job<StudyRecord> next) {
      if (cancelled != null) {
        throw new Refusal(Refusal.Kind.CONFLICT, cancelled.reason());
      }
      job = workers.start(by, next, StudyJobs.ScriptEvents.class, this);
      return job;
    }

    synchronized void cancel(RunEnded why) {
      cancelled = why;
      if (job != null) {
        job.cancel(why);
      }
    }
  }
}
