package roverlab.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import roverlab.core.Motion;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.robot.Clock;
import roverlab.robot.FakeClock;
import roverlab.robot.MockPi;
import roverlab.robot.Rig;
import roverlab.robot.RobotBody;
import roverlab.robot.wiring.Wiring;

/** How soon each process gives the other up, with the default limits. */
class HeartbeatTest {
  private final FakeClock clock = new FakeClock();
  private final Wiring wiring = MockPi.wiring("{}");
  private final RobotWatch watch = new RobotWatch(clock);

  /** Sends a heartbeat that is never answered, and returns the seconds until that is noticed. */
  private double secondsUntilFrozen() {
    double from = clock.seconds();
    watch.beat(
        () -> {
          while (!watch.isFrozen()) {
            clock.sleep(watch.pace());
          }
          return new Vitals(false, 0);
        });
    return clock.seconds() - from;
  }

  @Test
  void aFrozenRobotIsGivenUpWellWithinTheLeaseOnceItMayBeMoving() {
    watch.connected(wiring.limits(), false);
    assertThat(secondsUntilFrozen()).isBetween(4.9, 5.2);

    watch.beforeMotion();
    watch.afterMotion();
    double untilNextBeat = Clock.seconds(watch.pace());
    assertThat(untilNextBeat + secondsUntilFrozen())
        .isBetween(0.15, 0.7 * wiring.limits().leaseSeconds());
  }

  @Test
  void soIsOneThatAnswersWhileItsMotorLoopIsStuck() {
    watch.connected(wiring.limits(), false);
    watch.beat(() -> new Vitals(true, Clock.nanos(0.1)));
    assertThat(watch.isFrozen()).isFalse();
    watch.beat(() -> new Vitals(true, Clock.nanos(0.2)));
    assertThat(watch.isFrozen()).isTrue();
  }

  @Test
  void theServersOwnPauseIsNotHeldAgainstTheRobot() {
    watch.connected(wiring.limits(), false);
    watch.beforeMotion();
    watch.beat(
        () -> {
          clock.advance(3);
          assertThat(watch.isFrozen()).isFalse();
          return new Vitals(true, 0);
        });
  }

  @Test
  void theMotorsRestWhileTheServerIsSilentAndTheStopLatchesIfItStaysSo() {
    MockPi pi = new MockPi(clock);
    ServerWatch server = new ServerWatch(() -> null, clock, wiring.limits().freezeSeconds());
    try (Rig rig = Rig.open(wiring, pi.board(wiring), _ -> server, clock, _ -> {})) {
      rig.arm();
      RobotBody body = rig.take(Text.plain("A test"), List.of());
      clock.after(3, server::heard);

      assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 600, false, new Motion()))
          .hasMessageContaining("nobody could have pressed STOP");

      assertThat(pi.edges(17).stream().map(edge -> Math.floor(10 * Clock.seconds(edge.at())) / 10))
          .containsExactly(0.0, 1.0, 3.0, 4.0);
      assertThat(clock.seconds()).isBetween(9.0, 9.2);
      assertThat(rig.latch().state().tripped()).isNotNull();
    }
  }
}
