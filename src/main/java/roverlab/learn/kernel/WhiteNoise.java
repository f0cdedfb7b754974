package roverlab.learn.kernel;

import java.util.List;

/** Tells a sensor from white noise: readings that follow neither each other nor lead to reward. */
final class WhiteNoise {
  private WhiteNoise() {}

  /** 1 for a sensor that is shown to carry something, 0 for noise, and between while unsure. */
  static double signal(List<Visit> visits, int sensor, int actions) {
    int count = visits.size();
    // In very short episodes no reading follows the one before, whatever it carries.
    if (3 * visits.stream().filter(visit -> visit.beginsEpisode).count() > count) {
      return 1;
    }
    double mean = 0;
    boolean binary = true;
    for (Visit visit : visits) {
      mean += visit.inputs[sensor] / count;
      binary &= visit.inputs[sensor] == 0 || visit.inputs[sensor] == 1;
    }
    double variance = 0;
    double covariance = 0;
    double last = 0;
    for (Visit visit : visits) {
      double centred = visit.inputs[sensor] - mean;
      variance += centred * centred / count;
      covariance += centred * last / count;
      last = centred;
    }
    // A switch that flips for one step at a time, or a reading that hardly moves, is not noise.
    if (binary || variance < 1e-4 || foretellsReward(visits, sensor, actions, mean, variance)) {
      return 1;
    }
    double byChance = Math.min(0.4, 3 / Math.sqrt(count));
    return Math.clamp((covariance / variance - byChance) / 0.2, 0, 1);
  }

  /** A χ² test of the reading's correlation with the reward, for each action. */
  private static boolean foretellsReward(
      List<Visit> visits, int sensor, int actions, double mean, double variance) {
    double[] counts = new double[actions];
    double[] meanRewards = new double[actions];
    List<Visit> done = visits.subList(0, visits.size() - 1);
    for (Visit visit : done) {
      meanRewards[visit.action] +=
          (visit.reward - meanRewards[visit.action]) / ++counts[visit.action];
    }
    double[] products = new double[actions];
    double[] squares = new double[actions];
    for (Visit visit : done) {
      double reward = visit.reward - meanRewards[visit.action];
      products[visit.action] += reward * (visit.inputs[sensor] - mean);
      squares[visit.action] += reward * reward;
    }
    double chiSquared = 0;
    for (int a = 0; a < actions; a++) {
      chiSquared += squares[a] > 0 ? products[a] * products[a] / squares[a] / variance : 0;
    }
    return chiSquared > actions + 8 * Math.sqrt(2.0 * actions);
  }
}
