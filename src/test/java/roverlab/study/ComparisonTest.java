package roverlab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.HeatMap;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.statistics.ArmResults;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Difference;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.MeanCurve;
import roverlab.study.statistics.RunRow;

class ComparisonTest {
  private static RunRow row(long seed, Status status, boolean partial, Double... curve) {
    double total = Arrays.stream(curve).mapToDouble(value -> value).sum();
    return new RunRow(
        0,
        1,
        null,
        seed,
        status,
        null,
        new RunSummary(
            1,
            60,
            total,
            List.of(curve),
            List.of(curve),
            partial,
            3,
            12,
            0,
            Map.of(),
            Map.of(),
            0,
            0));
  }

  private static List<ArmResults> arms(String arms) {
    return ArmResults.forEach(
        Plans.design("{'task': 'wall-avoidance', 'arms': [" + arms + "]}").arms());
  }

  private static void add(ArmResults arm, long firstSeed, double... totals) {
    for (int i = 0; i < totals.length; i++) {
      arm.add(row(firstSeed + i, Status.FINISHED, false, totals[i]));
    }
  }

  private static String warnings(String arms) {
    return String.join(
        " ", Comparison.of(arms(arms), 0).warnings().stream().map(Text::toString).toList());
  }

  @Test
  void theIntervalIsStudents() {
    assertThat(Interval.of(0, 10, 20, 30, 40).brief()).isEqualTo("20.0 ± 19.6");
    // t(0.975, 1) = tan(0.475 π)
    assertThat(Interval.of(-1, 1).high()).isCloseTo(Math.tan(0.475 * Math.PI), within(1e-6));
    assertThat(Interval.of(7).low()).isNaN();
    assertThat(Interval.of(1e9 + 1, 1e9 + 2, 1e9 + 3).deviation()).isEqualTo(1);
  }

  @Test
  void differencesArePairedBySeedAndOtherwiseWelchs() {
    List<ArmResults> arms = arms("{'learner': 'sga'}, {'learner': 'sga'}, {'learner': 'sga'}");
    add(arms.get(0), 1, 0, 10, 20, 30, 40);
    add(arms.get(1), 1, 1, 12, 23, 34, 45);
    add(arms.get(2), 100, 3, 13, 23, 33, 43);
    Comparison comparison = Comparison.of(arms, 0);
    Difference paired = comparison.arms().get(1).difference();
    assertThat(paired.paired()).isTrue();
    assertThat(paired.total().brief()).isEqualTo("3.00 ± 1.96");
    Difference unpaired = comparison.arms().get(2).difference();
    assertThat(unpaired.paired()).isFalse();
    // Standard error 10, and 8 degrees of freedom.
    assertThat(unpaired.total().halfWidth()).isCloseTo(23.060, within(1e-3));
    assertThat(comparison.arms().getFirst().contactsPerMetre()).isEqualTo(0.25);
    assertThat(Comparison.of(arms, 1).arms().getFirst().difference().total().mean()).isEqualTo(-3);
  }

  @Test
  void aStoppedRunIsDrawnButKeptOutOfTheTotals() {
    List<ArmResults> arms = arms("{'learner': 'sga'}");
    arms.getFirst().add(row(1, Status.FINISHED, false, -10.0, -20.0, -30.0));
    arms.getFirst().add(row(2, Status.STOPPED, true, -20.0, -1.0));
    Comparison comparison = Comparison.of(arms, 0);
    assertThat(comparison.arms().getFirst().total().mean()).isEqualTo(-60);
    assertThat(comparison.arms().getFirst().finalLevel().mean()).isEqualTo(-30);
    assertThat(comparison.warnings().toString()).contains("Runs that ended early: 1");
    List<Figure.Series> series =
        ComparisonFigures.of(arms, comparison).charts().getFirst().series();
    assertThat(series).extracting(Figure.Series::faint).containsExactly(true, true, false);
    assertThat(series).extracting(Figure.Series::partialEnd).containsExactly(false, true, false);
    assertThat(series.getLast().points())
        .extracting(Figure.Point::y)
        .containsExactly(-15.0, -20.0, -30.0);
  }

  @Test
  void theMedianIsNotMovedByOneBadRun() {
    List<ArmResults> arms = arms("{'learner': 'sga'}");
    add(arms.getFirst(), 1, -10, -2600, -30, -20);
    ComparisonFigures figures = ComparisonFigures.of(arms, Comparison.of(arms, 0));
    assertThat(figures.comparison().arms().getFirst().medianTotal()).isEqualTo(-25);
    assertThat(figures.charts().get(1).series().getFirst().points())
        .containsExactly(new Figure.Point(1, -25));
  }

  @Test
  void wholePointsNeverChangeAsARunGrows() {
    List<Double> curve = new Random(1).doubles(103).boxed().toList();
    MeanCurve full = new MeanCurve(103, 20);
    full.add(curve, false);
    List<Figure.Point> last = full.series("", 0, false).points();
    assertThat(last).hasSize(18);
    for (int bins = 1; bins < 103; bins++) {
      MeanCurve growing = new MeanCurve(103, 20);
      growing.add(curve.subList(0, bins), true);
      Figure.Series series = growing.series("", 0, false);
      int whole = series.points().size() - 1;
      assertThat(series.partialEnd()).isTrue();
      assertThat(series.points().subList(0, whole)).isEqualTo(last.subList(0, whole));
    }
  }

  @Test
  void unfairnessIsNamedAndFairnessIsNot() {
    assertThat(warnings("{'learner': 'q-learning'}, {'learner': 'sga'}, {'learner': 'scripted'}"))
        .isEmpty();
    assertThat(warnings("{'learner': 'sga'}, {'learner': 'smdp-sga'}"))
        .contains("different rewards", "different discounts", "0.449 to 0.902");
    assertThat(warnings("{'learner': 'sga'}, {'learner': {'type': 'smdp-sga', 'beta': 0.103}}"))
        .doesNotContain("discounts");
    assertThat(
            warnings(
                "{'learner': 'sga'}, {'learner': 'sga', 'task': {'arena': 'hall', 'minutes': 5, 'missRate': 0}}"))
        .contains("different arenas", "differ in length", "missRate");
  }

  @Test
  void eachArmNamesItsMeasureOfImportance() {
    Design design =
        Plans.design(
            "{'task': 'reach-wall', 'repeats': 1, 'arms': [{'learner': ['importance', 'auto']}]}");
    Figure bars = Sweep.compare(design, Sweep.summaries(design), 0).charts().getLast();
    assertThat(bars.series())
        .extracting(bar -> bar.name().toString())
        .contains("importance (regression): A", "auto (unit-free): A");
  }

  @Test
  void twoListedSettingsGiveAHeatMap() {
    List<ArmResults> arms =
        arms("{'learner': {'type': 'sga', 'alpha': [0.1, 0.2], 'gamma': [0.5, 0.6, 0.7]}}");
    for (int arm = 0; arm < 6; arm++) {
      add(arms.get(arm), 1, arm);
    }
    HeatMap map = ComparisonFigures.of(arms, Comparison.of(arms, 0)).heatMaps().getFirst();
    assertThat(map.table())
        .startsWith(List.of("alpha", "gamma", "Total score"))
        .contains(List.of("0.2", "0.5", 3.0))
        .hasSize(7);
  }
}
