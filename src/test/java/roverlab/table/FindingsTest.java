package roverlab.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static roverlab.table.Tables.analyse;
import static roverlab.table.Tables.sensor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.figure.Figure;
import roverlab.table.TableImportance.Verdict;

/** What the answer says, in words and in its fields. */
class FindingsTest {
  private final Random random = new Random(7);
  private final double[] a = noise(1000);
  private final double[] b = noise(1000);
  private final double[] c = noise(1000);

  private double[] noise(int rows) {
    return IntStream.range(0, rows).mapToDouble(_ -> random.nextGaussian()).toArray();
  }

  private static String table(String header, int rows, IntFunction<List<?>> row) {
    return IntStream.range(0, rows)
        .mapToObj(i -> row.apply(i).stream().map(String::valueOf).collect(Collectors.joining(",")))
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  private static TableImportance inOrder(String table, String order) {
    return analyse(
        table.getBytes(UTF_8), TableOptions.typed("reward", List.of(), null, null, order));
  }

  @Test
  void aDelayIsGivenInRowsAndItsEffectIsDrawnAgainstTheEarlierReading() {
    TableImportance result =
        analyse(
            table(
                "a,b,reward",
                1000,
                i -> List.of(50 + 10 * a[i], b[i], 7 + (i < 3 ? 0 : 2 * a[i - 3]) + 0.1 * c[i])));
    assertThat(sensor(result, "a").lag()).isEqualTo(3);
    assertThat(sensor(result, "b").verdict()).isEqualTo(Verdict.NOT_SHOWN);
    assertThat(result.findings()).hasToString("[reward rises with a, with a delay of 3 rows.]");
    List<Figure.Series> plot = result.plots().getFirst().series();
    assertThat(plot.getFirst().points())
        .hasSize(300)
        .allSatisfy(dot -> assertThat(dot.y()).isCloseTo(0.2 * dot.x() - 3, within(0.5)));
    assertThat(plot.getLast().points())
        .allSatisfy(on -> assertThat(on.y()).isCloseTo(0.2 * on.x() - 3, within(0.05)));
  }

  @Test
  void aRewardForAnActionFollowsTheNextRowsReading() {
    TableImportance result =
        analyse(
            table("a,b,action,reward", 999, i -> List.of(a[i], b[i], "go", -Math.abs(a[i + 1]))));
    assertThat(sensor(result, "a").lag()).isEqualTo(-1);
    assertThat(result.findings().toString()).contains("a curve of a", "after the action");
  }

  @Test
  void theReadingsThatBeginAnEpisodeAreNotTheLastOnesOutcome() {
    TableImportance result =
        analyse(
            table(
                "episode,a,b,action,reward",
                999,
                i ->
                    List.of(
                        i / 20,
                        a[i],
                        i % 20 == 0 ? -5 : b[i],
                        "go",
                        i % 20 == 19 ? 2 : 3 * a[i + 1] + 0.1 * c[i])));
    assertThat(sensor(result, "a").importance()).isEqualTo(1);
    assertThat(sensor(result, "b").importance()).isZero();
  }

  @Test
  void aPairNamesEachOtherAndIsDrawnForALowAndAHighPartner() {
    TableImportance result =
        analyse(table("a,b,c,reward", 1000, i -> List.of(a[i], b[i], c[i], a[i] * b[i])));
    assertThat(sensor(result, "a").with()).containsExactly("b");
    assertThat(sensor(result, "b").with()).containsExactly("a");
    assertThat(sensor(result, "c").importance()).isZero();
    assertThat(result.findings().toString()).contains("matter together");
    List<Figure.Series> plot = result.plots().getFirst().series();
    assertThat(plot.get(1).points().getLast().y()).isLessThan(-2);
    assertThat(plot.get(2).points().getLast().y()).isGreaterThan(2);
  }

  @Test
  void aSumAndItsProxyStandInForEachOther() {
    TableImportance result =
        analyse(
            table(
                "a,b,proxy,reward",
                1000,
                i ->
                    List.of(
                        a[i],
                        b[i],
                        a[i] + b[i] + 0.1 * c[i],
                        a[i] + b[i] + random.nextGaussian())));
    assertThat(sensor(result, "proxy").substitutes()).containsExactly("a", "b");
    assertThat(sensor(result, "a").substitutes()).containsExactly("proxy");
    assertThat(result.notes().toString()).contains("a and b together", "can stand in for");
  }

  @Test
  void driftIsNotNamedUnlessTheRowsAreSaidToBeIndependent() {
    Arrays.parallelPrefix(a, Double::sum);
    String log = table("time,b,reward", 1000, i -> List.of(0.2 * i, b[i], 0.3 * i + a[i]));
    TableImportance result = analyse(log);
    assertThat(sensor(result, "time").verdict()).isEqualTo(Verdict.DRIFT);
    assertThat(result.explained()).isZero();
    assertThat(result.notes().toString()).contains("told from drift: time", "--order independent");
    assertThat(sensor(inOrder(log, "independent"), "time").importance()).isEqualTo(1);
  }

  @Test
  void aFormulaOfASteadyColumnIsNoDrift() {
    TableImportance result =
        analyse(table("speed,a,reward", 200, i -> List.of(i, a[i], 0.1 * i + a[i])));
    assertThat(sensor(result, "speed").importance()).isEqualTo(1);
  }

  @Test
  void aSettingThatWasSteppedIsNamedAndTheOrderIsSaidToBeAmbiguous() {
    for (String sweep :
        List.of(
            table("speed,b,reward", 50, i -> List.of(0.1 * i, b[i], 0.2 * i + a[i])),
            table("speed,b,reward", 1000, i -> List.of(i, b[i], 0.005 * i + a[i])),
            table("speed,b,reward", 50, i -> List.of(i, b[i], 5 * a[i] - (i - 25) * (i - 25))),
            table(
                "speed,b,reward",
                60,
                i -> List.of(i / 12, i / 3 % 4, i / 12 * 2 + i / 3 % 4 + a[i])))) {
      TableImportance result = analyse(sweep);
      assertThat(sensor(result, "speed").importance()).isEqualTo(1);
      assertThat(result.notes().toString()).contains("sorted by speed", "--order time");
      assertThat(sensor(inOrder(sweep, "time"), "speed").verdict()).isEqualTo(Verdict.DRIFT);
    }
  }

  @Test
  void aClockIsNoSettingIfItsNameOrTheRewardsDriftGivesItAway() {
    String named = table("millis,b,reward", 200, i -> List.of(20 * i, b[i], 0.02 * i + a[i]));
    assertThat(analyse(named).explained()).isZero();
    Arrays.parallelPrefix(a, Double::sum);
    String unnamed = table("q,b,reward", 1000, i -> List.of(i, b[i], 0.3 * i + a[i]));
    assertThat(analyse(unnamed).explained()).isZero();
  }

  @Test
  void aSortedTableIsTreatedAsIndependentAndSaysSo() {
    Arrays.sort(a);
    String sorted = table("x,b,reward", 1000, i -> List.of(a[i] + c[i], b[i], a[i]));
    TableImportance result = analyse(sorted);
    assertThat(result.order()).isEqualTo(RowOrder.INDEPENDENT);
    assertThat(sensor(result, "x").importance()).isEqualTo(1);
    assertThat(result.notes().toString()).contains("sorted by reward", "--order time");
    assertThat(inOrder(sorted, "independent").notes().toString()).doesNotContain("--order");
  }

  @Test
  void aRunningTotalBesideAClockIsNotTakenForSorted() {
    Arrays.parallelPrefix(a, Double::sum);
    TableImportance result =
        analyse(
            table("millis,a,reward", 1000, i -> List.of(20 * i, a[i], i + Math.tanh(b[i]) / 3)));
    assertThat(sensor(result, "a").importance()).isZero();
    assertThat(result.notes().toString()).contains("ambiguous", "--order independent");
  }

  @Test
  void tooFewRowsIsNotTheSameAsNoEffect() {
    IntFunction<List<?>> row = i -> List.of(a[999 - i], b[999 - i], c[999 - i]);
    TableImportance few = analyse(table("a,b,reward", 15, row));
    assertThat(sensor(few, "a").verdict()).isEqualTo(Verdict.TOO_FEW_ROWS);
    assertThat(few.notes().toString()).contains("too few rows to tell");
    TableImportance many = analyse(table("a,b,reward", 1000, row));
    assertThat(sensor(many, "a").verdict()).isEqualTo(Verdict.NOT_SHOWN);
    assertThat(many.detectable()).isBetween(0.005, 0.03);
  }

  @Test
  void aMissingReadingCanBeTheSignal() {
    for (int period : new int[] {2, 3, 7}) {
      TableImportance result =
          analyse(
              table(
                  "front,b,reward",
                  42,
                  i ->
                      List.of(
                          i % period == 0 ? "inf" : a[i],
                          b[i],
                          (i % period == 0 ? 1 : -1) + 0.1 * c[i])));
      assertThat(sensor(result, "front").importance()).isEqualTo(1);
      assertThat(sensor(result, "front").whenMissing()).isTrue();
      assertThat(result.rows()).isEqualTo(42);
    }
  }

  @Test
  void theLastOfOneHotColumnsCanBeNamed() {
    TableImportance result =
        analyse(
            table(
                "ahead,left,right,reward",
                60,
                i ->
                    List.of(
                        i % 3 == 0, i % 3 == 1, i % 3 == 2, (i % 3 == 2 ? -5 : 0) + 0.1 * a[i])));
    assertThat(result.ranked().getFirst().name()).isEqualTo("right");
    assertThat(sensor(result, "right").substitutes()).containsExactly("ahead", "left");
  }

  @Test
  void oneEventInALogTooLongToHoldIsFoundAndWeighedAsOne() {
    TableImportance result =
        analyse(
            table(
                "a,bump,reward",
                200_000,
                i -> {
                  int level = random.nextInt(10);
                  int bump = i == 123_456 ? 1 : 0;
                  return List.of(level, bump, level - 400 * bump + random.nextInt(3));
                }));
    assertThat(sensor(result, "a").importance()).isEqualTo(1);
    assertThat(sensor(result, "bump").importance()).isCloseTo(0.8 / 8.25, within(0.01));
    assertThat(result.rows()).isEqualTo(200_000);
  }

  @Test
  void everyStageCanBeStopped(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("log.csv"),
            table("a,b,reward", 100, i -> List.of(a[i], b[i], a[i] + c[i])));
    TableOptions options = TableOptions.of("reward");
    AtomicLong calls = new AtomicLong();
    TableImportance.of(file, options, calls::incrementAndGet);
    for (int tenth = 1; tenth <= 10; tenth++) {
      AtomicLong left = new AtomicLong(calls.get() * tenth / 10);
      Runnable stop =
          () -> {
            if (left.decrementAndGet() == 0) {
              throw new CancellationException();
            }
          };
      assertThatThrownBy(() -> TableImportance.of(file, options, stop))
          .isInstanceOf(CancellationException.class);
    }
  }
}
