package roverlab.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static roverlab.table.Tables.analyse;
import static roverlab.table.Tables.sensor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roverlab.table.TableImportance.Sensor;

class TableImportanceTest {
  /** Public data is kept beside the checkout, not in it. */
  private static Path publicData(String name) {
    Path file = Path.of("..", "shared", "data", name);
    assumeTrue(Files.exists(file), () -> "Skipped: there is no " + file);
    return file;
  }

  private static String table(String header, int rows, BiFunction<Integer, double[], String> row) {
    Random random = new Random(1);
    return IntStream.range(0, rows)
        .mapToObj(index -> row.apply(index, random.doubles(4).toArray()))
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  private static String known(double[] u) {
    return u[0] + "," + u[1] + "," + (2 * u[0] - u[1] + 0.1 * u[2]);
  }

  @Test
  void longleysCoefficientsAreRightToTwelveDigits() throws IOException {
    TableImportance result = TableImportance.of(publicData("longley.csv"), TableOptions.of("y"));
    double[] certified = {
      15.0618722713733,
      -0.035819179292591,
      -2.02022980381683,
      -1.03322686717359,
      -0.0511041056535807,
      1829.15146461355
    };
    assertThat(result.intercept()).isCloseTo(-3482258.63459582, withinPercentage(1e-10));
    for (int i = 0; i < certified.length; i++) {
      assertThat(result.sensors().get(i).coefficient())
          .isCloseTo(certified[i], withinPercentage(1e-10));
    }
  }

  @Test
  void aPolynomialThatDefeatsTheNormalEquationsIsRecovered() {
    TableImportance result =
        analyse(
            table(
                "x1,x2,x3,x4,x5,reward",
                21,
                (x, _) -> {
                  long[] powers =
                      IntStream.rangeClosed(1, 5)
                          .mapToLong(power -> (long) Math.pow(x, power))
                          .toArray();
                  return "%d,%d,%d,%d,%d,%d"
                      .formatted(
                          powers[0],
                          powers[1],
                          powers[2],
                          powers[3],
                          powers[4],
                          1 + powers[0] + powers[1] + powers[2] + powers[3] + powers[4]);
                }));
    assertThat(result.sensors())
        .allSatisfy(each -> assertThat(each.coefficient()).isCloseTo(1, within(1e-9)));
  }

  @Test
  void ofARealRobotsTwentyFourSensorsTheOneThatEarnsTheRewardIsFound() throws IOException {
    List<String> lines = Files.readAllLines(publicData("scitos-g5.csv"));
    String table =
        lines.stream()
            .skip(1)
            .map(line -> line + "," + -Math.abs(Double.parseDouble(line.split(",", -1)[18]) - 0.8))
            .collect(Collectors.joining("\n", lines.getFirst() + ",reward\n", ""));
    TableImportance result = analyse(table);
    assertThat(result.rows()).isEqualTo(5456);
    assertThat(result.sensors()).hasSize(24);
    assertThat(result.ranked().getFirst().name()).isEqualTo("Sensor19");
    assertThat(result.ranked().get(1).importance()).isLessThan(0.01);
    assertThat(result.notes().toString()).contains("Text columns left out: Command");
  }

  @Test
  void theUnitFreeMeasureSeesACurveThatTheCoefficientMissesInAnyUnits() {
    TableImportance result =
        analyse(
            table(
                "curved,tiny,huge,reward",
                5000,
                (_, u) ->
                    u[0]
                        + ","
                        + 1e-200 * u[1]
                        + ","
                        + 1e200 * u[2]
                        + ","
                        + (4 * Math.abs(u[0] - 0.5) + u[1])));
    assertThat(sensor(result, "curved").importance()).isEqualTo(1);
    assertThat(sensor(result, "curved").coefficient()).isCloseTo(0, within(0.1));
    assertThat(sensor(result, "tiny").importance()).isCloseTo(0.25, within(0.02));
    assertThat(sensor(result, "tiny").coefficient()).isCloseTo(1e200, withinPercentage(10));
    assertThat(sensor(result, "huge").importance()).isZero();
  }

  @Test
  void constantDuplicatedAndEmptyColumnsAreNamedAndChangeNothing() {
    TableImportance clean = analyse(table("a,b,reward", 300, (_, u) -> known(u)));
    TableImportance cluttered =
        analyse(
            table(
                "still,blank,rare,patchy,a,b,reward,twin,inches",
                300,
                (i, u) ->
                    "0.1,,"
                        + (i < 4 ? u[3] : "")
                        + ","
                        + (i % 3 == 0 ? "n/a" : u[3])
                        + ","
                        + known(u)
                        + ","
                        + u[0]
                        + ","
                        + u[1] / 0.0254));
    assertThat(cluttered.rows()).isEqualTo(300);
    for (Sensor each : clean.sensors()) {
      assertThat(sensor(cluttered, each.name()).coefficient())
          .isCloseTo(each.coefficient(), within(1e-12));
      assertThat(sensor(cluttered, each.name()).importance())
          .isCloseTo(each.importance(), within(1e-9));
    }
    for (String name : List.of("still", "blank", "rare", "twin", "inches")) {
      assertThat(sensor(cluttered, name)).isEqualTo(Sensor.withoutFigures(name));
    }
    assertThat(sensor(cluttered, "patchy").importance()).isZero();
    assertThat(cluttered.notes().toString())
        .contains(
            "still is constant",
            "blank is empty",
            "rare has no number in 296 of 300",
            "patchy has no number in 100 of 300 rows, first on line 2",
            "twin duplicates",
            "inches duplicates");
  }

  @Test
  void aPartlyEmptyColumnThatMattersIsNotReplacedByItsNoisyCopy() {
    TableImportance result =
        analyse(
            table(
                "a,copy,reward",
                300,
                (i, u) -> (i % 3 == 0 ? "" : u[0]) + "," + (u[0] + 0.1 * u[1]) + "," + 2 * u[0]));
    assertThat(result.rows()).isEqualTo(200);
    assertThat(sensor(result, "a").coefficient()).isCloseTo(2, within(1e-12));
    assertThat(sensor(result, "copy").importance()).isZero();
  }

  @Test
  void aPartlyEmptyDuplicateGivesWayToTheWholeColumn() {
    TableImportance result =
        analyse(
            table("holes,a,b,reward", 300, (i, u) -> (i % 3 == 0 ? "" : u[0]) + "," + known(u)));
    assertThat(result.rows()).isEqualTo(300);
    assertThat(sensor(result, "a").importance()).isEqualTo(1);
    assertThat(sensor(result, "holes").importance()).isNull();
  }

  @Test
  void aRareEventInALongSortedLogIsNotLostToTheSample() {
    TableImportance result =
        analyse(
            table(
                "time,bump,reward",
                30_000,
                (i, u) ->
                    (1_700_000_000L + i)
                        + ","
                        + (i == 29_000)
                        + ","
                        + ((i == 29_000 ? -20 : 0) + 0.01 * u[0])));
    assertThat(sensor(result, "bump").importance()).isEqualTo(1);
    assertThat(sensor(result, "bump").coefficient()).isCloseTo(-20, within(0.01));
  }

  @Test
  void whatCannotBeKnownIsNullWithTheReason() {
    TableImportance constant = analyse("a,reward\n1,5\n2,5\n4,5\n");
    assertThat(constant.sensors()).containsExactly(Sensor.withoutFigures("a"));
    assertThat(constant.notes().toString()).contains("reward is constant");
    TableImportance few = analyse("a,b,c,reward\n1,5,2,1\n2,3,9,2\n4,4,1,7\n");
    assertThat(few.sensors()).allMatch(each -> each.coefficient() == null);
    assertThat(few.notes().toString()).contains("too few rows");
  }

  @Test
  void aColumnCanBeLeftOutByName() {
    byte[] table = table("a,b,reward", 50, (_, u) -> known(u)).getBytes(StandardCharsets.UTF_8);
    assertThat(
            analyse(table, TableOptions.typed("reward", List.of("B"), null, null, null)).sensors())
        .extracting(Sensor::name)
        .containsExactly("a");
  }
}
