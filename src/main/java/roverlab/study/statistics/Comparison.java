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
 * @param baseline the place of the arm that the others' differences are from
 * @param warnings the ways in which the comparison is unfair
 */
public record Comparison(
    Shape.Axis axis, List<ArmSummary> arms, int baseline, List<Text> warnings) {
  public static Comparison of(List<ArmResults> results, int baseline) {
    int base = baseline >= 0 && baseline < results.size() ? baseline : 0;
    Totals against = results.get(base).counted();
    Map<Long, Double> bySeed = against.bySeed();
    Interval total = against.total.interval();
    List<ArmSummary> arms = new ArrayList<>();
    for (ArmResults arm : results) {
      arms.add(
          ArmSummary.of(
              arm, arms.size() == base ? null : Difference.of(arm.counted(), total, bySeed)));
    }
    return new Comparison(
        results.getFirst().arm().task().shape().axis(), arms, base, Fairness.warnings(results));
  }

  public Comparison warning(Text more) {
    return new Comparison(
        axis, arms, baseline, Stream.concat(Stream.of(more), warnings.stream()).toList());
  }

  public boolean moreIsBetter() {
    return axis == Shape.Axis.MINUTE;
  }

  /** The places of all the arms, in order; if there are more than {@code most}, of the best. */
  public List<Integer> leading(int most) {
    List<Integer> all = IntStream.range(0, arms.size()).boxed().toList();
    // NaN sorts last, and so do arms that have no run yet.
    Comparator<Integer> bestFirst =
        Comparator.comparingDouble(arm -> arms.get(arm).total().mean() * (moreIsBetter() ? -1 : 1));
    return all.size() <= most ? all : all.stream().sorted(bestFirst).limit(most).toList();
  }

  public Text totalLabel() {
    return moreIsBetter() ? Text.of("Total score") : Text.of("Total actions");
  }

  public Text finalLabel() {
    return moreIsBetter()
        ? Text.of("Final score per minute")
        : Text.of("Final actions per episode");
  }
}
