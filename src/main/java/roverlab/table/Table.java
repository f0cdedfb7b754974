package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.table.Layout.Row;
import roverlab.table.Layout.RowReader;

/** A file's rows as plain numbers, in the columns that are wanted. */
final class Table {
  final Layout layout;
  final int rewardColumn;

  /** Those that may be sensors, text and all. */
  final List<Integer> candidates;

  /** Whether an empty cell means that the last reading still holds. */
  final boolean holdsReadings;

  final List<Text> notes = new ArrayList<>();
  private final Habits habits;
  private final String[] units;
  private final int[] withUnits;

  Table(Source source, TableOptions options) throws IOException {
    layout = Layout.of(source, options.reward());
    ColumnNames names = layout.names();
    if (names.size() > ColumnNames.MOST) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of("The table has {0} columns; the limit is {1}.", names.size(), ColumnNames.MOST));
    }
    rewardColumn = names.require(options.reward());
    if (Collections.frequency(names.all(), names.get(rewardColumn)) > 1) {
      throw Refusal.badInput(
          Text.of(
              "More than one column is named {0}. Rename all but the reward.",
              ColumnNames.shown(names.get(rewardColumn))));
    }
    habits = new Habits(layout, rewardColumn);
    holdsReadings = habits.oneMessageARow();
    candidates = candidates(options, habits.messageTimes());
    units = IntStream.range(0, names.size()).mapToObj(habits::unit).toArray(String[]::new);
    withUnits =
        IntStream.concat(IntStream.of(rewardColumn), candidates.stream().mapToInt(i -> i))
            .filter(column -> !units[column].isEmpty())
            .toArray();
  }

  private List<Integer> candidates(TableOptions options, List<Integer> times) {
    ColumnNames names = layout.names();
    Set<Integer> unwanted = new HashSet<>(times);
    unwanted.add(rewardColumn);
    options.ignore().forEach(typed -> unwanted.add(names.require(typed)));
    Set<String> bookkeeping = Set.copyOf(names.bookkeeping());
    if (!bookkeeping.isEmpty()) {
      notes.add(
          Text.of(
              "This is the history of a run, so only its sensors and any columns added to it are fitted."));
    }
    if (holdsReadings) {
      notes.add(
          Text.of(
              "The readings come in rows of their own, so each is held until the next, and fitted to the rewards that follow it."));
    }
    if (!times.isEmpty()) {
      notes.add(
          Text.of(
              "Left out, as the time of each message: {0}",
              ColumnNames.listed(times.stream().map(names::get).toList())));
    }
    return IntStream.range(0, names.size())
        .filter(column -> !unwanted.contains(column) && !bookkeeping.contains(names.get(column)))
        .boxed()
        .toList();
  }

  boolean hasReward(Row row) {
    return Cell.of(row.cells().get(rewardColumn)).isNumber();
  }

  /** Whether a row is another message than a reward, and so is not missing one. */
  boolean isReadingAlone(Row row) {
    return holdsReadings && habits.isFiller(row.cells().get(rewardColumn));
  }

  void read(RowReader reader) throws IOException {
    String[] held = new String[units.length];
    Arrays.fill(held, "");
    layout.read(
        rewardColumn,
        row -> {
          for (int column : withUnits) {
            removeUnit(row, column);
          }
          if (holdsReadings) {
            for (int column : candidates) {
              String cell = row.cells().get(column);
              held[column] = habits.isFiller(cell) ? held[column] : cell;
              row.cells().set(column, held[column]);
            }
          }
          return reader.read(row);
        });
  }

  /** Only zero is the same in every unit. */
  private static boolean lacksUnit(String cell) {
    Cell number = Cell.of(cell);
    return number.isNumber() && number.withPoint() != 0 && number.withComma() != 0;
  }

  private void removeUnit(Row row, int column) {
    String cell = row.cells().get(column);
    String unit = Units.of(cell);
    if (unit.equalsIgnoreCase(units[column])) {
      row.cells().set(column, cell.substring(0, cell.length() - unit.length()).strip());
    } else if ((Units.isMeasure(unit) || lacksUnit(cell)) && row.cutAt() != column) {
      throw Refusal.badInput(
          Text.of(
              "Column {0} is in {1}, but line {2} has {3}. Write it all in one unit.",
              ColumnNames.shown(layout.names().get(column)),
              units[column],
              row.line(),
              ColumnNames.shown(cell)));
    }
  }
}
