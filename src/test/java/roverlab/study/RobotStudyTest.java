package roverlab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.run.FakeRobot;
import roverlab.store.Status;
import roverlab.study.archive.Study;
import roverlab.study.conduct.RobotStudy;
import roverlab.study.plan.Design;
import roverlab.study.report.PickedRuns;
import roverlab.web.Await;

class RobotStudyTest {
  @TempDir Path data;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Labs.open(data);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  private Study start(double minutes, int repeats, Person by) {
    return lab.studies()
        .start(Plans.design(Plans.walls(minutes, "'on': 'robot', 'repeats': " + repeats)), by);
  }

  private String place() {
    Await.until(
        () -> lab.queue().state().awaitingPlacement(), () -> lab.queue().state().toString());
    return lab.queue().placed(null, Person.OWNER).id();
  }

  @Test
  void everyBlockHasEachArmOnceInItsOwnOrder() {
    Design design =
        Plans.design(
            "{'task': 'wall-avoidance', 'on': 'robot', 'repeats': 30, 'arms': [{'learner': ['sga', 'q-learning', 'smdp-sga']}]}");
    List<List<Integer>> blocks = new ArrayList<>();
    var entries = RobotStudy.entries(design, "x");
    for (int block = 0; block < 30; block++) {
      var runs = entries.subList(3 * block, 3 * block + 3);
      assertThat(runs).extracting(run -> run.request().seed()).containsOnly(block + 1L);
      blocks.add(runs.stream().map(run -> run.study().arm()).toList());
    }
    assertThat(blocks).allSatisfy(block -> assertThat(block).containsExactlyInAnyOrder(0, 1, 2));
    assertThat(blocks.stream().distinct()).hasSize(6);
  }

  @Test
  void aRetriedRunCompletesTheStudyAndTheBatteryIsNoted() throws IOException {
    FakeRobot robot = FakeRobot.in(lab);
    Study study = start(0.1, 1, Person.OWNER);
    assertThat(study.record().status()).isEqualTo(Status.QUEUED);
    String first = place();
    assertThat(lab.studies().open(study.id()).record().status()).isEqualTo(Status.RUNNING);
    robot.moves.release(3);
    Labs.awaitSteps(lab, first, 2);
    lab.stop(first, Person.OWNER);

    robot.unhindered().volts = 7.1;
    lab.queue().retry(first);
    lab.queue().resume();
    place();
    place();
    assertThat(Plans.awaitEnd(lab, study.id()).record().status()).isEqualTo(Status.FINISHED);
    assertThat(study.rowsByArm().stream().flatMap(List::stream))
        .extracting(row -> row.status() + " " + row.batteryVolts())
        .containsExactlyInAnyOrder("STOPPED 7.4", "FINISHED 7.1", "FINISHED 7.1");

    String simulated = Labs.run(lab, Labs.walls(0.1, "sga", "")).id();
    assertThat(
            PickedRuns.compare(lab.store(), List.of(first, simulated), 0)
                .figures()
                .comparison()
                .warnings()
                .toString())
        .contains("runs on the robot");
  }

  @Test
  void aRowLostWithThePowerComesBackFromItsRun() throws IOException {
    FakeRobot.in(lab).unhindered();
    Study study = start(0.1, 2, Person.OWNER);
    place();
    Await.until(() -> study.progress().done() == 1, () -> "no row");
    lab.close();
    Files.writeString(
        data.resolve("studies").resolve(study.id()).resolve("runs.jsonl"), "{\"arm\":");

    lab = Labs.open(data);
    Study reopened = lab.studies().open(study.id());
    assertThat(reopened.progress().done()).isEqualTo(1);
    assertThat(reopened.record().status()).isEqualTo(Status.RUNNING);
    assertThat(lab.studies().cancel(study.id(), Person.OWNER).record().status())
        .isEqualTo(Status.STOPPED);
    assertThat(lab.queue().state().waiting()).isEmpty();
  }

  @Test
  void aRetryBringsAStoppedStudyBack() {
    FakeRobot.in(lab);
    Study study =
        lab.studies()
            .start(
                Plans.design(
                    "{'task': 'wall-avoidance', 'on': 'robot', 'repeats': 1, 'arms': [{'learner': 'sga'}]}"),
                Person.OWNER);
    String run = lab.stop(place(), Person.OWNER).id();
    assertThat(Plans.awaitEnd(lab, study.id()).record().status()).isEqualTo(Status.STOPPED);
    lab.queue().retry(run);
    assertThat(lab.studies().open(study.id()).record().status().hasEnded()).isFalse();
  }

  @Test
  void aRefusedStudyLeavesNothing() {
    assertThatThrownBy(() -> start(1, 1, Person.OWNER)).hasMessageContaining("no robot");
    FakeRobot.in(lab);
    assertThatThrownBy(() -> start(1, 50, new Person("a", "Aki", Role.OPERATOR)))
        .hasMessageContaining("at most");
    assertThat(lab.studies().page(null, 10).studies()).isEmpty();
  }
}
