package roverlab.study.statistics;

import java.util.List;
import roverlab.study.plan.Arm;

/**
 * Arms, their runs and their comparison: all that tables and figures are made from.
 *
 * @param rowsByArm may be read from disk as they are asked for
 */
public record Results(List<Arm> arms, List<List<RunRow>> rowsByArm, Comparison comparison) {
  /** With differences from the arm at place {@code baseline}. */
  public static Results of(List<Arm> arms, List<List<RunRow>> rowsByArm, int baseline) {
    List<ArmResults> results = ArmResults.forEach(arms);
    for (int arm = 0; arm < arms.size(); arm++) {
      rowsByArm.get(arm).forEach(results.get(arm)::add);
    }
    return new Results(arms, rowsByArm, Comparison.of(results, baseline));
  }
}
