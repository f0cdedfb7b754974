package roverlab.worker;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.DataFolder;

/** Hands a lab's jobs to the worker process. Each counts against the share of whoever asked. */
public final class Workers {
  private static final int MAX_JOBS_OF_A_GUEST = 48;
  private static final int MAX_JOBS_OF_ALL_GUESTS = 256;

  private final DataFolder data;
  private final List<String> guestJobs = new ArrayList<>();

  public Workers(DataFolder data) {
    this.data = data;
  }

  /** Ends this process's worker, with any jobs that it has, and waits until it is gone. */
  public static void dismiss() {
    WorkerProcess.dismiss();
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

  /** Refuses unless the disk, and the person's quota, have room for this many bytes. */
  public void requireRoom(Person by, long bytes) {
    run(by, new DiskUse.Require(bytes));
  }

  private <R> RunningJob<R> open(Person by) {
    if (by.role() == Role.OWNER) {
      return new RunningJob<>(by, data, () -> {});
    }
    admit(by.account());
    try {
      return new RunningJob<>(by, data, () -> release(by.account()));
    } catch (Refusal notStarted) {
      release(by.account());
      throw notStarted;
    }
  }

  private synchronized void admit(String account) {
    if (guestJobs.size() >= MAX_JOBS_OF_ALL_GUESTS
        || Collections.frequency(guestJobs, account) >= MAX_JOBS_OF_A_GUEST) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("The lab is busy with other large requests. Try again in a moment."));
    }
    guestJobs.add(account);
  }

  private synchronized void release(String account) {
    guestJobs.remove(account);
  }
}
