package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/** An armed robot on mock pins and a fake clock. */
abstract class OnMockPins {
  static final Text WHO = Text.plain("A test");
  static final List<Channel> WALL_SENSES =
      List.of(Channel.LEFT_BEAM, Channel.RIGHT_BEAM, Channel.CONTACT);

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

  RobotBody body(String changes, List<Channel> needs) {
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
