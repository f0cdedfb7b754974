package roverlab.study.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static roverlab.study.Plans.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.Status;
import roverlab.study.Plans;

class EstimateTest {
  private static final Person AKI = new Person("a", "Aki", Role.OPERATOR);

  @TempDir Path data;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Labs.open(data);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'wall-avoidance' | ['q-learning', 'sga'] | 'repeats': 2
          {'type': 'wall-avoidance', 'minutes': 60} | {'type': 'smdp-sga', 'minSeconds': 0.01, 'maxSeconds': 0.05} | 'repeats': 1
          {'type': 'wall-avoidance', 'minutes': 1000} | {'type': 'q-learning', 'stepSeconds': 300} | 'repeats': 1
          {'type': 'wall-avoidance', 'minutes': 100} | 'auto' | 'repeats': 1
          {'type': 'wall-avoidance', 'minutes': 300} | ['sga', 'scripted'] | 'repeats': 20, 'record': 'summary'
          {'type': 'reach-wall', 'extraSensors': 22, 'episodes': 100} | 'weighted-average' | 'repeats': 1
          {'type': 'reach-wall', 'extraSensors': 2, 'episodes': 1000} | ['weighted-average', 'importance'] | 'repeats': 1
          {'type': 'reach-wall', 'extraSensors': 98, 'episodes': 20} | 'random' | 'repeats': 1
          {'type': 'reach-wall', 'extraSensors': 30} | 'importance' | 'repeats': 30, 'record': 'summary'
          {'type': 'custom', 'minutes': 120, 'sensors': [{'name': 'front', 'kind': 'distance', 'noise': 0.01}], 'actions': [{'name': 'ahead', 'left': 1, 'right': 1}, {'name': 'turn', 'left': 1, 'right': -1}], 'reward': 'metres - contact'} | 'q-learning' | 'repeats': 1
          """)
  void theDiskEstimateIsWithinAFactorOfTwo(String task, String learner, String more)
      throws IOException {
    String plan = "{'task': %s, 'arms': [{'learner': %s}], %s}".formatted(task, learner, more);
    long estimated = lab.studies().estimate(plan(plan), AKI).bytes();
    assertThat(Plans.run(lab, plan).record().status()).isEqualTo(Status.FINISHED);
    try (Stream<Path> paths = Files.walk(data)) {
      long stored =
          paths.mapToLong(path -> Math.ceilDiv(path.toFile().length(), 4096) * 4096).sum();
      assertThat(estimated).isBetween(stored / 2, stored * 2);
    }
  }

  @Test
  void whatCannotStartDoesNotPassTheEstimateEither() {
    String values = IntStream.range(0, 2000).mapToObj(i -> i / 2000.0).toList().toString();
    Map.of(
            "{'task': {'type': 'wall-avoidance', 'arena': %s}, 'record': 'summary', 'repeats': 1, 'arms': [{'learner': {'type': 'sga', 'gamma': %s}}]}"
                .formatted(Plans.crowdedArena(), values),
            "more than the 8 MB",
            "{'task': {'type': 'reach-wall', 'extraSensors': 22}, 'repeats': 900, 'arms': [{'learner': 'weighted-average'}]}",
            "of your 200 MB",
            "{'task': 'reach-wall', 'arms': [{'learner': 'importance', 'from': '000009-abcdef'}]}",
            "no run 000009-abcdef",
            Plans.walls(1, "'on': 'robot', 'repeats': 11"),
            "at most 20 runs waiting")
        .forEach(
            (plan, cause) -> {
              assertThatThrownBy(() -> lab.studies().estimate(plan(plan), AKI))
                  .hasMessageContaining(cause);
              assertThatThrownBy(() -> lab.studies().start(plan(plan), AKI))
                  .hasMessageContaining(cause);
            });
    assertThat(lab.studies().page(null, 1, AKI).studies()).isEmpty();
  }
}
