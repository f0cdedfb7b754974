package roverlab.bench.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import roverlab.settings.Json;
import roverlab.table.KnownTables;
import roverlab.table.KnownTables.Kind;
import roverlab.table.KnownTables.Known;

/**
 * Scores importance on tables with known answers, beside least squares and a random forest. Those
 * two come from {@code src/bench/importance_rivals.py}, each in many settings, of which the one
 * that does best on the tuning seeds is reported. Our own levels were tuned on seeds up to 500.
 */
final class ImportanceTables {
  private static final int FIRST_REPORTED_SEED = 1001;
  private static final int TABLES = 60;
  private static final int LONG_TABLES = 10;

  /** The forest is slow, so the rivals get only the first few. */
  private static final int RIVALS_TABLES = 10;

  private static final int TUNING_TABLES = 3;

  private static final class Score {
    int tables;
    int right;
    int wrong;

    void add(Known table, List<String> named) {
      tables++;
      right += (table.causes().isEmpty() ? named.isEmpty() : table.leads(named)) ? 1 : 0;
      wrong += table.causes().containsAll(named) ? 0 : 1;
    }
  }

  /** By method and setting, then by kind. */
  private final Map<String, Map<String, Score>> tuning = new TreeMap<>();

  private final Map<String, Map<String, Score>> reported = new TreeMap<>();
  private final Writer toRivals;
  private final BufferedReader fromRivals;

  private ImportanceTables(Process rivals) {
    toRivals = rivals.outputWriter(UTF_8);
    fromRivals = rivals.inputReader(UTF_8);
  }

  /** The variable PYTHON names an interpreter that has scikit-learn. */
  static void write(Path docs) throws IOException {
    Process rivals =
        new ProcessBuilder(
                System.getenv().getOrDefault("PYTHON", "python3"), "src/bench/importance_rivals.py")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      new ImportanceTables(rivals).write(new DocPage(docs.resolve("log-method.md")));
    } finally {
      rivals.destroy();
    }
  }

  private void write(DocPage page) throws IOException {
    List<Kind> kinds =
        Stream.of(KnownTables.madeUp(), KnownTables.onSonar(), KnownTables.LONG)
            .flatMap(List::stream)
            .toList();
    for (Kind kind : kinds) {
      boolean isLong = KnownTables.LONG.contains(kind);
      System.err.println(kind.name());
      for (int seed = 1; seed <= TUNING_TABLES && !isLong; seed++) {
        askRivals(kind, kind.draw(seed), tuning);
      }
      for (int i = 0; i < (isLong ? LONG_TABLES : TABLES); i++) {
        Known table = kind.draw(FIRST_REPORTED_SEED + i);
        score(reported, "roverlab", kind).add(table, table.named());
        if (i < RIVALS_TABLES && !isLong) {
          askRivals(kind, table, reported);
        }
      }
    }
    List<String> methods = List.of("roverlab", best("Least squares"), best("Random forest"));
    List<Kind> without = kinds.stream().filter(kind -> kind.causes() == 0).toList();
    List<Kind> with = kinds.stream().filter(kind -> kind.causes() > 0).toList();
    page.table(
        "overall",
        titles("Share of tables", methods),
        List.of(
            row("No effect, and a sensor named", methods, without, false),
            row("An effect, and exactly the true sensors lead", methods, with, true),
            row("Any, and a wrong sensor named", methods, kinds, false)));
    List<String> brief = List.of("roverlab", "Least squares", "Random forest");
    ResultFile.write(
        "importance-no-effect",
        titles("No effect: a sensor named", brief),
        without.stream().map(kind -> row(kind.name(), methods, List.of(kind), false)).toList());
    ResultFile.write(
        "importance-effect",
        titles("An effect: the true sensors lead", brief),
        with.stream().map(kind -> row(kind.name(), methods, List.of(kind), true)).toList());
  }

  private static Score score(Map<String, Map<String, Score>> scores, String method, Kind kind) {
    return scores
        .computeIfAbsent(method, _ -> new TreeMap<>())
        .computeIfAbsent(kind.name(), _ -> new Score());
  }

  private void askRivals(Kind kind, Known table, Map<String, Map<String, Score>> scores)
      throws IOException {
    toRivals.write(Json.MAPPER.writeValueAsString(table.csv()) + "\n");
    toRivals.flush();
    String answer = Objects.requireNonNull(fromRivals.readLine(), "The rivals' script has ended");
    for (var setting : Json.MAPPER.readTree(answer).properties()) {
      String[] named = Json.MAPPER.treeToValue(setting.getValue(), String[].class);
      score(scores, setting.getKey(), kind).add(table, Arrays.asList(named));
    }
  }

  /** The setting with the most tables right, less those in which it names a wrong sensor. */
  private String best(String method) {
    return tuning.entrySet().stream()
        .filter(setting -> setting.getKey().startsWith(method))
        .max(
            Comparator.comparingInt(
                setting ->
                    setting.getValue().values().stream().mapToInt(s -> s.right - s.wrong).sum()))
        .orElseThrow()
        .getKey();
  }

  private static List<String> titles(String first, List<String> methods) {
    return Stream.concat(Stream.of(first), methods.stream()).toList();
  }

  private List<String> row(String title, List<String> methods, List<Kind> kinds, boolean right) {
    List<String> row = new ArrayList<>(List.of(title));
    for (String method : methods) {
      List<Score> scores = kinds.stream().map(kind -> score(reported, method, kind)).toList();
      int tables = scores.stream().mapToInt(score -> score.tables).sum();
      int count = scores.stream().mapToInt(score -> right ? score.right : score.wrong).sum();
      row.add(
          tables == 0
              ? "–"
              : "%d%% (%d of %d)".formatted(Math.round(100.0 * count / tables), count, tables));
    }
    return row;
  }
}
