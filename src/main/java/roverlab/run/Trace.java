package roverlab.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import roverlab.core.Step;

/**
 * A few hundred steps out of any number. They are evenly spaced, and the spacing doubles whenever
 * there are too many; the step at which each sensor's importance peaked is always among them.
 */
final class Trace {
  private static final int MOST_KEPT = 256;

  private final Map<Integer, Step> peaks = new HashMap<>();
  private List<Step> kept = new ArrayList<>();
  private long spacing = 1;
  private long seen;
  private @Nullable Step latest;

  void add(Step step) {
    latest = step;
    for (int sensor = 0; sensor < step.importance.length; sensor++) {
      Step peak = peaks.get(sensor);
      if (step.importance[sensor] > (peak == null ? 0 : peak.importance[sensor])) {
        peaks.put(sensor, step);
      }
    }
    if (seen++ % spacing == 0) {
      kept.add(step);
    }
    if (kept.size() > MOST_KEPT) {
      List<Step> halved = new ArrayList<>();
      for (int index = 0; index < kept.size(); index += 2) {
        halved.add(kept.get(index));
      }
      kept = halved;
      spacing *= 2;
    }
  }

  /** In order, and always ending with the latest step. */
  List<Step> steps() {
    Set<Step> steps = new TreeSet<>(Comparator.comparingLong(step -> step.n));
    steps.addAll(kept);
    steps.addAll(peaks.values());
    if (latest != null) {
      steps.add(latest);
    }
    return List.copyOf(steps);
  }
}
