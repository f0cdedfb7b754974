package roverlab.robot.wiring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.manual.Page;
import roverlab.robot.MockPi;
import roverlab.settings.Settings;

class WiringTest {
  private static final List<Channel> WALL_SENSES =
      List.of(Channel.LEFT_BEAM, Channel.RIGHT_BEAM, Channel.CONTACT);

  private static boolean gives(Wiring wiring, Channel need) {
    return !new SensorMatch(wiring.sensors()).of(need).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyKitReadsBackAsWritten(Kit kit) {
    assertThat(Settings.read(Wiring.class, Settings.write(kit.wiring()))).isEqualTo(kit.wiring());
    assertThat(WALL_SENSES.stream().allMatch(need -> gives(kit.wiring(), need)))
        .isEqualTo(kit != Kit.ALPHABOT2);
  }

  @Test
  void theReferenceBuildRunsEveryTaskAndItsMotorPinsStartLow() {
    Wiring reference = Kit.REFERENCE.wiring();

    assertThat(WALL_SENSES).allMatch(need -> gives(reference, need));
    assertThat(List.of(Channel.FRONT, Channel.SIDE)).allMatch(need -> gives(reference, need));
    assertThat(reference.motors().pins()).allMatch(use -> use.pin() >= 9);
  }

  @Test
  void theManualsExampleRunsWallAvoidance() throws IOException {
    String example = Page.at("docs/wiring.md").code("json");

    assertThat(WALL_SENSES).allMatch(need -> gives(Settings.read(Wiring.class, example), need));
  }

  @Test
  void aTaskIsToldOfEverySensorThatIsMissing() {
    assertThatThrownBy(
            () ->
                Kit.ALPHABOT2
                    .wiring()
                    .require(List.of(Channel.LEFT_BEAM, Channel.CONTACT, Channel.SIDE)))
        .hasMessageContainingAll("bumper", "distance sensor at side")
        .message()
        .doesNotContain("infrared");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"stopButton": {"pin": 23}}  | stopButton.pin: GPIO 23 is already used by motors.left.in1
          {"stopButton": {"pin": 3}}   | GPIO 3 is already used by ADS1115 SCL
          {"stopButton": {"pin": 37}}  | stopButton.pin: must be a whole number from 0 to 27
          {"sensors": [{"type": "analog", "at": "front", "channel": 0}]} | sensors[0].channel: A0 is already used by battery.channel
          {"sensors": [{"type": "lidar"}]}  | sensors[0].type: must be one of infrared, bumper, hc-sr04, analog
          {"sensors": [{"type": "analog", "at": "left", "channel": 1, "obstacleMetres": 1}]} | sensors[0]: would always be triggered
          {"sensors": [{"type": "bumper", "pin": 4}]} | sensors[0].at: is required, unless angle
          {"sensors": [{"type": "bumper", "pin": 4, "at": "rear", "angle": 170}]} | sensors[0].angle: sets the direction itself
          {"sensors": [{"type": "line", "pin": 4, "name": "a"}, {"type": "line", "pin": 5, "name": "a"}]} | sensors[1].name: a is the name of another
          {"sensor": []}               | the nearest is sensors
          {"camera": "file:///picture.jpg"} | camera: must be an http or https address
          {"converter": {"address": "0x50"}} | must be one of 0x48, 0x49, 0x4a, 0x4b
          {"format": 2}                | format
          """)
  void aMistakeIsNamed(String change, String message) {
    assertThatThrownBy(() -> MockPi.wiring(change))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }
}
