package roverlab.worker;

import java.io.IOException;
import java.io.OutputStream;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.store.DataFolder;

/** Hands a lab's jobs to the worker process. Each counts against the share of whoever asked. */
public final class Workers {
  private final DataFolder data;

  public Workers(DataFolder data) {
    this.data = data;
  }

  /** Waits for a job's result. */
  public <R> R run(Person by, Job<R> job) {
    return start(by, job).await();
  }

  /** Copies a job's {@link Work#output} as it comes. If that fails, the job is cancelled. */
  public <R> R stream(Person by, Job<R> job, OutputStream out) throws IOException {
    RunningJob<R> running = open(by);
    running.begin(job, () -> {});
    try {
      running.copyOutputTo(out);
      return running.await();
    } finally {
      running.cancel(RunEnded.stopped(Text.of("Nobody is waiting for it any more.")));
      var _ = running.result().whenComplete((_, _) -> running.forget());
    }
  }

  public <R> RunningJob<R> start(Person by, Job<R> job) {
    RunningJob<R> running = open(by);
    running.begin(job, running::forget);
    return running;
  }

  /** Starts a job that reports as it goes, through {@link Work#events}. */
  public <R, E> RunningJob<R> start(Person by, Job<R> job, Class<E> type, E events) {
    RunningJob<R> running = open(by);
    Runnable stopListening = running.listen(type, events);
    running.begin(
        job,
        () -> {
          stopListening.run();
          running.forget();
        });
    return running;
  }

  private <R> RunningJob<R> open(Person by) {
    return new RunningJob<>(by.account(), data);
  }
}
