package roverlab.web.lessons;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.lesson.Entry;
import roverlab.lesson.Gradebook;
import roverlab.lesson.Rules;
import roverlab.lesson.Tries;
import roverlab.lesson.Try;
import roverlab.people.Person;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.web.runs.RunLabels;

/**
 * One line of a student's work: a run, its entry if it was handed in, and its turn on the robot.
 *
 * @param run null if it has been deleted
 * @param choices its open settings, in short
 */
public record TryRow(
    String id,
    String choices,
    @Nullable Outcome run,
    @Nullable Entry entry,
    @Nullable Outcome onRobot,
    @Nullable Outcome onSimulator) {
  private static final int LONGEST_CHOICES = 200;
  private static final int OTHER_ENTRIES = 20;

  /** Where a run stands. */
  public record Outcome(String id, Status status, Text result) {
    static @Nullable Outcome of(@Nullable RunRecord run) {
      if (run == null) {
        return null;
      }
      Text result =
          run.status() == Status.FINISHED ? RunLabels.result(run) : RunLabels.status(run.status());
      return new Outcome(run.id(), run.status(), result);
    }
  }

  /** Their latest tries, newest first, and then what else they have lately handed in. */
  static List<TryRow> of(Gradebook book, Tries runs, Person student) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    for (Entry entry : book.entriesFor(student).reversed()) {
      if (entry.student().id().equals(student.id())) {
        entries.put(entry.run(), entry);
      }
    }
    Rules rules = book.assignment().rules();
    List<TryRow> rows = new ArrayList<>();
    for (Try each : book.tries(student)) {
      RunRecord run = runs.find(each.run());
      if (run != null) {
        rows.add(
            new TryRow(
                run.id(),
                inShort(rules.choicesIn(Rules.settingsOf(run.setup()))),
                Outcome.of(run),
                entries.remove(run.id()),
                Outcome.of(runs.find(each.onRobot())),
                Outcome.of(runs.find(each.onSimulator()))));
      }
    }
    entries.entrySet().stream()
        .limit(OTHER_ENTRIES)
        .forEach(
            other ->
                rows.add(
                    new TryRow(
                        other.getKey(),
                        inShort(book.choices(other.getValue())),
                        Outcome.of(runs.find(other.getKey())),
                        other.getValue(),
                        null,
                        null)));
    return rows;
  }

  /** Whether it will change without the student doing anything. */
  public boolean isPending() {
    return (entry != null && entry.result() == null)
        || Stream.of(run, onRobot, onSimulator).anyMatch(o -> o != null && !o.status.hasEnded());
  }

  private static String inShort(JsonNode choices) {
    String all =
        Rules.byPath(choices).entrySet().stream()
            .map(
                each -> each.getKey().replaceFirst("^\\w+\\.", "") + " = " + shown(each.getValue()))
            .collect(Collectors.joining(", "));
    return all.length() > LONGEST_CHOICES ? all.substring(0, LONGEST_CHOICES) + "…" : all;
  }

  private static String shown(JsonNode value) {
    if (value.isArray()) {
      return value.valueStream().map(TryRow::shown).collect(Collectors.joining(" ", "[", "]"));
    } else if (value.has("name")) {
      return value.get("name").asText() + (value.has("levels") ? "×" + value.get("levels") : "");
    }
    return value.isNumber() ? Text.plain(value.doubleValue()).words() : value.asText("…");
  }
}
