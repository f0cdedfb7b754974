package roverlab.bench.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import roverlab.core.ControlLoop;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.Plot;
import roverlab.learn.LearnerSettings;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.study.statistics.Interval;
import roverlab.task.TaskSettings;

/** Sets auto beside the first paper's learners, each tuned for each arena and fault. */
final class WallComparison {
  private static final int MINUTES = 30;

  private record Case(String name, String settings) {
    ObjectNode task() {
      return ((ObjectNode) json("{" + settings + "}")).put("type", "wall-avoidance");
    }
  }

  /** Auto was designed on the first four, and on nothing with the shape of the others. */
  private static final List<Case> ARENAS =
      List.of(
          new Case("square", "'arena': 'square'"),
          new Case("corridor", "'arena': 'corridor', 'missRate': 0.1"),
          new Case("pillars", "'arena': 'pillars', 'missRate': 0.3, 'chassis': {'speed': 0.3}"),
          new Case("small", "'arena': 'small', 'chassis': {'speed': 0.12, 'slip': 0.1}"),
          new Case("round", "'arena': 'round', 'missRate': 0.3"),
          new Case("l-shape", "'arena': 'l-shape', 'missRate': 0.1, 'chassis': {'speed': 0.15}"),
          new Case("furnished", "'arena': 'furnished', 'chassis': {'speed': 0.25, 'slip': 0.1}"),
          new Case("hall", "'arena': 'hall', 'missRate': 0.4, 'chassis': {'speed': 0.35}"));

  private static final List<Case> PERFECT_SENSORS =
      Stream.of("square", "l-shape")
          .map(
              arena ->
                  new Case(
                      arena + ", perfect sensors",
                      "'arena': '" + arena + "', 'missRate': 0, 'chassis': {'blindAngle': 90}"))
          .toList();

  private static final String SHUFFLED = "actions-shuffled";
  private static final List<String> FAULTS =
      List.of(
          "left-turn-jammed", "right-turn-jammed", "sensors-swapped", "left-sensor-dead", SHUFFLED);
  private static final List<Integer> FAULT_MINUTES = List.of(0, 10);

  private static final JsonNode AUTO = json("{'type': 'auto'}");
  private static final JsonNode SCRIPTED =
      json(
          """
          {'type': 'scripted', 'turn': ['left', 'right', 'away'], 'minSeconds': [0.01, 0.1, 0.2],
           'clearSeconds': [0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.45], 'contactSeconds': [0.2, 0.4, 0.8]}
          """);
  private static final List<JsonNode> RIVALS =
      List.of(
          json(
              """
              {'type': 'q-learning', 'alpha': [0.03, 0.1, 0.3, 0.6, 1], 'gamma': [0.5, 0.8, 0.95, 0.99],
               'epsilon': [0, 0.001, 0.003, 0.01, 0.1], 'stepSeconds': [0.025, 0.05, 0.1, 0.2, 0.5]}
              """),
          json(
              """
              {'type': 'sga', 'alpha': [0.03, 0.1, 0.3, 1], 'gamma': [0.5, 0.8, 0.95],
               'baseline': [0, -0.3, -1, -2], 'stepSeconds': [0.05, 0.1, 0.2, 0.5]}
              """),
          json(
              """
              [{'type': 'smdp-sga', 'motorCost': 'per-second', 'alpha': [0.03, 0.07, 0.15, 0.3, 0.6],
                'beta': [0.8, 1.6, 3.2, 6.4], 'baseline': [0, -0.3, -1],
                'minSeconds': [0.05, 0.1, 0.2, 0.5], 'maxSeconds': [1, 3]},
               {'type': 'smdp-sga', 'motorCost': ['printed', 'strict'], 'alpha': [0.02, 0.07, 0.2],
                'beta': [0.8, 3.2], 'baseline': [0, -1], 'minSeconds': [0.2, 0.5], 'maxSeconds': [1, 3]}]
              """));

  /** The three paper learners come in the order of {@link #RIVALS}. */
  private record Contest(
      String name, WallSample scripted, List<WallSample> rivals, WallSample auto) {
    /** Picked on the reported seeds, which can only favour the rivals. */
    WallSample bestRival() {
      return rivals.stream()
          .max(Comparator.comparingDouble(rival -> rival.total().mean()))
          .orElseThrow();
    }
  }

  private final DocPage page;
  private final List<Contest> contests = new ArrayList<>();

  private WallComparison(DocPage page) {
    this.page = page;
  }

  static void write(Path docs) throws IOException {
    WallComparison comparison =
        new WallComparison(new DocPage(docs.resolve("auto-wall-avoidance.md")));
    comparison.decisionTime();
    comparison.arenas();
    comparison.faults();
    faultsEverywhere();
    comparison.tunedSettings();
  }

  static JsonNode json(String text) {
    return Json.parse(text.replace('\'', '"'));
  }

  /** The scripted policy meets the fault too, unless it is one that no fixed rule can live with. */
  private Contest hold(String name, ObjectNode task) {
    System.err.println("Tuning for " + name);
    ObjectNode scriptedTask = task.deepCopy();
    if (task.path("fault").asText().equals(SHUFFLED)) {
      scriptedTask.remove("fault");
    }
    List<WallSample> rivals = RIVALS.stream().map(grid -> tuned(task, grid)).toList();
    contests.add(
        new Contest(name, tuned(scriptedTask, SCRIPTED), rivals, WallSample.of(task, AUTO)));
    return contests.getLast();
  }

  private static WallSample tuned(JsonNode task, JsonNode grid) {
    return WallSample.of(task, Tuning.best(task, grid));
  }

  private void arenas() throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Case arena : Stream.concat(ARENAS.stream(), PERFECT_SENSORS.stream()).toList()) {
      Contest contest = hold(arena.name(), arena.task());
      List<String> row = new ArrayList<>(List.of(arena.name(), whole(contest.scripted().total())));
      contest.rivals().forEach(rival -> row.add(regret(rival, contest)));
      row.add(regret(contest.auto(), contest));
      row.add(ratio(contest));
      row.add(metres(contest.auto()) + ", " + metres(contest.bestRival()));
      rows.add(row);
      if (List.of("square", "furnished").contains(arena.name())) {
        drawRegret(contest);
      }
    }
    page.table(
        "arenas",
        List.of(
            "Arena",
            "Scripted total",
            "Regret: `q-learning`",
            "`sga`",
            "`smdp-sga`",
            "`auto`",
            "`auto` ÷ best rival",
            "Metres: `auto`, best rival"),
        rows);
  }

  private void faults() throws IOException {
    List<List<String>> rows = new ArrayList<>();
    List<List<String>> shuffledRows = new ArrayList<>();
    for (String fault : FAULTS) {
      for (int minute : FAULT_MINUTES) {
        ObjectNode task = faulty(ARENAS.getFirst(), fault, minute);
        Contest contest = hold(fault + " from minute " + minute, task);
        WallSample rival = contest.bestRival();
        Interval lead = Interval.of(rival.regrets(contest.auto(), MINUTES));
        rows.add(
            List.of(
                contest.name(),
                whole(contest.auto().total()),
                whole(rival.total()) + " (`" + rival.learner().path("type").asText() + "`)",
                whole(lead),
                Long.toString(contest.auto().spinningOrStuck()),
                Long.toString(rival.spinningOrStuck())));
        if (fault.equals(SHUFFLED)) {
          shuffledRows.add(
              List.of(
                  "minute " + minute,
                  regret(rival, contest),
                  regret(contest.auto(), contest),
                  ratio(contest)));
        }
      }
    }
    page.table(
        "faults",
        List.of(
            "Fault",
            "`auto` total",
            "Best rival's total",
            "`auto`'s lead",
            "Spinning or stuck of 200: `auto`",
            "Rival"),
        rows);
    page.table(
        "shuffled",
        List.of("Shuffled from", "Regret: best rival", "`auto`", "`auto` ÷ best rival"),
        shuffledRows);
  }

  private static void faultsEverywhere() throws IOException {
    List<String> titles = new ArrayList<>(List.of("Runs of 200 that spin or stick"));
    List<List<String>> rows = new ArrayList<>();
    ARENAS.forEach(arena -> rows.add(new ArrayList<>(List.of(arena.name()))));
    for (String fault : FAULTS) {
      for (int minute : FAULT_MINUTES) {
        titles.add(fault + " from minute " + minute);
        for (int row = 0; row < rows.size(); row++) {
          WallSample auto = WallSample.of(faulty(ARENAS.get(row), fault, minute), AUTO);
          rows.get(row).add(Long.toString(auto.spinningOrStuck()));
        }
      }
    }
    ResultFile.write("wall-stuck", titles, rows);
  }

  private static ObjectNode faulty(Case arena, String fault, int minute) {
    return arena.task().put("fault", fault).put("faultAfterMinutes", minute);
  }

  private void tunedSettings() throws IOException {
    ResultFile.write(
        "wall-tuned",
        List.of("Case", "Scripted", "Best rival"),
        contests.stream()
            .map(
                contest ->
                    List.of(
                        contest.name(), values(contest.scripted()), values(contest.bestRival())))
            .toList());
  }

  private static String values(WallSample sample) {
    return sample.learner().properties().stream()
        .map(
            setting ->
                (setting.getKey().equals("type") ? "" : setting.getKey() + " ")
                    + setting.getValue().asText().replaceFirst("\\.0$", ""))
        .collect(Collectors.joining(", "));
  }

  /** Times whole steps, the simulator's share included, so it bounds a decision from above. */
  private void decisionTime() throws IOException {
    TaskSettings task = Settings.read(TaskSettings.class, ARENAS.getFirst().task());
    DoubleStream.Builder micros = DoubleStream.builder();
    for (int seed = 1; seed <= WallSample.SEEDS; seed++) {
      ControlLoop loop =
          Trial.simulated(task, Settings.read(LearnerSettings.class, AUTO), seed).loop();
      for (long began = System.nanoTime(); loop.step(); began = System.nanoTime()) {
        micros.add((System.nanoTime() - began) / 1e3);
      }
    }
    double[] all = micros.build().toArray();
    double slow = StatUtils.percentile(all, 99.9);
    page.table(
        "time",
        List.of("Steps timed", "Median", "99.9th percentile"),
        List.of(
            List.of(
                number(all.length, 0),
                number(StatUtils.percentile(all, 50), 1) + " µs",
                number(slow, 0) + " µs")));
  }

  private void drawRegret(Contest contest) throws IOException {
    List<Figure.Series> series = new ArrayList<>();
    for (WallSample sample :
        Stream.concat(Stream.of(contest.auto()), contest.rivals().stream()).toList()) {
      List<Figure.Point> points =
          IntStream.rangeClosed(1, MINUTES)
              .mapToObj(
                  minute -> Interval.of(sample.regrets(contest.scripted(), minute)).at(minute))
              .toList();
      series.add(
          new Figure.Series(
              Text.plain(sample.learner().path("type").asText()),
              series.size(),
              false,
              false,
              points));
    }
    page.figure(
        new Plot(
            new Figure(
                "auto-wall-" + contest.name(),
                Figure.Style.LINES,
                Text.plain("Regret beside the tuned paper learners: " + contest.name()),
                Text.plain("Minute"),
                Text.plain("Regret so far"),
                series)));
  }

  private static String regret(WallSample sample, Contest contest) {
    return whole(Interval.of(sample.regrets(contest.scripted(), MINUTES)));
  }

  /** The ratio of mean regrets, with its interval by the delta method on paired seeds. */
  private static String ratio(Contest contest) {
    double[] auto = contest.auto().regrets(contest.scripted(), MINUTES);
    double[] rival = contest.bestRival().regrets(contest.scripted(), MINUTES);
    double rivalMean = StatUtils.mean(rival);
    double ratio = StatUtils.mean(auto) / rivalMean;
    Interval residual =
        Interval.of(
            IntStream.range(0, auto.length)
                .mapToDouble(run -> auto[run] - ratio * rival[run])
                .toArray());
    return number(ratio, 2) + " ± " + number(residual.halfWidth() / rivalMean, 2);
  }

  private static String metres(WallSample sample) {
    return number(sample.mean(RunSummary::forwardMetres).mean(), 0);
  }

  static String whole(Interval interval) {
    return number(interval.mean(), 0) + " ± " + number(interval.halfWidth(), 0);
  }

  static String number(double value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value).replace('-', '−');
  }
}
