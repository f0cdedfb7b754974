package roverlab.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Step;

/** Evenly spaced steps out of any number: the spacing doubles whenever there are too many. */
final class Trace {
  private static final int MOST_KEPT = 256;

  private List<Step> kept = new ArrayList<>();
  private long spacing = 1;
  private long seen;
  private @Nullable Step latest;

  void add(Step step) {
    latest = step;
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

  /** Always ends with the latest step. */
  List<Step> steps() {
    List<Step> steps = new ArrayList<>(kept);
    if (latest != null && steps.getLast().n != latest.n) {
      steps.add(latest);
    }
    return steps;
  }
}
