package roverlab.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.queue.QueueRules;
import roverlab.robot.Clock;
import roverlab.robot.FakeClock;
import roverlab.robot.MockPi;
import roverlab.store.RunRecord;
import roverlab.store.Status;

/** Each limit cuts a whole run's motors in the middle of a ten-minute action. */
class RobotLimitsTest {
  private static final Person AKI = new Person("a", "Aki", Role.OPERATOR);

  private final FakeClock clock = new FakeClock();
  private final MockPi pi = new MockPi(clock);
  private Lab lab;

  @BeforeEach
  void arm(@TempDir Path data) throws IOException {
    lab = Labs.open(data);
    lab.robot().connection().open(pi, Files.writeString(data.resolve("robot.json"), MockPi.WIRING));
    lab.robot().arm(Person.OWNER);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  private RunRecord run(double minutes, String more) {
    String request =
        """
        {'on': 'robot', 'seed': 1, 'task': {'type': 'wall-avoidance', 'minutes': %s},
         'learner': {'type': 'random', 'stepSeconds': 600}%s}
        """
            .formatted(minutes, more);
    return Labs.awaitEnd(lab, lab.start(Labs.request(request), AKI).id());
  }

  private double secondsDriven() {
    List<MockPi.Edge> standby = pi.edges(17);
    assertThat(pi.motorsOff()).isTrue();
    return Clock.seconds(standby.getLast().at() - standby.getFirst().at());
  }

  @Test
  void itsLengthEvenWhenThatIsAlsoTheOwnersLimit() {
    lab.queue().setRules(new QueueRules(0.05, false, 60, null));

    RunRecord run = run(0.05, "");

    assertThat(secondsDriven()).isBetween(2.9, 3.0);
    assertThat(run.status()).isEqualTo(Status.FINISHED);
    assertThat(Labs.steps(lab, run.id()))
        .singleElement()
        .satisfies(step -> assertThat(step.outcome.seconds).isBetween(3.0, 3.01));
  }

  @Test
  void theUnwatchedLimit() {
    RunRecord run = run(5, ", 'stopUnwatchedSeconds': 1");

    assertThat(secondsDriven()).isBetween(0.9, 2.1);
    assertThat(run.endReason()).contains("No page had shown it");
  }

  @Test
  void theRunLimitWhichHoldsNobodyUp() {
    clock.after(1, () -> lab.queue().setRules(new QueueRules(0.05, false, 60, null)));

    RunRecord run = run(5, "");

    assertThat(secondsDriven()).isBetween(2.9, 3.1);
    assertThat(run.endReason()).contains("limit of 0.05 minutes");
    assertThat(lab.queue().state().paused()).isFalse();
  }

  @Test
  void theMotorBudget() {
    clock.after(1, () -> lab.queue().setRules(new QueueRules(30, true, 0.5, null)));

    RunRecord run = run(5, "");

    // The queue counts on the real clock, which adds what this test has taken.
    assertThat(secondsDriven()).isBetween(30.0, 40.0);
    assertThat(run.endReason()).contains("budget of 0.5 motor minutes is used up");
    assertThat(lab.queue().state().paused()).isTrue();
  }
}
