package roverlab.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.Speed;
import roverlab.store.Status;
import roverlab.store.StepCursor;
import roverlab.store.StepLog;

/**
 * Sends a run to a viewer as it goes. Each viewer has its own thread and its own place in the
 * record, so one that stalls holds up nobody else.
 */
public final class Feed {
  private static final int BATCH_BYTES = 1 << 13;
  private static final Duration HEARTBEAT = Duration.ofSeconds(2);
  private static final Duration CHARTS_EVERY = RunViews.CHARTS_LAST;

  /** Figures are most of the bytes, and in real time they gain only a point a minute. */
  private static final Duration REAL_TIME_FIGURES_EVERY = Duration.ofSeconds(3);

  private static final int FAR_BEHIND_STEPS = 500;

  /** How often to look at a run that is queued, or that another process is writing. */
  private static final Duration POLL = Duration.ofMillis(200);

  /** The far end. Both methods block until the message has left, and throw once it cannot. */
  public interface Viewer {
    /** A {@code steps} message, already JSON. */
    void sendJson(String json) throws IOException;

    /** A {@link StatusMessage} or {@link ChartsMessage}, to be put in the viewer's language. */
    void send(Broadcast<?> message) throws IOException;
  }

  /** Sent on each change and as a heartbeat; one for an ended run comes after all its steps. */
  public record StatusMessage(String type, Status status, long steps, RunRecord run) {}

  /** The run's charts. One with no figures leaves the last ones standing. */
  public record ChartsMessage(String type, Charts charts) {}

  private final RunStore store;
  private final RunViews views;
  private final Audience audience;

  public Feed(RunStore store, RunViews views, Audience audience) {
    this.store = store;
    this.views = views;
    this.audience = audience;
  }

  /**
   * Sends every step after {@code after}, once and in order, and returns when the run has ended.
   * Interrupt the thread to leave sooner.
   *
   * @param after if negative, send only about that many of the latest steps, skipping ahead
   *     whenever the run is far in front
   */
  public void follow(String id, long after, boolean charts, Viewer viewer)
      throws IOException, InterruptedException {
    RunRecord run = store.get(id);
    audience.join(id);
    try (StepCursor cursor =
        store.steps(run, after < 0 ? Math.max(0, store.stepsSoFar(run) + after) : after)) {
      Watch watch = new Watch(id, cursor, Math.max(0, -after), charts, viewer);
      boolean more = true;
      while (more) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        more = watch.sendNews();
      }
    } finally {
      audience.leave(id);
    }
  }

  private final class Watch {
    private final String id;
    private final StepCursor cursor;

    /** 0 for a viewer who gets every step. */
    private final long latestOnly;

    private final boolean charts;
    private final Viewer viewer;
    private Status told = Status.FINISHED;
    private long toldAt = System.nanoTime();
    private long charted = -1;
    private long chartedAt = toldAt - CHARTS_EVERY.toNanos();
    private long figuresDueAt = toldAt;

    Watch(String id, StepCursor cursor, long latestOnly, boolean charts, Viewer viewer) {
      this.latestOnly = latestOnly;
      this.id = id;
      this.cursor = cursor;
      this.charts = charts;
      this.viewer = viewer;
    }

    /** Sends what is due, then waits for more; false once all has been sent. */
    boolean sendNews() throws IOException, InterruptedException {
      RunRecord run = store.get(id);
      StepLog log = store.liveLog(id);
      boolean ended = run.status().hasEnded();
      cursor.update(run, log);
      if (!ended && (run.status() != told || System.nanoTime() - toldAt >= HEARTBEAT.toNanos())) {
        sendStatus(run);
      }
      boolean skipped = latestOnly > 0 && (ended || log != null) && skipAhead(run);
      boolean caughtUp = sendSteps();
      boolean last = ended && caughtUp;
      boolean chartsDue =
          !ended
              && charted < cursor.position()
              && System.nanoTime() - chartedAt >= CHARTS_EVERY.toNanos();
      if (charts && (last || chartsDue)) {
        sendCharts(run, last);
      }
      if (last) {
        sendStatus(run);
      } else if (skipped && !ended) {
        Thread.sleep(POLL);
      } else if (caughtUp && log != null) {
        log.awaitNews(cursor.position(), CHARTS_EVERY);
      } else if (caughtUp) {
        Thread.sleep(POLL);
      }
      return !last;
    }

    private boolean skipAhead(RunRecord run) {
      long wanted = store.stepsSoFar(run) - latestOnly;
      boolean far = wanted - cursor.position() > FAR_BEHIND_STEPS;
      if (far) {
        cursor.skipTo(wanted);
      }
      return far;
    }

    private void sendCharts(RunRecord run, boolean last) throws IOException {
      RunViews.Shared shared = views.sharedCharts(id);
      boolean withFigures = last || System.nanoTime() - figuresDueAt >= 0;
      charted = withFigures ? shared.whole().message().charts().totals().steps() : charted;
      viewer.send(withFigures ? shared.whole() : shared.withoutFigures());
      chartedAt = System.nanoTime();
      if (withFigures && run.setup().speed() == Speed.REAL_TIME) {
        figuresDueAt = chartedAt + REAL_TIME_FIGURES_EVERY.toNanos();
      }
    }

    private void sendStatus(RunRecord run) throws IOException {
      told = run.status();
      toldAt = System.nanoTime();
      viewer.send(
          new Broadcast<>(
              new StatusMessage(
                  "status",
                  told,
                  told.hasEnded() ? store.stepsSoFar(run) : cursor.position(),
                  run)));
    }

    /** Sends one batch at most; true if that left nothing to send. */
    private boolean sendSteps() throws IOException {
      byte[] line = cursor.nextLine();
      if (line == null) {
        return true;
      }
      ByteArrayOutputStream batch = new ByteArrayOutputStream(line.length);
      batch.writeBytes(line);
      while (batch.size() < BATCH_BYTES && (line = cursor.nextLine()) != null) {
        batch.write(',');
        batch.writeBytes(line);
      }
      viewer.sendJson("{\"type\":\"steps\",\"steps\":[" + batch.toString(UTF_8) + "]}");
      return line == null;
    }
  }
}
