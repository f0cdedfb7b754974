package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.worker.DiskUse;
import roverlab.worker.WorkerPid;

class RunsTest {
  private static final Person AKI = new Person("a", "Aki", Role.OPERATOR);
  private static final Person BEN = new Person("b", "Ben", Role.OPERATOR);
  private static final RunRequest REAL_TIME =
      Labs.request("{'task': 'wall-avoidance', 'learner': 'random', 'speed': 1}");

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

  @Test
  void recordingARunDoesNotChangeItsResult() {
    RunRequest request = Labs.walls(30, "smdp-sga", "");
    RunRecord run = Labs.awaitEnd(lab, lab.start(request, AKI).id());

    assertThat(run.status()).isEqualTo(Status.FINISHED);
    assertThat(run.summary())
        .isEqualTo(Trial.simulated(request.task(), request.learner(), 7).runToEnd());
    assertThat(run.summary().curve()).hasSize(30);
    assertThat(run.setup().learner().get("alpha").asDouble())
        .as("defaults are stored")
        .isEqualTo(0.07);
    assertThat(Labs.open(data).store().get(run.id()).summary()).isEqualTo(run.summary());
  }

  @Test
  void aRerunIsTheSameRunEvenWhenTheSeedWasDrawn() {
    RunRequest unseeded =
        Labs.request("{'task': 'reach-wall', 'learner': 'importance', 'speed': 'max'}");
    RunRecord first = Labs.awaitEnd(lab, lab.start(unseeded, AKI).id());
    RunRecord again = Labs.awaitEnd(lab, lab.rerun(first.id(), BEN).id());

    assertThat(again.summary()).isEqualTo(first.summary());
    assertThat(again.setup().owner().name()).isEqualTo("Ben");
  }

  @Test
  void onlyItsStarterOrTheOwnerStopsOrDeletesARun() {
    String id = lab.start(REAL_TIME, AKI).id();
    Labs.awaitSteps(lab, id, 1);

    assertThatThrownBy(() -> lab.stop(id, BEN)).hasMessageContaining("Only Aki");
    assertThatThrownBy(() -> lab.runs().delete(id, AKI)).hasMessageContaining("Stop run");
    RunRecord stopped = lab.stop(id, AKI);
    assertThat(stopped.status()).isEqualTo(Status.STOPPED);
    assertThat(stopped.endReason()).isEqualTo("Stopped by Aki.");
    assertThat(stopped.summary().partialEnd()).isTrue();
    assertThat(lab.stop(id, Person.OWNER).endReason())
        .as("a second stop changes nothing")
        .isEqualTo("Stopped by Aki.");

    assertThatThrownBy(() -> lab.runs().delete(id, BEN)).hasMessageContaining("Only Aki");
    lab.runs().delete(id, AKI);
    assertThatThrownBy(() -> lab.store().get(id)).hasMessageContaining("There is no run");
  }

  @Test
  void aNoteWrittenDuringARunOutlastsItAndIsFound() {
    String id = lab.start(REAL_TIME, AKI).id();
    Labs.run(lab, Labs.walls(1, "random", ""));
    lab.runs().describe(id, new Description("壁 Test", "carpet, {0}"), AKI);
    lab.stop(id, AKI);

    assertThat(lab.views().page("ＴＥＳＴ  CARPET 壁", null, 10).runs())
        .extracting(RunRecord::note)
        .containsExactly("carpet, {0}");
    assertThat(lab.views().page("test lino", null, 10).runs()).isEmpty();
  }

  @Test
  void oneOperatorCannotFillTheLab() {
    List<RunRecord> runs =
        Stream.generate(() -> lab.start(REAL_TIME, AKI))
            .limit(Admission.MAX_RUNS_PER_OPERATOR)
            .toList();

    assertThatThrownBy(() -> lab.start(REAL_TIME, AKI))
        .hasMessageContaining("You have 4 simulated runs");
    assertThat(lab.views().page("", null, 10).runs()).as("a refusal stores nothing").hasSize(4);
    lab.start(REAL_TIME, BEN);
    lab.stop(runs.getFirst().id(), AKI);
    assertThat(lab.start(REAL_TIME, AKI).status()).isEqualTo(Status.RUNNING);
  }

  @Test
  void anOperatorsRunsShareOneQuotaOfRealBytes() throws IOException {
    String first = Labs.awaitEnd(lab, lab.start(Labs.walls(1, "random", ""), AKI).id()).id();
    try (var padding =
        new RandomAccessFile(lab.store().folder(first).path().resolve("padding").toFile(), "rw")) {
      padding.setLength(DiskUse.QUOTA_BYTES - 10_000_000);
    }
    // A fresh count, as the worker did not see the padding being written.
    lab.close();
    Files.move(data.resolve("runs"), Files.createDirectory(data.resolve("again")).resolve("runs"));
    lab = Labs.open(data.resolve("again"));
    RunRequest wide =
        Labs.request(
            "{'task': {'type': 'reach-wall', 'episodes': 100000, 'extraSensors': 98}, 'learner': 'random', 'speed': 'max'}");

    RunRecord run = Labs.awaitEnd(lab, lab.start(wide, AKI).id());

    assertThat(run.status()).isEqualTo(Status.STOPPED);
    assertThat(run.endReason()).contains("filled your 200 MB");
    assertThat(Labs.steps(lab, run.id()))
        .hasSize((int) run.summary().steps())
        .hasSizeBetween(500, 5000);
    Person rejoined = new Person(Person.idAfter(AKI.id(), "x"), "Aki", Role.OPERATOR);
    assertThatThrownBy(() -> lab.workers().requireRoom(rejoined, 20_000_000))
        .hasMessageContaining("of your 200 MB");
    lab.workers().requireRoom(BEN, 20_000_000);
    lab.runs().delete(first, AKI);
    lab.workers().requireRoom(AKI, 20_000_000);
  }

  @Test
  void aViewerWhoHasLeftStopsSkippingThroughALongRun() throws InterruptedException {
    RunRecord run = Labs.awaitEnd(lab, lab.start(Labs.walls(10, "random", ""), AKI).id());
    FutureTask<byte[]> last =
        new FutureTask<>(
            () -> {
              Thread.currentThread().interrupt();
              return lab.store().steps(run, run.summary().steps() - 1).nextLine();
            });
    Thread.ofVirtual().start(last).join();

    assertThat(last.exceptionNow()).isInstanceOf(CancellationException.class);
  }

  @Test
  void whatARunStoresBesideItsStepsCountsAtOnce() throws IOException {
    RunRequest slow = Labs.request("{'task': 'wall-avoidance', 'learner': 'random', 'speed': '1'}");
    String id = lab.start(slow, AKI).id();
    try (var policy =
        new RandomAccessFile(lab.store().folder(id).path().resolve("large").toFile(), "rw")) {
      policy.setLength(DiskUse.QUOTA_BYTES);
    }
    lab.stop(id, AKI);

    assertThatThrownBy(() -> lab.start(slow, AKI)).hasMessageContaining("filled your 200 MB");
  }

  @Test
  void aKilledWorkerLeavesItsRunInterruptedWithItsSteps() {
    String id = lab.start(REAL_TIME, AKI).id();
    Labs.awaitSteps(lab, id, 2);
    ProcessHandle.of(lab.workers().run(AKI, new WorkerPid())).orElseThrow().destroyForcibly();

    RunRecord run = Labs.awaitEnd(lab, id);

    assertThat(run.status()).isEqualTo(Status.INTERRUPTED);
    assertThat(run.endReason()).contains("worker process stopped");
    assertThat(run.summary().steps()).isGreaterThanOrEqualTo(2);
    assertThat(Labs.awaitEnd(lab, lab.start(Labs.walls(1, "sga", ""), AKI).id()).status())
        .isEqualTo(Status.FINISHED);
  }

  @Test
  void aRunCanStopItselfWhenNobodyWatches() {
    RunRequest request =
        Labs.request("{'task': 'wall-avoidance', 'learner': 'random', 'stopUnwatchedSeconds': 1}");

    assertThat(Labs.awaitEnd(lab, lab.start(request, AKI).id()).endReason())
        .isEqualTo("No page had shown it for 1 s.");
  }

  @Test
  void aFaultInTheLoopFreesTheRobotAndKeepsTheSteps() {
    FakeRobot robot = FakeRobot.in(lab);
    String id = lab.start(Labs.walls(30, "q-learning", ", 'on': 'robot'"), AKI).id();
    robot.moves.release(10);
    Labs.awaitSteps(lab, id, 10);
    robot.fault = new IllegalStateException("a wire came off");

    RunRecord run = Labs.awaitEnd(lab, id);
    assertThat(run.status()).isEqualTo(Status.FAILED);
    assertThat(run.endReason()).contains("a wire came off");
    assertThat(run.setup().body()).isEqualTo("fake robot");
    assertThat(run.batteryVolts()).isEqualTo(7.4);
    assertThat(robot.held).isFalse();
    assertThat(Labs.steps(lab, id)).hasSize(10);
  }

  @Test
  void requestsThatCannotWorkAreRefusedByName() {
    String source = Labs.run(lab, Labs.walls(1, "sga", "")).id();

    assertThatThrownBy(() -> Labs.request("{'task': 'reach-wall', 'learner': 'sga'}"))
        .hasMessage(
            "learner.type: sga cannot learn reach-wall: it needs actions that are wheel speeds");
    assertThatThrownBy(
            () -> lab.start(Labs.walls(1, "q-learning", ", 'from': '" + source + "'"), AKI))
        .hasMessageStartingWith("from: Run " + source + " was learned by sga");
    assertThatThrownBy(() -> lab.start(Labs.walls(1, "sga", ", 'on': 'robot'"), AKI))
        .hasMessageContaining("no robot");
    assertThat(lab.views().page("", null, 10).runs()).hasSize(1);
  }

  @Test
  void aPolicyGoesWithItsMethodWhetherOrNotAutoChoseIt() {
    String from = ", 'from': '" + Labs.run(lab, Labs.walls(1, "auto", "")).id() + "'";

    assertThat(Labs.run(lab, Labs.walls(1, "reflex-search", from)).summary().curve())
        .isEqualTo(Labs.run(lab, Labs.walls(1, "auto", from)).summary().curve());
    String other = "{'task': 'wall-avoidance', 'learner': {'type': 'auto', 'method': 'kernel-q'}";
    assertThatThrownBy(() -> Labs.run(lab, Labs.request(other + from + "}")))
        .hasMessageEndingWith("was learned by reflex-search, so choose that learner.");
  }

  @Test
  void aPolicyWithANumberThatIsNotFiniteIsRefused() throws IOException {
    String id = Labs.run(lab, Labs.walls(1, "kernel-q", "")).id();
    Path file = lab.store().folder(id).path().resolve("policy.json");
    Files.writeString(
        file, Files.readString(file).replaceFirst("(\"weights\"\\s*:\\s*\\[)[^,]+", "$1\"NaN\""));

    assertThatThrownBy(() -> Labs.run(lab, Labs.walls(1, "kernel-q", ", 'from': '" + id + "'")))
        .hasMessage(
            "from: The stored policy is damaged: its table weights holds an impossible number.");
  }

  @Test
  void aHugeLimitIsWrittenWithAnExponent() {
    assertThatThrownBy(
            () ->
                Labs.request(
                    "{'task': 'wall-avoidance', 'learner': {'type': 'sarsa', 'initialValue': 'x'}}"))
        .hasMessageStartingWith("learner.initialValue: must be a number from -1e100 to 1e100, not");
  }

  @Test
  void closingTheLabEndsItsRunsInOrder() {
    String id = lab.start(REAL_TIME, AKI).id();
    lab.close();

    assertThat(Labs.open(data).store().get(id).endReason()).isEqualTo("The lab was shut down.");
  }

  @Test
  void aRunThatBeganFromAnothersPolicyIsRerunAfterThatOneIsDeleted() {
    String source = Labs.run(lab, Labs.walls(5, "sga", "")).id();
    RunRecord heir = Labs.run(lab, Labs.walls(5, "sga", ", 'from': '" + source + "'"));
    lab.runs().delete(source, Person.OWNER);

    assertThat(Labs.awaitEnd(lab, lab.rerun(heir.id(), AKI).id()).summary())
        .isEqualTo(heir.summary())
        .isNotEqualTo(Labs.run(lab, Labs.walls(5, "sga", "")).summary());
  }
}
