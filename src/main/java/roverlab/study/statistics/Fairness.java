package roverlab.study.statistics;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.figure.Numbers;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.study.plan.Arm;
import roverlab.task.TaskSettings;

/** Finds the causes of a difference between arms other than how well they learn. */
final class Fairness {
  /** Discounts this close are the same one, typed to three digits. */
  private static final double SAME_DISCOUNT = 0.002;

  private Fairness() {}

  static List<Text> warnings(List<ArmResults> results) {
    List<Arm> arms = results.stream().map(ArmResults::arm).toList();
    List<Text> warnings = new ArrayList<>();
    if (differ(arms, Arm::on)) {
      warnings.add(
          Text.of(
              "Runs in the simulator are compared with runs on the robot, which meet another world."));
    }
    tasks(arms, warnings);
    // The baselines learn nothing, so what they are paid makes no difference.
    List<ArmResults> learners =
        results.stream().filter(each -> !each.arm().learner().isBaseline()).toList();
    Shape shape = results.getFirst().shape();
    if (shape.learnerTimesActions() && differ(learners, ArmResults::runningCost)) {
      warnings.add(
          Text.of(
              "The learners are paid different rewards. Their score is comparable; their own reward is not."));
    }
    discounts(learners, shape, warnings);
    if (differ(arms, Arm::from)) {
      warnings.add(
          Text.of(
              "Some arms start from a policy learned earlier, whose robot time is not counted here."));
    }
    int unfinished = results.stream().mapToInt(ArmResults::unfinishedRuns).sum();
    if (unfinished > 0) {
      warnings.add(
          Text.of(
              "Runs that ended early: {0}. Curves show them as far as they got; totals and ranks leave them out.",
              unfinished));
    }
    if (results.stream().anyMatch(Fairness::repeatsASeed)) {
      warnings.add(
          Text.of(
              "A simulated arm has the same seed twice. Such runs are identical, so its interval is too narrow."));
    }
    return warnings;
  }

  /** Whether every arm's total is a sum of the same thing over the same length. */
  static boolean totalsAreAlike(List<ArmResults> results) {
    List<TaskSettings> tasks = results.stream().map(each -> each.arm().task()).distinct().toList();
    return !differ(tasks, TaskSettings::length) && !differ(tasks, TaskSettings::scoring);
  }

  private static boolean repeatsASeed(ArmResults arm) {
    return arm.arm().on() == Place.SIMULATOR
        && arm.finished().bySeed().size() < arm.finished().runs();
  }

  private static void tasks(List<Arm> arms, List<Text> warnings) {
    Set<String> differing =
        differingKeys(
            arms.stream().map(Arm::task).distinct().<JsonNode>map(Settings::write).toList());
    if (differing.remove("arena")) {
      warnings.add(
          Text.of("The arms are in different arenas, and a roomier arena gives a better score."));
    }
    if (differing.remove("reward")) {
      warnings.add(Text.of("The arms are paid different rewards."));
    }
    if (differ(arms, arm -> arm.task().length())) {
      differing.removeAll(Set.of("minutes", "episodes"));
      warnings.add(Text.of("The runs differ in length, so their totals cannot be compared."));
    }
    if (!differing.isEmpty()) {
      warnings.add(
          Text.of(
              "The arms differ in their task, not only in their learner: {0}.",
              String.join(", ", differing)));
    }
  }

  private static Set<String> differingKeys(List<JsonNode> settings) {
    Set<String> keys = new TreeSet<>();
    settings.forEach(json -> json.fieldNames().forEachRemaining(keys::add));
    keys.removeIf(key -> !differ(settings, json -> json.path(key)));
    return keys;
  }

  private static void discounts(List<ArmResults> arms, Shape shape, List<Text> warnings) {
    DoubleSummaryStatistics range =
        arms.stream()
            .mapToDouble(each -> each.arm().learner().discount(each.shape()))
            .filter(Double::isFinite)
            .summaryStatistics();
    if (range.getMax() - range.getMin() > SAME_DISCOUNT) {
      String least = Numbers.brief(range.getMin());
      String most = Numbers.brief(range.getMax());
      warnings.add(
          shape.driving() != null
              ? Text.of(
                  "The learners have different discounts: a reward one second away is worth from {0} to {1} of one now.",
                  least, most)
              : Text.of(
                  "The learners have different discounts: from {0} to {1} a step.", least, most));
    }
  }

  private static <T> boolean differ(List<T> items, Function<T, ? extends @Nullable Object> aspect) {
    return items.stream().map(aspect).distinct().limit(2).count() > 1;
  }
}
