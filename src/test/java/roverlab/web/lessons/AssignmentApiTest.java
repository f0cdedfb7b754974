package roverlab.web.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.lesson.Gradebook;
import roverlab.lesson.ReadyLesson;
import roverlab.outside.Script;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.run.RunRequest;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.web.Await;
import roverlab.web.Client;
import roverlab.web.TestServer;
import roverlab.worker.Job;
import roverlab.worker.RunningJob;
import roverlab.worker.Work;
import roverlab.worker.Workers;

class AssignmentApiTest {
  private static final String WALLS = "'task': {'type': 'wall-avoidance', 'minutes': 1}";
  private static final String OWN =
      """
      'task': {'type': 'custom', 'minutes': 0.5, 'reward': '%s',
        'sensors': [{'name': 'front', 'kind': 'distance', 'angle': 0, 'range': 1%s}%s],
        'actions': [{'name': 'ahead', 'left': 1, 'right': 1}, {'name': 'spin', 'left': 1, 'right': -1}]},
      'learner': 'q-learning'""";
  private static TestServer server;
  private static Client owner;

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
    owner = server.owner();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static String json(String fields) {
    return ("{" + fields + "}").replace('\'', '"');
  }

  private static String set(String fields) {
    return owner
        .post("/api/assignments", json("'name': 'A', 'repeats': 4, " + fields))
        .expect(201)
        .header("Location");
  }

  private static String run(Client student, String fields) {
    return student
        .post("/api/runs", json("'speed': 'max', " + fields))
        .expect(201)
        .json()
        .get("id")
        .asText();
  }

  private static String finished(Client student, String fields) {
    String id = run(student, fields);
    student.await("/api/runs/" + id, run -> run.get("status").asText().equals("finished"));
    return id;
  }

  private static Client.Reply handIn(Client student, String assignment, String fields) {
    return student.post(
        assignment + "/entries", json("'run': '" + finished(student, fields) + "'"));
  }

  private static Client student(String name) {
    return server.as(Role.OPERATOR, name);
  }

  private static List<CSVRecord> marks(String assignment) throws IOException {
    owner.await(
        assignment + "/entries",
        all -> all.get("entries").valueStream().allMatch(entry -> entry.hasNonNull("result")));
    return rows(owner.get(assignment + "/results.csv").expect(200).text());
  }

  static List<CSVRecord> rows(String csv) throws IOException {
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(csv.substring(1)))
        .getRecords();
  }

  private static long secretOf(String assignment) {
    return Json.parse(
            server.data().resolve(assignment.replace("/api/", "")).resolve("assignment.json"))
        .get("secret")
        .asLong();
  }

  @Test
  void aMarkIsTheMeanOfFreshRunsWhateverSeedOrPolicyWasHandedIn() throws IOException {
    String assignment = set(WALLS + ", 'learner': 'q-learning'");
    Client aki = student("=1+1");
    String settings = WALLS + ", 'learner': {'type': 'q-learning', 'epsilon': 0.02}";
    String source = finished(aki, settings.replace("'minutes': 1", "'minutes': 30"));
    handIn(aki, assignment, settings + ", 'seed': 1").expect(201);
    handIn(aki, assignment, settings + ", 'seed': 2, 'learning': false, 'from': '" + source + "'")
        .expect(201);
    handIn(student("山田, \"Ben\""), assignment, WALLS + ", 'learner': 'sga'").expect(201);

    RunRequest request = Settings.read(RunRequest.class, json(settings));
    double[] totals =
        new SplittableRandom(secretOf(assignment))
            .longs(4)
            .mapToDouble(
                seed -> Trial.simulated(request.task(), request.learner(), seed).runToEnd().total())
            .toArray();
    double mean = Arrays.stream(totals).sum() / 4;
    double half =
        3.182446 * Math.sqrt(Arrays.stream(totals).map(x -> (x - mean) * (x - mean)).sum() / 3) / 2;
    List<CSVRecord> rows = marks(assignment);
    assertThat(rows)
        .map(row -> row.get("student"))
        .containsExactly("'=1+1", "'=1+1", "山田, \"Ben\"");
    for (CSVRecord row : rows.subList(0, 2)) {
      assertThat(Double.parseDouble(row.get("mark"))).isCloseTo(mean, within(1e-5));
      assertThat(Double.parseDouble(row.get("high"))).isCloseTo(mean + half, within(1e-3));
      assertThat(row.get("learner.epsilon")).isEqualTo("0.02");
    }
    assertThat(rows).map(row -> row.get("best")).containsExactly("1", "0", "1");
    assertThat(rows.getLast().get("learner.type")).isEqualTo("sga");
    for (String path : List.of("", "/board", "/entries", "/assignment.json", "/results.csv")) {
      assertThat(owner.get(assignment + path).expect(200).text())
          .doesNotContain("" + secretOf(assignment));
    }
  }

  @Test
  void aRunThatDiffersInAFixedSettingIsRefusedByItsName() {
    String assignment = set(WALLS + ", 'learner': 'q-learning', 'open': ['Learner.Epsilon']");
    Client aki = student("Aki");
    Map.of(
            "task.chassis.speed",
                WALLS.replace("}", ", 'chassis': {'speed': 0.001}}") + ", 'learner': 'q-learning'",
            "task.minutes", WALLS.replace("1", "0.5") + ", 'learner': 'q-learning'",
            "task.type", "'task': {'type': 'reach-wall', 'episodes': 1}, 'learner': 'random'",
            "learner.type", WALLS + ", 'learner': 'scripted'",
            "learner.alpha",
                WALLS + ", 'learner': {'type': 'q-learning', 'alpha': 0.3, 'epsilon': 0}")
        .forEach(
            (field, settings) ->
                assertThat(handIn(aki, assignment, settings).expect(400).detail())
                    .startsWith(field + ": is not open"));

    String entry =
        json(
            "'run': '"
                + finished(aki, WALLS + ", 'learner': {'type': 'q-learning', 'epsilon': 0}")
                + "'");
    student("Ben").post(assignment + "/entries", entry).expect(403);
    aki.post(assignment + "/entries", entry).expect(201);
    aki.post(assignment + "/entries", entry).expect(201);
    assertThat(aki.get(assignment + "/entries").json().get("entries")).hasSize(1);
    assertThat(student("Chie").get(assignment + "/entries").json().get("entries")).isEmpty();
    owner.send("PATCH", assignment, json("'closed': true")).expect(200);
    aki.post(assignment + "/entries", entry).expect(409);
  }

  @Test
  void aDefaultThatFollowsAnOpenSettingIsNoDifference() {
    String grid =
        "'task': {'type': 'reach-wall', 'episodes': 3, 'reward': '%s'}, 'learner': 'weighted-average'";
    String assignment = set(grid.formatted("immediate") + ", 'open': ['task.reward']");
    handIn(student("Aki"), assignment, grid.formatted("goal")).expect(201);
    JsonNode board = owner.await(assignment + "/board", it -> it.get("waiting").asInt() == 0);
    assertThat(board.at("/references/0/mark").asDouble())
        .as("fewer actions come first")
        .isLessThan(board.at("/references/2/mark").asDouble());
  }

  @Test
  void aStudentsRewardNeverBecomesTheScore() throws IOException {
    String assignment =
        set(OWN.formatted("metres - contact", "", "") + ", 'open': ['task.reward']");
    handIn(student("Aki"), assignment, OWN.formatted("1000", "", "")).expect(201);
    String ownScore =
        OWN.formatted("1000", "", "").replace("'minutes'", "'score': '999', 'minutes'");
    assertThat(handIn(student("Ben"), assignment, ownScore).expect(400).detail())
        .startsWith("task.score");

    CSVRecord row = marks(assignment).getFirst();
    assertThat(row.get("task.reward")).isEqualTo("1000");
    assertThat(Double.parseDouble(row.get("mark"))).isLessThan(20);
  }

  @Test
  void aSensorThatTheScoreReadsCanOnlyChangeItsLevels() {
    String assignment = set(OWN.formatted("front", "", "") + ", 'open': ['task.sensors']");
    Client aki = student("Aki");
    handIn(
            aki,
            assignment,
            OWN.formatted("front", ", 'levels': 2", ", {'name': 'dice', 'kind': 'noise'}"))
        .expect(201);
    assertThat(
            handIn(
                    aki,
                    assignment,
                    OWN.formatted("front", "", "").replace("'range': 1", "'range': 3"))
                .expect(400)
                .detail())
        .startsWith("task.sensors: must keep front");
  }

  @Test
  void aScoredSensorIsFixedHoweverTheFormulaSpellsIt() {
    String task = OWN.formatted("ｆｒｏｎｔ", "", "%s");
    String assignment = set(task.formatted("") + ", 'open': ['task.sensors']");
    Client aki = student("Aki");
    String farther = task.formatted("").replace("'range': 1", "'range': 3");
    assertThat(handIn(aki, assignment, farther).expect(400).detail())
        .startsWith("task.sensors: must keep front");
    handIn(aki, assignment, task.formatted(", {'name': 'Front', 'kind': 'noise'}")).expect(201);
  }

  @Test
  void aLongLastStepBuysNoMoreTime() throws IOException {
    String task = OWN.formatted("seconds", "", "");
    String assignment = set(task + ", 'open': ['task.stepSeconds']");
    for (String seconds : List.of("0.2", "29.9", "60")) {
      String stepped = task.replace("'minutes'", "'stepSeconds': " + seconds + ", 'minutes'");
      handIn(student("Aki"), assignment, stepped).expect(201);
    }
    assertThat(marks(assignment)).map(row -> row.get("mark")).containsExactly("30", "30", "30");
  }

  @Test
  void aRunOfAutoCanBeHandedInWhereTheLearnerIsFixed() throws IOException {
    String task = OWN.replace("q-learning", "auto").replace("0.5", "0.05");
    String assignment = set(task.formatted("metres", "", "") + ", 'open': ['task.reward']");
    handIn(student("Aki"), assignment, task.formatted("-contact", "", "")).expect(201);
    assertThat(marks(assignment)).map(row -> row.get("task.reward")).containsExactly("'-contact");
  }

  public record Idles() implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws InterruptedException {
      while (true) {
        work.checkpoint();
        Thread.sleep(5);
      }
    }
  }

  @Test
  void anEntryWaitsForRoomInItsStudentsShareAndHoldsUpNobodyElse() throws IOException {
    String settings = WALLS + ", 'learner': 'sga'";
    String assignment = set(settings);
    Client busy = student("Busy");
    String entry = json("'run': '" + finished(busy, settings) + "'");
    Person person = new Person(busy.get("/api/me").json().get("id").asText(), "", Role.OPERATOR);
    List<RunningJob<Boolean>> jobs = new ArrayList<>();
    try {
      assertThatThrownBy(
              () ->
                  Stream.generate(() -> server.lab().workers().start(person, new Idles()))
                      .forEach(jobs::add))
          .hasMessageContaining("busy");
      busy.post(assignment + "/entries", entry).expect(201);
      Client free = student("Free");
      handIn(free, assignment, settings).expect(201);
      free.await(assignment + "/entries", all -> all.at("/entries/0/result/mark").isNumber());
    } finally {
      jobs.forEach(job -> job.cancel(RunEnded.stopped(Text.plain("enough"))));
    }
    assertThat(marks(assignment)).map(row -> row.get("student")).containsExactly("Busy", "Free");
  }

  @Test
  void aFormulasFailureIsKeptButTheWorkersIsLeftToBeMarkedAgain() throws IOException {
    String own = set(OWN.formatted("metres", "", "") + ", 'open': ['task.reward']");
    Client aki = student("Aki");
    String failing = run(aki, OWN.formatted("1/(seconds - seconds)", "", ""));
    aki.post(own + "/entries", json("'run': '" + failing + "'")).expect(201);
    assertThat(marks(own)).isEmpty();
    Await.until(
        () -> Files.exists(server.data().resolve(own.replace("/api/", "") + "/marks/4.json")),
        () -> "The failure was not stored");

    String endless = "'task': {'type': 'wall-avoidance', 'minutes': 10000}, 'learner': 'sga'";
    String assignment =
        owner
            .post("/api/assignments", json("'name': 'A', 'repeats': 1000, " + endless))
            .header("Location");
    Gradebook book = server.lab().assignments().open(assignment.replaceFirst(".*/", ""));
    Await.until(
        () -> {
          Workers.dismiss();
          return book.entries().getFirst().result() != null;
        },
        () -> "Marking never gave up");
    assertThat(book.entries().getFirst().result().problem()).isNotNull();
    assertThat(server.data().resolve(assignment.replace("/api/", "") + "/marks/1.json"))
        .doesNotExist();
    owner.delete(assignment).expect(204);
  }

  @Test
  void onlyRealSettingsCanBeOpenedAndNeverTheScore() {
    Map.of("task.score", "fixed", "task", "fixed", "learner.epsilom", "nearest is learner.epsilon")
        .forEach(
            (open, why) ->
                assertThat(
                        owner
                            .post(
                                "/api/assignments",
                                json(
                                    "'name': 'A', 'learner': 'q-learning', 'open': ['"
                                        + open
                                        + "'], "
                                        + WALLS))
                            .expect(400)
                            .detail())
                    .startsWith("open: ")
                    .contains(why));
  }

  @Test
  void theBoardShowsBestMarksBesideRandomAndAutoAndCanHideNames() {
    String assignment = set(WALLS + ", 'learner': 'q-learning'");
    Client dan = student("Dan");
    handIn(dan, assignment, WALLS + ", 'learner': 'random'").expect(201);
    handIn(student("Emi"), assignment, WALLS + ", 'learner': 'random'").expect(201);
    handIn(dan, assignment, WALLS + ", 'learner': 'scripted'").expect(201);
    JsonNode board = dan.await(assignment + "/board", it -> it.get("waiting").asInt() == 0);
    assertThat(board.get("students").findValuesAsText("name")).containsExactly("Dan", "Emi");
    assertThat(board.get("references").findValuesAsText("name")).contains("Random play", "auto");
    assertThat(board.get("references").findValues("mark"))
        .as("the same seeds for all")
        .contains(board.at("/students/1/mark"));

    owner.send("PATCH", assignment, json("'hideNames': true")).expect(200);
    for (Client reader : List.of(owner, dan)) {
      assertThat(
              reader.get(assignment + "/board").text()
                  + reader.get(assignment.replace("/api", "") + "/board").text())
          .contains("Student 2")
          .doesNotContain("Emi");
    }
    assertThat(dan.get(assignment + "/board").json().at("/students/0/yours").asBoolean()).isTrue();
  }

  @Test
  void anOutsideLearnersWholeRunIsListedApartWithItsOwnScore() throws IOException {
    String assignment = set(WALLS + ", 'learner': 'q-learning'");
    Client fay = student("Fay");
    try (Script script = new Script(fay, WALLS)) {
      script.ask("{'type': 'reset', 'seed': 1}");
      script.step("2");
      String entry = json("'run': '" + script.id + "'");
      assertThat(fay.post(assignment + "/entries", entry).expect(400).detail())
          .contains("to its end");
      while (!script.step("2").at("/truncated/0").asBoolean(true)) {}
      JsonNode run =
          fay.await("/api/runs/" + script.id, it -> it.get("status").asText().equals("finished"));
      fay.post(assignment + "/entries", entry).expect(201);

      JsonNode board = fay.get(assignment + "/board").json();
      assertThat(board.get("students")).isEmpty();
      assertThat(board.at("/outside/0/mark")).isEqualTo(run.at("/summary/total"));
      assertThat(fay.get(assignment.replace("/api", "") + "/board").text())
          .contains("Outside learners", "Fay");
      assertThat(marks(assignment)).isEmpty();
    }
  }

  @Test
  void everyReadyLessonsGivenPolicyRunsOnTheSimulatedRobot() {
    owner.post("/api/robot/simulate").expect(200);
    owner.post("/api/robot/arm").expect(200);
    Client gen = student("Gen");
    for (ReadyLesson lesson : ReadyLesson.ALL) {
      String assignment = owner.post("/api/lessons/" + lesson.id()).expect(201).header("Location");
      owner.send("PATCH", assignment, json("'robotSeconds': 1")).expect(200);
      String given = lesson.assignment().rules().given().toString();
      String asked = json("'run': '" + finished(gen, given.substring(1, given.length() - 1)) + "'");
      JsonNode turn = gen.post(assignment + "/robot-turns", asked).expect(201).json();
      assertThat(gen.post(assignment + "/robot-turns", asked).json())
          .as("a second press")
          .isEqualTo(turn);
      owner.delete(assignment).expect(204);

      owner.await("/api/queue", queue -> queue.get("awaitingPlacement").asBoolean());
      owner.post("/api/queue/placed").expect(200);
      JsonNode run =
          gen.await("/api/runs/" + turn.get("onRobot").asText(), it -> it.hasNonNull("summary"));
      assertThat(run.get("status").asText())
          .as(run.path("endReason").asText())
          .isEqualTo("finished");
    }
  }

  @Test
  void anExportedAssignmentImportsAsTheSameWithNewSeeds() {
    String first = owner.post("/api/lessons/exploration").expect(201).header("Location");
    byte[] file = owner.get(first + "/assignment.json").expect(200).bytes();
    String second = owner.post("/api/assignments", file).expect(201).header("Location");
    assertThat(owner.get(second + "/assignment.json").bytes()).isEqualTo(file);
    assertThat(secretOf(second)).isNotEqualTo(secretOf(first));
    for (String assignment : List.of(first, second)) {
      owner.delete(assignment).expect(204);
      owner.get(assignment).expect(404);
    }
  }

  @Test
  void aLostMarkIsMadeAgainAndADamagedFileIsNamed(@TempDir Path data) throws IOException {
    String assignment;
    JsonNode before;
    try (TestServer first = TestServer.start(data)) {
      Client teacher = first.owner();
      assignment =
          teacher
              .post("/api/assignments", json("'name': 'A', 'learner': 'sga', " + WALLS))
              .header("Location");
      handIn(first.as(Role.OPERATOR, "Aki"), assignment, WALLS + ", 'learner': 'sga'").expect(201);
      before = teacher.await(assignment + "/board", it -> it.get("waiting").asInt() == 0);
    }
    Path folder = data.resolve(assignment.replace("/api/", ""));
    Files.delete(folder.resolve("marks/4.json"));
    Files.writeString(folder.resolve("marks/1.json"), "{\"ma");
    Path broken = Files.createDirectory(folder.resolveSibling("000009-abcdef"));
    Files.writeString(broken.resolve("assignment.json"), "{}");
    try (TestServer second = TestServer.start(data)) {
      Await.until(
          () -> Files.exists(folder.resolve("marks/4.json")),
          () -> "Marking did not go on by itself");
      assertThat(second.owner().await(assignment + "/board", it -> it.get("waiting").asInt() == 0))
          .isEqualTo(before);
      JsonNode list = second.owner().get("/api/assignments").json();
      assertThat(list.get("assignments")).hasSize(1);
      assertThat(list.at("/problems/0").asText()).contains("000009-abcdef");
    }
  }
}
