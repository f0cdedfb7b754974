package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.task.TaskSettings;

class RecordedTaskTest {
  private static RecordedTask onRobot(String task, String body) {
    return RecordedTask.of(
        Settings.read(TaskSettings.class, task.replace('\'', '"')).forRobot(), Place.ROBOT, body);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Rover", Labels.SIMULATED_ROBOT})
  void aRobotRunHasNoArenaOrMissRate(String body) {
    RecordedTask task =
        onRobot("{'type': 'wall-avoidance', 'arena': 'hall', 'missRate': 0.5}", body);
    assertThat(task.settings().fieldNames())
        .toIterable()
        .containsExactly("type", "minutes", "fault", "faultAfterMinutes", "pauseSeconds");
    assertThat(task.scene().fieldNames()).toIterable().containsExactly("kind", "radius", "beams");
  }

  @Test
  void onlyARehearsalKeepsTheTapeThatItDrivesOn() {
    assertThat(onRobot("'follow-line'", "Rover").settings().has("arena")).isFalse();
    assertThat(onRobot("'follow-line'", Labels.SIMULATED_ROBOT).settings().at("/arena/line"))
        .isNotEmpty();
    assertThat(onRobot("'park'", Labels.SIMULATED_ROBOT).settings().findValues("noise")).isEmpty();
  }
}
