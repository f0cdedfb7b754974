package roverlab.run;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.Learner;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.settings.Settings;
import roverlab.store.Ids;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.RunWriter;
import roverlab.store.Version;
import roverlab.worker.Work;

/**
 * A request checked in full, its seed drawn and its learner built, before anything is stored or
 * moves.
 */
public record RunDraft(
    RunRequest request, RunSetup setup, @Nullable Policy start, Learner learner) {
  /** Small enough to read aloud and type again. */
  private static final int DRAWN_SEEDS = 1_000_000;

  static RunDraft of(
      Work work,
      RunRequest request,
      String body,
      Person by,
      RunSetup.@Nullable Membership study,
      RunSetup.@Nullable Membership rerunOf) {
    Shape shape = request.task().shape();
    long seed = request.seed() != null ? request.seed() : drawSeed();
    Policy start;
    Learner learner;
    try {
      start = request.from() == null ? null : startingPolicy(work, request.from().strip(), request);
      if (start != null) {
        start.requireFinite();
      }
      learner = Trial.learner(shape, request.learner(), seed, start, request.learning());
    } catch (Refusal refusal) {
      throw request.from() == null ? refusal : Refusal.badField("from", refusal.text());
    }
    RecordedTask task = RecordedTask.of(request.task(), request.on(), body);
    RunSetup setup =
        new RunSetup(
            task.settings(),
            Settings.write(request.learner()),
            seed,
            request.on(),
            body,
            request.speed(),
            request.from() == null ? null : request.from().strip(),
            request.learning(),
            request.stopUnwatchedSeconds(),
            study,
            rerunOf,
            shape,
            task.scene(),
            Trial.measureOf(shape, learner),
            Version.current(),
            new RunSetup.Owner(by.id(), by.name()),
            RunRecord.timeNow());
    return new RunDraft(request, setup, start, learner);
  }

  public static long drawSeed() {
    return ThreadLocalRandom.current().nextInt(1, DRAWN_SEEDS);
  }

  /** The draft of a run that was stored as queued, with its starting policy. */
  static RunDraft of(RunStore store, RunRecord queued) {
    RunRequest request = RunRequest.repeating(queued);
    RunSetup setup = queued.setup();
    Policy start = store.folder(queued.id()).policy().start();
    return new RunDraft(
        request,
        setup,
        null,
        Trial.learner(setup.shape(), request.learner(), setup.seed(), start, setup.learning()));
  }

  /** The policy that a request starts from, if any. */
  public static @Nullable Policy startingPolicy(Work work, RunRequest request) {
    return of(work, request, "", Person.OWNER, null, null).start();
  }

  /** Each run keeps the policy that it began with, so it can be rerun once the source is gone. */
  private static @Nullable Policy startingPolicy(Work work, String from, RunRequest request) {
    RunStore store = work.store();
    if (Ids.isId(from) && !store.has(from)) {
      List<RunRecord> heirs = store.page(run -> from.equals(run.setup().from()), null, 1).runs();
      if (!heirs.isEmpty()) {
        requireAlike(heirs.getFirst(), from, request);
        return store.folder(heirs.getFirst().id()).policy().start();
      }
    }
    RunRecord source = store.get(from);
    requireAlike(source, from, request);
    return Replay.finalPolicy(store, source, work::checkpoint);
  }

  private static void requireAlike(RunRecord source, String from, RunRequest request) {
    Shape shape = request.task().shape();
    String method = Trial.methodOf(source.setup().learner(), source.setup().shape());
    // Checked first, since on another task auto may have chosen another method.
    if (!terms(source.setup().shape()).equals(terms(shape))) {
      throw Policy.misfit();
    } else if (!method.equals(Trial.methodOf(Settings.write(request.learner()), shape))) {
      throw Refusal.badInput(
          Text.of("Run {0} was learned by {1}, so choose that learner.", from, method));
    }
  }

  /** What a policy is written in; the sensors' units may differ. */
  private static List<Object> terms(Shape shape) {
    return List.of(
        shape.actions(),
        shape.sensors().stream().map(sensor -> sensor.name() + sensor.levels()).toList());
  }

  RunRecord reserveIn(RunStore store) {
    return store.reserve(name(), setup, start);
  }

  RunWriter createIn(RunStore store) {
    return store.create(name(), setup, start);
  }

  private String name() {
    return Objects.requireNonNullElse(request.name(), "");
  }

  Trial simulated() {
    return new Trial(
        setup.shape(),
        learner,
        setup.learning(),
        cost -> request.task().simulate(setup.seed(), cost));
  }

  Trial on(Body body) {
    return new Trial(
        setup.shape(),
        learner,
        setup.learning(),
        cost -> request.task().on(body, setup.seed(), cost));
  }
}
