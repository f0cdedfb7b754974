package roverlab.study.plan;

import roverlab.core.Text;
import roverlab.settings.Settings;

/**
 * What a study will cost, known before it starts.
 *
 * @param robotSeconds what its runs would take on the robot, without the pauses between them; a
 *     rough guess for a task that is counted in episodes
 * @param bytes roughly the disk space that it needs
 */
public record Estimate(int arms, int runs, double robotSeconds, long bytes) {
  private static final double ROW_BYTES = 400;
  private static final double ROW_BYTES_PER_BIN = 10;
  private static final double RUN_FOLDER_BYTES = 16_384;
  private static final double PACKED_STEP_BYTES = 14;
  private static final double PACKED_BYTES_PER_SENSOR = 3;
  private static final double USUAL_STEP_SECONDS = 0.5;

  public static Estimate of(Design design) {
    double seconds = 0;
    double bytes = 0;
    for (Arm arm : design.arms()) {
      seconds += arm.task().expectedSeconds();
      bytes += ROW_BYTES + ROW_BYTES_PER_BIN * arm.task().length();
      if (design.plan().record() == Plan.Recording.STEPS) {
        double step =
            Settings.write(arm.learner()).path("stepSeconds").asDouble(USUAL_STEP_SECONDS);
        double perStep =
            PACKED_STEP_BYTES + PACKED_BYTES_PER_SENSOR * arm.task().shape().sensors().size();
        bytes += RUN_FOLDER_BYTES + perStep * arm.task().expectedSeconds() / step;
      }
    }
    int repeats = design.plan().repeats();
    return new Estimate(
        design.arms().size(), design.runs(), seconds * repeats, (long) (bytes * repeats));
  }

  public Text text() {
    return Text.of(
        "Arms: {0}. Runs: {1}. Robot time: {2}. Disk space: about {3}.",
        arms, runs, Amounts.duration(robotSeconds), Amounts.size(bytes));
  }
}
