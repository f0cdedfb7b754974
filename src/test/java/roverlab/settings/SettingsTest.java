package roverlab.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.lab.Labs;
import roverlab.learn.LearnerSettings;
import roverlab.task.TaskSettings;

class SettingsTest {
  @Test
  void everyTasksAndLearnersDefaultsReadBackAsWritten() {
    assertThat(Stream.of(TaskSettings.class, LearnerSettings.class))
        .allSatisfy(
            family ->
                assertThat(Settings.members(family))
                    .isNotEmpty()
                    .allSatisfy(
                        member -> {
                          Object defaults = Settings.defaults(member);
                          assertThat(Settings.read(family, Settings.write(defaults).toString()))
                              .isEqualTo(defaults);
                        }));
  }

  @Test
  void settingsAsPeopleTypeThemMeanTheSame() {
    assertThat(
            Labs.request(
                "\uFEFF{'Task': {'TYPE': 'Wall Avoidance', 'miss_rate': ' ０．１ ',}, // why\r\n'learner': 'ＳＧＡ', 'speed': 60.0}"))
        .isEqualTo(
            Labs.request(
                "{'task': {'type': 'wall-avoidance', 'missRate': 0.1}, 'learner': {'type': 'sga'}, 'speed': 60}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'type': 'q-learning', 'epsilon': 2}                | learner.epsilon: must be a number from 0 to 1, not 2
          {'type': 'q-learning', 'epsilon': '0,1'}            | (write decimals with a point, and no commas)
          {'type': 'q-learning', 'epsilon': NaN}              | learner.epsilon: must be a number
          {'type': 'q-learning', 'alpah': 1}                  | learner.alpah: is not a setting here; the nearest is alpha
          {'type': 'q-learning', 'alpha': 1, 'Alpha': 1}      | learner.alpha: is given twice
          {'type': 'dqn'}                                   | learner.type: must be one of
          {}                                                  | learner.type: is required
          []                                                  | learner: must be a JSON object
          null                                                | learner: is required
          'sga', 'seed': 1.5                                  | seed: must be a whole number
          'sga', 'speed': 2                                   | speed: must be one of 1, 60, max, not 2
          'sga' 'speed'                                       | not valid at line 1
          """)
  void aMistakeIsNamedWithItsField(String learner, String message) {
    assertThatThrownBy(() -> Labs.request("{'task': 'wall-avoidance', 'learner': " + learner + "}"))
        .hasMessageContaining(message);
  }
}
