package roverlab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.run.FakeRobot;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.study.archive.Study;
import roverlab.study.conduct.RobotStudy;
import roverlab.study.plan.Design;
import roverlab.study.statistics.RunRow;
import roverlab.web.Await;
import roverlab.worker.Work;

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

  private String start(double minutes, int repeats, Person by) {
    return Plans.start(lab, Plans.walls(minutes, "'on': 'robot', 'repeats': " + repeats), by);
  }

  private List<RunRow> rows(String study) {
    return Plans.open(lab, study).results(0).rowsByArm().stream().flatMap(List::stream).toList();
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
    var entries =
        RobotStudy.entries(design, "x", Set.copyOf(IntStream.range(0, 90).boxed().toList()));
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
    String study = start(0.1, 1, Person.OWNER);
    assertThat(lab.studies().record(study).status()).isEqualTo(Status.QUEUED);
    String first = place();
    assertThat(lab.studies().record(study).status()).isEqualTo(Status.RUNNING);
    robot.moves.release(3);
    Labs.awaitSteps(lab, first, 2);
    lab.stop(first, Person.OWNER);

    robot.unhindered().volts = 7.1;
    lab.queue().retry(first);
    lab.queue().resume();
    place();
    place();
    assertThat(Plans.awaitEnd(lab, study).record().status()).isEqualTo(Status.FINISHED);
    assertThat(rows(study))
        .extracting(row -> row.status() + " " + row.batteryVolts())
        .containsExactlyInAnyOrder("FINISHED 7.1", "FINISHED 7.1");

    String simulated = Labs.run(lab, Labs.walls(0.1, "sga", "")).id();
    assertThat(
            PickedRuns.compare(Work.inThisProcess(lab.data(), this), List.of(first, simulated), 0)
                .comparison()
                .warnings()
                .toString())
        .contains("runs on the robot");
  }

  @Test
  void aRowLostWithThePowerComesBackFromItsRun() throws IOException {
    FakeRobot.in(lab).unhindered();
    String study = start(0.1, 2, Person.OWNER);
    place();
    Plans.awaitDone(lab, study, 1);
    lab.close();
    Files.setLastModifiedTime(
        data.resolve("studies").resolve(study).resolve("plan.json"), FileTime.fromMillis(0));
    Files.writeString(data.resolve("studies").resolve(study).resolve("runs.jsonl"), "{\"arm\":");

    lab = Labs.open(data);
    Study reopened = Plans.open(lab, study);
    assertThat(reopened.progress().done()).isEqualTo(1);
    assertThat(reopened.record().status()).isEqualTo(Status.RUNNING);
    assertThat(lab.studies().cancel(study, Person.OWNER).status()).isEqualTo(Status.STOPPED);
    assertThat(lab.queue().state().waiting()).isEmpty();
  }

  @Test
  void aRetryBringsAStoppedStudyBack() {
    FakeRobot.in(lab);
    String study =
        Plans.start(
            lab,
            "{'task': 'wall-avoidance', 'on': 'robot', 'repeats': 1, 'arms': [{'learner': 'sga'}]}",
            Person.OWNER);
    String run = lab.stop(place(), Person.OWNER).id();
    assertThat(Plans.awaitEnd(lab, study).record().status()).isEqualTo(Status.STOPPED);
    lab.queue().retry(run);
    assertThat(lab.studies().record(study).status().hasEnded()).isFalse();
  }

  @Test
  void aCancelledStudyResumesWithOnlyWhatItLacksAndTakesMoreRepeats() {
    FakeRobot robot = FakeRobot.in(lab);
    String study = start(0.1, 2, Person.OWNER);
    robot.moves.release(12 + 3);
    place();
    String cut = place();
    Labs.awaitSteps(lab, cut, 2);
    assertThat(lab.studies().cancel(study, Person.OWNER).done()).isEqualTo(1);

    robot.unhindered();
    lab.queue().resume();
    lab.studies().resume(study, 3, Person.OWNER);
    assertThat(lab.queue().waiting(study)).isEqualTo(5);
    IntStream.range(0, 5).forEach(_ -> place());
    assertThat(Plans.awaitEnd(lab, study).record().status()).isEqualTo(Status.FINISHED);
    assertThat(rows(study))
        .extracting(row -> row.arm() + " " + row.seed() + " " + row.summary().steps())
        .containsExactly("0 1 12", "0 2 12", "0 3 12", "1 1 12", "1 2 12", "1 3 12");
    assertThat(lab.store().get(cut).status()).isEqualTo(Status.STOPPED);
  }

  /** Holds the queueing up at its third run, until the gate is completed. */
  private static void holdQueueing(FakeRobot robot, CompletableFuture<?> gate, Runnable queueing) {
    AtomicInteger reserved = new AtomicInteger();
    robot.onReserving =
        () -> {
          if (reserved.incrementAndGet() == 3) {
            gate.join();
          }
        };
    Thread.startVirtualThread(queueing);
    Await.until(() -> reserved.get() == 3, reserved::toString);
  }

  private List<RunRecord> storedRuns() {
    return lab.store().page(_ -> true, null, 500).runs();
  }

  @Test
  void aStudyCancelledWhileItIsQueuedGoesNoFurther() throws InterruptedException {
    CompletableFuture<Boolean> gate = new CompletableFuture<>();
    holdQueueing(FakeRobot.in(lab), gate, () -> start(0.1, 20, Person.OWNER));
    String study = storedRuns().getFirst().setup().study().id();
    Thread cancel = Thread.ofPlatform().start(() -> lab.studies().cancel(study, Person.OWNER));
    Await.until(() -> cancel.getState() == Thread.State.WAITING, cancel::toString);
    gate.complete(true);
    cancel.join();

    assertThat(lab.queue().state().waiting()).isEmpty();
    assertThat(lab.studies().record(study).status()).isEqualTo(Status.STOPPED);
    lab.queue().awaitWithdrawals();
    assertThat(storedRuns()).hasSize(3).allMatch(run -> run.status() == Status.STOPPED);
    lab.studies().resume(study, null, Person.OWNER);
    assertThat(lab.queue().waiting(study)).isEqualTo(40);
  }

  @Test
  void aStudyThatIsBeingResumedCannotBeDeletedOrResumedAgain() {
    FakeRobot robot = FakeRobot.in(lab);
    String study = start(0.1, 1, Person.OWNER);
    lab.studies().cancel(study, Person.OWNER);
    CompletableFuture<Boolean> gate = new CompletableFuture<>();
    holdQueueing(robot, gate, () -> lab.studies().resume(study, 3, Person.OWNER));
    try {
      assertThatThrownBy(() -> lab.studies().delete(study, Person.OWNER))
          .hasMessageContaining("under way");
      assertThatThrownBy(() -> lab.studies().resume(study, null, Person.OWNER))
          .hasMessageContaining("under way");
    } finally {
      gate.complete(true);
    }
    Await.until(() -> lab.studies().record(study).status() == Status.QUEUED, () -> study);
    assertThat(lab.queue().waiting(study)).isEqualTo(6);

    lab.studies().cancel(study, Person.OWNER);
    lab.studies().delete(study, Person.OWNER);
    assertThat(storedRuns()).isEmpty();
  }

  @Test
  void aRunThatAResumeHasQueuedCannotBeRetriedAsWell() {
    FakeRobot.in(lab);
    String study = start(0.1, 1, Person.OWNER);
    String cut = place();
    lab.studies().cancel(study, Person.OWNER);
    assertThat(lab.queue().state().unfinished()).hasSize(1);

    lab.studies().resume(study, null, Person.OWNER);
    assertThatThrownBy(() -> lab.queue().retry(cut)).hasMessageContaining("not among");
    assertThat(lab.queue().waiting(study)).isEqualTo(2);
  }

  @Test
  void aRefusedStudyLeavesNothing() {
    assertThatThrownBy(() -> start(1, 1, Person.OWNER)).hasMessageContaining("no robot");
    FakeRobot.in(lab);
    assertThatThrownBy(() -> start(1, 50, new Person("a", "Aki", Role.OPERATOR)))
        .hasMessageContaining("at most");
    assertThat(lab.studies().page(null, 10, Person.OWNER).studies()).isEmpty();
  }
}
