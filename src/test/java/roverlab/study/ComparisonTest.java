package roverlab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roverlab.figure.Figure;
import roverlab.figure.HeatMap;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Difference;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;
import roverlab.study.statistics.Verdict;

class ComparisonTest {
  private static final String THREE = "{'learner': ['sga', 'q-learning', 'random']}";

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

  private static List<RunRow> rows(long firstSeed, double... totals) {
    return IntStream.range(0, totals.length)
        .mapToObj(i -> row(firstSeed + i, Status.FINISHED, false, totals[i]))
        .toList();
  }

  /** Arms past the rows given have no runs. */
  @SafeVarargs
  private static Results results(String entries, List<RunRow>... rows) {
    List<Arm> arms = Plans.design("{'task': 'wall-avoidance', 'arms': [" + entries + "]}").arms();
    List<List<RunRow>> all = new ArrayList<>();
    for (int arm = 0; arm < arms.size(); arm++) {
      all.add(arm < rows.length ? rows[arm] : List.of());
    }
    return Results.of(arms, all, 0);
  }

  private static ComparisonFigures figures(Results results) {
    return ComparisonFigures.of(results, List.of(), () -> {});
  }

  private static String warnings(String arms) {
    return results(arms).comparison().warnings().toString().replace("[]", "");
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
    Results results =
        results(
            THREE,
            rows(1, 0, 10, 20, 30, 40),
            rows(1, 1, 12, 23, 34, 45),
            rows(100, 3, 13, 23, 33, 43));
    Comparison comparison = results.comparison();
    Difference paired = comparison.arms().get(1).difference();
    assertThat(paired.paired()).isTrue();
    assertThat(paired.total().brief()).isEqualTo("3.00 ± 1.96");
    Difference unpaired = comparison.arms().get(2).difference();
    assertThat(unpaired.paired()).isFalse();
    // Standard error 10, and 8 degrees of freedom.
    assertThat(unpaired.total().halfWidth()).isCloseTo(23.060, within(1e-3));
    assertThat(comparison.arms().getFirst().contactsPerMetre()).isEqualTo(0.25);
    assertThat(
            Results.of(results.arms(), results.rowsByArm(), 1)
                .comparison()
                .arms()
                .getFirst()
                .difference()
                .total()
                .mean())
        .isEqualTo(-3);
  }

  @Test
  void theVerdictNamesTheBestArmThoseTiedWithItAndTheRepeatsNeeded() {
    List<RunRow> worst = rows(1, -90, -95, -92, -91, -93);
    Verdict clear =
        results(THREE, rows(1, -50, -52, -49, -51, -50), rows(1, -9, -12, -10, -8, -11), worst)
            .comparison()
            .verdict();
    assertThat(clear.winner()).isEqualTo("q-learning");
    assertThat(clear.text().toString()).startsWith("q-learning is best");

    Verdict close =
        results(THREE, rows(1, -10, -20, -14, -5, -21), rows(1, -9, -12, -10, -8, -11), worst)
            .comparison()
            .verdict();
    assertThat(close.winner()).isNull();
    // A difference of 4 with a spread of 5.24, at 1.33% a pair: (2.68 + 0.84) / 0.763 is the root
    // of 21.3.
    assertThat(close.text().toString())
        .isEqualTo(
            "q-learning has the best mean total, but cannot be told from sga. About 22 repeats would settle it.");
  }

  @Test
  void aDifferenceThatIsRealBetweenTwoArmsIsNotAmongMany() {
    List<RunRow> first = rows(1, 0, 10, 20, 30, 40);
    List<RunRow> second = rows(1, 1, 12, 23, 34, 45);
    String many = "{'learner': {'type': 'sga', 'alpha': [0.1, 0.2, 0.3, 0.4, 0.5]}}";
    assertThat(
            results("{'learner': ['sga', 'random']}", first, second)
                .comparison()
                .arms()
                .get(1)
                .difference()
                .real())
        .isTrue();
    assertThat(results(many, first, second).comparison().arms().get(1).difference().real())
        .isFalse();
  }

  @Test
  void roundingIsNotTakenForATinySpread() {
    String two = "{'learner': ['sga', 'random']}";
    assertThat(results(two, rows(1, 3, 7), rows(1, 2, 6)).comparison().verdict().winner()).isNull();
    Comparison tenths = results(two, rows(1, 0.3, 0.8), rows(1, 0.2, 0.7)).comparison();
    assertThat(tenths.verdict().winner()).isNull();
    assertThat(tenths.verdict().repeatsNeeded()).isEqualTo(3);
    assertThat(tenths.arms().get(1).difference().real()).isFalse();
  }

  @Test
  void aHeatMapDoesNotShadeTheShortestRunsBest() {
    String entry =
        "{'learner': {'type': 'sga', 'alpha': [0.1, 0.2]}, 'task': {'minutes': [1, 30]}}";
    HeatMap map =
        figures(results(entry, rows(1, -1), rows(1, -2), rows(1, -30), rows(1, -60)))
            .heatMaps()
            .getFirst();
    assertThat(map.value(0, 0)).isEqualTo(-1);
    assertThat(map.shade(0, 0)).isEqualTo(-1);
    assertThat(map.svg(map.title(), words -> words)).contains("Not shaded");
  }

  @Test
  void nothingWinsOnOneRunOnEqualRunsOrOnRunsOfAnotherLength() {
    String two = "{'learner': ['sga', 'random']}";
    assertThat(results(two, rows(1, -1), rows(1, -900)).comparison().verdict().text().toString())
        .contains("try 5 repeats");
    assertThat(
            results(two, rows(1, 1, 5, 9), rows(1, 1, 5, 9))
                .comparison()
                .verdict()
                .text()
                .toString())
        .contains("no practical number");
    assertThat(
            results(
                    "{'learner': 'sga', 'task': {'minutes': [1, 30]}}",
                    rows(1, -1, -2, -1),
                    rows(1, -90, -91, -92))
                .comparison()
                .verdict()
                .text()
                .toString())
        .startsWith("No arm is best");
  }

  @Test
  void aStoppedRunIsDrawnButKeptOutOfTheTotals() {
    Results results =
        results(
            "{'learner': 'sga'}",
            List.of(
                row(1, Status.FINISHED, false, -10.0, -20.0, -30.0),
                row(2, Status.STOPPED, true, -20.0, -1.0)));
    Comparison comparison = results.comparison();
    assertThat(comparison.arms().getFirst().total().mean()).isEqualTo(-60);
    assertThat(comparison.arms().getFirst().finalLevel().mean()).isEqualTo(-30);
    assertThat(comparison.warnings().toString()).contains("Runs that ended early: 1");
    List<Figure.Series> series = figures(results).chart("curve").series().subList(0, 3);
    assertThat(series).extracting(Figure.Series::seed).containsExactly(1L, 2L, null);
    assertThat(series).extracting(Figure.Series::partialEnd).containsExactly(false, true, false);
    assertThat(series.getLast().points())
        .extracting(Figure.Point::y)
        .containsExactly(-15.0, -20.0, -30.0);
  }

  @Test
  void anArmWhoseRunsWereAllCutShortNeverRanks() {
    Results results =
        results(
            "{'learner': {'type': 'sga', 'alpha': [0.1, 0.2], 'gamma': [0.5]}, 'task': {'missRate': [0, 0.1]}}",
            List.of(row(1, Status.STOPPED, true, -1.0)),
            rows(1, -500),
            rows(1, -600),
            rows(1, -700));
    assertThat(results.comparison().leading(3)).containsExactly(1, 2, 3);
    assertThat(results.comparison().verdict().text().toString())
        .contains("Not ranked, for want of a finished run: sga missRate=0 alpha=0.1.");
    assertThat(figures(results).heatMaps().getFirst().shade(0, 0)).isEqualTo(-1);
    assertThat(figures(results).chart("totals").series().getFirst().points().getFirst().y())
        .isNaN();
  }

  @Test
  void oneStuckRunMovesNoMedianAndNoBandPassesWhatWasSeen() {
    ComparisonFigures figures =
        figures(results("{'learner': 'sga'}", rows(1, -10, -2600, -30, -20, -25)));
    assertThat(figures.chart("curve").series().get(5).points())
        .containsExactly(new Figure.Point(1, -25, -30.0, -20.0));
    assertThat(
            figures.charts().stream()
                .flatMap(chart -> chart.series().stream())
                .flatMap(series -> series.points().stream()))
        .allMatch(point -> point.high() == null || (point.high() <= -10 && point.low() >= -2600));
  }

  @Test
  void wholePointsNeverChangeAsARunGrows() {
    Double[] curve = new Random(1).doubles(1003).boxed().toArray(Double[]::new);
    Function<RunRow, Figure.Series> drawn =
        row ->
            figures(results("{'learner': 'sga', 'task': {'minutes': 1003}}", List.of(row)))
                .chart("curve")
                .series()
                .getFirst();
    List<Figure.Point> last = drawn.apply(row(1, Status.FINISHED, false, curve)).points();
    assertThat(last).hasSize(201);
    for (int bins = 1; bins < 1003; bins += 37) {
      Figure.Series series = drawn.apply(row(1, Status.STOPPED, true, Arrays.copyOf(curve, bins)));
      int whole = series.points().size() - 1;
      assertThat(series.partialEnd()).isTrue();
      assertThat(series.points().subList(0, whole)).isEqualTo(last.subList(0, whole));
    }
  }

  @Test
  void runsThatGoWrongAreNamedEvenInTheBestArm() {
    Design design =
        Plans.design(
            "{'task': 'wall-avoidance', 'repeats': 2, 'arms': [{'learner': 'q-learning', 'task': {'pauseSeconds': [0, 5]}}]}");
    Comparison comparison = Sweep.compare(design, Sweep.summaries(design), 0).comparison();
    assertThat(comparison.verdict().text().toString())
        .endsWith("Note that q-learning pauseSeconds=5 was hardly moving in 2 of 2 runs.");
    assertThat(comparison.flaws()).singleElement().asString().endsWith("Seeds: 1, 2");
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
    Figure bars = figures(Sweep.compare(design, Sweep.summaries(design), 0)).chart("importance");
    assertThat(bars.series())
        .extracting(bar -> bar.name().toString())
        .contains("importance (regression): A", "auto (unit-free): A");
  }

  @Test
  @SuppressWarnings("unchecked")
  void heatMapsSideBySideShareTheirShades() {
    List<HeatMap> maps =
        figures(
                results(
                    "{'learner': {'type': 'sga', 'baseline': [0, 1], 'alpha': [0.1, 0.2], 'gamma': [0.5, 0.6]}}",
                    IntStream.range(0, 8).mapToObj(arm -> rows(1, arm)).toArray(List[]::new)))
            .heatMaps();
    assertThat(maps.getFirst().table())
        .startsWith(List.of("alpha", "gamma", "Total score"))
        .contains(List.of("0.2", "0.5", 2.0))
        .hasSize(5);
    assertThat(maps).extracting(map -> map.shade(1, 1)).containsExactly(3, 8);
  }
}
