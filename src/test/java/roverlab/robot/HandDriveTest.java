package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import roverlab.core.Text;

class HandDriveTest extends OnMockPins {
  private HandDrive hand;

  @BeforeEach
  void arm() {
    open("{}").arm();
    hand = rig.handDrive();
    clock.advance(1);
  }

  private boolean drive(String who, Drive drive, long seen) {
    return hand.drive(who, Text.plain(who), drive, seen);
  }

  @Test
  void drivesWhileHeldAndStopsWithinHalfASecondOfADroppedLink() {
    for (int i = 0; i < 20; i++) {
      assertThat(drive("Aki", Drive.FORWARD, hand.stamp() - 100)).isEqualTo(i == 0);
      clock.advance(0.1);
    }
    assertThat(pi.edges(23)).hasSize(1);
    drive("Aki", Drive.FORWARD, hand.stamp());

    clock.advance(0.5);

    assertThat(pi.motorsOff()).isTrue();
    assertThat(rig.latch().state().tripped()).isNull();
  }

  @Test
  void lettingGoStopsAtOnce() {
    drive("Aki", Drive.LEFT, hand.stamp());

    drive("Aki", Drive.STOP, hand.stamp());

    assertThat(pi.motorsOff()).isTrue();
  }

  @Test
  void aCommandHeldUpOnTheWayOrFromBeforeARestartMovesNothing() {
    drive("Aki", Drive.FORWARD, hand.stamp() - 500);
    drive("Aki", Drive.FORWARD, hand.stamp() + 60_000);
    clock.advance(0.1);

    assertThat(pi.edges()).isEmpty();
  }

  @Test
  void onePersonDrivesAtATimeAndTheRobotIsFreeSoonAfter() {
    drive("Aki", Drive.FORWARD, hand.stamp());

    assertThatThrownBy(() -> drive("Ben", Drive.BACK, hand.stamp())).hasMessageContaining("Aki");
    assertThatThrownBy(() -> rig.take(WHO, WALL_SENSES)).hasMessageContaining("Aki");
    clock.advance(1.5);
    assertThat(drive("Ben", Drive.BACK, hand.stamp())).isTrue();
  }

  @Test
  void doesNotPushOnAWallButLeavesIt() {
    pi.press(4);

    drive("Aki", Drive.FORWARD, hand.stamp());
    assertThat(pi.motorsOff()).isTrue();
    drive("Aki", Drive.BACK, hand.stamp());
    assertThat(pi.high(24)).isTrue();
  }
}
