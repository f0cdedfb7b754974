package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.core.Wheels;

class LatchTest extends OnMockPins {
  private final RunEnded stop = RunEnded.stopped(Text.plain("Stop"));

  @Test
  void startsLatchedWithEveryLineLow() {
    open("{}");
    clock.advance(1);

    assertThatThrownBy(() -> rig.take(WHO, WALL_SENSES)).hasMessageContaining("arm the robot");
    assertThat(pi.edges()).isEmpty();
  }

  @Test
  void aStopCutsTheLinesWithNoTimePassingAndNothingUndoesIt() {
    Latch.Grip grip = grip("{}");
    grip.drive(1, 1);
    assertThat(pi.high(12)).isTrue();

    rig.latch().trip(stop);

    assertThat(pi.motorsOff()).isTrue();
    int edges = pi.edges().size();
    assertThatThrownBy(() -> grip.drive(1, 1)).isSameAs(stop);
    rig.arm();
    assertThatThrownBy(() -> grip.drive(1, 1)).isSameAs(stop);
    clock.advance(2);
    assertThat(pi.edges()).hasSize(edges);
  }

  @Test
  void noLineRisesAfterAStopHoweverTheThreadsFall() throws Exception {
    MockPi real = new MockPi(new SystemClock());
    try (Rig racing = real.open(MockPi.wiring("{}"), _ -> {})) {
      for (int round = 0; round < 100; round++) {
        racing.arm();
        Latch.Grip grip = racing.latch().take(WHO, Latch.Silence.TRIPS);
        CountDownLatch driving = new CountDownLatch(1);
        Thread driver =
            new Thread(() -> assertThatThrownBy(() -> driveForever(grip, driving)).isSameAs(stop));
        driver.start();
        driving.await();

        racing.latch().trip(stop);

        int edges = real.edges().size();
        assertThat(real.motorsOff()).isTrue();
        driver.join();
        assertThat(real.edges()).hasSize(edges);
      }
    }
  }

  private static void driveForever(Latch.Grip grip, CountDownLatch driving) {
    for (int turn = 0; ; turn++) {
      grip.drive(turn % 2, 1);
      driving.countDown();
      LockSupport.parkNanos(10_000);
    }
  }

  @Test
  void theWatchdogCutsAHungLearnerWithinHalfASecondAndThenLatches() {
    RobotBody body = body("{}");
    body.drive(Wheels.FORWARD, 0.5, false, motion);
    double hungAt = clock.seconds();

    clock.advance(0.5);
    assertThat(pi.motorsOff()).isTrue();
    assertThat(lastEdgeSeconds() - hungAt).isBetween(0.2, 0.31);

    clock.advance(5);
    assertThat(rig.latch().state().tripped()).asString().contains("watchdog");
    assertThat(trips).singleElement().matches(RunEnded::isFailure);
    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 0.5, false, motion))
        .hasMessageContaining("watchdog");
  }

  @Test
  void aPauseOfASecondCutsTheMotorsButDoesNotWasteTheRun() {
    RobotBody body = body("{}");
    body.drive(Wheels.FORWARD, 0.5, false, motion);
    clock.advance(1);
    assertThat(pi.motorsOff()).isTrue();

    body.drive(Wheels.FORWARD, 0.5, false, motion);

    assertThat(motion.event).isEqualTo("watchdog");
    assertThat(motion.lateSeconds).isCloseTo(1, within(0.01));
    assertThat(pi.high(23)).isTrue();
  }

  @Test
  void aLongActionKeepsItsLeaseRenewed() {
    body("{}").drive(Wheels.FORWARD, 10, false, motion);

    assertThat(pi.edges(23)).hasSize(1);
    assertThat(rig.latch().state().motorSeconds()).isCloseTo(10, within(0.01));
  }

  @Test
  void armsOnlyWhileAGuardWouldCutTheMotors() {
    pi.guardProblem = Text.plain("No guard");
    assertThatThrownBy(open("{}")::arm).hasMessage("No guard");
    assertThat(rig.latch().state().tripped()).isNotNull();

    pi.guardProblem = null;
    rig.arm();
    RobotBody body = rig.take(WHO, WALL_SENSES);
    clock.after(1, () -> pi.server = Guard.Server.GONE);

    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 10, false, motion))
        .hasMessageContaining("server stopped answering");
    assertThat(clock.seconds()).isLessThan(1.2);
    assertThat(pi.motorsOff()).isTrue();
  }

  @Test
  void theRobotsOwnButtonLatchesAndBlocksArmingWhileDown() {
    grip("{}").drive(1, 1);

    pi.press(26);

    assertThat(pi.motorsOff()).isTrue();
    assertThat(trips).hasSize(1);
    assertThatThrownBy(rig::arm).hasMessageContaining("GPIO 26");
    pi.release(26);
    assertThat(rig.latch().state().tripped()).isNotNull();
    rig.arm();
    assertThat(rig.latch().state().tripped()).isNull();
  }

  @Test
  void aFailedLineLatchesAndTheOthersStillGoLow() {
    RobotBody body = body("{}");
    clock.after(0.207, () -> pi.brokenPins.add(13));

    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 1, false, motion))
        .hasMessageContaining("GPIO 13 is gone");

    assertThat(List.of(23, 24, 12, 27, 22, 17)).noneMatch(pi::high);
  }

  @Test
  void aBusyPinIsNamedWithItsFix() {
    pi.busyPins.add(22);

    assertThatThrownBy(() -> open("{}"))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("GPIO 22", "busy", "gpioinfo");
  }

  @Test
  void aRunWhoseTimeIsUpWhileItsScriptThinksStillFinishes() {
    RobotBody body = body("{}");
    body.finishAfter(2);
    body.drive(Wheels.FORWARD, 1, false, motion);
    body.rest();
    int edges = pi.edges().size();
    clock.advance(20);

    body.drive(Wheels.FORWARD, 1, false, motion);

    assertThat(motion.timeUp).isTrue();
    assertThat(pi.edges()).hasSize(edges);
  }
}
