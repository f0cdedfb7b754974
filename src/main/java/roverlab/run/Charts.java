package roverlab.run;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.store.PolicyView;
import roverlab.store.RunSummary;

/**
 * What the page shows of a run so far. Its size is bounded however long the run is.
 *
 * @param stepAt for each figure's id, the step that each of its points stands for
 * @param notices what a person should know at a glance, such as a robot that only spins
 */
public record Charts(
    Totals totals,
    List<Figure> figures,
    Map<String, List<Long>> stepAt,
    @Nullable PolicyView policy,
    List<Text> notices) {
  /** As in {@link RunSummary}. */
  public record Totals(
      long steps, double seconds, int episode, double total, long contacts, double forwardMetres) {}

  Charts withoutFigures() {
    return new Charts(totals, List.of(), Map.of(), policy, notices);
  }
}
