package roverlab.lesson;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.settings.Names;

/**
 * Each student's best mark, best first. It names no runs, which would tell whose a row is.
 *
 * @param references random play, the given settings and {@code auto}, marked the same way
 * @param outside the best own scores of outside learners, which are not comparable with marks
 * @param waiting entries still to be marked
 */
public record Standings(
    boolean moreIsBetter,
    List<Row> students,
    List<Row> references,
    List<Row> outside,
    long waiting) {

  /**
   * One mark with its 95% interval.
   *
   * @param place equal marks share one; 0 for a reference
   * @param yours whether it is the reader's own
   */
  public record Row(int place, Text name, double mark, double low, double high, boolean yours) {}

  public static Standings of(Gradebook book, Person reader) {
    List<Entry> entries = book.entries();
    Assignment assignment = book.assignment();
    Comparator<Entry> order = bestFirst(assignment);
    List<String> arrivals =
        entries.stream()
            .filter(e -> !e.isReference())
            .map(e -> e.student().id())
            .distinct()
            .toList();
    Function<Entry, Text> name =
        entry ->
            assignment.hideNames()
                ? Text.of("Student {0}", arrivals.indexOf(entry.student().id()) + 1)
                : Person.label(entry.student());
    return new Standings(
        assignment.task().shape().objective().moreIsBetter(),
        ranked(best(entries, Entry.Kind.MARKED, order), name, reader),
        entries.stream()
            .filter(entry -> entry.isReference() && entry.mark() != null)
            .sorted(order)
            .map(entry -> row(0, referenceName(entry.kind()), entry, false))
            .toList(),
        ranked(best(entries, Entry.Kind.OUTSIDE, order), name, reader),
        entries.stream().filter(entry -> entry.result() == null).count());
  }

  /** Students and references in one order. */
  public List<Row> together() {
    Comparator<Row> rising = Comparator.comparingDouble(Row::mark);
    return Stream.concat(students.stream(), references.stream())
        .sorted(moreIsBetter ? rising.reversed() : rising)
        .toList();
  }

  static Comparator<Entry> bestFirst(Assignment assignment) {
    Comparator<Entry> rising = Comparator.comparing(entry -> Objects.requireNonNull(entry.mark()));
    return assignment.task().shape().objective().moreIsBetter() ? rising.reversed() : rising;
  }

  static List<Entry> best(List<Entry> entries, Entry.Kind kind, Comparator<Entry> order) {
    Set<String> seen = new HashSet<>();
    return entries.stream()
        .filter(entry -> entry.kind() == kind && entry.mark() != null)
        .sorted(order)
        .filter(entry -> seen.add(entry.student().id()))
        .toList();
  }

  private static List<Row> ranked(List<Entry> best, Function<Entry, Text> name, Person reader) {
    List<Row> rows = new ArrayList<>();
    for (Entry entry : best) {
      boolean tied = !rows.isEmpty() && Objects.equals(rows.getLast().mark(), entry.mark());
      int place = tied ? rows.getLast().place() : rows.size() + 1;
      rows.add(row(place, name.apply(entry), entry, entry.student().id().equals(reader.id())));
    }
    return rows;
  }

  private static Row row(int place, Text name, Entry entry, boolean yours) {
    Entry.Result result = Objects.requireNonNull(entry.result());
    double mark = Objects.requireNonNull(result.mark());
    return new Row(
        place,
        name,
        mark,
        Objects.requireNonNullElse(result.low(), mark),
        Objects.requireNonNullElse(result.high(), mark),
        yours);
  }

  private static Text referenceName(Entry.Kind kind) {
    return switch (kind) {
      case RANDOM -> Text.of("Random play");
      case GIVEN -> Text.of("The settings as given");
      default -> Text.plain(Names.of(kind));
    };
  }
}
