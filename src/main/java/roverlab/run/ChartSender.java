package roverlab.run;

import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.worker.RunningJob;

/** Sends one viewer a run's charts. Their steps never wait for the worker to make them. */
final class ChartSender {
  /** Figures are most of the bytes, and in real time they gain only a point a minute. */
  private static final Duration REAL_TIME_FIGURES_EVERY = Duration.ofSeconds(3);

  /** Figures of many sensors come more rarely: at most 250 kB a second. */
  private static final long NANOS_A_BYTE = 4000;

  private static final Duration LOOK_WHILE_COMING = Duration.ofMillis(50);

  private final String id;
  private final SharedCharts shared;
  private final Feed.Viewer viewer;
  private @Nullable CompletableFuture<SharedCharts.Snapshot> coming;
  private long charted = -1;
  private long dueAt = System.nanoTime();
  private long figuresDueAt = dueAt;

  ChartSender(String id, SharedCharts shared, Feed.Viewer viewer) {
    this.id = id;
    this.shared = shared;
    this.viewer = viewer;
  }

  /** Returns how long to wait before asking again. */
  Duration sendIfDue(long stepsSent, boolean realTime) throws IOException {
    if (coming == null && charted < stepsSent && System.nanoTime() - dueAt >= 0) {
      coming = shared.latest(id, false, viewer.person(), viewer.language());
    }
    CompletableFuture<SharedCharts.Snapshot> next = coming;
    if (next == null) {
      return ChartReader.CHARTS_LAST;
    } else if (!next.isDone()) {
      return LOOK_WHILE_COMING;
    }
    coming = null;
    // A worker that is busy or being replaced costs this one update, and no more.
    if (next.state() == Future.State.SUCCESS) {
      send(next.resultNow(), realTime);
    }
    dueAt = System.nanoTime() + ChartReader.CHARTS_LAST.toNanos();
    return ChartReader.CHARTS_LAST;
  }

  private void send(SharedCharts.Snapshot snapshot, boolean realTime) throws IOException {
    if (System.nanoTime() - figuresDueAt < 0) {
      if (snapshot.brief().length > 0) {
        viewer.send(out -> out.write(snapshot.brief()));
      }
      return;
    }
    try {
      sendWhole(snapshot);
      charted = snapshot.steps();
    } catch (Refusal busy) {
      charted = -1;
    }
    long pause = realTime ? REAL_TIME_FIGURES_EVERY.toNanos() : 0;
    figuresDueAt = System.nanoTime() + Math.max(pause, NANOS_A_BYTE * snapshot.bytes());
  }

  /** The charts of the ended run. */
  void sendLast() throws IOException, InterruptedException {
    while (true) {
      try {
        sendWhole(shared.latest(id, true, viewer.person(), viewer.language()).get());
        return;
      } catch (ExecutionException | Refusal e) {
        Refusal refusal =
            RunningJob.refusalOf(e instanceof Refusal ? e : Objects.requireNonNull(e.getCause()));
        if (refusal.kind() != Refusal.Kind.TOO_MANY) {
          throw refusal;
        }
        Thread.sleep(ChartReader.CHARTS_LAST);
      }
    }
  }

  private void sendWhole(SharedCharts.Snapshot snapshot) throws IOException {
    viewer.send(
        snapshot.whole().length > 0
            ? out -> out.write(snapshot.whole())
            : out -> shared.stream(id, viewer.person(), viewer.language(), out));
  }
}
