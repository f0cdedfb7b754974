package roverlab.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.store.Csv;

/** The marks as a table: a row for each marked entry, with a column for each open setting. */
public final class MarksCsv {
  private static final List<String> COLUMNS =
      List.of("student", "run", "mark", "low", "high", "best", "student_id", "handed_in");

  private MarksCsv() {}

  /** Reads the entries' settings twice, so as to hold only one entry's at a time. */
  public static void write(Gradebook book, OutputStream out) throws IOException {
    List<Entry> marked =
        book.entries().stream()
            .filter(entry -> entry.kind() == Entry.Kind.MARKED && entry.mark() != null)
            .toList();
    Set<Entry> best =
        Set.copyOf(
            Standings.best(marked, Entry.Kind.MARKED, Standings.bestFirst(book.assignment())));
    Rules rules = book.assignment().rules();
    Set<String> settings =
        new LinkedHashSet<>(Rules.byPath(rules.choicesIn(rules.given())).keySet());
    marked.forEach(entry -> settings.addAll(Rules.byPath(book.choices(entry)).keySet()));
    try (Csv csv = Csv.withNames(out)) {
      csv.row(Stream.concat(COLUMNS.stream(), settings.stream()).toArray());
      for (Entry entry : marked) {
        Entry.Result result = Objects.requireNonNull(entry.result());
        csv.cell(entry.student().name());
        csv.cell(entry.run());
        csv.cell(result.mark());
        csv.cell(result.low());
        csv.cell(result.high());
        csv.cell(best.contains(entry));
        csv.cell(entry.student().id());
        csv.cell(entry.handedInAt());
        Map<String, JsonNode> chosen = Rules.byPath(book.choices(entry));
        for (String path : settings) {
          csv.cell(cellOf(chosen.get(path)));
        }
        csv.endRow();
      }
    }
  }

  private static @Nullable Object cellOf(@Nullable JsonNode value) {
    if (value == null) {
      return null;
    }
    return value.isNumber() ? value.numberValue() : value.isArray() ? value : value.asText();
  }
}
