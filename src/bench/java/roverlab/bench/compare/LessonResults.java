package roverlab.bench.compare;

import static java.util.Map.entry;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import roverlab.core.Text;
import roverlab.figure.Numbers;
import roverlab.learn.AutoSettings;
import roverlab.lesson.ReadyLesson;
import roverlab.lesson.Rules;
import roverlab.run.RunRequest;
import roverlab.run.Trial;
import roverlab.store.RunSummary;
import roverlab.study.statistics.Interval;

/** The results to expect from each ready lesson. The lessons were designed on seeds 100 to 119. */
final class LessonResults {
  private static final int FIRST_SEED = 10_001;
  private static final int RUNS = 100;
  private static final int RUNS_OF_AUTO = 20;
  private static final String SCORE = "10*metres - 5*contact";

  private static final Map<String, String> JAPANESE =
      Map.ofEntries(
          entry(", steps of ", "、ステップ時間 "),
          entry(", starting value ", "、初期値 "),
          entry(", with 20 levels", "（20 段階）"),
          entry("Random play", "ランダムな行動"),
          entry("Settings", "設定"),
          entry("Reward", "報酬"),
          entry("Sensors", "センサ"),
          entry("Mark", "成績"),
          entry("Metres forward", "前進距離（m）"),
          entry("Contacts", "接触回数"),
          entry("Time spinning", "回転していた時間"));

  private final DocPage page;
  private final DocPage japanesePage;
  private final Rules rules;
  private final List<List<String>> rows = new ArrayList<>();

  private LessonResults(Path docs, String lesson) {
    page = new DocPage(docs.resolve("lessons").resolve(lesson + ".md"));
    japanesePage = new DocPage(page.file().resolveSibling(lesson + ".ja.md"));
    rules = ReadyLesson.named(lesson).assignment().rules();
  }

  static void write(Path docs) throws IOException {
    new LessonResults(docs, "exploration").exploration();
    new LessonResults(docs, "reward").reward();
    new LessonResults(docs, "sensors").sensors();
  }

  private void exploration() throws IOException {
    for (double epsilon : List.of(0.0, 0.02, 0.1, 0.2, 0.5, 0.8)) {
      explore(epsilon, 0.3, 0);
    }
    for (double seconds : List.of(0.01, 0.05, 0.6, 1.0, 2.0)) {
      explore(0.2, seconds, 0);
    }
    explore(0, 0.3, 10);
    finish("Settings");
  }

  private void explore(double epsilon, double seconds, double start) {
    ObjectNode settings = rules.given();
    settings.withObjectProperty("task").put("stepSeconds", seconds);
    settings.withObjectProperty("learner").put("epsilon", epsilon).put("initialValue", start);
    String label = "ε = %s, steps of %s s".formatted(Text.plain(epsilon), Text.plain(seconds));
    add(label + (start == 0 ? "" : ", starting value " + Text.plain(start)), settings);
  }

  private void reward() throws IOException {
    for (String reward :
        List.of(
            "-contact",
            "leftWheel + rightWheel",
            "10*abs(metres) - contact",
            SCORE,
            SCORE + " + 0.3",
            SCORE + " - 0.5",
            SCORE + " + 0.5*(left + right)*abs(turned)",
            SCORE + " - 0.2*abs(turned)")) {
      ObjectNode settings = rules.given();
      settings.withObjectProperty("task").put("reward", reward);
      add("`" + reward + "`", settings);
    }
    finish("Reward");
  }

  private void sensors() throws IOException {
    List<RunSummary> given = runs(rules.given());
    table(
        "importance",
        List.copyOf(given.getFirst().importance().keySet()),
        List.of(
            given.getFirst().importance().keySet().stream()
                .map(name -> mean(given, run -> run.importance().getOrDefault(name, Double.NaN), 2))
                .toList()));
    for (String kept :
        List.of(
            "left, right, front, side, dice1, dice2",
            "left, right, front, side, dice1",
            "left, right, front, side",
            "left, right, front",
            "left, right",
            "front",
            "left",
            "side")) {
      add(kept, with(kept));
    }
    ObjectNode fine = with("front");
    fine.withObject("/task/sensors/0").put("levels", 20);
    add("front, with 20 levels", fine);
    finish("Sensors");
  }

  private ObjectNode with(String sensors) {
    ObjectNode settings = rules.given();
    settings
        .withArray("/task/sensors")
        .removeIf(each -> !sensors.contains(each.get("name").asText()));
    return settings;
  }

  private void finish(String varied) throws IOException {
    add("Random play", rules.given().put("learner", "random"));
    add("`auto`", rules.given().put("learner", "auto"));
    table("results", List.of(varied, "Mark", "Metres forward", "Contacts", "Time spinning"), rows);
  }

  private void table(String name, List<String> titles, List<List<String>> cells)
      throws IOException {
    page.table(name, titles, cells);
    japanesePage.table(
        name, japanese(titles), cells.stream().map(LessonResults::japanese).toList());
  }

  private static List<String> japanese(List<String> english) {
    List<String> cells = new ArrayList<>(english);
    JAPANESE.forEach((from, to) -> cells.replaceAll(cell -> cell.replace(from, to)));
    return cells;
  }

  private void add(String label, ObjectNode settings) {
    List<RunSummary> runs = runs(settings);
    rows.add(
        List.of(
            label,
            Interval.of(runs.stream().mapToDouble(RunSummary::total).toArray())
                .brief()
                .replace('-', '−'),
            mean(runs, RunSummary::forwardMetres, 0),
            mean(runs, RunSummary::contacts, 0),
            mean(runs, run -> 100 * run.turningShare(), 0) + "%"));
  }

  private List<RunSummary> runs(ObjectNode settings) {
    RunRequest request = rules.request(settings);
    int runs = request.learner() instanceof AutoSettings ? RUNS_OF_AUTO : RUNS;
    return IntStream.range(FIRST_SEED, FIRST_SEED + runs)
        .mapToObj(seed -> Trial.simulated(request.task(), request.learner(), seed).runToEnd())
        .toList();
  }

  private static String mean(List<RunSummary> runs, ToDoubleFunction<RunSummary> of, int decimals) {
    return Numbers.rounded(runs.stream().mapToDouble(of).average().orElseThrow(), decimals)
        .replace('-', '−');
  }
}
