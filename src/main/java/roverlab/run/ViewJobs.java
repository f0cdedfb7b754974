package roverlab.run;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import roverlab.core.Policy;
import roverlab.language.Language;
import roverlab.store.History;
import roverlab.store.RunRecord;
import roverlab.worker.Job;
import roverlab.worker.Work;

/** The jobs that write a view of a run to their output, as the API sends it. */
final class ViewJobs {
  private static final long STEPS_OF_A_SMALL_POLICY = 10_000;

  /** One at a time, or one might be ended for want of memory with half its reply sent. */
  private static final Semaphore LARGE_POLICY = new Semaphore(1);

  private ViewJobs() {}

  private static Boolean write(Work work, Language language, Object value) throws IOException {
    try (var _ = work.hold(value)) {
      language.write(value, work.output());
    }
    return true;
  }

  record WholeCharts(ChartReader.Progress progress, Language language) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      return write(work, language, ChartReader.charts(work, progress));
    }
  }

  /** The charts as a message of the feed. */
  record ChartsMessage(ChartReader.Progress progress, Language language) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      return write(work, language, new Feed.ChartsMessage(ChartReader.charts(work, progress)));
    }
  }

  record OneMoment(String id, long n, List<String> sensors, Language language)
      implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      return write(work, language, Moments.at(work, id, n, sensors));
    }
  }

  record FinalPolicy(String id) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      RunRecord run = work.store().get(id);
      boolean large = work.store().stepsSoFar(run) > STEPS_OF_A_SMALL_POLICY;
      while (large && !LARGE_POLICY.tryAcquire()) {
        work.checkpoint();
        LockSupport.parkNanos(20_000_000);
      }
      try {
        Policy policy = Replay.finalPolicy(work.store(), run, work::checkpoint);
        return write(work, Language.ENGLISH, LabelledPolicy.of(run.setup(), policy));
      } finally {
        if (large) {
          LARGE_POLICY.release();
        }
      }
    }
  }

  record Csv(String id) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      History.writeCsv(work.store(), work.store().get(id), work.output());
      return true;
    }
  }

  record Steps(String id, long after, int limit) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      History.writeSteps(work.store(), work.store().get(id), after, limit, work.output());
      return true;
    }
  }
}
