package roverlab.study.statistics;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.run.Flaw;

/**
 * An arm's finished runs that share a flaw.
 *
 * @param seeds those of the first few
 */
public record Flawed(Flaw flaw, int runs, List<Long> seeds) {
  private static final int MOST_SEEDS = 5;

  Flawed and(Flawed more) {
    return new Flawed(
        flaw,
        runs + more.runs,
        Stream.concat(seeds.stream(), more.seeds.stream()).limit(MOST_SEEDS).toList());
  }

  Text among(int finished) {
    return flaw.among(runs, finished);
  }

  /** Names the arm, the flaw and the runs. */
  public Text sentence(ArmSummary arm) {
    String named = seeds.stream().map(String::valueOf).collect(Collectors.joining(", "));
    return Text.of(
        "{0} was {1}. Seeds: {2}",
        arm.name(), among(arm.finished()), runs > seeds.size() ? named + ", …" : named);
  }
}
