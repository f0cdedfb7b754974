package roverlab.study.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static roverlab.study.Plans.design;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.Refusal;
import roverlab.settings.Settings;

class DesignTest {
  private static List<String> names(String plan) {
    return design(plan).arms().stream().map(Arm::name).toList();
  }

  @Test
  void onlyTheTypesAreRequired() {
    Design design =
        design("{'task': {'type': 'reach-wall'}, 'arms': [{'learner': {'type': 'importance'}}]}");
    assertThat(design.runs()).isEqualTo(5);
    assertThat(List.of(design.seed(1), design.seed(5))).containsExactly(1L, 5L);
    assertThat(design.name()).isEqualTo("importance");
  }

  @Test
  void listsExpandIntoEveryCombination() {
    Design design =
        design(
            """
            {'task': {'type': 'wall-avoidance', 'arena': ['hall', {'width': 1, 'depth': 2}]},
             'arms': [{'name': 'Q', 'learner': {'type': 'q-learning', 'Alpha': [0.1, 0.25], 'gamma': [0.9]}}]}""");
    assertThat(design.arms())
        .extracting(Arm::name)
        .containsExactly(
            "Q arena=hall alpha=0.1",
            "Q arena=hall alpha=0.25",
            "Q arena=width:1 depth:2 alpha=0.1",
            "Q arena=width:1 depth:2 alpha=0.25");
    Arm last = design.arms().getLast();
    assertThat(Settings.write(last.learner()).path("alpha").asDouble()).isEqualTo(0.25);
    assertThat(Settings.write(last.learner()).path("gamma").asDouble()).isEqualTo(0.9);
    assertThat(Settings.write(last.task()).at("/arena/depth").asDouble()).isEqualTo(2);
    assertThat(Arm.fromJson(last.toJson())).isEqualTo(last);
  }

  @Test
  void typesAndNestedValuesMayBeListedButObstaclesAreOneValue() {
    assertThat(
            names(
                """
                {'task': {'type': 'wall-avoidance', 'arena': {'width': [2, 3],
                   'obstacles': [{'x': 0.5, 'y': 0.5, 'radius': 0.1}, {'x': 1, 'y': 1, 'radius': 0.1}]}},
                 'arms': [{'learner': {'type': ['sga', 'random']}}]}"""))
        .containsExactly(
            "sga arena.width=2",
            "random arena.width=2",
            "sga arena.width=3",
            "random arena.width=3");
  }

  @Test
  void anArmMayChangeTheTaskAndIsNamedByThat() {
    Design design =
        design(
            """
            {'task': {'type': 'wall-avoidance', 'minutes': 3, 'missRate': [0.1, 0.2]},
             'arms': [{'learner': 'sga', 'task': {'miss_rate': 0}}, {'learner': 'sga', 'task': {'missRate': 1}}]}""");
    assertThat(design.arms())
        .extracting(Arm::name)
        .containsExactly("sga missRate=0", "sga missRate=1");
    assertThat(design.arms())
        .extracting(arm -> Settings.write(arm.task()).path("missRate").asDouble())
        .containsExactly(0.0, 1.0);
    assertThat(
            names("{'task': 'wall-avoidance', 'arms': [{'learner': 'sga'}, {'learner': 'sga'}]}"))
        .containsExactly("sga", "sga (2)");
    String chassis = "{'radius': 0.08, 'track': 0.13, 'batterySag': 0.1, 'speed': %s}";
    assertThat(
            names(
                "{'task': {'type': 'wall-avoidance', 'chassis': [%s, %s]}, 'arms': [{'learner': 'sga'}]}"
                    .formatted(chassis.formatted(0.2), chassis.formatted(0.3))))
        .containsExactly("sga chassis=speed:0.2", "sga chassis=speed:0.3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'arms': [{'learner': {'type': 'sga', 'alhpa': [1, 2]}}] | arms[0].learner.alhpa: is not a setting here; the nearest is alpha
          'arms': [{'learner': {'type': 'sga', 'gamma': [0.5, 7]}}] | arms[0].learner.gamma: must be a number from 0 to 1, not 7
          'arms': [{'learner': {'type': 'sga', 'gamma': []}}] | arms[0].learner.gamma: is an empty list
          'arms': [{'learner': 'sga'}, {'learner': 'sga', 'task': 'reach-wall'}] | arms[1].learner.type: sga cannot learn reach-wall
          'arms': [{'learner': 'sga', 'task': {'minutes': -1}}] | arms[0].task.minutes: must be
          'arms': [{'learner': 'sga'}, {'learner': 'random', 'task': 'reach-wall'}] | task: must be of one type
          'arms': [] | arms: must have at least 1
          'arms': [{'learner': ['sga', 'random']}], 'repeats': 50001 | are 100002 runs, and a study may have 100000
          'arms': [{'learner': 'sga'}], 'on': 'robot', 'record': 'summary' | record: must be steps
          """)
  void aBadPlanIsRefusedByItsField(String keys, String message) {
    assertThatThrownBy(() -> design("{'task': 'wall-avoidance', " + keys + "}"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void aSweepTooLargeToListIsRefusedBeforeItIsListed() {
    String values = IntStream.range(0, 1500).mapToObj(i -> i / 1500.0).toList().toString();
    assertThatThrownBy(
            () ->
                design(
                    "{'task': 'wall-avoidance', 'arms': [{'learner': {'type': 'q-learning', 'alpha': V, 'gamma': V, 'epsilon': V}}]}"
                        .replace("V", values)))
        .hasMessageContaining("more than the 2000 arms");
  }

  @Test
  void everyPresetIsAValidPlan() {
    assertThat(Presets.NAMES)
        .extracting(name -> Design.of(Presets.find(name).orElseThrow()).runs())
        .containsExactly(15, 40, 1000);
  }
}
