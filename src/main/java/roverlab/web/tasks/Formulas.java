package roverlab.web.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.formula.Formula;
import roverlab.formula.Mistake;
import roverlab.task.FormulaNames;
import roverlab.web.form.SettingsForm;

/** A custom task's formulas as typed so far. Each is checked by itself, whatever else is wrong. */
public final class Formulas {
  public static final List<String> KEYS = List.of("reward", "score", "until");

  /** Characters shown on either side of a mistake. */
  private static final int CONTEXT = 30;

  /** The part of a formula that is at fault, and what surrounds it. */
  public record Excerpt(String before, String fault, String after) {}

  private final JsonNode task;
  private final List<String> sensors;
  private final Map<String, Mistake> mistakes = new LinkedHashMap<>();

  Formulas(JsonNode task) {
    this.task = task;
    sensors =
        task.path("sensors")
            .valueStream()
            .flatMap(sensor -> Formula.asName(sensor.path("name").asText()).stream())
            .distinct()
            .toList();
    for (String key : KEYS) {
      try {
        if (!task.path(key).asText("").isBlank()) {
          FormulaNames.parse(task.path(key).asText(), sensors);
        }
      } catch (Mistake mistake) {
        mistakes.put(key, mistake);
      }
    }
  }

  public List<String> sensors() {
    return sensors;
  }

  public @Nullable Excerpt excerpt(String key) {
    Mistake mistake = mistakes.get(key);
    if (mistake == null) {
      return null;
    }
    String text = task.path(key).asText();
    int start = Math.min(mistake.start(), text.length());
    int end = Math.clamp(mistake.end(), start, text.length());
    return new Excerpt(
        text.substring(Math.max(0, start - CONTEXT), start),
        start == end ? " " : text.substring(start, end),
        text.substring(end, Math.min(text.length(), end + CONTEXT)));
  }

  /** Shows their mistakes in a form whose task is at {@code task}. */
  public void showMistakesIn(SettingsForm<?> form) {
    mistakes.forEach(
        (key, mistake) -> form.refused(Refusal.badField("task." + key, mistake.text())));
  }
}
