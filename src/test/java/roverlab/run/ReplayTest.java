package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import roverlab.cli.Main;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.learn.LearnerSettings;
import roverlab.people.Person;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.Speed;
import roverlab.store.Status;
import roverlab.store.StoredFiles;
import roverlab.task.TaskSettings;
import roverlab.web.Await;

class ReplayTest {
  @TempDir Path data;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Labs.open(data);
  }

  private static Stream<RunRequest> everyLearnerOn(Place place, String... tasks) {
    return Stream.of(tasks)
        .map(json -> Settings.read(TaskSettings.class, json.replace('\'', '"')))
        .flatMap(
            task ->
                Settings.offered(LearnerSettings.class).stream()
                    .map(member -> (LearnerSettings) Settings.defaults(member))
                    .filter(learner -> learner.suits(task.shape()))
                    .map(
                        learner ->
                            new RunRequest(
                                task, learner, null, 3L, place, Speed.MAX, false, null, true,
                                null)));
  }

  static Stream<RunRequest> simulated() {
    return everyLearnerOn(
        Place.SIMULATOR,
        "{'type': 'wall-avoidance', 'minutes': 3, 'fault': 'actions-shuffled', 'faultAfterMinutes': 1, 'pauseSeconds': 0.1}",
        "{'type': 'reach-wall', 'episodes': 5, 'extraSensors': 2, 'scale': 0.37}",
        "{'type': 'reach-wall', 'episodes': 5, 'reward': 'goal', 'target': 5}");
  }

  static Stream<RunRequest> onRobot() {
    return everyLearnerOn(Place.ROBOT, "{'type': 'wall-avoidance'}", "{'type': 'reach-wall'}");
  }

  @ParameterizedTest
  @MethodSource("simulated")
  void agreesUntilOneRewardOrReadingIsChanged(RunRequest request) throws IOException {
    RunRecord run = Labs.run(lab, request);
    assertThat(run.status()).isEqualTo(Status.FINISHED);
    assertThat(Replay.verify(lab.store(), run.id()).text().toString())
        .isEqualTo("All " + run.summary().steps() + " actions and the final policy agree.");

    int n = (int) run.summary().steps() / 2;
    StoredFiles.editStep(
        lab.store().folder(run.id()),
        n,
        step -> step.put("reward", step.get("reward").asDouble() + 1e-9));
    assertThat(Replay.verify(lab.store(), run.id()).agrees()).isFalse();

    String other = Labs.run(lab, request).id();
    String sensor = run.setup().shape().sensors().get(1).name();
    StoredFiles.editStep(
        lab.store().folder(other),
        n,
        step ->
            step.withObject("sensors")
                .put(sensor, step.at("/sensors/" + sensor).asInt() == 0 ? 1 : 0));
    assertThat(Replay.verify(lab.store(), other).agrees()).isFalse();
  }

  @ParameterizedTest
  @MethodSource("simulated")
  void aRunThatStartedFromAPolicyAgreesWithoutItsSource(RunRequest first) {
    String source = Labs.run(lab, first).id();
    var started =
        Stream.of(true, false)
            .map(
                learning ->
                    new RunRequest(
                        first.task(),
                        first.learner(),
                        null,
                        4L,
                        first.on(),
                        first.speed(),
                        false,
                        source,
                        learning,
                        null))
            .map(request -> Labs.run(lab, request))
            .toList();
    var learned = Replay.finalPolicy(lab.store(), lab.store().get(source), () -> {});
    lab.runs().delete(source, Person.OWNER);

    assertThat(started)
        .allSatisfy(run -> assertThat(Replay.verify(lab.store(), run.id()).agrees()).isTrue());
    assertThat(Replay.finalPolicy(lab.store(), started.getLast(), () -> {}).sameAs(learned))
        .as("evaluating learns nothing")
        .isTrue();
  }

  @ParameterizedTest
  @MethodSource("onRobot")
  void aRobotRunStoppedInMidActionAgrees(RunRequest request) {
    FakeRobot robot = FakeRobot.in(lab);
    String id = lab.start(request, Person.OWNER).id();
    robot.moves.release(150);
    Await.until(() -> robot.moves.availablePermits() == 0, () -> lab.store().get(id).toString());

    assertThat(lab.stop(id, Person.OWNER).status()).isEqualTo(Status.STOPPED);
    assertThat(Replay.verify(lab.store(), id).text().toString())
        .endsWith("the final policy agree.");
  }

  @Test
  void namesTheFirstStepThatDiffers() throws IOException {
    String id = Labs.run(lab, Labs.walls(5, "q-learning", "")).id();
    assertThat(Main.execute("replay", id, "--data", data.toString())).isZero();
    StoredFiles.editStep(lab.store().folder(id), 300, step -> step.put("reward", -77));

    assertThat(Replay.verify(lab.store(), id).text().toString())
        .startsWith("Step 300 does not agree");
    assertThat(Main.execute("replay", id, "--data", data.toString())).isEqualTo(1);
    assertThat(Main.execute("replay", "../nothing", "--data", data.toString())).isEqualTo(2);
  }

  @Test
  void aCrashedRunsPolicyIsLearnedAgainFromItsSteps() throws IOException {
    String crashed = Labs.run(lab, Labs.walls(5, "sga", "")).id();
    RunRecord shorter = Labs.run(lab, Labs.walls(2, "sga", ""));
    StoredFiles.asIfKilled(lab.store().folder(crashed), 240, "");

    assertThat(Replay.verify(lab.store(), crashed).agrees()).isTrue();
    assertThat(
            Replay.finalPolicy(lab.store(), lab.store().get(crashed), () -> {})
                .sameAs(Replay.finalPolicy(lab.store(), shorter, () -> {})))
        .isTrue();
  }
}
