package roverlab.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import roverlab.core.Motion;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.robot.Clock;
import roverlab.robot.FakeClock;
import roverlab.robot.Guard;
import roverlab.robot.MockPi;
import roverlab.robot.Rig;
import roverlab.robot.RobotBody;
import roverlab.robot.wiring.Wiring;

/** How soon each process gives the other up, with the default limits. */
class HeartbeatTest {
  private final FakeClock clock = new FakeClock();
  private final Wiring wiring = MockPi.wiring("{}");
  private final MockPi pi = new MockPi(clock);
  private final Heartbeats beats = Heartbeats.create();
  private final RobotWatch watch = new RobotWatch(beats, clock);
  private Rig rig;

  @BeforeEach
  void arm() {
    beats.unlink();
    Guard server = new ServerWatch(() -> null, beats, clock, wiring.limits().freezeSeconds());
    rig = Rig.open(wiring, pi.board(wiring), _ -> server, clock, _ -> {});
    rig.arm();
    watch.connected(wiring.limits(), false);
  }

  @AfterEach
  void close() {
    rig.close();
  }

  private RobotBody take() {
    return rig.take(Text.plain("A test"), List.of());
  }

  /** From now on only the server runs. */
  private double secondsUntilGivenUp() {
    double from = clock.seconds();
    do {
      clock.skip(watch.pace());
    } while (!watch.isFrozen());
    return clock.seconds() - from;
  }

  @Test
  void aRobotThatFreezesWhileDrivingIsGivenUpWellWithinTheLease() {
    RobotBody body = take();
    for (int look = 0; look < 100; look++) {
      body.drive(Wheels.FORWARD, Clock.seconds(watch.pace()), false, new Motion());
      assertThat(watch.isFrozen()).isFalse();
    }
    assertThat(secondsUntilGivenUp()).isBetween(0.15, 0.7 * wiring.limits().leaseSeconds());
  }

  @Test
  void oneWhoseMotorsRestIsGivenLonger() {
    RobotBody body = take();
    body.drive(Wheels.FORWARD, 0.1, false, new Motion());
    body.rest();
    assertThat(secondsUntilGivenUp()).isBetween(4.9, 5.2);
  }

  @Test
  void aPauseOfTheWholeMachineIsNotHeldAgainstIt() {
    take().drive(Wheels.FORWARD, 0.1, false, new Motion());
    assertThat(watch.isFrozen()).isFalse();
    clock.skip(Clock.nanos(3));
    assertThat(watch.isFrozen()).isFalse();
  }

  @Test
  void theMotorsRestWhileTheServerIsSilentAndTheStopLatchesIfItStaysSo() {
    RobotBody body = take();
    clock.after(3, beats::beatAsServer);

    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 600, false, new Motion()))
        .hasMessageContaining("nobody could have pressed STOP");

    assertThat(pi.edges(17).stream().map(edge -> Math.floor(10 * Clock.seconds(edge.at())) / 10))
        .containsExactly(0.0, 1.0, 3.0, 4.0);
    assertThat(clock.seconds()).isBetween(9.0, 9.2);
    assertThat(rig.latch().state().tripped()).isNotNull();
  }

  @Test
  void standingStillForASilentServerEarnsNoMetres() {
    RobotBody body = take();
    Motion motion = new Motion();

    body.drive(Wheels.FORWARD, 4, false, motion);

    assertThat(motion.forwardMetres / body.metresPerSecond()).isBetween(0.9, 1.1);
    assertThat(motion.event).isEqualTo("watchdog");
  }

  @Test
  void aPauseOfTheWholeMachineIsNotHeldAgainstTheServer() {
    RobotBody body = take();
    body.drive(Wheels.FORWARD, 0.1, false, new Motion());
    clock.skip(Clock.nanos(3));

    body.drive(Wheels.FORWARD, 0.1, false, new Motion());

    assertThat(rig.latch().state().tripped()).isNull();
    assertThat(pi.high(17)).isTrue();
  }

  @Test
  void anActionThatStandsStillCountsAsRest() {
    RobotBody body = take();
    body.drive(Wheels.FORWARD, 0.1, false, new Motion());
    body.drive(Wheels.STOP, 0.001, false, new Motion());

    assertThat(pi.motorsOff()).isTrue();
    assertThat(secondsUntilGivenUp()).isBetween(4.9, 5.2);
  }

  @Test
  void aPauseAtRestIsNotHeldAgainstItWhenItSetsOff() {
    RobotBody body = take();
    for (int look = 0; look < 10; look++) {
      clock.skip(watch.pace());
      assertThat(watch.isFrozen()).isFalse();
    }

    body.grip().drive(1, 1);

    assertThat(watch.isFrozen()).isFalse();
  }
}
