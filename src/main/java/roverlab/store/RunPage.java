package roverlab.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/**
 * One page of the history, newest first.
 *
 * @param next what to pass as {@code after} for the next page; null on the last
 * @param problems what was met on the way that could not be opened
 */
public record RunPage(List<RunRecord> runs, @Nullable String next, List<Text> problems) {
  /** All but the runs. */
  record Rest(@Nullable String next, List<Text> problems) {}
}
