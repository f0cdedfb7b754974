package roverlab.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.statistics.Contrast;

/** Studies whose arms are all equal, made from the real totals of the lab's learners. */
class FalseClaimsTest {
  private static final int STUDIES = 2000;
  private static final int POOL = 1000;

  @ParameterizedTest
  @CsvSource({
    "wall-avoidance, q-learning",
    "wall-avoidance, sga",
    "wall-avoidance, smdp-sga",
    "reach-wall, weighted-average",
    "reach-wall, importance"
  })
  void atMostOneInTwentyClaimsADifference(String task, String learner) {
    Design design =
        Plans.design(
            "{'task': '%s', 'arms': [{'learner': '%s'}], 'repeats': %d}"
                .formatted(task, learner, POOL));
    List<Double> totals = Sweep.measure(design, (_, run) -> run.total()).getFirst();
    Random random = new Random(1);
    for (int repeats : List.of(5, 20)) {
      for (int arms : List.of(2, 3, 8, 20)) {
        long claims =
            IntStream.range(0, STUDIES).filter(_ -> claims(totals, arms, repeats, random)).count();
        System.out.printf(
            "%s, %d arms, %d repeats: %.1f%%%n", learner, arms, repeats, 100.0 * claims / STUDIES);
        assertThat(claims)
            .as("%d arms, %d repeats", arms, repeats)
            .isLessThanOrEqualTo(STUDIES / 20);
      }
    }
  }

  /** Any pair may be the best and its rival, or an arm and the baseline. */
  private static boolean claims(List<Double> totals, int arms, int repeats, Random random) {
    List<Map<Long, Double>> drawn = new ArrayList<>();
    for (int arm = 0; arm < arms; arm++) {
      Map<Long, Double> bySeed = new HashMap<>();
      LongStream.range(0, repeats)
          .forEach(seed -> bySeed.put(seed, totals.get(random.nextInt(POOL))));
      if (drawn.stream().anyMatch(other -> Contrast.of(bySeed, other).isReal(arms))) {
        return true;
      }
      drawn.add(bySeed);
    }
    return false;
  }
}
