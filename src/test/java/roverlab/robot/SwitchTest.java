package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** The stop button is on GPIO 26 and the front bumper on 4. */
class SwitchTest extends OnMockPins {
  private boolean latched() {
    return rig.latch().state().tripped() != null;
  }

  @Test
  void aStopWithNoEdgeCutsTheMotorsWithinOnePoll() {
    grip("{}").drive(1, 1);
    clock.advance(0.051);

    pi.setUnannounced(26, false);
    clock.advance(0.01);

    assertThat(latched()).isTrue();
    assertThat(pi.motorsOff()).isTrue();
    assertThat(trips).hasSize(1);
  }

  @Test
  void aStopButtonThatCannotBeReadStopsTheRobot() {
    grip("{}").drive(1, 1);

    pi.brokenPins.add(26);
    clock.advance(0.02);

    assertThat(latched()).isTrue();
    assertThat(pi.motorsOff()).isTrue();
  }

  @Test
  void everyPressCountsOnceIfAnEdgeOfItArrivesOrItLastsAPoll() {
    Random random = new Random(1);
    open("{}");
    Probe bumper = rig.sensors().probes().get(2);
    for (int press = 1; press <= 300; press++) {
      rig.arm();
      clock.advance(0.06 + random.nextDouble() * 0.01);
      assertThat(latched()).isFalse();
      boolean brief = random.nextBoolean();
      boolean losesPress = random.nextBoolean();
      boolean losesRelease = !(brief && losesPress) && random.nextBoolean();
      int bounces = brief ? 0 : random.nextInt(4);

      for (int bounce = 0; bounce <= bounces; bounce++) {
        both(false, losesPress);
        clock.advance(brief ? 0 : bounce < bounces ? 0.001 : 0.011);
        both(true, losesRelease);
      }
      clock.advance(0.011);

      assertThat(latched()).as("press %d", press).isTrue();
      assertThat(bumper.bumps()).isEqualTo(press);
      assertThat(bumper.touching()).isFalse();
    }
  }

  private void both(boolean high, boolean lost) {
    for (int pin : new int[] {26, 4}) {
      if (lost) {
        pi.setUnannounced(pin, high);
      } else {
        pi.set(pin, high);
      }
    }
  }
}
