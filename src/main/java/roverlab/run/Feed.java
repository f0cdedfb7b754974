package roverlab.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.store.Durable;
import roverlab.store.LiveSteps;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.Speed;
import roverlab.store.Status;
import roverlab.store.StepCursor;
import roverlab.worker.Workers;

/**
 * Sends a run to a viewer as it goes. Each viewer has its own thread and its own place in the
 * record, so one that stalls holds up nobody else.
 */
public final class Feed {
  private static final int BATCH_BYTES = 1 << 13;
  private static final Duration HEARTBEAT = Duration.ofSeconds(2);
  private static final int FAR_BEHIND_STEPS = 500;
  private static final byte[] BEFORE_STEPS = "{\"type\":\"steps\",\"steps\":[".getBytes(UTF_8);

  /** How often to look at a run that is queued, or that a study or a command is writing. */
  private static final Duration POLL = Duration.ofMillis(200);

  /** The far end. */
  public interface Viewer {
    Person person();

    Language language();

    /** A further message, already JSON, which is sent whenever it has changed; empty for none. */
    default String extra() {
      return "";
    }

    /** Sends a message of any length as it is written. Blocks until it has left, or throws. */
    void send(Durable.Content json) throws IOException;
  }

  /** Sent on each change and as a heartbeat; one for an ended run comes after all its steps. */
  public record StatusMessage(String type, Status status, long steps, RunRecord run) {}

  /** The run's charts. One with no figures leaves the last ones standing. */
  public record ChartsMessage(String type, Charts charts) {
    ChartsMessage(Charts charts) {
      this("charts", charts);
    }
  }

  private final RunStore store;
  private final SharedCharts shared;
  private final Audience audience;

  public Feed(RunStore store, RunViews views, Workers workers, Audience audience) {
    this.store = store;
    this.shared = new SharedCharts(views, workers);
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
    try (StepCursor cursor = store.steps(store.get(id), Math.max(0, after))) {
      Watch watch =
          new Watch(
              id,
              cursor,
              Math.max(0, -after),
              charts ? new ChartSender(id, shared, viewer) : null,
              viewer);
      audience.join(id);
      try {
        for (boolean more = true; more; more = watch.sendNews()) {
          if (Thread.interrupted()) {
            throw new InterruptedException();
          }
        }
      } finally {
        audience.leave(id);
      }
    }
  }

  private final class Watch {
    private final String id;
    private final StepCursor cursor;

    /** 0 for a viewer who gets every step. */
    private final long latestOnly;

    private final @Nullable ChartSender charts;
    private final Viewer viewer;
    private Status status = Status.QUEUED;
    private boolean realTime;
    private boolean begun;
    private String extraSent = "";
    private Status told = Status.FINISHED;
    private long toldAt = System.nanoTime();

    Watch(
        String id,
        StepCursor cursor,
        long latestOnly,
        @Nullable ChartSender charts,
        Viewer viewer) {
      this.latestOnly = latestOnly;
      this.id = id;
      this.cursor = cursor;
      this.charts = charts;
      this.viewer = viewer;
    }

    /** Sends what is due, then waits for more; false once all has been sent. */
    boolean sendNews() throws IOException, InterruptedException {
      LiveSteps live = store.liveSteps(id);
      boolean skipped = !status.hasEnded() && catchUpWithRecord(live);
      boolean ended = status.hasEnded();
      if (!ended && (status != told || System.nanoTime() - toldAt >= HEARTBEAT.toNanos())) {
        sendStatus();
      }
      boolean caughtUp = sendSteps();
      String extra = viewer.extra();
      if (!extra.isEmpty() && !extra.equals(extraSent)) {
        extraSent = extra;
        viewer.send(out -> out.write(extra.getBytes(UTF_8)));
      }
      if (ended && caughtUp) {
        if (charts != null) {
          charts.sendLast();
        }
        sendStatus();
        return false;
      }
      Duration patience =
          charts == null || ended
              ? ChartReader.CHARTS_LAST
              : charts.sendIfDue(cursor.position(), realTime);
      if (skipped && !ended) {
        Thread.sleep(POLL);
      } else if (caughtUp && live != null) {
        live.awaitNews(cursor.position(), patience);
      } else if (caughtUp) {
        Thread.sleep(POLL);
      }
      return true;
    }

    /** Whether it skipped steps. The record is let go, since a send may stall for minutes. */
    private boolean catchUpWithRecord(@Nullable LiveSteps live) {
      RunRecord run = store.get(id);
      status = run.status();
      realTime = run.setup().speed() == Speed.REAL_TIME;
      cursor.update(run, live);
      boolean first = !begun;
      begun = true;
      if (latestOnly == 0 || !(first || status.hasEnded() || live != null)) {
        return false;
      }
      long wanted = store.stepsSoFar(run) - latestOnly;
      boolean far = wanted - cursor.position() > FAR_BEHIND_STEPS;
      if (first || far) {
        boolean racing = !status.hasEnded() && run.setup().speed() == Speed.MAX;
        cursor.skipTo(racing && live != null ? live.easyStart(wanted) : wanted);
      }
      return far && !first;
    }

    private void sendStatus() throws IOException {
      RunRecord run = store.get(id);
      // An end that came just now is told after its steps.
      if (run.status().hasEnded() && !status.hasEnded()) {
        return;
      }
      told = run.status();
      toldAt = System.nanoTime();
      StatusMessage message =
          new StatusMessage(
              "status", told, told.hasEnded() ? store.stepsSoFar(run) : cursor.position(), run);
      viewer.send(out -> viewer.language().write(message, out));
    }

    /** Sends one batch at most; true if that left nothing to send. */
    private boolean sendSteps() throws IOException {
      byte[] first = cursor.nextLine();
      if (first == null) {
        return true;
      }
      List<byte[]> lines = new ArrayList<>(List.of(first));
      int bytes = first.length;
      byte[] line;
      while (bytes < BATCH_BYTES && (line = cursor.nextLine()) != null) {
        lines.add(line);
        bytes += line.length;
      }
      viewer.send(out -> writeSteps(lines, out));
      return bytes < BATCH_BYTES;
    }
  }

  private static void writeSteps(List<byte[]> lines, OutputStream out) throws IOException {
    out.write(BEFORE_STEPS);
    out.write(lines.getFirst());
    for (byte[] line : lines.subList(1, lines.size())) {
      out.write(',');
      out.write(line);
    }
    out.write(']');
    out.write('}');
  }
}
