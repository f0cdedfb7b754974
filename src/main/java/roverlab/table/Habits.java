package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What a table's first rows show of how its logger writes: with units, or one message a row. */
final class Habits {
  private static final int ROWS_SEEN = 2000;
  private static final int CELLS_SEEN = 400_000;
  private static final int LEAST_REWARDS_SEEN = 20;
  private static final int LEAST_MESSAGES = 3;

  /** What pandas, R and JSON write in the columns that a message does not have. */
  private static final Set<String> PADDING = Set.of("NaN", "nan", "NA", "null", "None", "-");

  /** A column with more endings than this is text. */
  private static final int MOST_UNITS = 3;

  private static final class Seen {
    final Map<String, Integer> units = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    int filled;
    int besideReward;
    int elsewhere;
    double last = Double.NEGATIVE_INFINITY;
    boolean falls;
  }

  private final List<Seen> columns = new ArrayList<>();
  private long rows;
  private int rewards;
  private long emptyCells;
  private long paddedCells;

  Habits(Layout layout, int rewardColumn) throws IOException {
    layout.names().all().forEach(_ -> columns.add(new Seen()));
    layout.read(
        rewardColumn,
        row -> {
          add(row.cells(), Units.isQuantity(row.cells().get(rewardColumn)));
          return rewards < LEAST_REWARDS_SEEN
              || (rows < ROWS_SEEN && rows * columns.size() < CELLS_SEEN);
        });
  }

  private void add(List<String> cells, boolean hasReward) {
    rows++;
    rewards += hasReward ? 1 : 0;
    for (int column = 0; column < columns.size(); column++) {
      String cell = cells.get(column);
      Seen seen = columns.get(column);
      boolean quantity = !cell.isEmpty() && Units.isQuantity(cell);
      seen.filled += quantity || (!cell.isEmpty() && !Notation.isGap(cell)) ? 1 : 0;
      emptyCells += cell.isEmpty() ? 1 : 0;
      paddedCells += PADDING.contains(cell) ? 1 : 0;
      if (quantity) {
        seen.besideReward += hasReward ? 1 : 0;
        seen.elsewhere += hasReward ? 0 : 1;
        Cell number = Cell.of(cell);
        double value = Double.isNaN(number.withPoint()) ? number.withComma() : number.withPoint();
        seen.falls |= !(value >= seen.last);
        seen.last = value;
        if (!number.isNumber() && seen.units.size() <= MOST_UNITS) {
          seen.units.merge(Units.of(cell), 1, Integer::sum);
        }
      }
    }
  }

  /** The unit that a column's numbers are written with; empty for none. */
  String unit(int column) {
    Seen seen = columns.get(column);
    if (seen.units.isEmpty() || seen.units.size() > MOST_UNITS) {
      return "";
    }
    var commonest = Collections.max(seen.units.entrySet(), Map.Entry.comparingByValue());
    int withUnit = seen.units.values().stream().mapToInt(count -> count).sum();
    boolean measures = seen.units.keySet().stream().allMatch(Units::isMeasure);
    // One garbled cell does not make a column text.
    boolean alike = 10 * commonest.getValue() >= 9 * withUnit;
    return 2 * withUnit > seen.filled && (measures || alike) ? commonest.getKey() : "";
  }

  /** Whether some readings come in rows of their own, and seldom beside a reward. */
  boolean oneMessageARow() {
    return columns.stream()
        .anyMatch(
            seen ->
                seen.elsewhere >= LEAST_MESSAGES
                    && seen.elsewhere > seen.besideReward
                    && 2 * seen.besideReward < rewards);
  }

  /** With one message a row, whether a cell only fills the place of another message's reading. */
  boolean isFiller(String cell) {
    return cell.isEmpty() || (paddedCells > emptyCells && PADDING.contains(cell));
  }

  /** The columns that say when each message came. */
  List<Integer> messageTimes() {
    return IntStream.range(0, oneMessageARow() ? columns.size() : 0)
        .filter(i -> !columns.get(i).falls && 10L * columns.get(i).filled >= 9 * rows)
        .boxed()
        .toList();
  }
}
