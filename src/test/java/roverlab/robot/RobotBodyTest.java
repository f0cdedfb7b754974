package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import roverlab.core.Channel;
import roverlab.core.ReverseCap;
import roverlab.core.RunEnded;
import roverlab.core.Wheels;

class RobotBodyTest extends OnMockPins {
  private static final int LEFT_INFRARED = 19;
  private static final int FRONT_BUMPER = 4;
  private static final String NO_REAR_BUMPER =
      "{\"sensors\": [{\"type\": \"infrared\", \"at\": \"front\", \"pin\": 19}, {\"type\": \"bumper\", \"at\": \"front\", \"pin\": 4}]}";

  @Test
  void recordsTheRealDurationLatenessAndEstimatedMetres() {
    RobotBody body = body("{\"battery\": null}");
    body.drive(Wheels.FORWARD, 0.5, false, motion);
    assertThat(motion.seconds).isEqualTo(0.5);
    assertThat(motion.forwardMetres).isCloseTo(0.1, within(1e-9));
    assertThat(motion.event).isNull();

    clock.advance(0.03);
    motion.clear();
    body.drive(Wheels.SPIN_LEFT, 0.5, false, motion);

    assertThat(motion.lateSeconds).isCloseTo(0.03, within(1e-6));
    assertThat(motion.forwardMetres).isZero();
    assertThat(body.now()).isCloseTo(1.03, within(1e-6));
    assertThat(rig.lateness().overruns()).isEqualTo(1);
  }

  @Test
  void returnsAtASensorsEdgeOnlyWhenAsked() {
    RobotBody body = body("{\"battery\": null}");
    clock.after(0.123, () -> pi.press(LEFT_INFRARED));
    body.drive(Wheels.FORWARD, 3, true, motion);
    assertThat(motion.seconds).isCloseTo(0.123, within(1e-6));
    assertThat(
            List.of(
                body.sensor(Channel.LEFT_BEAM).getAsDouble(),
                body.sensor(Channel.RIGHT_BEAM).getAsDouble()))
        .containsExactly(1.0, 0.0);

    motion.clear();
    clock.after(0.1, () -> pi.release(LEFT_INFRARED));
    body.drive(Wheels.FORWARD, 0.5, false, motion);
    assertThat(motion.seconds).isEqualTo(0.5);
  }

  @Test
  void aBumpOfTenMillisecondsCountsEvenWhileNobodyLooks() {
    RobotBody body = body("{}");
    body.drive(Wheels.FORWARD, 0.5, false, motion);
    pi.press(FRONT_BUMPER);
    clock.advance(0.01);
    pi.release(FRONT_BUMPER);

    body.drive(Wheels.FORWARD, 0.5, false, motion);

    assertThat(motion.contact).isTrue();
    assertThat(motion.contacts).isEqualTo(1);
  }

  @Test
  void aBouncingSwitchIsOneContactAndLeavingTheWallIsNone() {
    RobotBody body = body("{}");
    for (int bounce = 0; bounce < 7; bounce++) {
      boolean open = bounce % 2 == 1;
      clock.after(0.2 + bounce * 0.004, () -> pi.set(FRONT_BUMPER, open));
      clock.after(0.6 + bounce * 0.004, () -> pi.set(FRONT_BUMPER, !open));
    }
    body.drive(Wheels.FORWARD, 0.5, false, motion);
    assertThat(motion.contacts).isEqualTo(1);

    motion.clear();
    body.drive(Wheels.BACK, 0.5, false, motion);
    assertThat(motion.contact).isFalse();
  }

  @Test
  void backsOffAStallRecordsThatAndGoesOn() {
    RobotBody body = body("{}");
    for (int stall = 0; stall < 5; stall++) {
      motion.clear();
      pi.press(FRONT_BUMPER);
      clock.after(2.2, () -> pi.release(FRONT_BUMPER));
      double began = clock.seconds();
      for (int step = 0; step < 6; step++) {
        body.drive(Wheels.FORWARD, 0.5, false, motion);
      }

      assertThat(motion.event).isEqualTo("backed-off");
      assertThat(motion.contacts).isBetween(4, 5);
      assertThat(pi.edges(24)).hasSize(2 * (stall + 1));
      assertThat(Clock.seconds(pi.edges(24).get(2 * stall).at()) - began).isBetween(2.0, 2.1);
    }
  }

  @Test
  void endsTheRunWhenBackingOffKeepsFailing() {
    RobotBody body = body("{}");
    pi.press(FRONT_BUMPER);

    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 60, false, motion))
        .isInstanceOfSatisfying(RunEnded.class, ended -> assertThat(ended.isFailure()).isTrue())
        .hasMessageContaining("stuck");

    assertThat(clock.seconds()).isBetween(7.0, 7.5);
    assertThat(pi.motorsOff()).isTrue();
  }

  @Test
  void capsReversingOnlyWithoutARearBumper() {
    RobotBody body = body(NO_REAR_BUMPER);
    for (int step = 0; step < 6; step++) {
      body.drive(Wheels.BACK, 0.5, false, motion);
    }
    assertThat(motion.event).isEqualTo(ReverseCap.EVENT);
    assertThat(rig.latch().state().motorSeconds()).isCloseTo(1, within(0.01));

    body.drive(Wheels.FORWARD, 0.3, false, motion);
    body.drive(Wheels.BACK, 2, false, motion);
    assertThat(rig.latch().state().motorSeconds()).isCloseTo(1.6, within(0.02));

    rig.close();
    body("{}").drive(Wheels.BACK, 3, false, motion);
    assertThat(rig.latch().state().motorSeconds()).isCloseTo(3, within(0.01));
  }

  @Test
  void waitsForPlacementWithTheMotorsOffAndItsClockStill() {
    RobotBody body = body("{}");
    body.drive(Wheels.FORWARD, 1, false, motion);
    clock.after(30, () -> assertThat(body.isAwaitingPlacement() && pi.motorsOff()).isTrue());
    clock.after(31, () -> pi.press(FRONT_BUMPER));
    clock.after(32, () -> pi.release(FRONT_BUMPER));
    clock.after(60, body::placed);

    body.awaitPlacement();
    body.drive(Wheels.FORWARD, 1, false, motion);

    assertThat(body.now()).isCloseTo(2, within(0.01));
    assertThat(motion.contact).isFalse();
    assertThat(motion.event).isNull();
  }
}
