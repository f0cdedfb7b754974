package roverlab.table;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static roverlab.table.Tables.analyse;
import static roverlab.table.Tables.sensor;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import roverlab.core.Refusal;

class TableReadingTest {
  /** reward = 1 + 2·a − b/1000. */
  private static final String CLEAN =
      """
      mode,a,b,reward
      slow,0.5,1000,1
      fast,-1.25,2500,-4
      slow,3,500,6.5
      fast,2.5,12000,-6
      slow,4,3000,6
      fast,-2,1500,-4.5
      """;

  static Stream<Arguments> forms() {
    String semicolons = CLEAN.replace(',', ';');
    return Stream.of(
        arguments("a byte-order mark", "\uFEFF" + CLEAN),
        arguments("Windows line ends", CLEAN.replace("\n", "\r\n")),
        arguments("old Mac line ends", CLEAN.replace("\n", "\r")),
        arguments("decimal commas", semicolons.replace('.', ',')),
        arguments(
            "thousands points",
            semicolons.replace('.', ',').replace("12000", "12.000").replace("2500", "2.500")),
        arguments("thousands commas", CLEAN.replace("12000", "\"12,000\"")),
        arguments("tabs", CLEAN.replace(',', '\t')),
        arguments("bars", CLEAN.replace(",", " | ")),
        arguments("lined-up columns", "# " + CLEAN.replace(",", "   ")),
        arguments("a header as a comment", "# " + CLEAN + "# the end, 1, 2, 3\n"),
        arguments("quotes everywhere", CLEAN.replaceAll("[^,\n]+", "\"$0\"")),
        arguments(
            "a title that names the reward", "\"Lab\" log, reward\nreward,immediate\n\n" + CLEAN),
        arguments("Excel's separator line", "sep=;\n" + semicolons),
        arguments("a row of units", CLEAN.replace("reward\n", "reward\n,m,mm,points\n")),
        arguments("a repeated header", CLEAN.replace("slow,4", "mode,a,b,reward\nslow,4")),
        arguments("empty rows", CLEAN.replace("\n", ",\n,,,\n \n")),
        arguments("a capital in the header", CLEAN.replace("reward", " Reward ")),
        arguments(
            "the index that pandas writes",
            CLEAN.replaceAll("(?m)^(?=[sf])", "7,").replace("mode", ",mode")),
        arguments(
            "dates as counts of days",
            CLEAN.replace("mode", "Date").replace("slow", "45352").replace("fast", "45353")),
        arguments("labelled totals", CLEAN + "Total,,20500,-1\nAverage,1.125,3417,-0.17\n"),
        arguments("bare totals", CLEAN + ",6.75,20500,-1\n"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void aTableGivesTheSameFiguresHoweverItWasSaved(String form, String table) {
    assertIsTheCleanResult(analyse(table));
  }

  private static void assertIsTheCleanResult(TableImportance result) {
    assertThat(result.rows()).isEqualTo(6);
    assertThat(result.sensors()).extracting(TableImportance.Sensor::name).containsExactly("a", "b");
    assertThat(result.intercept()).isCloseTo(1, within(1e-12));
    assertThat(sensor(result, "a").coefficient()).isCloseTo(2, within(1e-12));
    assertThat(sensor(result, "b").coefficient()).isCloseTo(-0.001, within(1e-15));
  }

  @ParameterizedTest
  @CsvSource({
    "en-US", "de-DE", "de-CH", "fr-FR", "sv-SE", "ru-RU", "pt-BR", "en-IN", "ar-EG", "fa-IR",
    "bn-BD", "ja-JP"
  })
  void numbersAreReadAsEachLocaleWritesThem(String tag) {
    NumberFormat format = NumberFormat.getInstance(Locale.forLanguageTag(tag));
    String table =
        IntStream.rangeClosed(-5, 5)
            .mapToObj(
                i ->
                    format.format(i * i * i * 98765.25)
                        + ";"
                        + format.format(i * i * i * -197530.5))
            .collect(Collectors.joining("\n", "a;reward\n", ""));
    TableImportance result = analyse(table);
    assertThat(result.rows()).isEqualTo(11);
    assertThat(sensor(result, "a").coefficient()).isCloseTo(-2, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "1.5E+03|1500",
        "(2.5)|-2.5",
        "2.5-|-2.5",
        "−１２．５|-12.5",
        "12.5 %|0.125",
        "-$1,200.50|-1200.5",
        "'7|7",
        "TRUE|1",
        "Falsch|0",
        "12,34,567|1234567",
        ".5|0.5",
        "1e999|NaN",
        "0x10|NaN",
        "1d|NaN",
        "1,5|NaN",
        "2024-01-31|NaN",
        "12:30|NaN",
        "1.2.3|NaN",
        "NaN|NaN"
      })
  void aCellWithADecimalPoint(String cell, Double value) {
    assertThat((Object) Cell.of(cell).withPoint()).isEqualTo(value);
  }

  @Test
  void theQuickWayToReadACellAgreesWithEachNotation() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100_000; trial++) {
      String text =
          random
              .ints(random.nextInt(9), 0, 13)
              .mapToObj(i -> "" + "0011279.,,-e.".charAt(i))
              .collect(Collectors.joining());
      assertThat(Cell.of(text))
          .as(text)
          .isEqualTo(new Cell(Notation.POINT.read(text), Notation.COMMA.read(text)));
    }
  }

  @Test
  void aPlainNumberIsReadAsTheNearestDouble() {
    Random random = new Random(1);
    for (int trial = 0; trial < 50_000; trial++) {
      String text =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(8, 60), random.nextInt(15))
              .toPlainString();
      assertThat(Notation.POINT.read(text)).as(text).isEqualTo(Double.parseDouble(text));
    }
  }

  @Test
  void numbersThatReadBothWaysNeedTheDecimalMarkNamed() {
    byte[] table = "a;reward\n1.250;1\n2.500;2\n5.000;4\n".getBytes(UTF_8);
    assertThatThrownBy(() -> analyse(table, TableOptions.of("reward")))
        .hasMessageContainingAll("1.250", "line 2", "--decimal");
    assertThat(
            sensor(
                    analyse(table, TableOptions.typed("reward", List.of(), null, "point", null)),
                    "a")
                .coefficient())
        .isCloseTo(0.8, within(1e-12));
    assertThat(
            sensor(
                    analyse(table, TableOptions.typed("reward", List.of(), null, "comma", null)),
                    "a")
                .coefficient())
        .isCloseTo(0.0008, within(1e-15));
  }

  @ParameterizedTest
  @CsvSource({"windows-1252, café", "Shift_JIS, 低速", "UTF-16, slow", "UTF-16LE, slow"})
  void anotherEncodingIsRefusedUntilItIsNamed(String encoding, String word) {
    byte[] table = CLEAN.replace("slow", word).getBytes(Charset.forName(encoding));
    assertThatThrownBy(() -> analyse(table, TableOptions.of("reward")))
        .hasMessageContaining("--encoding");
    assertIsTheCleanResult(
        analyse(table, TableOptions.typed("reward", List.of(), encoding, null, null)));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments("", "empty"),
        arguments("a,b,reward\n", "no rows"),
        arguments("1,2,3\n4,5,6\n", "no row of column names"),
        arguments(
            "My log\n\n" + CLEAN.replace("reward", "rewards"),
            "nearest is rewards. The columns are: mode, a, b, rewards"),
        arguments(
            "The reward log\n" + CLEAN.replace("reward", "score"),
            "The columns are: mode, a, b, score"),
        arguments("a,reward\n1,good\n2,bad\n", "line 2 has “good”"),
        arguments("mode,reward\nslow,1\nfast,2\n", "no column of numbers besides reward"),
        arguments("a,reward,reward\n1,2,3\n", "More than one column is named reward"),
        arguments(
            "Title\n\n" + CLEAN.replace("2.5,", "2,5,"),
            "Line 7 has 5 cells, but the header names 4"),
        arguments(
            "a;reward\n1.5;1\n2,5;2\n",
            "decimal point on line 2 (1.5) and a decimal comma on line 3 (2,5)"),
        arguments(CLEAN.replace("slow,3", "\"slow,3"), "quotation mark on line 4"),
        arguments(
            CLEAN + "\"" + "x".repeat(2 * TableText.LONGEST_ROW), "limit of 1048576 characters"),
        arguments(
            "a,".repeat(2000) + "reward\n" + "1,".repeat(2000) + "1\n",
            "2001 columns; the limit is 2000"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("mistakes")
  void aTableThatCannotBeReadIsRefusedWithTheCause(String table, String cause) {
    assertThatThrownBy(() -> analyse(table))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @Test
  void columnNamesAreFoundWithoutKnowingTheReward(@TempDir Path folder) throws IOException {
    byte[] table =
        ("\uFEFFRobot log of the first of May, in the lab\n\n"
                + CLEAN.replace(',', ';').replace('.', ','))
            .getBytes(UTF_16LE);
    assertThat(
            TableImportance.columns(Files.write(folder.resolve("log"), table), "UTF-16", () -> {})
                .names())
        .containsExactly("mode", "a", "b", "reward");
  }

  @Test
  void aDamagedTableGivesFiguresInRangeOrARefusal() {
    List<String> scraps =
        List.of(
            ",",
            ";",
            "\"",
            "\n",
            "\r",
            "\t",
            " ",
            ".",
            "-",
            "e308",
            "e-320",
            "0",
            "#",
            "reward",
            "\uFEFF",
            "\0",
            "%",
            "(",
            "Total",
            "１",
            "999999999999");
    Random random = new Random(1);
    int answered = 0;
    for (int trial = 0; trial < 1500; trial++) {
      StringBuilder table = new StringBuilder(CLEAN);
      for (int edit = random.nextInt(6); edit >= 0; edit--) {
        int at = random.nextInt(table.length());
        table.replace(at, at + random.nextInt(4), scraps.get(random.nextInt(scraps.size())));
      }
      try {
        TableImportance result = analyse(table.toString());
        assertThat(result.sensors())
            .as("%s", table)
            .allMatch(
                each ->
                    each.importance() == null
                        || (each.importance() >= 0 && each.importance() <= 1));
        answered++;
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage())
            .as("%s", table)
            .doesNotContain("Exception")
            .doesNotContainPattern("\\p{Cc}");
      }
    }
    assertThat(answered).isBetween(300, 1400);
  }
}
