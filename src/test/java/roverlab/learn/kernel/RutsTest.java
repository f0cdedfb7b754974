package roverlab.learn.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RutsTest {
  private final Kernel kernel = new Kernel(new double[] {1});
  private final Rewards rewards = new Rewards();

  RutsTest() {
    for (int i = 0; i < 100; i++) {
      rewards.add(i % 2);
    }
  }

  private static Visit visit(double reading, double reward) {
    Visit visit = new Visit(0, new double[] {reading}, false);
    visit.reward = reward;
    return visit;
  }

  private boolean endsStuck(IntToDoubleFunction reading, double reward) {
    Stuck stuck = new Stuck(rewards, 1);
    boolean last = false;
    for (int step = 1; step < 40; step++) {
      Visit before = visit(reading.applyAsDouble(step - 1), reward);
      last = stuck.isAt(visit(reading.applyAsDouble(step), 0), before, kernel);
    }
    return last;
  }

  @Test
  void turningToAndFroForNothingIsBeingStuck() {
    assertThat(endsStuck(step -> step % 2 * 0.5, 0)).isTrue();
    assertThat(endsStuck(step -> step % 2 * 0.5, 1)).as("paid for it").isFalse();
    assertThat(endsStuck(step -> step / 40.0, 0)).as("getting somewhere").isFalse();
  }

  @Test
  void outingsThatLoseAreShortAndGrowRareButNeverStop() {
    Outings outings = new Outings(rewards, 1);
    List<Integer> stepsOut = new ArrayList<>();
    boolean out = false;
    for (int step = 0; step < 10_000; step++) {
      out = outings.isOutAt(visit(0.5, 0), visit(0.4, out ? 0 : 1), kernel);
      if (out) {
        stepsOut.add(step);
      }
    }
    assertThat(stepsOut).hasSizeLessThan(250);
    assertThat(stepsOut.getFirst()).isLessThan(100);
    assertThat(stepsOut.getLast()).isGreaterThan(9000);
  }

  @Test
  void spinningForNothingIsARutThoughItsBeamsFlip() {
    Outings outings = new Outings(rewards, 1);
    boolean out = false;
    for (int step = 0; step < 70; step++) {
      out |= outings.isOutAt(visit(step % 2, 0), visit(1 - step % 2, 0), kernel);
    }
    assertThat(out).isTrue();
  }

  @Test
  void anOutingThatEndsInACrashDoesNotHastenTheNext() {
    assertThat(waitAfterAnOutingEndsItsEpisodeWith(-5)).isGreaterThan(100);
    assertThat(waitAfterAnOutingEndsItsEpisodeWith(1)).isLessThan(60);
  }

  private int waitAfterAnOutingEndsItsEpisodeWith(double reward) {
    Outings outings = new Outings(rewards, 1);
    stepsUntilOut(outings);
    rewards.add(reward);
    outings.isOutAt(visit(0.5, 0), null, kernel);
    return stepsUntilOut(outings);
  }

  private int stepsUntilOut(Outings outings) {
    return IntStream.range(1, 1000)
        .filter(step -> outings.isOutAt(visit(0.5, 0), visit(0.5, 1), kernel))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theLeastKnownActionIsRetriedAndLessOftenIfThatCostsMuch() {
    int[] cheap = takenWhenARetryPays(0.9);
    int[] costly = takenWhenARetryPays(-5);
    assertThat(cheap[1] + costly[1]).as("the better known").isZero();
    assertThat(costly[2]).isBetween(1, 5);
    assertThat(cheap[2]).isBetween(2 * costly[2], 70);
  }

  private int[] takenWhenARetryPays(double pay) {
    double[] doubts = {0.9, 0.2, 0.5};
    int[] taken = new int[doubts.length];
    Rewards seen = new Rewards();
    seen.add(0);
    Retries retries = new Retries(seen);
    int action = 0;
    for (int step = 0; step < 3000; step++) {
      double reward = action == 0 ? step % 2 : pay;
      seen.add(reward);
      action = retries.choose(0, doubts, visit(0, reward));
      taken[action]++;
    }
    return taken;
  }
}
