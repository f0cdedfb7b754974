package roverlab.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Outcome;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.settings.Json;
import roverlab.settings.Names;

/** A run's whole history as a download: streamed, and never sampled. */
public final class History {
  private static final String IMPORTANCE = "importance_";

  /** A history's columns and a step's keys, but for the readings. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "n|t|seconds|episode|action|performed|leftwheel|rightwheel|reward|reward_?rate|contacts?|score|metres|ending|x|y|heading|late|waited|event"
              + "|(level|importance|states)_.*|(levels|next|nextlevels|importance|states|pose|wheels)(\\..*)?",
          Pattern.CASE_INSENSITIVE);

  private record Column(String name, Function<Step, @Nullable Object> value) {}

  private History() {}

  public static void writeJson(RunStore store, RunRecord run, OutputStream stream)
      throws IOException {
    OutputStream out = new BufferedOutputStream(stream, 1 << 15);
    out.write("{\"run\":".getBytes(UTF_8));
    Json.write(run, out);
    out.write(',');
    endWithSteps(store.steps(run, 0), Long.MAX_VALUE, out);
  }

  /**
   * Writes {@code {"steps": […]}}, with up to {@code limit} steps from step {@code after + 1} on.
   */
  public static void writeSteps(
      RunStore store, RunRecord run, long after, int limit, OutputStream stream)
      throws IOException {
    OutputStream out = new BufferedOutputStream(stream, 1 << 15);
    out.write('{');
    endWithSteps(store.steps(run, after), limit, out);
  }

  private static void endWithSteps(StepCursor steps, long limit, OutputStream out)
      throws IOException {
    out.write("\"steps\":[".getBytes(UTF_8));
    try (steps) {
      byte[] line;
      for (long count = 0; count < limit && (line = steps.nextLine()) != null; count++) {
        if (count > 0) {
          out.write(',');
        }
        out.write('\n');
        out.write(line);
      }
    }
    out.write("\n]}\n".getBytes(UTF_8));
    out.flush();
  }

  public static void writeCsv(RunStore store, RunRecord run, OutputStream out) throws IOException {
    List<Column> columns = columns(run.setup().shape());
    if (run.setup().hasOutsideLearner()) {
      columns.add(new Column("waited", step -> step.outcome.waitedSeconds));
    }
    boolean ascii =
        Stream.concat(columns.stream().map(Column::name), run.setup().shape().actions().stream())
            .allMatch(US_ASCII.newEncoder()::canEncode);
    try (Csv csv = ascii ? Csv.plain(out) : Csv.withNames(out);
        StepCursor steps = store.steps(run, 0)) {
      csv.row(columns.stream().map(Column::name).toArray());
      for (Step step = steps.next(); step != null; step = steps.next()) {
        for (Column column : columns) {
          csv.cell(column.value.apply(step));
        }
        csv.endRow();
      }
    }
  }

  /**
   * If these names are those of a history CSV or of steps in JSON, the ones that are neither
   * readings nor added by a user; otherwise none.
   */
  public static List<String> bookkeeping(List<String> names) {
    List<String> sensors =
        names.stream()
            .filter(
                name ->
                    names.contains(
                        name.startsWith("sensors.")
                            ? name.replaceFirst("sensors", "importance")
                            : IMPORTANCE + name))
            .toList();
    return sensors.isEmpty() || !names.contains("action")
        ? List.of()
        : names.stream()
            .filter(name -> !sensors.contains(name) && BOOKKEEPING.matcher(name).matches())
            .toList();
  }

  private static List<Column> columns(Shape shape) {
    List<Column> readings = new ArrayList<>();
    List<Column> perSensor = new ArrayList<>();
    for (int each = 0; each < shape.sensors().size(); each++) {
      int sensor = each;
      String name = shape.sensors().get(sensor).name();
      readings.add(new Column(name, step -> step.sensors.raw[sensor]));
      perSensor.add(new Column("level_" + name, step -> step.sensors.levels[sensor]));
      perSensor.add(new Column(IMPORTANCE + name, step -> step.importance[sensor]));
      perSensor.add(new Column("states_" + name, step -> step.states[sensor]));
    }
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("n", step -> step.n));
    columns.add(new Column("t", step -> step.outcome.endsAt));
    columns.add(new Column("seconds", step -> step.outcome.seconds));
    columns.add(new Column("episode", step -> step.episode));
    columns.addAll(readings);
    columns.add(new Column("action", step -> shape.actions().get(step.action)));
    columns.add(new Column("performed", step -> shape.actions().get(step.outcome.performed)));
    if (shape.continuous()) {
      columns.add(
          new Column("leftWheel", step -> Objects.requireNonNull(step.outcome.wheels).left()));
      columns.add(
          new Column("rightWheel", step -> Objects.requireNonNull(step.outcome.wheels).right()));
    }
    columns.add(new Column("reward", step -> step.outcome.reward));
    columns.add(new Column("reward_rate", step -> step.outcome.rewardRate));
    columns.add(new Column("contact", step -> step.outcome.contact));
    columns.add(new Column("score", step -> step.outcome.score));
    columns.add(new Column("contacts", step -> step.outcome.contacts));
    columns.add(new Column("metres", step -> step.outcome.metres));
    columns.add(
        new Column(
            "ending",
            step ->
                step.outcome.ending == Outcome.Ending.NONE ? null : Names.of(step.outcome.ending)));
    columns.addAll(perSensor);
    columns.add(new Column("x", step -> step.pose == null ? null : step.pose.x()));
    columns.add(new Column("y", step -> step.pose == null ? null : step.pose.y()));
    columns.add(new Column("heading", step -> step.pose == null ? null : step.pose.heading()));
    columns.add(new Column("late", step -> step.outcome.lateSeconds));
    columns.add(new Column("event", step -> step.outcome.event));
    return columns;
  }
}
