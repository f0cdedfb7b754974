package roverlab.run;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.process.Values;
import roverlab.store.PolicyView;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.StepCursor;
import roverlab.worker.Work;

/** In the worker: bins a run's steps into its charts, and keeps its place for the next viewer. */
public final class ChartReader {
  /** How long a live run's charts serve all its viewers before they are binned again. */
  static final Duration CHARTS_LAST = Duration.ofMillis(500);

  private static final Object OPENING = new Object();

  /**
   * How far a run has got, as the server knows it.
   *
   * @param steps negative if only the run's file can say
   * @param policy as JSON, or empty
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Progress(String id, long steps, byte[] policy) {
    public static Progress unknown(String id) {
      return new Progress(id, -1, new byte[0]);
    }
  }

  private final ReentrantLock lock = new ReentrantLock();
  private final RunCharts binning;
  private final StepCursor cursor;
  private @Nullable Text damage;
  private @Nullable PolicyView finalPolicy;

  private ChartReader(RunStore store, RunRecord run) {
    binning = new RunCharts(run.setup());
    cursor = store.steps(run, 0);
  }

  public static Charts charts(Work work, Progress progress) {
    RunRecord run = work.store().get(progress.id);
    String key = "charts " + work.store().folder(run.id()).path();
    ChartReader reader;
    synchronized (OPENING) {
      reader = work.cache().get(key) instanceof ChartReader kept ? kept : null;
      if (reader == null) {
        reader = new ChartReader(work.store(), run);
        work.cache().put(key, reader);
      }
    }
    while (!reader.lock.tryLock()) {
      LockSupport.parkNanos(5_000_000);
      work.checkpoint();
    }
    try (var _ = work.hold(reader)) {
      long before = reader.cursor.position();
      Charts charts = reader.catchUp(work, run, progress);
      if (reader.damage != null) {
        work.cache().remove(key);
      } else if (reader.cursor.position() > before) {
        work.cache().put(key, reader);
      }
      return charts;
    } catch (OutOfMemoryError halfBinned) {
      work.cache().remove(key);
      throw halfBinned;
    } finally {
      reader.lock.unlock();
    }
  }

  private Charts catchUp(Work work, RunRecord run, Progress progress) {
    boolean ended = run.status().hasEnded();
    cursor.update(run, null);
    try (cursor) {
      // A full-speed run could outrun this reader for ever, so it stops at what there was.
      long upTo = ended || progress.steps < 0 ? work.store().stepsSoFar(run) : progress.steps;
      while (cursor.position() < upTo) {
        work.checkpoint();
        Step step = cursor.next();
        if (step == null) {
          break;
        }
        binning.add(step);
      }
      if (ended && finalPolicy == null && binning.last() != null) {
        finalPolicy = Moments.finalPolicy(work, run);
      }
    } catch (Refusal refusal) {
      damage = refusal.text();
    }
    PolicyView policy =
        ended ? finalPolicy : (PolicyView) Values.decode(progress.policy, PolicyView.class);
    return binning.snapshot(policy, damage == null ? List.of() : List.of(damage));
  }
}
