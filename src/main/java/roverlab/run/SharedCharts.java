package roverlab.run;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.worker.Job;
import roverlab.worker.LruCache;
import roverlab.worker.Work;
import roverlab.worker.Workers;

/** The feed's charts messages, made once in each language for all of a run's viewers. */
final class SharedCharts {
  private static final int MOST_BYTES_HELD = 1 << 16;
  private static final int CACHE_BYTES = 2 << 20;

  /**
   * One moment of a run's charts.
   *
   * @param bytes the length of the whole message
   * @param whole empty if it is too large to hold; each viewer then has it streamed
   * @param brief without its figures; empty in the same way
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Snapshot(long steps, long bytes, byte[] whole, byte[] brief) {}

  record Take(ChartReader.Progress progress, Language language) implements Job<Snapshot> {
    @Override
    public Snapshot run(Work work) throws IOException {
      Charts charts = ChartReader.charts(work, progress);
      byte[] whole = language.json().writeValueAsBytes(new Feed.ChartsMessage(charts));
      byte[] brief =
          language.json().writeValueAsBytes(new Feed.ChartsMessage(charts.withoutFigures()));
      return new Snapshot(charts.totals().steps(), whole.length, ifSmall(whole), ifSmall(brief));
    }

    private static byte[] ifSmall(byte[] message) {
      return message.length <= MOST_BYTES_HELD ? message : new byte[0];
    }
  }

  private record Taken(Snapshot snapshot, long at) {}

  private final RunViews views;
  private final Workers workers;
  private final LruCache<Taken> taken = new LruCache<>(CACHE_BYTES);
  private final Map<String, CompletableFuture<Snapshot>> coming = new HashMap<>();

  SharedCharts(RunViews views, Workers workers) {
    this.views = views;
    this.workers = workers;
  }

  /** Up to half a second old while the run goes. */
  synchronized CompletableFuture<Snapshot> latest(
      String id, boolean ended, Person by, Language language) {
    String key = id + language + ended;
    Taken last = taken.get(key);
    if (last != null && System.nanoTime() - last.at < ChartReader.CHARTS_LAST.toNanos()) {
      return CompletableFuture.completedFuture(last.snapshot);
    }
    CompletableFuture<Snapshot> next = coming.get(key);
    if (next == null) {
      try {
        next = workers.start(by, new Take(views.progress(id), language)).result();
      } catch (Refusal busy) {
        return CompletableFuture.failedFuture(busy);
      }
      coming.put(key, next);
      var _ = next.whenComplete((snapshot, _) -> arrived(key, snapshot));
    }
    return next;
  }

  private synchronized void arrived(String key, @Nullable Snapshot snapshot) {
    coming.remove(key);
    if (snapshot != null) {
      taken.put(key, new Taken(snapshot, System.nanoTime()));
    }
  }

  /** Writes the whole message afresh, for a snapshot that could not hold it. */
  void stream(String id, Person by, Language language, OutputStream out) throws IOException {
    workers.stream(by, new ViewJobs.ChartsMessage(views.progress(id), language), out);
  }
}
