package roverlab.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.SplittableRandom;
import roverlab.core.Outcome;
import roverlab.core.Text;
import roverlab.run.RunRequest;
import roverlab.run.Trial;
import roverlab.settings.Settings;
import roverlab.store.Digits;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.Sample;
import roverlab.worker.Job;
import roverlab.worker.Work;

/**
 * Learns from scratch with an entry's settings, once on each of an assignment's seeds.
 *
 * @param ownStepLength whether students choose it, and so could stretch a run by its last step
 */
public record MarkingJob(JsonNode settings, long secret, int repeats, boolean ownStepLength)
    implements Job<Entry.Result> {
  @Override
  public Entry.Result run(Work work) {
    RunRequest request = Settings.read(RunRequest.class, settings);
    SplittableRandom seeds = new SplittableRandom(secret);
    Sample totals = new Sample();
    for (int repeat = 0; repeat < repeats; repeat++) {
      try (var _ = work.book(Trial.bytesNeeded(request.task(), request.learner(), false))) {
        totals.add(total(work, request, seeds.nextLong()));
      }
    }
    Interval mark = totals.interval();
    return mark.count() == repeats
        ? new Entry.Result(
            Digits.micro(mark.mean()), Digits.micro(mark.low()), Digits.micro(mark.high()), null)
        : Entry.Result.failed(Text.of("The score of some runs was not a number."));
  }

  private double total(Work work, RunRequest request, long seed) {
    Trial trial = Trial.simulated(request.task(), request.learner(), seed);
    try (var _ = work.hold(trial)) {
      while (trial.loop().step()) {
        work.checkpoint();
      }
      double total = trial.runUntil(() -> true).total();
      Outcome last = trial.loop().lastOutcome();
      double overtime = ownStepLength ? last.endsAt - request.task().expectedSeconds() : 0;
      return overtime > 0 ? total - last.score * overtime / last.seconds : total;
    }
  }
}
