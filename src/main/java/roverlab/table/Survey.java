package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.table.Layout.Row;

/** A first reading of a table: which rows are data, which columns hold numbers, and how written. */
final class Survey {
  private static final Pattern SUMMARY =
      Pattern.compile(
          "(?iu)(grand |sub)?(totals?|totale|totaal|sum|summe|somme|suma|gesamt|average|mean|mittelwert|moyenne|итого|合計|総計|平均|总计|합계) ?:?");

  private static final int LEAST_ROWS_ABOVE_TOTAL = 3;
  private static final int MOST_SUMMARY_ROWS = 3;
  private static final int LEAST_ROWS_ABOVE_CUT = 8;

  final Column reward;

  /** In the file's order, text and all. */
  final List<Column> candidates = new ArrayList<>();

  /** The rows that have a reward and are no summary. */
  long rows;

  private final Table table;
  private final List<Text> notes = new ArrayList<>();
  private long rowsWithoutReward;
  private long rewardWords;
  private Column.@Nullable Example firstWithoutReward;
  private long lastLine;

  /** The rows labelled as totals in which the table so far ends, and the line of the first. */
  private long summaryRows;

  private long summaryLine;

  static Survey of(Table table, TableOptions options) throws IOException {
    Survey whole = new Survey(table, options, Long.MAX_VALUE);
    long summaryLine = whole.summaryLine();
    if (summaryLine == 0) {
      return whole;
    }
    Survey data = new Survey(table, options, summaryLine);
    data.notes.add(Text.of("The totals from line {0} on are left out.", summaryLine));
    return data;
  }

  private Survey(Table table, TableOptions options, long endLine) throws IOException {
    this.table = table;
    ColumnNames names = table.layout.names();
    this.reward = new Column(table.rewardColumn, ColumnNames.shown(names.get(table.rewardColumn)));
    for (int index : table.candidates) {
      String name = names.get(index);
      boolean repeated = !name.isEmpty() && names.all().indexOf(name) < index;
      candidates.add(new Column(index, repeated ? name + " (" + (index + 1) + ")" : name));
    }
    notes.addAll(table.notes);
    table.read(
        row -> {
          if (row.line() < endLine) {
            add(row);
          }
          return row.line() < endLine;
        });
    requireRewards();
    chooseNotations(options);
  }

  List<Text> notes() {
    return notes;
  }

  Optional<Integer> episodeColumn() {
    return table.layout.names().indexOf("episode");
  }

  /** The reward may be for an action, or be written just before the readings that it belongs to. */
  boolean rewardMayComeFirst() {
    return table.holdsReadings || table.layout.names().hasActions();
  }

  /** Reads the same rows, so that totals stay out, as do rows that a logger has since added. */
  void readAgain(Consumer<Row> reader) throws IOException {
    long[] left = {rows};
    table.read(
        row -> {
          if (table.hasReward(row)) {
            reader.accept(row);
            left[0]--;
          }
          return left[0] > 0;
        });
    if (left[0] > 0) {
      throw Refusal.badInput(Text.of("The file changed while it was being read."));
    }
  }

  private void add(Row row) {
    String rewardText = row.cells().get(reward.index);
    if (!table.hasReward(row)) {
      rewardWords += Notation.isGap(rewardText) ? 0 : 1;
      if (!table.isReadingAlone(row) && rowsWithoutReward++ == 0) {
        firstWithoutReward = new Column.Example(row.line(), ColumnNames.shown(rewardText));
      }
      return;
    } else if (row.cutAt() >= 0 && !isLabelledSummary(row) && isCutOff(row)) {
      return;
    } else if (row.lacksCells() && isShifted(row)) {
      throw Refusal.badInput(
          Text.of(
              "Line {0} has fewer cells than those above it, and a number far outside its column's range. If part of the line was lost, delete it. Otherwise add the empty cells.",
              row.line()));
    }
    reward.add(rewardText, row.line());
    for (Column column : candidates) {
      column.add(row.cells().get(column.index), row.line());
    }
    rows++;
    lastLine = row.line();
    summaryRows = isLabelledSummary(row) ? summaryRows + 1 : 0;
    summaryLine = summaryRows == 1 ? row.line() : summaryLine;
  }

  /** Many whole files have no last line end, so a row is left out only on further signs. */
  private boolean isCutOff(Row row) {
    if (rows < LEAST_ROWS_ABOVE_CUT) {
      return false;
    }
    String last = row.cells().get(row.cutAt());
    Optional<Column> cut = numeric().filter(column -> column.index == row.cutAt()).findFirst();
    boolean cellsLost =
        numeric()
            .anyMatch(
                column ->
                    column.index > row.cutAt()
                        && column.gapsSoFar() == 0
                        && row.cells().get(column.index).isEmpty());
    if (cellsLost
        || cut.filter(column -> !column.isConstant() && column.isStump(last)).isPresent()) {
      notes.add(Text.of("The file is cut off inside line {0}, which is left out.", row.line()));
      return true;
    } else if (cut.filter(column -> column.isShort(last)).isPresent()) {
      notes.add(
          Text.of(
              "Line {0} has no line end, and its last number, {1}, is shorter than usual. If the file was cut off there, delete that line.",
              row.line(), ColumnNames.shown(last)));
    }
    return false;
  }

  /** A short row may only have dropped its empty cells, so it is doubted only on further signs. */
  private boolean isShifted(Row row) {
    return rows >= LEAST_ROWS_ABOVE_CUT
        && Cell.of(row.cells().getFirst()).isNumber()
        && numeric()
            .anyMatch(each -> each.gapsSoFar() == 0 && row.cells().get(each.index).isEmpty())
        && numeric().anyMatch(each -> each.isFarOut(row.cells().get(each.index)));
  }

  private static boolean isLabelledSummary(Row row) {
    for (String cell : row.cells()) {
      if (!cell.isEmpty() && Character.isLetter(cell.charAt(0))) {
        return SUMMARY.matcher(cell).matches();
      }
    }
    return false;
  }

  /** The line at which totals begin, known by their label or by their sums; 0 if there are none. */
  private long summaryLine() {
    if (summaryRows > 0) {
      return summaryRows <= MOST_SUMMARY_ROWS && summaryRows < rows ? summaryLine : 0;
    }
    List<Column> filled = numeric().filter(Column::endsInNumber).toList();
    boolean sums = filled.size() >= 2 && filled.stream().allMatch(Column::endsInItsSum);
    return sums && rows > LEAST_ROWS_ABOVE_TOTAL && !reward.isConstant() ? lastLine : 0;
  }

  private void requireRewards() {
    Column.Example first = firstWithoutReward;
    if (first == null && rows == 0) {
      throw Refusal.badInput(Text.of("The table has no rows below its header."));
    } else if (first != null && (rows == 0 || rewardWords > rows + 1)) {
      throw Refusal.badInput(
          Text.of(
              "The reward column {0} must hold numbers, but line {1} has “{2}”.",
              reward.name, first.line(), first.text()));
    } else if (first != null) {
      notes.add(
          Text.of(
              "Rows left out as {0} is not a number there: {1}, the first on line {2}.",
              reward.name, rowsWithoutReward, first.line()));
    }
  }

  private Stream<Column> numeric() {
    return Stream.concat(Stream.of(reward), candidates.stream().filter(column -> !column.isText()));
  }

  private void chooseNotations(TableOptions options) {
    List<Notation> proven =
        numeric().flatMap(column -> column.provenNotation().stream()).distinct().toList();
    Optional<Notation> ofFile =
        Optional.ofNullable(options.decimal())
            .or(() -> proven.size() == 1 ? Optional.of(proven.getFirst()) : Optional.empty());
    numeric().forEach(column -> column.chooseNotation(ofFile, table.layout.impliesPoint()));
  }
}
