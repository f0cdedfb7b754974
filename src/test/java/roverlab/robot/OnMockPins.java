package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import roverlab.core.Motion;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.robot.wiring.Sense;

/** An armed robot on mock pins and a fake clock. */
abstract class OnMockPins {
  static final Text WHO = Text.plain("A test");
  static final Set<Sense> WALL_SENSES = Set.of(Sense.LEFT, Sense.RIGHT, Sense.CONTACT);

  final FakeClock clock = new FakeClock();
  final MockPi pi = new MockPi(clock);
  final List<RunEnded> trips = new ArrayList<>();
  final Motion motion = new Motion();
  Rig rig;

  Rig open(String changes) {
    rig = pi.open(MockPi.wiring(changes), trips::add);
    return rig;
  }

  RobotBody body(String changes) {
    return body(changes, WALL_SENSES);
  }

  RobotBody body(String changes, Set<Sense> needs) {
    open(changes).arm();
    return rig.take(WHO, needs);
  }

  Latch.Grip grip(String changes) {
    open(changes).arm();
    return rig.latch().take(WHO, Latch.Silence.TRIPS);
  }

  double lastEdgeSeconds() {
    return Clock.seconds(pi.edges().getLast().at());
  }

  @AfterEach
  void closingLeavesTheMotorsOff() {
    pi.brokenPins.clear();
    if (rig != null) {
      rig.close();
      assertThat(pi.motorsOff()).isTrue();
    }
  }
}
