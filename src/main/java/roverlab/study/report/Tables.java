package roverlab.study.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Sensor;
import roverlab.settings.Names;
import roverlab.store.Csv;
import roverlab.store.RunSummary;
import roverlab.study.plan.Arm;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Difference;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.RunRow;

/** The numbers behind a comparison as tidy CSV: every row, one observation to a row. */
public record Tables(List<Arm> arms, Comparison comparison, List<List<RunRow>> rowsByArm) {
  public static final List<String> NAMES = List.of("arms.csv", "runs.csv", "curves.csv");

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
    csv.row("paired", "median_total", "contacts_per_metre", "spinning_share");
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
          arm.spinningShare());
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
    csv.row(
        sensors.stream()
            .flatMap(sensor -> Stream.of("importance_" + sensor, "states_" + sensor))
            .toArray());
    for (int place = 0; place < arms.size(); place++) {
      Object[] identity = identity(place, varied);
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
        csv.endRow();
      }
    }
  }

  private void writeCurves(Csv csv) throws IOException {
    boolean minutes = comparison.moreIsBetter();
    csv.row(
        "arm",
        "repeat",
        "seed",
        "id",
        minutes ? "minute" : "episode",
        minutes ? "score" : "actions",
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
