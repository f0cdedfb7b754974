package roverlab.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static roverlab.table.Tables.analyse;
import static roverlab.table.Tables.sensor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Refusal;
import roverlab.table.TableImportance.Sensor;

/** Logs as robots' own tools write them. */
class LogFormsTest {
  private static final String HEADER = "front,side,reward\n";
  private static final String CLEAN = HEADER + rows("F,S,R\n");

  /** Rows in which reward = 500 + 3·front − 2·side. T is the row's number. */
  private static String rows(String form, int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(
            row -> {
              int front = 10 + row * row * 7 % 83;
              int side = 10 + row * row * row * 5 % 71;
              return form.replaceAll("(?<![A-Z])F", "" + front)
                  .replaceAll("(?<![A-Z])S", "" + side)
                  .replaceAll("(?<![A-Z])R", "" + (500 + 3 * front - 2 * side))
                  .replaceAll("(?<![A-Z])T", "" + (10 + row));
            })
        .collect(Collectors.joining());
  }

  private static String rows(String form) {
    return rows(form, 0, 20);
  }

  static Stream<Arguments> forms() {
    String half = HEADER + rows("F,S,R\n", 0, 10);
    return Stream.of(
        arguments(
            "joined in another order", half + "Reward,front,side\n" + rows("R,F,S\n", 10, 20)),
        arguments(
            "joined, each with a mark",
            "\uFEFF" + half + "\uFEFF" + HEADER + rows("F,S,R\n", 10, 20)),
        arguments("Arduino's times", "09:30:00.250 -> " + HEADER + rows("09:30:T.250 -> F,S,R\n")),
        arguments("times and tabs", "9:30:00 > front\tside\treward\n" + rows("9:30:T > F\tS\tR\n")),
        arguments(
            "times in brackets", "front side reward\n" + rows("[2024-05-01 09:30:T.1] F S R\n")),
        arguments("times in quoted cells", HEADER + rows("\"09:30:T.250 -> F\",\"S\",R\n")),
        arguments("a ROS log", rows("[INFO] [17000000T.25] [rover]: front=F side=S reward=R\n")),
        arguments("bare times", "09:30:00 " + HEADER + rows("09:30:T F,S,R\n")),
        arguments("labels", "Starting\n" + rows("front:F,side:S,reward:R\n")),
        arguments(
            "labels, units and times", rows("09:30:T.1 -> front: F cm | side: S cm | reward: R\n")),
        arguments("labels with decimal commas", rows("front = F,0; side = S,0; reward = R,0\n")),
        arguments(
            "times of a 12-hour clock", "9:30:00 PM -> " + HEADER + rows("9:30:T PM -> F,S,R\n")),
        arguments("milliseconds before an arrow", "5 -> " + HEADER + rows("T00 -> F,S,R\n")),
        arguments("Tera Term's times", HEADER + rows("[Mon May 06 09:30:T.123 2024] F,S,R\n")),
        arguments("bare times on the rows alone", HEADER + rows("09:30:T.250\tF,S,R\n")),
        arguments("seconds since 1970", "1700000000.1 " + HEADER + rows("17000000T.5 F,S,R\n")),
        arguments(
            "a column of times beside decimal commas",
            "at\tfront\tside\treward\n" + rows("09:30:T\tF,0\tS,0\tR,0\n")),
        arguments(
            "labels in another case",
            rows("front:F,side:S,reward:R\n", 0, 19) + rows("frOnt:F,sidE:S,rewarD:R\n", 19, 20)),
        arguments("labels among chatter", rows("front:F,side:S,reward:R\nmoving\nwaiting\n")),
        arguments("labels, units and spaces", rows("reward: R front: F cm side: S cm\n")),
        arguments("labels after a lead-in", rows("step T: front=F, side=S, reward=R\n")),
        arguments("Python's dictionaries", rows("{'front': F, 'side': S, 'reward': R}\n")),
        arguments("messages padded with nan", HEADER + rows("F,nan,nan\nnan,S,nan\nnan,nan,R\n")),
        arguments(
            "messages long before a reward",
            HEADER + "1,,\n2,,\n".repeat(1500) + rows("F,,\n,S,\n,,R\n")),
        arguments(
            "units in either case", HEADER + rows("Fcm,S,R\n", 0, 12) + rows("FCM,S,R\n", 12, 20)),
        arguments("one label a line", rows(">front:F\n>side:S\n>reward:R\n")),
        arguments(
            "JSON Lines",
            rows("{\"reward\": R, \"front\": F, \"mode\": \"a\", \"side\": \"S\"}\n")),
        arguments("one message a row", "stamp," + HEADER + rows("T.0,F,,\nT.1,,S,\nT.2,,,R\n")),
        arguments("messages at two rates", "front;side;reward\n" + rows("1;;\n;S;\nF;;\n;;R\n")),
        arguments("units", HEADER + rows("Fcm,S ticks,R pts\n")),
        arguments("units of speed and heat", HEADER + rows("F m/s,S°C,R\n")),
        arguments("no last line end", CLEAN.strip()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void aLogGivesTheFiguresOfACleanTable(String form, String log) {
    assertIsClean(analyse(log), "front", "side");
  }

  private static void assertIsClean(TableImportance result, String front, String side) {
    assertThat(result.rows()).isEqualTo(20);
    assertThat(result.ranked()).extracting(Sensor::name).containsExactly(front, side);
    assertThat(sensor(result, front).coefficient()).isCloseTo(3, within(1e-9));
    assertThat(sensor(result, side).coefficient()).isCloseTo(-2, within(1e-9));
  }

  @Test
  void aLabelMayBeginWithDigits() {
    assertIsClean(analyse(rows("0deg:F,90deg:S,reward:R\n")), "0deg", "90deg");
  }

  @Test
  void namesThatShareALineMayDifferInCaseAlone() {
    assertIsClean(analyse(rows("kp:F,Kp:S,reward:R\n")), "kp", "Kp");
  }

  @Test
  void aGarbledReadingIsNotFilledWithTheOneBefore() {
    String log = rows("front:F\nside:S\nreward:R\n") + "front:3side:4\nreward:501\n";
    TableImportance result = analyse(log);
    assertThat(sensor(result, "front").coefficient()).isCloseTo(3, within(1e-9));
    assertThat(result.notes().toString()).contains("front has no number in 1 of 21 rows");
  }

  @Test
  void aRewardWrittenBeforeItsReadingsFindsThem() {
    TableImportance result = analyse(rows("reward:R\nfront:F\nside:S\n", 0, 60));
    assertThat(sensor(result, "front").importance()).isEqualTo(1);
    assertThat(sensor(result, "front").lag()).isEqualTo(-1);
  }

  @Test
  void nestedKeysAreJoinedByDots() {
    assertIsClean(
        analyse(rows("{\"ir\": {\"front\": F, \"sides\": [S]}, \"reward\": R}\n")),
        "ir.front",
        "ir.sides.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"F,S,R\n", "F;S,0;R\n", "F  S  R\n", "F,S,R,turn-left\n"})
  void columnsWithNoNamesAreNumberedFromOne(String form) {
    assertIsClean(analyse(rows(form).getBytes(UTF_8), TableOptions.of("3")), "1", "2");
  }

  @Test
  void namesThatAreNumbersStayNames() {
    assertIsClean(
        analyse(("0,1,2\n" + rows("F,S,R\n")).getBytes(UTF_8), TableOptions.of("2")), "0", "1");
    assertIsClean(analyse("45,90,reward\n" + rows("F,S,R\n")), "45", "90");
  }

  static Stream<Arguments> cuts() {
    return Stream.of(
        arguments(CLEAN + "50,20,6", 22),
        arguments("reward,front,side\n" + rows("R,F,S\n") + "610,5", 22),
        arguments("reward front side\n" + rows("R F S\n") + "610 50", 22),
        arguments(rows("front:F side:S reward:R\n") + "front:50 side:20 reward:61", 21),
        arguments(
            rows("{\"front\":F,\"side\":S,\"reward\":R}\n")
                + "{\"front\":5,\"side\":2,\"reward\":6",
            21));
  }

  @ParameterizedTest
  @MethodSource("cuts")
  void aLineThatTheLoggerNeverFinishedIsLeftOutAndNamed(String log, int line) {
    TableImportance result = analyse(log);
    assertIsClean(result, "front", "side");
    assertThat(result.notes().toString()).contains("line " + line);
  }

  static Stream<Arguments> ambiguous() {
    return Stream.of(
        arguments("cov[0,0],front,reward,side\n" + rows("T,F,R,S\n"), "line 2 has 4"),
        arguments("cov[0,0],front,reward,side\n" + rows("T,F,R,S,\n"), "line 2 has 4"),
        arguments(CLEAN + "side,front,score\n" + rows("S,F,R\n"), "Line 22 is another header"),
        arguments(CLEAN + "3,0.side,front,reward\n" + rows("S,F,R\n"), "Line 22 is another header"),
        arguments(CLEAN + "side;front;reward\n" + rows("S;F;R\n"), "Line 22 is another header"),
        arguments(HEADER + rows("Fcm,S,R\n") + "1.2,5,850\n", "is in cm, but line 22 has 1.2"),
        arguments(
            "front,reward,side\n" + rows("F,R,S\n") + "40610,20\n", "Line 22 has fewer cells"),
        arguments(
            rows("{\"a\":F,\"reward\":R}\n") + "{\"a\":1}{\"a\":2}\n",
            "Line 21 is not a whole JSON"),
        arguments("a;b;front;reward\n" + rows("T;F;R\n"), "line 2 has 3"),
        arguments(CLEAN + "front,rear,reward\n" + rows("F,S,R\n"), "Line 22 is another header"),
        arguments(CLEAN + "t,front,side,reward\n" + rows("T,F,S,R\n"), "Line 22 is another header"),
        arguments(HEADER + rows("Fcm,S,R\n") + "1.2m,5,850\n", "is in cm, but line 22 has 1.2m"),
        arguments(
            rows("front:F,reward:R\n") + "front:1,front:2,reward:3\n", "Line 21 has two values"),
        arguments(
            rows("{\"a\":F,\"reward\":R}\n") + "{\"a\":\n{}\n", "Line 21 is not a whole JSON"),
        arguments("[\n" + rows("{\"a\":F,\"reward\":R},\n") + "]", "JSON array"),
        arguments(rows("F,S,R\n"), "number of its column"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("ambiguous")
  void anAmbiguousLogIsRefusedWithItsLine(String log, String cause) {
    assertThatThrownBy(() -> analyse(log)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
  }

  @Test
  void strayBytesAreRefusedWithTheirLine() {
    byte[] log = (CLEAN + "\u0081\u00e0\n" + rows("F,S,R\n")).getBytes(ISO_8859_1);
    assertThatThrownBy(() -> analyse(log, TableOptions.of("reward")))
        .hasMessageContaining("Line 22");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "ISO-8859-1", "UTF-16"})
  void aPictureHasNoColumns(String encoding, @TempDir Path folder) throws IOException {
    byte[] picture = new byte[20_000];
    new Random(1).nextBytes(picture);
    Path file = Files.write(folder.resolve("photo.jpg"), picture);
    assertThatThrownBy(() -> TableImportance.columns(file, encoding, () -> {}))
        .hasMessageContaining("not " + encoding + " text");
  }

  @Test
  void manyConstantColumnsShareOneNote() {
    String names =
        IntStream.range(0, 1997).mapToObj(i -> "cov" + i + ",").collect(Collectors.joining());
    TableImportance result = analyse(names + HEADER + rows("0,".repeat(1997) + "F,S,R\n"));
    assertIsClean(result, "front", "side");
    assertThat(result.notes()).hasSize(1);
  }

  @Test
  void aColumnAddedToARunsHistoryIsFitted() {
    assertIsClean(
        analyse(
            "n,front,action,reward,score,level_front,importance_front,side\n"
                + rows("T,F,go,R,R,1,0.5,S\n")),
        "front",
        "side");
  }

  @Test
  void ofARunsStoredStepsOnlyTheReadingsAreFitted() {
    assertIsClean(
        analyse(
            rows(
                "{\"n\":T,\"sensors\":{\"a\":F,\"b\":S},\"action\":\"go\",\"reward\":R,\"score\":R,\"importance\":{\"a\":null,\"b\":T}}\n")),
        "sensors.a",
        "sensors.b");
  }
}
