package roverlab.study.statistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roverlab.core.Shape;
import roverlab.core.Text;

/**
 * Arms side by side.
 *
 * @param measures what the task finds worth showing beside its objective
 * @param baseline the place of the arm that the others' differences are from
 * @param warnings the ways in which the comparison is unfair
 */
public record Comparison(
    Verdict verdict,
    Shape.Axis axis,
    Shape.Objective objective,
    List<Shape.Measure> measures,
    List<ArmSummary> arms,
    int baseline,
    List<Text> warnings) {
  private static final int MOST_FLAWS_NAMED = 12;

  public static Comparison of(List<ArmResults> results, int baseline) {
    int base = baseline >= 0 && baseline < results.size() ? baseline : 0;
    Map<Long, Double> against = results.get(base).finished().bySeed();
    List<ArmSummary> arms = new ArrayList<>();
    for (ArmResults arm : results) {
      Difference difference =
          arms.size() == base
              ? null
              : Contrast.of(arm.finished().bySeed(), against).among(results.size());
      arms.add(ArmSummary.of(arm, difference));
    }
    Shape shape = results.getFirst().shape();
    boolean more = shape.objective().moreIsBetter();
    Verdict verdict =
        Fairness.totalsAreAlike(results)
            ? Verdict.of(bestFirst(arms, more).stream().map(results::get).toList(), more)
            : Verdict.none(
                Text.of(
                    "No arm is best: their runs differ in length or in how they are scored, so their totals cannot be compared."));
    return new Comparison(
        verdict,
        shape.axis(),
        shape.objective(),
        shape.measures(),
        arms,
        base,
        Fairness.warnings(results));
  }

  /** Of a study that is still under way. */
  public Comparison soFar() {
    return new Comparison(verdict.soFar(), axis, objective, measures, arms, baseline, warnings);
  }

  public Comparison warning(Text more) {
    List<Text> all = Stream.concat(Stream.of(more), warnings.stream()).toList();
    return new Comparison(verdict, axis, objective, measures, arms, baseline, all);
  }

  public boolean moreIsBetter() {
    return objective.moreIsBetter();
  }

  /**
   * The places of all the arms: in the plan's order if there are at most so many, else best first.
   */
  public List<Integer> ordered(int most) {
    return arms.size() <= most
        ? IntStream.range(0, arms.size()).boxed().toList()
        : bestFirst(arms, moreIsBetter());
  }

  /** The first of {@link #ordered}. */
  public List<Integer> leading(int most) {
    return ordered(most).stream().limit(most).toList();
  }

  /** The runs that went wrong in the best arms, a sentence for each arm and flaw. */
  public List<Text> flaws() {
    return bestFirst(arms, moreIsBetter()).stream()
        .map(arms::get)
        .flatMap(arm -> arm.flaws().stream().map(flawed -> flawed.sentence(arm)))
        .limit(MOST_FLAWS_NAMED)
        .toList();
  }

  public boolean shows(Shape.Measure measure) {
    return measures.contains(measure);
  }

  public Text axisLabel() {
    return axis == Shape.Axis.MINUTE ? Text.of("Minute") : Text.of("Episode");
  }

  public Text curveLabel() {
    if (objective == Shape.Objective.ACTIONS) {
      return Text.of("Actions per episode");
    }
    return axis == Shape.Axis.MINUTE ? Text.of("Score per minute") : Text.of("Score per episode");
  }

  public Text totalLabel() {
    return objective == Shape.Objective.SCORE ? Text.of("Total score") : Text.of("Total actions");
  }

  public Text finalLabel() {
    if (objective == Shape.Objective.ACTIONS) {
      return Text.of("Final actions per episode");
    }
    return axis == Shape.Axis.MINUTE
        ? Text.of("Final score per minute")
        : Text.of("Final score per episode");
  }

  /** An arm with no finished run has a mean of NaN, which sorts last. */
  private static List<Integer> bestFirst(List<ArmSummary> arms, boolean moreIsBetter) {
    return IntStream.range(0, arms.size())
        .boxed()
        .sorted(
            Comparator.comparingDouble(
                arm -> arms.get(arm).total().mean() * (moreIsBetter ? -1 : 1)))
        .toList();
  }
}
