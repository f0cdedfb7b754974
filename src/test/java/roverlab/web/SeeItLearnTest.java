package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Equation;
import roverlab.formula.Formula;
import roverlab.people.Role;
import roverlab.run.Replay;

/** The sums that the lab shows, worked out again here from nothing but a run's stored steps. */
class SeeItLearnTest {
  private static final String WALLS = "{'type': 'wall-avoidance', 'minutes': 0.6}";
  private static final String GRID =
      "{'type': 'reach-wall', 'episodes': 12, 'reward': 'goal', 'maxActions': 150}";
  private static TestServer server;
  private static Client owner;

  private String run;
  private List<JsonNode> steps;
  private List<String> actions;

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
    owner = server.owner();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private String start(String task, String learner, String speed) {
    String request =
        "{'seed': 3, 'speed': '%s', 'task': %s, 'learner': %s}".formatted(speed, task, learner);
    return owner.post("/api/runs", request.replace('\'', '"')).expect(201).header("Location");
  }

  private void finish(String task, String learner) {
    run = start(task, learner, "max");
    JsonNode record = owner.await(run, it -> it.get("status").asText().equals("finished"));
    actions = record.at("/shape/actions").valueStream().map(JsonNode::asText).toList();
    steps = owner.get(run + "/history.json").json().get("steps").valueStream().toList();
  }

  private JsonNode learning(int index) {
    return owner.get(run + "/moments/" + (index + 1)).expect(200).json().get("learning");
  }

  private int action(int index) {
    return actions.indexOf(steps.get(index).get("action").asText());
  }

  private double number(int index, String key) {
    return steps.get(index).path(key).asDouble();
  }

  private String state(int index) {
    return steps.get(index).get("sensors").toString();
  }

  private boolean endsEpisode(int index) {
    return steps.get(index).has("next");
  }

  /** Checks the result, and that the line as printed comes to it. */
  private static void assertSum(JsonNode sum, double expected) {
    assertThat(sum.get("result").asDouble()).as(sum.toString()).isCloseTo(expected, within(1e-9));
    String[] sides =
        sum.get("numbers").asText().replace('−', '-').replace('×', '*').split(" = ", -1);
    double largest =
        sum.get("terms")
            .valueStream()
            .mapToDouble(term -> Math.abs(term.asDouble()))
            .max()
            .orElseThrow();
    double printed = Formula.parse(sides[0], List.of()).on(new double[0]).getAsDouble();
    assertThat(List.of(printed, Double.parseDouble(sides[1])))
        .as(sum.toString())
        .allSatisfy(value -> assertThat(value).isCloseTo(expected, within(2e-3 * largest)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "max"})
  void aPausedRunGoesAStepAtATimeAndShowsWhatItsReplayWill(String speed) {
    String task = "{'type': 'wall-avoidance', 'minutes': 10000}";
    run = start(task, "'q-learning'", speed);
    server.as(Role.OPERATOR, "Ben").post(run + "/pause").expect(403);
    long first = owner.post(run + "/pause").expect(200).json().get("steps").asLong();
    assertThat(owner.post(run + "/pause").json().get("steps").asLong()).isEqualTo(first);
    List<JsonNode> shown = new ArrayList<>();
    for (int i = 1; i <= 3; i++) {
      JsonNode state = owner.post(run + "/step").expect(200).json();
      assertThat(state.get("steps").asLong()).isEqualTo(first + i);
      shown.add(state.get("learning"));
    }
    assertThat(owner.post(run + "/resume").json().get("paused").asBoolean()).isFalse();
    owner.await(run + "/steps?limit=1&after=" + (first + 3), more -> !more.get("steps").isEmpty());
    long last = owner.post(run + "/pause").json().get("steps").asLong();
    assertThat(owner.post(run + "/stop").expect(200).json().at("/summary/steps").asLong())
        .isEqualTo(last);
    owner.post(run + "/step").expect(409);

    assertThat(shown)
        .allSatisfy(live -> assertThat(live).isEqualTo(learning(live.get("n").asInt() - 1)));
    assertThat(Replay.verify(server.lab().store(), run.replaceFirst(".*/", "")).agrees()).isTrue();
  }

  @Test
  void anUpdateReadsAsAStudentWouldWriteIt() {
    Equation sum = Equation.towardsTarget(-1.2, 0.1, -20, 0.95, "max Q′", -0.4, -3.118);
    assertThat(sum.rule()).isEqualTo("Q + α × (r + γ × max Q′ − Q)");
    assertThat(sum.numbers()).isEqualTo("−1.2 + 0.1 × (−20 + 0.95 × −0.4 + 1.2) = −3.118");
  }

  @ParameterizedTest
  @CsvSource({"q-learning, false", "q-learning, true", "weighted-average, true"})
  void aTablesUpdate(String type, boolean grid) {
    finish(grid ? GRID : WALLS, "{'type': '" + type + "', 'alpha': 0.3, 'gamma': 0.9}");
    Map<String, double[]> table = new HashMap<>();
    Function<String, double[]> row =
        state -> table.computeIfAbsent(state, _ -> new double[actions.size()]);
    for (int i = 0; i < steps.size() - 1; i++) {
      String next = endsEpisode(i) ? steps.get(i).get("next").toString() : state(i + 1);
      boolean goal = grid && number(i, "reward") > 0;
      double ahead = goal ? 0 : Arrays.stream(row.apply(next)).max().orElseThrow();
      double[] q = row.apply(state(i));
      q[action(i)] += 0.3 * (number(i, "reward") + 0.9 * ahead - q[action(i)]);
      if (q[action(i)] == 0 && !endsEpisode(i)) {
        continue;
      }
      JsonNode shown = learning(i);
      assertSum(shown.at("/update/0"), q[action(i)]);
      assertThat(shown.get("now").valueStream().mapToDouble(JsonNode::asDouble).toArray())
          .containsExactly(q, within(1e-9));
    }
    assertThat(table.values())
        .as("something was learned")
        .anyMatch(q -> Arrays.stream(q).anyMatch(v -> v != 0));
  }

  @Test
  void theImportanceLearnersUpdate() {
    finish(
        "{'type': 'reach-wall', 'episodes': 3, 'maxActions': 40}",
        "{'type': 'importance', 'alpha': 0.3}");
    Map<String, Double> fine = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      double old = fine.getOrDefault(state(i) + action(i), 0.0);
      fine.put(state(i) + action(i), old + 0.3 * (number(i, "reward") - old));
      assertSum(learning(i).at("/update/0"), fine.get(state(i) + action(i)));
    }
  }

  /** One tiling of all the sensors is a table, so Sarsa(λ) can be followed without its tiles. */
  @Test
  void sarsasUpdate() {
    finish(
        WALLS,
        "{'type': 'sarsa', 'alpha': 0.3, 'gamma': 0.9, 'lambda': 0.5, 'tilings': 1, 'grouping': 'all'}");
    Map<String, Double> q = new HashMap<>();
    Map<String, Double> traces = new HashMap<>();
    for (int i = 0; i < steps.size() - 1; i++) {
      String pair = state(i) + action(i);
      double error =
          number(i, "reward")
              + 0.9 * q.getOrDefault(state(i + 1) + action(i + 1), 0.0)
              - q.getOrDefault(pair, 0.0);
      traces.put(pair, 1.0);
      traces.forEach((each, trace) -> q.merge(each, 0.3 * error * trace, Double::sum));
      traces.replaceAll((_, trace) -> trace * 0.45 < 0.001 ? 0 : trace * 0.45);
      assertSum(learning(i).at("/update/0"), q.get(pair));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sga", "smdp-sga"})
  void gradientAscentsUpdate(String type) {
    boolean timed = type.equals("smdp-sga");
    finish(
        WALLS,
        "{'type': '"
            + type
            + "', 'alpha': 0.2, 'baseline': -1, "
            + (timed ? "'beta': 0.5}" : "'gamma': 0.6}"));
    Map<String, Double> weights = new HashMap<>();
    Map<String, Double> traces = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      String action = actions.get(action(i));
      boolean[] forward = {action.matches("forward|right"), action.matches("forward|left")};
      JsonNode update = learning(i).get("update");
      for (int motor = 0; motor < 2; motor++) {
        double chance = 1 / (1 + Math.exp(-weights.getOrDefault(state(i) + motor, 0.0)));
        assertSum(
            update.get(2 * motor),
            traces.merge(state(i) + motor, (forward[motor] ? 1 : 0) - chance, Double::sum));
      }
      double decay = timed ? Math.exp(-0.5 * number(i, "seconds")) : 0.6;
      double reward = number(i, "reward") + 1;
      double step =
          0.2 * (timed ? reward + number(i, "rewardRate") * (1 - decay) / 0.5 : 0.4 * reward);
      traces.forEach((unit, trace) -> weights.merge(unit, step * trace, Double::sum));
      traces.replaceAll((_, trace) -> trace * decay);
      assertSum(update.get(1), weights.get(state(i) + 0));
      assertSum(update.get(3), weights.get(state(i) + 1));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'q-learning'",
        "{'type': 'q-learning', 'levels': 3}",
        "'weighted-average'",
        "'importance'",
        "'sga'",
        "'sarsa'"
      })
  void everyTableOfAPolicyIsLabelledAndEverySumAddsUp(String learner) {
    for (String task : List.of(WALLS, "{'type': 'follow-wall', 'minutes': 0.2}")) {
      finish(task, learner);
      assertLabelled();
      for (int index : List.of(steps.size() - 1, 0, steps.size() / 2)) {
        JsonNode update = learning(index).get("update");
        assertThat(update)
            .isNotEmpty()
            .allSatisfy(sum -> assertSum(sum, sum.get("result").asDouble()));
      }
    }
  }

  @Test
  void autosTablesAreLabelledToo() {
    for (String task :
        List.of(
            WALLS,
            "{'type': 'reach-wall', 'episodes': 2}",
            "{'type': 'follow-line', 'minutes': 0.2}")) {
      finish(task, "'auto'");
      assertLabelled();
    }
  }

  private void assertLabelled() {
    JsonNode policy = owner.get(run + "/policy").expect(200).json();
    policy
        .get("tables")
        .forEachEntry(
            (name, table) -> {
              JsonNode label = policy.get("labels").get(name);
              assertThat(label.get("about").asText()).as(name).isNotBlank();
              if (!label.get("columns").isEmpty()) {
                assertThat(table)
                    .as(name)
                    .hasSize(Math.max(1, label.get("rows").size()) * label.get("columns").size());
              }
            });
  }

  @ParameterizedTest
  @CsvSource({"q-learning, q", "sga, weights"})
  void aLabelledRowHoldsTheValuesThatThePageShowsForItsState(String learner, String table) {
    finish(WALLS, "'" + learner + "'");
    JsonNode policy = owner.get(run + "/policy").json();
    JsonNode label = policy.at("/labels/" + table);
    List<String> rows = label.get("rows").valueStream().map(JsonNode::asText).toList();
    int width = label.get("columns").size();
    for (JsonNode cell : learning(steps.size() - 1).get("cells")) {
      int row = rows.indexOf("left=" + cell.at("/levels/0") + ", right=" + cell.at("/levels/1"));
      assertThat(policy.at("/tables/" + table).valueStream().skip((long) row * width).limit(width))
          .containsExactlyElementsOf(cell.get("values"));
    }
  }
}
