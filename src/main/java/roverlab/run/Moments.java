package roverlab.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Settings;
import roverlab.store.PolicyHistory;
import roverlab.store.PolicyView;
import roverlab.store.RunRecord;
import roverlab.store.StepCodec;
import roverlab.store.StepCursor;
import roverlab.store.StoredStep;
import roverlab.worker.Work;

/**
 * In the worker: finds a run's policy at any step. It replays the run, checking each action, and
 * where that cannot be done it shows what the run stored instead.
 */
public final class Moments {
  /**
   * A step, and the policy just after it.
   *
   * @param policy null if the run stored none so early, and cannot be replayed
   * @param notice why the policy is not that of this very step, if it is not
   * @param learning the learner's numbers, if it has any to show
   */
  public record Moment(
      StoredStep step,
      @Nullable PolicyView policy,
      @Nullable Text notice,
      @Nullable Learning learning) {
    Moment(StoredStep step, @Nullable PolicyView policy, @Nullable Text notice) {
      this(step, policy, notice, null);
    }
  }

  private Moments() {}

  /** Step {@code n} or the nearest, with the policy over these sensors, or over the first two. */
  public static Moment at(Work work, String id, long n, List<String> sensors) {
    RunRecord run = work.store().get(id);
    List<Integer> axes = PolicyView.axes(run.setup().shape(), sensors);
    if (run.setup().hasOutsideLearner()) {
      return new Moment(nearest(work, run, n), null, null);
    }
    String key = "replay " + work.store().folder(id).path();
    // Taken out, so that playing forward never starts over and nobody else moves it meanwhile.
    Replay kept =
        work.cache().remove(key) instanceof Replay idle && idle.position() <= n ? idle : null;
    long upTo = Math.max(1, run.summary() == null ? n : Math.min(n, run.summary().steps()));
    long growth = bytesAt(run, upTo) - (kept == null ? 0 : bytesAt(run, kept.position()));
    try (var _ = work.bookSoon(growth);
        Replay replay = kept == null ? new Replay(work.store(), run) : kept;
        var _ = work.hold(replay)) {
      Step step = replay.explain(upTo, work::checkpoint);
      if (step == null) {
        throw noSteps(run);
      }
      Moment moment =
          new Moment(stored(run, step), replay.policy(axes), null, replay.learning(axes));
      if (run.status().hasEnded() || replay.hasMore()) {
        replay.close();
        work.cache().put(key, replay);
      }
      return moment;
    } catch (Replay.Diverged e) {
      return asStored(work, run, n);
    }
  }

  private static long bytesAt(RunRecord run, long n) {
    return Settings.read(LearnerSettings.class, run.setup().learner())
        .bytesAfter(run.setup().shape(), run.setup().from() == null ? n : Long.MAX_VALUE);
  }

  private static Moment asStored(Work work, RunRecord run, long n) {
    StoredStep step = nearest(work, run, n);
    for (PolicyHistory.Snapshot snapshot :
        work.store().folder(run.id()).policy().snapshots().reversed()) {
      if (snapshot.n() <= step.n()) {
        return new Moment(
            step,
            snapshot.policy(),
            Text.of(
                "This run does not replay, so the policy shown is the one stored at step {0}.",
                snapshot.n()));
      }
    }
    return new Moment(
        step, null, Text.of("This run does not replay, and stored no policy this early."));
  }

  private static StoredStep nearest(Work work, RunRecord run, long n) {
    try (StepCursor cursor =
        work.store().steps(run, Math.max(1, Math.min(n, work.store().stepsSoFar(run))) - 1)) {
      Step step = cursor.next();
      if (step == null) {
        throw noSteps(run);
      }
      return stored(run, step);
    }
  }

  /** As stored; for a run that was cut off or is older, as replayed. */
  static @Nullable PolicyView finalPolicy(Work work, RunRecord run) {
    List<PolicyHistory.Snapshot> stored = work.store().folder(run.id()).policy().snapshots();
    return !stored.isEmpty() && stored.getLast().n() == work.store().stepsSoFar(run)
        ? stored.getLast().policy()
        : at(work, run.id(), Long.MAX_VALUE, List.of()).policy();
  }

  private static StoredStep stored(RunRecord run, Step step) {
    return new StepCodec(run.setup().shape()).stored(step);
  }

  private static Refusal noSteps(RunRecord run) {
    return new Refusal(Refusal.Kind.NOT_FOUND, Text.of("Run {0} has no steps.", run.id()));
  }
}
