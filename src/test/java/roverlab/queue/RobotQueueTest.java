package roverlab.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.run.FakeRobot;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.web.Await;

class RobotQueueTest {
  private static final Person AKI = new Person("a", "Aki", Role.OPERATOR);
  private static final Person BEN = new Person("b", "Ben", Role.OPERATOR);

  @TempDir Path data;
  private Lab lab;
  private FakeRobot robot;
  private RobotQueue queue;

  @BeforeEach
  void open() {
    lab = Labs.open(data);
    robot = FakeRobot.in(lab);
    queue = lab.queue();
  }

  @AfterEach
  void close() {
    lab.close();
  }

  private String join(Person by) {
    return lab.start(Labs.walls(1, "q-learning", ", 'on': 'robot', 'queue': true"), by).id();
  }

  private List<String> waiting() {
    return queue.state().waiting().stream().map(entry -> entry.run().id()).toList();
  }

  private QueueState await(Predicate<QueueState> wanted) {
    Await.until(() -> wanted.test(queue.state()), () -> queue.state().toString());
    return queue.state();
  }

  @Test
  void eachRunWaitsForItsOwnRobotPlaced() {
    robot.unhindered();
    String first = join(AKI);
    String second = join(AKI);
    assertThat(queue.state().awaitingPlacement()).isTrue();
    assertThat(robot.leases).hasValue(0);

    queue.placed(first, BEN);
    await(state -> state.current() == null);
    assertThat(Labs.awaitEnd(lab, first).status()).isEqualTo(Status.FINISHED);
    assertThatThrownBy(() -> queue.placed(first, BEN)).hasMessageContaining("not the one waiting");
    assertThat(lab.store().get(second).status()).isEqualTo(Status.QUEUED);
    assertThat(robot.leases).hasValue(1);
  }

  @Test
  void timeIsHandedOutInTurnAndEveryoneSeesTheirWait() {
    String a1 = join(AKI);
    String a2 = join(AKI);
    String a3 = join(AKI);
    String b1 = join(BEN);
    String b2 = join(BEN);

    assertThat(waiting()).containsExactly(a1, b1, a2, b2, a3);
    assertThat(queue.state().waiting())
        .extracting(QueueState.Waiting::waitSeconds)
        .containsExactly(0.0, 60.0, 120.0, 180.0, 240.0);
    assertThatThrownBy(() -> lab.start(Labs.walls(1, "sga", ", 'on': 'robot'"), BEN))
        .hasMessageContaining("wait your turn");

    queue.move(a3, 1);
    assertThat(lab.stop(b1, BEN).status()).isEqualTo(Status.STOPPED);
    assertThat(waiting()).containsExactly(a3, a1, b2, a2);
    assertThat(queue.state().paused()).isFalse();
  }

  @Test
  void anAbnormalEndPausesItAndTheRunCanBeRetried() {
    String first = join(AKI);
    String second = join(BEN);
    robot.fault = RunEnded.failed(Text.plain("The battery is flat."));
    queue.placed(null, AKI);

    assertThat(await(QueueState::paused).attention().toString())
        .contains(first, "The battery is flat.");
    assertThatThrownBy(() -> queue.placed(null, BEN)).hasMessageContaining("paused");
    RunRecord again = queue.retry(first);
    assertThat(waiting()).containsExactly(again.id(), second);
    assertThat(again.setup().owner().name()).isEqualTo("Aki");
    queue.resume();
    assertThat(queue.state().attention()).isNull();
    assertThat(queue.state().unfinished()).isEmpty();
  }

  @Test
  void anOperatorWhoStopsTheirOwnRunHoldsNobodyUp() {
    String first = join(AKI);
    join(BEN);
    queue.placed(null, AKI);
    lab.stop(first, AKI);

    assertThat(queue.state().awaitingPlacement()).isTrue();
  }

  @Test
  void theOwnersLimitRefusesLongRuns() {
    queue.setRules(new QueueRules(0.01, false, 60, null));
    assertThatThrownBy(() -> join(AKI))
        .hasMessage("task.minutes: must be at most 0.01 on the robot, the owner's limit");
  }

  @Test
  void unattendedItMovesClearBetweenRunsUntilTheBatteryIsLow() {
    queue.setRules(new QueueRules(30, true, 60, 6.8));
    List<String> ids = Stream.generate(() -> join(AKI)).limit(3).toList();
    robot.moves.release(120 + 1);
    Labs.awaitSteps(lab, ids.get(1), 1);
    robot.volts = 6.5;
    robot.unhindered();

    assertThat(await(QueueState::paused).attention())
        .hasToString("The battery reads 6.5 V, under the limit of 6.8 V.");
    assertThat(waiting()).containsExactly(ids.get(2));
    assertThat(robot.clearings).hasValue(2);
  }

  @Test
  void unattendedItKeepsWithinTheMotorBudget() {
    queue.setRules(new QueueRules(30, true, 0.5, null));
    join(AKI);

    assertThat(queue.state().attention().toString()).contains("budget of 0.5 motor minutes");
    assertThat(robot.leases).hasValue(0);
  }

  @Test
  void itComesBackPausedInTheSameOrderAndMovesNothing() {
    queue.setRules(new QueueRules(12, true, 60, null));
    queue.pause();
    List<String> order = List.of(join(AKI), join(BEN), join(AKI));
    queue.move(order.get(2), 1);
    lab.close();
    open();

    assertThat(waiting()).containsExactly(order.get(2), order.get(0), order.get(1));
    assertThat(queue.state().paused()).isTrue();
    assertThat(queue.state().rules().runLimitMinutes()).isEqualTo(12);
    assertThat(robot.leases).hasValue(0);
    robot.unhindered();
    queue.resume();
    assertThat(Labs.awaitEnd(lab, order.get(1)).status()).isEqualTo(Status.FINISHED);
  }

  @Test
  void aDamagedQueueFileIsNamedAndKept() throws IOException {
    Files.writeString(data.resolve("queue.json"), "{\"format\": 1, \"wait");
    open();
    assertThat(queue.state().attention().toString()).contains("queue.json is damaged");

    join(AKI);
    try (Stream<Path> files = Files.list(data)) {
      assertThat(files.filter(file -> file.getFileName().toString().startsWith("queue-unreadable")))
          .singleElement()
          .satisfies(file -> assertThat(file).hasContent("{\"format\": 1, \"wait"));
    }
  }

  @Test
  void unattendedAnOperatorsStopDoesNotSendTheRobotOffAgain() {
    queue.setRules(new QueueRules(30, true, 60, null));
    String first = join(AKI);
    String second = join(BEN);
    await(state -> state.current() != null);
    lab.stop(first, AKI);

    assertThat(queue.state().paused()).isTrue();
    assertThat(waiting()).containsExactly(second);
    assertThat(robot.clearings).hasValue(1);
  }

  @Test
  void aDeletedRunIsNotOfferedForRetry() {
    String id = join(AKI);
    queue.placed(id, AKI);
    lab.stop(id, Person.OWNER);
    assertThat(queue.state().unfinished()).hasSize(1);

    lab.runs().delete(id, AKI);
    assertThat(queue.state().unfinished()).isEmpty();
  }

  @Test
  void aNewcomerGoesBeforeASecondTurnAndRejoiningGainsNothing() {
    robot.unhindered();
    String first = join(AKI);
    String second = join(AKI);
    queue.placed(first, AKI);
    Labs.awaitEnd(lab, first);
    String newcomer = join(BEN);
    assertThat(waiting()).containsExactly(newcomer, second);

    lab.departures().announce(Departure.of(AKI.id(), Departure.Cause.SIGNED_OUT));
    lab.close();
    open();
    String rejoined = join(new Person(Person.idAfter(AKI.id(), "x"), "Aki", Role.OPERATOR));
    String owners = join(Person.OWNER);
    assertThat(waiting()).containsExactly(newcomer, owners, rejoined);
  }

  @Test
  void whenTheClassEndsItsRunStopsAndItsWaitingRunsLeave() {
    queue.setRules(new QueueRules(30, true, 60, null));
    List<String> theirs = List.of(join(AKI), join(BEN), join(AKI));
    String owners = join(Person.OWNER);
    await(state -> state.current() != null);

    lab.departures().announce(new Departure(_ -> true, Departure.Cause.CLASS_ENDED));

    assertThat(waiting()).containsExactly(owners);
    assertThat(theirs)
        .allSatisfy(
            id -> assertThat(Labs.awaitEnd(lab, id).endReason()).isEqualTo("The class has ended."));
    assertThat(queue.state().unfinished()).isEmpty();
    assertThat(robot.leases).hasValue(1);
  }

  @Test
  void eachRunIsCreditedToWhoeverQueuedIt() throws IOException {
    robot.unhindered();
    List<String> ids = List.of(join(AKI), join(AKI));
    for (String id : ids) {
      queue.placed(id, BEN);
      Labs.awaitEnd(lab, id);
    }
    lab.close();

    assertThat(lab.audit().recent(10).reversed())
        .extracting(entry -> entry.who().name() + ": " + entry.what())
        .containsExactly(
            "Ben: Placed the robot for " + ids.get(0),
            "Aki: Started a run on the robot (" + ids.get(0) + ")",
            "Ben: Placed the robot for " + ids.get(1),
            "Aki: Started a run on the robot (" + ids.get(1) + ")");
  }

  @Test
  void theOwnerHasRoomHoweverManyStudentsWait() throws IOException {
    String id = join(AKI);
    Turn turn = queue.state().waiting().getFirst().run();
    lab.close();
    List<Turn> full = Collections.nCopies(RobotQueue.MAX_WAITING, turn);
    new QueueFile(1, queue.rules(), 0, null, full, List.of(), null, true).write(lab.data());
    open();

    assertThatThrownBy(() -> join(BEN)).hasMessageContaining("at most 1000");
    String owners = join(Person.OWNER);
    assertThat(waiting()).startsWith(id, owners);
  }

  @Test
  void runsThatTheFirstReleaseStrandedComeBackIntoTheQueue() throws IOException {
    List<String> ids = List.of(join(AKI), join(BEN));
    lab.close();
    new QueueFile(1, queue.rules(), 0, null, List.of(), List.of(), null, null).write(lab.data());
    open();

    assertThat(waiting()).isEqualTo(ids);
    assertThat(queue.state().paused()).isTrue();
  }

  @Test
  void aScriptsRunIsNotQueuedAgainWithoutItsScript() {
    String id = queue.submit(Labs.walls(1, "outside", ", 'on': 'robot', 'queue': true"), AKI).id();
    queue.placed(id, AKI);
    lab.stop(id, Person.OWNER);
    await(QueueState::paused);

    assertThatThrownBy(() -> queue.retry(id))
        .hasMessageContaining("not among the queue's unfinished");
    assertThatThrownBy(() -> lab.rerun(id, AKI)).hasMessageContaining("from that script");
    assertThat(waiting()).isEmpty();
  }
}
