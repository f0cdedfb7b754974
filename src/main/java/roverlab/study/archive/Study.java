package roverlab.study.archive;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Settings;
import roverlab.store.Durable;
import roverlab.store.Ids;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.study.plan.Amounts;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.report.Tables;
import roverlab.study.statistics.ArmResults;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.RunRow;

/** An opened study: its design, where it stands, and what its runs have come to so far. */
public final class Study {
  /** Room for the robot's retries, beyond a row for each planned run. */
  private static final int MOST_EXTRA_ROWS = 10_000;

  /**
   * How far a study has got.
   *
   * @param secondsLeft at the pace so far; null unless this process is simulating it
   */
  public record Progress(int done, int planned, @Nullable Double secondsLeft) {
    public Text text() {
      return secondsLeft == null
          ? Text.of("{0} of {1} runs", done, planned)
          : Text.of(
              "{0} of {1} runs, about {2} left", done, planned, Amounts.duration(secondsLeft));
    }
  }

  /** All of a study at one moment; {@code rowBytes} is how much of its rows' file that covers. */
  record Snapshot(
      StudyRecord record,
      long rowBytes,
      List<String> runIds,
      Tables tables,
      ComparisonFigures figures) {}

  private final StudyFolder folder;
  private final Design design;
  private final RowFile rows;
  private final List<ArmResults> results;
  private final BitSet finished = new BitSet();
  private final Set<String> runIds = new LinkedHashSet<>();
  private volatile StudyRecord record;
  private @Nullable Long startedNanos;

  public Study(StudyFolder folder, StudyRecord record, Design design) {
    this.folder = folder;
    this.record = record;
    this.design = design;
    rows = new RowFile(folder.rows(), design.mostBins());
    results = ArmResults.forEach(design.arms());
  }

  public static boolean belongs(RunRecord run, String id) {
    return run.setup().study() != null && run.setup().study().id().equals(id);
  }

  public String id() {
    return folder.id();
  }

  public StudyRecord record() {
    return record;
  }

  public Design design() {
    return design;
  }

  public synchronized Progress progress() {
    int done = finished.cardinality();
    Double left =
        startedNanos == null || done == 0 || record.status().hasEnded()
            ? null
            : Math.ceil((System.nanoTime() - startedNanos) / 1e9 / done * (design.runs() - done));
    return new Progress(done, design.runs(), left);
  }

  /** With differences from the arm at that place. */
  public synchronized Comparison comparison(int baseline) {
    Comparison comparison = Comparison.of(results, baseline);
    int done = finished.cardinality();
    return record.status().hasEnded() && done < design.runs()
        ? comparison.warning(
            Text.of("Only {0} of the {1} planned runs are here.", done, design.runs()))
        : comparison;
  }

  public synchronized ComparisonFigures figures(int baseline) {
    return ComparisonFigures.of(results, comparison(baseline));
  }

  /** Each arm's rows so far, read from disk as they are asked for. */
  public synchronized List<List<RunRow>> rowsByArm() throws IOException {
    rows.flush();
    return List.of(rows.byArm(results.size()));
  }

  public synchronized Tables tables(int baseline) throws IOException {
    return new Tables(design.arms(), comparison(baseline), rowsByArm());
  }

  /** Without {@code withRuns}, the arms' lists of runs are left out. */
  public synchronized StudyReport report(int baseline, boolean withRuns) throws IOException {
    Comparison comparison = comparison(baseline);
    List<List<RunRow>> runs = withRuns ? rowsByArm() : null;
    Map<Object, JsonNode> written = new HashMap<>();
    List<StudyReport.ArmReport> arms = new ArrayList<>();
    for (Arm arm : design.arms()) {
      arms.add(
          new StudyReport.ArmReport(
              comparison.arms().get(arms.size()),
              arm.varied(),
              written.computeIfAbsent(arm.task(), Settings::write),
              written.computeIfAbsent(arm.learner(), Settings::write),
              runs == null ? null : runs.get(arms.size())));
    }
    Progress progress = progress();
    return new StudyReport(
        record,
        progress.done(),
        progress.secondsLeft(),
        comparison.warnings().stream().map(Text::toString).toList(),
        arms);
  }

  StudyFolder folder() {
    return folder;
  }

  /** The runs that have folders of their own, unless those have been deleted. */
  public synchronized List<String> runIds() {
    return List.copyOf(runIds);
  }

  synchronized Snapshot snapshot() throws IOException {
    return new Snapshot(record, rows.bytes(), runIds(), tables(0), figures(0));
  }

  /** Takes in what another process, or an earlier one, has stored. */
  public synchronized void refresh(Supplier<StudyRecord> stored) {
    record = stored.get();
    try {
      rows.readNew(row -> fits(row) && count(row));
    } catch (IOException damaged) {
      // The rows before the damage stand, and the comparison says how many are missing.
    }
  }

  /** A run that already has its row is passed over. */
  public synchronized void add(RowFile.Encoded encoded) throws IOException {
    if (!runIds.contains(encoded.row.id())) {
      rows.append(encoded);
      count(encoded.row);
    }
  }

  /** Makes the rows so far safe from a power cut; runs go on being added meanwhile. */
  public void sync() throws IOException {
    synchronized (this) {
      rows.flush();
    }
    Durable.sync(folder.rows());
  }

  public synchronized void startClock() {
    startedNanos = System.nanoTime();
  }

  /** Stores the rows, then the state. The state holds in memory even if the disk refuses it. */
  public synchronized void become(Status status, @Nullable Text reason) throws IOException {
    StudyRecord next = record.as(status, reason);
    try {
      rows.stopWriting();
      Durable.sync(folder.rows());
    } catch (IOException e) {
      next = record.as(Status.FAILED, Text.of("Its results could not be stored: {0}", e));
    }
    try {
      folder.write(next);
    } finally {
      record = next;
    }
  }

  private boolean fits(RunRow row) {
    return row.arm() >= 0
        && row.arm() < results.size()
        && row.repeat() >= 1
        && row.repeat() <= design.plan().repeats()
        && (row.id() == null || Ids.isId(row.id()))
        && rows.lines() < design.runs() + MOST_EXTRA_ROWS
        && results.get(row.arm()).hasSensors(row.summary().importance().keySet());
  }

  private boolean count(RunRow row) {
    results.get(row.arm()).add(row);
    if (row.status() == Status.FINISHED) {
      finished.set((row.repeat() - 1) * results.size() + row.arm());
    }
    if (row.id() != null) {
      runIds.add(row.id());
    }
    return true;
  }
}
