package roverlab.robot.wiring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.Channel;
import roverlab.robot.MockPi;

class SensorMatchTest {
  private final Wiring wiring =
      MockPi.wiring(
          """
          {"sensors": [
            {"type": "hc-sr04", "name": "wall", "angle": -90, "trigger": 20, "echo": 21},
            {"type": "analog", "angle": 45, "channel": 1},
            {"type": "infrared", "angle": 45, "pin": 19},
            {"type": "analog", "at": "rear", "channel": 2},
            {"type": "line", "name": "left", "left": 0.012, "pin": 6},
            {"type": "line", "pin": 7}]}
          """);

  private static Channel line(String name, double left) {
    return new Channel(name, Channel.Kind.LINE, 0, 0, 0.06, left);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          wall, DISTANCE,   45, 0.5,  0,     0
          a,    DISTANCE,   45, 0.5,  0,     1
          a,    DISTANCE,   52, 0.5,  0,     1
          a,    DISTANCE,  270, 0.5,  0,     0
          a,    DISTANCE, -180, 0.5,  0,     3
          a,    OBSTACLE,   45, 0.3,  0,     2
          a,    OBSTACLE,  -90, 0.3,  0,     0
          left, OBSTACLE,   30, 0,    0,     2
          left, LINE,        0, 0,   -0.05,  4
          a,    LINE,        0, 0,    0.004, 4
          a,    LINE,        0, 0,    0,     5
          """)
  void theNameComesFirstAndThenTheKindThatPointsTheSameWay(
      String name, Channel.Kind kind, double angle, double range, double left, int sensor) {
    Channel asked = new Channel(name, kind, angle, range, 0.06, left);

    assertThat(new SensorMatch(wiring.sensors()).of(asked))
        .containsExactly(wiring.sensors().get(sensor));
  }

  @Test
  void aPapersTaskIsNotMisledByAName() {
    Channel leftSide = new Channel("wall", Channel.Kind.DISTANCE, 90);

    assertThat(new SensorMatch(wiring.sensors()).of(leftSide)).isEmpty();
  }

  @Test
  void aRefusalNamesEachSensorAndWhatIsWrong() {
    List<Channel> needs =
        List.of(
            new Channel("ahead", Channel.Kind.DISTANCE, 20, 0.5, 0, 0),
            new Channel("far", Channel.Kind.DISTANCE, 45, 1.5, 0, 0),
            line("middle", 0),
            line("beside", -0.008));

    assertThatThrownBy(() -> wiring.require(needs))
        .hasMessageContainingAll(
            "for ahead, a distance sensor at 20°",
            "for far, one that sees 1.5 m",
            "maxMetres of 0.8",
            "for beside, a line sensor of its own")
        .message()
        .doesNotContain("middle");
  }

  @Test
  void theCamJamKitHasALineSensor() {
    assertThat(new SensorMatch(Kit.CAMJAM_EDUKIT_3.wiring().sensors()).of(line("floor", 0)))
        .flatMap(SensorWiring::pins)
        .containsExactly(new PinUse("pin", 25));
  }
}
