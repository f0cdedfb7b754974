package roverlab.run;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.store.History;
import roverlab.store.Ids;
import roverlab.store.LiveSteps;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.worker.Workers;

/** Ways to look at runs. The worker works them out from the record, and each is streamed. */
public final class RunViews {
  public static final int MAX_PAGE = 500;
  public static final int MAX_STEPS_AT_ONCE = 5000;

  /** Copying so many readings takes the server less time than starting the worker would. */
  private static final long MOST_READINGS_COPIED_HERE = 100_000;

  private final RunStore store;
  private final Runs runs;
  private final Workers workers;

  public RunViews(RunStore store, Runs runs, Workers workers) {
    this.store = store;
    this.runs = runs;
    this.workers = workers;
  }

  public RunPage page(String words, @Nullable String after, int limit) {
    return page(RunSearch.ALL.withWords(words, _ -> ""), after, limit);
  }

  public RunPage page(RunSearch search, @Nullable String after, int limit) {
    requirePage(after, limit);
    return store.page(search.wanted(), after, limit);
  }

  /** Writes a {@link RunPage}. */
  public void writePage(
      RunSearch search, @Nullable String after, int limit, Language language, OutputStream out)
      throws IOException {
    requirePage(after, limit);
    store.writePage(search.wanted(), after, limit, language.json().createGenerator(out));
  }

  private static void requirePage(@Nullable String after, int limit) {
    if (limit < 1 || limit > MAX_PAGE) {
      throw Refusal.badField("limit", Text.of("must be from 1 to {0}", MAX_PAGE));
    } else if (after != null && !Ids.isId(after)) {
      throw Refusal.badField("after", Text.of("There is no run {0}.", after));
    }
  }

  /** What a job needs to read the run's charts with {@link ChartReader}. */
  public ChartReader.Progress progress(String id) {
    LiveSteps live = store.liveSteps(id);
    return live == null
        ? ChartReader.Progress.unknown(id)
        : new ChartReader.Progress(id, live.steps(), runs.livePolicy(id));
  }

  /** Writes {@link Charts}. */
  public void writeCharts(String id, Person by, Language language, OutputStream out)
      throws IOException {
    workers.stream(by, new ViewJobs.WholeCharts(progress(id), language), out);
  }

  /** Writes a {@link Moments.Moment}. */
  public void writeMoment(
      String id, long n, List<String> sensors, Person by, Language language, OutputStream out)
      throws IOException {
    workers.stream(by, new ViewJobs.OneMoment(id, n, sensors, language), out);
  }

  /** Writes the final {@link Policy}. */
  public void writePolicy(String id, Person by, OutputStream out) throws IOException {
    workers.stream(by, new ViewJobs.FinalPolicy(id), out);
  }

  public void writeCsv(RunRecord run, Person by, OutputStream out) throws IOException {
    if (isShort(run)) {
      History.writeCsv(store, run, out);
    } else {
      workers.stream(by, new ViewJobs.Csv(run.id()), out);
    }
  }

  /** Writes up to {@code limit} steps from step {@code after + 1} on. */
  public void writeSteps(RunRecord run, long after, int limit, Person by, OutputStream out)
      throws IOException {
    if (isShort(run)) {
      History.writeSteps(store, run, after, limit, out);
    } else {
      workers.stream(by, new ViewJobs.Steps(run.id(), after, limit), out);
    }
  }

  private boolean isShort(RunRecord run) {
    boolean counted = run.summary() != null || store.liveSteps(run.id()) != null;
    return counted
        && store.stepsSoFar(run) * (run.setup().shape().sensors().size() + 4)
            <= MOST_READINGS_COPIED_HERE;
  }
}
