package roverlab.study.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.run.Flaw;
import roverlab.settings.Names;
import roverlab.store.Csv;
import roverlab.store.RunSummary;
import roverlab.study.plan.Arm;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Difference;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;

/** The numbers behind a comparison as tidy CSV: every row, one observation to a row. */
public final class Tables {
  public static final List<String> NAMES = List.of("arms.csv", "runs.csv", "curves.csv");

  private final List<Arm> arms;
  private final List<List<RunRow>> rowsByArm;
  private final Comparison comparison;

  public Tables(Results results) {
    arms = results.arms();
    rowsByArm = results.rowsByArm();
    comparison = results.comparison();
  }

  /** Writes one of {@link #NAMES}, and leaves the stream open. */
  public void write(String name, OutputStream out) throws IOException {
    try (Csv csv = Csv.withNames(out)) {
      switch (name) {
        case "arms.csv" -> writeArms(csv);
        case "runs.csv" -> writeRuns(csv);
        case "curves.csv" -> writeCurves(csv);
        default -> throw new IllegalArgumentException(name);
      }
    }
  }

  private void writeArms(Csv csv) throws IOException {
    List<String> varied = varied();
    cells(csv, Stream.concat(Stream.of("arm"), varied.stream()).toArray());
    cells(csv, "finished", "unfinished");
    for (String measure : List.of("total", "difference", "final", "metres")) {
      cells(csv, measure, measure + "_low", measure + "_high");
    }
    csv.row("paired", "median_total", "contacts_per_metre", "spinning_share", "real");
    for (int place = 0; place < arms.size(); place++) {
      ArmSummary arm = comparison.arms().get(place);
      Difference difference = arm.difference();
      cells(csv, identity(place, varied));
      cells(csv, arm.finished(), arm.unfinished());
      Interval less = difference == null ? Interval.of() : difference.total();
      for (Interval measure : List.of(arm.total(), less, arm.finalLevel(), arm.metres())) {
        cells(csv, measure.mean(), measure.low(), measure.high());
      }
      csv.row(
          difference == null ? null : difference.paired(),
          arm.medianTotal(),
          arm.contactsPerMetre(),
          arm.spinningShare(),
          difference == null ? null : difference.real());
    }
  }

  private void writeRuns(Csv csv) throws IOException {
    List<String> varied = varied();
    List<String> sensors =
        arms.stream()
            .flatMap(arm -> arm.task().shape().sensors().stream())
            .map(Sensor::name)
            .distinct()
            .toList();
    cells(csv, Stream.concat(Stream.of("arm"), varied.stream()).toArray());
    cells(
        csv,
        "repeat",
        "seed",
        "id",
        "status",
        "steps",
        "seconds",
        "total",
        "final",
        "metres",
        "contacts");
    cells(csv, "turning_share", "battery_volts", "measure");
    cells(
        csv,
        sensors.stream()
            .flatMap(sensor -> Stream.of("importance_" + sensor, "states_" + sensor))
            .toArray());
    csv.row("flaw");
    for (int place = 0; place < arms.size(); place++) {
      Object[] identity = identity(place, varied);
      Shape shape = arms.get(place).task().shape();
      for (RunRow row : rowsByArm.get(place)) {
        RunSummary run = row.summary();
        cells(csv, identity);
        cells(
            csv,
            row.repeat(),
            row.seed(),
            row.id(),
            Names.of(row.status()),
            run.steps(),
            run.seconds());
        cells(csv, run.total(), row.finalLevel(), run.forwardMetres(), run.contacts());
        cells(csv, run.turningShare(), row.batteryVolts(), comparison.arms().get(place).measure());
        for (String sensor : sensors) {
          cells(csv, run.importance().get(sensor), run.states().get(sensor));
        }
        csv.row(Flaw.of(shape, run).map(Names::of).orElse(""));
      }
    }
  }

  private void writeCurves(Csv csv) throws IOException {
    csv.row(
        "arm",
        "repeat",
        "seed",
        "id",
        Names.of(comparison.axis()),
        Names.of(comparison.objective()),
        "reward",
        "partial");
    for (int place = 0; place < arms.size(); place++) {
      String name = arms.get(place).name();
      for (RunRow row : rowsByArm.get(place)) {
        RunSummary run = row.summary();
        for (int bin = 0; bin < run.curve().size(); bin++) {
          Double reward = bin < run.rewardCurve().size() ? run.rewardCurve().get(bin) : null;
          csv.row(
              name,
              row.repeat(),
              row.seed(),
              row.id(),
              bin + 1,
              run.curve().get(bin),
              reward,
              bin >= row.wholeBins());
        }
      }
    }
  }

  private List<String> varied() {
    return arms.stream().flatMap(arm -> arm.varied().keySet().stream()).distinct().toList();
  }

  private Object[] identity(int place, List<String> varied) {
    Arm arm = arms.get(place);
    return Stream.concat(
            Stream.of(arm.name()),
            varied.stream().map(setting -> typed(arm.varied().getOrDefault(setting, ""))))
        .toArray();
  }

  /** As text, a negative number would be taken for a formula and quoted. */
  private static Object typed(String value) {
    return value.matches("-\\d+(\\.\\d+)?") ? Double.valueOf(value) : value;
  }

  private static void cells(Csv csv, @Nullable Object... values) throws IOException {
    for (Object value : values) {
      csv.cell(value);
    }
  }
}
