package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.Text;

/** A first reading of a table: which rows are data, which columns hold numbers, and how written. */
final class Survey {
  /** Knots are placed by an even sample of this many rows. */
  static final int SAMPLED_ROWS = 1024;

  private static final Pattern SUMMARY =
      Pattern.compile(
          "(?iu)(grand |sub)?(totals?|totale|totaal|sum|summe|somme|suma|gesamt|average|mean|mittelwert|moyenne|итого|合計|総計|平均|总计|합계) ?:?");

  private static final int LEAST_ROWS_ABOVE_TOTAL = 3;
  private static final int MOST_SUMMARY_ROWS = 3;

  final Column reward;

  /** In the file's order, text and all. */
  final List<Column> candidates = new ArrayList<>();

  /** The rows that have a reward and are no summary. */
  long rows;

  private final Table table;
  private final List<Text> notes = new ArrayList<>();
  private final Rng sampler = Rng.world(0);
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
    this.reward =
        new Column(
            table.rewardColumn(), Header.shown(table.header().names().get(table.rewardColumn())));
    pickCandidates(options);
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

  private void pickCandidates(TableOptions options) {
    Header header = table.header();
    List<String> names = header.names();
    Set<Integer> ignored =
        options.ignore().stream()
            .map(typed -> header.indexOf(typed).orElseThrow(() -> header.noSuchColumn(typed)))
            .collect(Collectors.toSet());
    List<String> ofHistory = header.historySensors();
    for (int index = 0; index < names.size(); index++) {
      boolean wanted = ofHistory.isEmpty() || ofHistory.contains(names.get(index));
      if (wanted && index != reward.index && !ignored.contains(index)) {
        String name = names.get(index);
        boolean repeated = !name.isEmpty() && names.indexOf(name) < index;
        candidates.add(new Column(index, repeated ? name + " (" + (index + 1) + ")" : name));
      }
    }
    if (!ofHistory.isEmpty()) {
      notes.add(Text.of("This is the history of a run, so only its sensors are fitted."));
    }
  }

  private void add(Table.Row row) {
    String rewardText = row.cells().get(reward.index);
    if (!row.hasReward()) {
      rewardWords += Notation.isGap(rewardText) ? 0 : 1;
      if (rowsWithoutReward++ == 0) {
        firstWithoutReward = new Column.Example(row.line(), Header.shown(rewardText));
      }
      return;
    }
    long drawn = rows < SAMPLED_ROWS ? rows : (long) (sampler.nextDouble() * (double) (rows + 1));
    int slot = drawn < SAMPLED_ROWS ? (int) drawn : -1;
    reward.add(rewardText, row.line(), slot);
    for (Column column : candidates) {
      column.add(row.cells().get(column.index), row.line(), slot);
    }
    rows++;
    lastLine = row.line();
    summaryRows = isLabelledSummary(row) ? summaryRows + 1 : 0;
    summaryLine = summaryRows == 1 ? row.line() : summaryLine;
  }

  private static boolean isLabelledSummary(Table.Row row) {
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
    numeric()
        .forEach(
            column -> column.chooseNotation(ofFile, table.header().separator().impliesPoint()));
  }

  /** How many of the sampled rows have a number in all these columns. */
  long sampledComplete(List<Column> columns) {
    return IntStream.range(0, sampled())
        .filter(slot -> columns.stream().noneMatch(column -> column.hasGapInSample(slot)))
        .count();
  }

  int sampled() {
    return (int) Math.min(rows, SAMPLED_ROWS);
  }
}
