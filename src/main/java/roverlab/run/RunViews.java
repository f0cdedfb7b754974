package roverlab.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.store.Ids;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.StepCodec;
import roverlab.store.StepCursor;
import roverlab.store.StoredStep;

/** Ways to look at runs. All are worked out from the record, on the thread of whoever asks. */
public final class RunViews {
  public static final int MAX_PAGE = 500;
  public static final int MAX_STEPS_AT_ONCE = 5000;

  /** How long a live run's charts serve all its viewers before they are binned again. */
  static final Duration CHARTS_LAST = Duration.ofMillis(500);

  /** A step, and the policy just after it. */
  public record Moment(StoredStep step, PolicyView policy) {}

  /** One snapshot of a run's charts, as the feed sends it. */
  record Shared(Broadcast<Feed.ChartsMessage> whole, Broadcast<Feed.ChartsMessage> withoutFigures) {
    static Shared of(Charts charts) {
      Charts brief =
          new Charts(charts.totals(), List.of(), Map.of(), charts.policy(), charts.notices());
      return new Shared(
          new Broadcast<>(new Feed.ChartsMessage("charts", charts)),
          new Broadcast<>(new Feed.ChartsMessage("charts", brief)));
    }
  }

  private final RunStore store;
  private final Runs runs;

  /** Room for every run that can be live at once, and some stored ones. */
  private final LruCache<Follower> followers = new LruCache<>(Admission.MAX_RUNS + 16);

  private final LruCache<Scrubber> scrubbers = new LruCache<>(4);

  public RunViews(RunStore store, Runs runs) {
    this.store = store;
    this.runs = runs;
  }

  public RunPage page(String query, @Nullable String after, int limit) {
    if (limit < 1 || limit > MAX_PAGE) {
      throw Refusal.badField("limit", Text.of("must be from 1 to {0}", MAX_PAGE));
    } else if (after != null && !Ids.isId(after)) {
      throw Refusal.badField("after", Text.of("There is no run {0}.", after));
    }
    return store.page(RunSearch.of(query), after, limit);
  }

  /** Those of a live run may be up to half a second old. */
  public Charts charts(String id) {
    return sharedCharts(id).whole().message().charts();
  }

  Shared sharedCharts(String id) {
    RunRecord run = store.get(id);
    return followers.get(id, () -> new Follower(run)).catchUp(run);
  }

  /** Up to {@code limit} steps from step {@code after + 1} on. */
  public List<StoredStep> steps(String id, long after, int limit) {
    if (limit < 1 || limit > MAX_STEPS_AT_ONCE) {
      throw Refusal.badField("limit", Text.of("must be from 1 to {0}", MAX_STEPS_AT_ONCE));
    }
    RunRecord run = store.get(id);
    StepCodec codec = new StepCodec(run.setup().shape());
    List<StoredStep> steps = new ArrayList<>();
    try (StepCursor cursor = store.steps(run, Math.max(0, after))) {
      for (Step step = cursor.next();
          step != null;
          step = steps.size() < limit ? cursor.next() : null) {
        steps.add(codec.stored(step));
      }
    }
    return steps;
  }

  /** Step {@code n}, or the nearest there is. */
  public Moment moment(String id, long n) {
    RunRecord run = store.get(id);
    return scrubbers.get(id + run.status(), Scrubber::new).at(run, Math.max(1, n));
  }

  /** Keeps a run's charts up to date for all its viewers at once. */
  private final class Follower {
    private final StepCursor cursor;

    /** Null once the last snapshot is made, as a long run's bins take megabytes. */
    private @Nullable RunCharts binning;

    private @Nullable Text damage;
    private @Nullable Shared latest;
    private long latestAt;

    Follower(RunRecord run) {
      binning = new RunCharts(run.setup());
      cursor = store.steps(run, 0);
    }

    synchronized Shared catchUp(RunRecord run) {
      boolean fresh =
          !run.status().hasEnded() && System.nanoTime() - latestAt < CHARTS_LAST.toNanos();
      RunCharts charts = binning;
      if (charts == null || (latest != null && fresh)) {
        return Objects.requireNonNull(latest);
      }
      cursor.update(run, store.liveLog(run.id()));
      PolicyView policy = runs.livePolicy(run.id());
      try (cursor) {
        // A full-speed run could outrun this reader for ever, so it stops at what there was.
        long upTo = run.status().hasEnded() ? Long.MAX_VALUE : store.stepsSoFar(run);
        for (Step step;
            damage == null && cursor.position() < upTo && (step = cursor.next()) != null; ) {
          charts.add(step);
        }
        Step last = charts.last();
        if (run.status().hasEnded() && last != null) {
          policy = Replay.finalView(store, run, last.sensors);
        }
      } catch (Refusal refusal) {
        damage = refusal.text();
      }
      Charts snapshot = charts.snapshot(policy, damage == null ? List.of() : List.of(damage));
      latest = Shared.of(snapshot);
      latestAt = System.nanoTime();
      binning = run.status().hasEnded() ? null : charts;
      return latest;
    }
  }

  /** Keeps a replay where it was left, so that playing forward never starts over. */
  private final class Scrubber {
    private @Nullable Replay replay;

    synchronized Moment at(RunRecord run, long n) {
      Replay kept = replay;
      replay = null;
      try (Replay moving = kept == null || kept.position() > n ? new Replay(store, run) : kept) {
        Step step = moving.advanceTo(n);
        if (step == null) {
          throw new Refusal(Refusal.Kind.NOT_FOUND, Text.of("Run {0} has no steps.", run.id()));
        }
        replay = run.status().hasEnded() ? moving : null;
        return new Moment(new StepCodec(run.setup().shape()).stored(step), moving.policy());
      }
    }
  }
}
