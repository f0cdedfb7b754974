package roverlab.worker;

import com.fasterxml.jackson.databind.JavaType;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.process.Values;
import roverlab.settings.Json;
import roverlab.store.DataFolder;

/** A job that the worker has been given. */
public final class RunningJob<R> {
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(20);
  private static final AtomicLong IDS = new AtomicLong();

  private final long id = IDS.incrementAndGet();
  private final WorkerProcess worker = WorkerProcess.acquire();
  private final Protocol.Jobs jobs = worker.link().remote(Protocol.WORKER, Protocol.Jobs.class);
  private final Runnable onForgotten;
  private final CompletableFuture<R> result = new CompletableFuture<>();

  RunningJob(Person by, DataFolder data, Runnable onForgotten) {
    this.onForgotten = onForgotten;
    jobs.open(id, by, data.root().toString());
  }

  /**
   * Completes with the job's result or what it threw: a {@link RunEnded} if it was cancelled or ran
   * out of memory, a {@link Refusal} if the worker died.
   */
  public CompletableFuture<R> result() {
    return result;
  }

  /** Waits for the result. A job that was ended early is refused, with the reason. */
  public R await() {
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RunEnded || e.getCause() instanceof Refusal ? refusalOf(e) : e;
    }
  }

  /** Any failure of {@link #result}, in words for whoever asked. */
  public static Refusal refusalOf(Throwable failure) {
    return switch (failure) {
      case CompletionException wrapped when wrapped.getCause() != null ->
          refusalOf(wrapped.getCause());
      case Refusal refusal -> refusal;
      case RunEnded end -> new Refusal(Refusal.Kind.UNAVAILABLE, end.reason());
      default -> new Refusal(Refusal.Kind.UNAVAILABLE, Text.of("The program failed: {0}", failure));
    };
  }

  /** What the job passed to {@link Work#serve}. */
  public <C> C control(Class<C> type) {
    return worker.link().remote(Protocol.controlOf(id), type);
  }

  /** Returns at once. A job that does not then stop has hung, and the worker is replaced. */
  public void cancel(RunEnded why) {
    if (result.isDone()) {
      return;
    }
    jobs.cancel(id, why);
    CompletableFuture.delayedExecutor(
            TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS, Thread::startVirtualThread)
        .execute(
            () -> {
              if (!result.isDone()) {
                worker.kill("a cancelled job did not stop");
              }
            });
  }

  <E> Runnable listen(Class<E> type, E events) {
    return worker.link().serve(Protocol.eventsOf(id), type, events);
  }

  /** Runs {@code afterwards} just before the result is given. */
  void begin(Job<R> job, Runnable afterwards) {
    Thread.ofVirtual()
        .name("job")
        .start(
            () -> {
              try {
                result.complete(outcome(job, afterwards));
              } catch (RuntimeException e) {
                result.completeExceptionally(e);
              }
            });
  }

  @SuppressWarnings("unchecked") // The type is the one that the job declares.
  private R outcome(Job<R> job, Runnable afterwards) {
    try {
      JavaType type = Json.MAPPER.constructType(job.getClass()).findTypeParameters(Job.class)[0];
      byte[] bytes = jobs.run(id, job.getClass().getName(), Values.encode(job));
      return (R) Objects.requireNonNull(Values.decode(bytes, type));
    } finally {
      afterwards.run();
    }
  }

  void copyOutputTo(OutputStream out) throws IOException {
    for (byte[] chunk = jobs.read(id); chunk.length > 0; chunk = jobs.read(id)) {
      out.write(chunk);
    }
  }

  void forget() {
    jobs.forget(id);
    worker.release();
    onForgotten.run();
  }
}
