package roverlab.control;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Shape;
import roverlab.process.Link;
import roverlab.robot.Limit;
import roverlab.robot.RobotBody;
import roverlab.run.LiveRun;
import roverlab.run.RobotRun;
import roverlab.run.RunControl;
import roverlab.run.RunEvents;
import roverlab.run.RunRequest;
import roverlab.script.Request;
import roverlab.store.RunStore;

/** A run in the robot's process. Its length and its unwatched limit bind the motors themselves. */
final class LocalRun implements RobotRun.Lease {
  /** The heap starts at 48 MB. Past this, a full collection might fall within the next run. */
  private static final long BYTES_WORTH_COLLECTING = 20 << 20;

  private final RobotBody body;
  private final @Nullable Limit unwatched;
  private final BooleanSupplier abandoned;

  LocalRun(RobotBody body, RunRequest request, BooleanSupplier abandoned) {
    this.body = body;
    this.abandoned = abandoned;
    Double seconds = request.stopUnwatchedSeconds();
    unwatched = seconds == null ? null : new Limit(seconds, LiveRun.unwatchedFor(seconds));
    if (request.task().shape().axis() == Shape.Axis.MINUTE) {
      body.finishAfter(request.task().expectedSeconds());
    }
    watch(false);
  }

  /** Stores it as running, and conducts it on a thread of its own. */
  void start(RunStore store, String id, @Nullable Double volts, Link link) {
    LiveRun run = RobotRun.begin(store, id, this, volts, link.remote(id, RunEvents.class));
    Runnable forget = link.serve(id, RunControl.class, new Control(run));
    Thread.ofPlatform()
        .name("run-" + id)
        .daemon()
        .start(
            () -> {
              try {
                run.run();
              } catch (Refusal refusal) {
                // A server that has gone needs no report.
                if (!link.closed().isDone()) {
                  throw refusal;
                }
              }
              forget.run();
            });
  }

  private void watch(boolean watched) {
    if (watched) {
      body.grip().watched();
    } else if (unwatched != null) {
      body.grip().unwatched(unwatched);
    }
  }

  @Override
  public Body body() {
    return body;
  }

  @Override
  public void check() {
    body.grip().check();
  }

  @Override
  public void stop(RunEnded why) {
    body.end(why);
  }

  @Override
  public void close() {
    body.close();
    // With no server, the process ends here, and the next one finds the run interrupted.
    while (abandoned.getAsBoolean()) {
      LockSupport.park();
    }
    Runtime heap = Runtime.getRuntime();
    if (heap.totalMemory() - heap.freeMemory() > BYTES_WORTH_COLLECTING) {
      System.gc();
    }
  }

  private final class Control implements RunControl {
    private final LiveRun run;

    Control(LiveRun run) {
      this.run = run;
    }

    @Override
    public void halt(RunEnded why) {
      run.halt(why);
    }

    @Override
    public void watched(boolean watched) {
      watch(watched);
      run.watched(watched);
    }

    @Override
    public void request(Request request) {
      run.request(request);
    }

    @Override
    public void describe(String name, String note) {
      run.describe(name, note);
    }
  }
}
