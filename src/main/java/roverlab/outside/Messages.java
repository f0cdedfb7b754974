package roverlab.outside;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Shape;
import roverlab.core.Text;

/** What the server itself tells a script. The steps come from {@link roverlab.script.Exchange}. */
final class Messages {
  private Messages() {}

  /** A reading runs from {@code low} to {@code high}, noise included. */
  record Range(String name, double low, double high, int levels) {}

  /** {@code actions} is empty where an action is two wheel speeds. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Opened(
      String type,
      List<Range> sensors,
      List<String> actions,
      double stepSeconds,
      @Nullable Drawing drawing) {
    static Opened of(Opening opening) {
      Shape shape = opening.task().shape();
      return new Opened(
          "opened",
          shape.sensors().stream()
              .map(each -> new Range(each.name(), each.low(), each.greatest(), each.levels()))
              .toList(),
          shape.continuous() ? List.of() : shape.actions(),
          shape.stepSeconds(opening.stepSeconds()),
          opening.drawing() ? Drawing.of(opening.task().scene()) : null);
    }
  }

  /** A run or study has been stored, or has been dropped for having no steps. */
  record Stored(String type, String id) {}

  record Waiting(String type, Text text) {
    Waiting(Text text) {
      this("waiting", text);
    }
  }
}
