package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import roverlab.core.Channel;
import roverlab.core.Wheels;
import roverlab.robot.wiring.Kit;

/** On the CamJam kit, whose one sonar is also its bumper. */
class LostEchoTest extends OnMockPins {
  private double metres;
  private RobotBody body;
  private DoubleSupplier front;

  private void hear(double distance) {
    metres = distance;
    pi.echo(17, 18, () -> metres);
    rig = pi.open(Kit.CAMJAM_EDUKIT_3.wiring(), trips::add);
    rig.arm();
    body = rig.take(WHO, WALL_SENSES);
    front = body.sensor(Channel.FRONT);
    drive(Wheels.STOP, 0.3);
  }

  private void drive(Wheels wheels, double seconds) {
    motion.clear();
    body.drive(wheels, seconds, false, motion);
  }

  @Test
  void aRobotThatLosesTheEchoAtAWallIsStillTouchingAndEarnsNoMetres() {
    hear(0.03);
    metres = Sonar.NO_ECHO;

    drive(Wheels.FORWARD, 1.5);

    assertThat(motion.contact).isTrue();
    assertThat(motion.forwardMetres).isZero();
    assertThat(front.getAsDouble()).isLessThanOrEqualTo(0.03);
  }

  @Test
  void backingTurningAwayOrARealEchoEndsThatContact() {
    hear(0.03);
    for (Wheels retreat : List.of(Wheels.BACK, Wheels.SPIN_LEFT, Wheels.STOP)) {
      metres = Sonar.NO_ECHO;
      drive(Wheels.FORWARD, 1.2);
      assertThat(rig.sensors().blocks(Wheels.FORWARD)).isTrue();

      metres = retreat.equals(Wheels.STOP) ? 0.5 : metres;
      drive(retreat, 0.7);

      assertThat(rig.sensors().blocks(Wheels.FORWARD)).as("after %s", retreat).isFalse();
    }
  }

  @Test
  void oneLostEchoChangesNothingButSeveralAreAWallNearby() {
    hear(1.5);
    metres = Sonar.NO_ECHO;
    drive(Wheels.STOP, 0.1);
    assertThat(front.getAsDouble()).isCloseTo(1.5, within(0.005));

    drive(Wheels.STOP, 0.2);

    assertThat(front.getAsDouble()).isEqualTo(Echoes.UNSEEN_METRES);
    assertThat(body.sensor(Channel.LEFT_BEAM).getAsDouble()).isOne();
  }

  @Test
  void drivingBlindEndsInContactAndABackOff() {
    hear(1.5);
    metres = Sonar.NO_ECHO;

    drive(Wheels.FORWARD, 3.5);

    assertThat(motion.forwardMetres).isLessThan(0.25);
    assertThat(motion.event).isEqualTo(StallGuard.EVENT);
  }

  @Test
  void drivingAtAReadingThatNeverChangesEndsInContactAndABackOff() {
    hear(0.7);

    drive(Wheels.FORWARD, 3.5);

    assertThat(motion.forwardMetres).isLessThan(0.25);
    assertThat(motion.event).isEqualTo(StallGuard.EVENT);
  }

  @Test
  void anEchoFromBeyondItsRangeIsFreeFloor() {
    hear(3.5);
    double began = clock.seconds();
    pi.echo(17, 18, () -> 3.5 - 0.2 * (clock.seconds() - began));

    drive(Wheels.FORWARD, 5);

    assertThat(motion.contact).isFalse();
    assertThat(front.getAsDouble()).isEqualTo(2);
  }

  @Test
  void noSonarFiresWithin60MillisecondsOfAnother() {
    pi.echo(20, 21, () -> 0.3);
    pi.echo(25, 18, () -> Sonar.NO_ECHO);
    body(Kit.REFERENCE.text()).drive(Wheels.SPIN_LEFT, 2, false, motion);

    List<Long> pings =
        pi.edges().stream()
            .filter(edge -> edge.high() && (edge.pin() == 20 || edge.pin() == 25))
            .map(MockPi.Edge::at)
            .toList();
    assertThat(pings).hasSizeGreaterThan(30);
    for (int i = 1; i < pings.size(); i++) {
      assertThat(pings.get(i) - pings.get(i - 1)).isGreaterThanOrEqualTo(Clock.nanos(0.06));
    }
  }
}
