package roverlab.study.archive;

import java.io.IOException;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Settings;
import roverlab.store.Ids;
import roverlab.store.Place;
import roverlab.store.Status;
import roverlab.study.plan.Amounts;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.statistics.ArmResults;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Results;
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
  record Snapshot(StudyRecord record, long rowBytes, List<String> runIds, Results results) {}

  private record Clock(long startedNanos, int doneBefore) {}

  private final StudyFolder folder;
  private final Design design;
  private final String edition;
  private final RowFile rows;
  private final List<ArmResults> results;
  private final BitSet finished = new BitSet();
  private final Set<String> runIds = new LinkedHashSet<>();
  private StudyRecord record;
  private @Nullable Clock clock;

  /** Has no rows until it is {@link #refresh}ed. */
  Study(StudyFolder folder, StudyRecord record, Design design) {
    this.folder = folder;
    this.record = record;
    this.design = design;
    edition = folder.edition();
    rows = new RowFile(folder, edition, design);
    results = ArmResults.forEach(design.arms());
  }

  public String id() {
    return folder.id();
  }

  /** With its runs as counted now. */
  public synchronized StudyRecord record() {
    return record.counting(progress().done(), design.runs());
  }

  public Design design() {
    return design;
  }

  /** Whatever it counts would outlive this process. */
  public synchronized Progress progress() {
    rows.flush();
    int done = finished.cardinality();
    Double left =
        clock == null || done == clock.doneBefore || record.status().hasEnded()
            ? null
            : Math.ceil(
                (System.nanoTime() - clock.startedNanos)
                    / 1e9
                    / (done - clock.doneBefore)
                    * (design.runs() - done));
    return new Progress(done, design.runs(), left);
  }

  /** The {@link Design#number}s of the runs that have not finished. */
  public synchronized int[] missing() {
    return IntStream.range(0, design.runs()).filter(run -> !finished.get(run)).toArray();
  }

  /** With differences from the arm at that place. */
  public synchronized Results results(int baseline) {
    Comparison comparison = Comparison.of(results, baseline);
    int done = progress().done();
    if (!record.status().hasEnded()) {
      comparison = comparison.soFar();
    } else if (done < design.runs()) {
      comparison =
          comparison.warning(
              Text.of("Only {0} of the {1} planned runs are here.", done, design.runs()));
    }
    return new Results(design.arms(), List.of(rows.byArm()), comparison);
  }

  /** Without {@code withRuns}, the arms' lists of runs are left out. */
  public synchronized StudyReport report(int baseline, boolean withRuns) {
    Results now = results(baseline);
    Comparison comparison = now.comparison();
    // Made as they are written, since the settings of all the arms at once are large as trees.
    List<StudyReport.ArmReport> arms =
        new AbstractList<>() {
          @Override
          public StudyReport.ArmReport get(int place) {
            Arm arm = design.arms().get(place);
            return new StudyReport.ArmReport(
                comparison.arms().get(place),
                arm.varied(),
                Settings.write(arm.task()),
                Settings.write(arm.learner()),
                withRuns ? now.rowsByArm().get(place) : null);
          }

          @Override
          public int size() {
            return design.arms().size();
          }
        };
    return new StudyReport(
        comparison.verdict(), record(), progress().secondsLeft(), comparison.warnings(), arms);
  }

  /** The runs that have folders of their own, unless those have been deleted. */
  public synchronized List<String> runIds() {
    return List.copyOf(runIds);
  }

  StudyFolder folder() {
    return folder;
  }

  /** False once its plan or its rows have been written anew. */
  boolean isCurrent() {
    return edition.equals(folder.edition());
  }

  synchronized Snapshot snapshot() {
    return new Snapshot(record(), rows.bytes(), runIds(), results(0));
  }

  /** Takes in what another process, or an earlier one, has stored. */
  synchronized void refresh(Runnable checkpoint) {
    // The record first: one that says that the study has ended is written after all its rows.
    record = folder.readRecord();
    try {
      rows.readNew(
          row -> {
            checkpoint.run();
            return fits(row) && count(row);
          });
    } catch (IOException damaged) {
      // The rows before the damage stand, and the comparison says how many are missing.
    }
  }

  /** Passes over a run that has its row already, or whose place a finished run has filled. */
  synchronized void add(EncodedRow encoded) throws IOException {
    RunRow row = encoded.row();
    if (fits(row)
        && !runIds.contains(row.id())
        && !finished.get(design.number(row.arm(), row.repeat()))) {
      rows.append(encoded);
      count(row);
    }
  }

  synchronized void flush() {
    rows.flush();
  }

  synchronized void stopWriting() throws IOException {
    rows.stopWriting();
  }

  /** Null if its rows are tidy as they are. */
  synchronized @Nullable StoredRows tidied() {
    return rows.isTidy() ? null : rows.tidied();
  }

  synchronized void restate(StudyRecord next) {
    record = next;
    if (next.status() != Status.RUNNING || next.on() == Place.ROBOT) {
      clock = null;
    } else if (clock == null) {
      clock = new Clock(System.nanoTime(), finished.cardinality());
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
      finished.set(design.number(row.arm(), row.repeat()));
    }
    if (row.id() != null) {
      runIds.add(row.id());
    }
    return true;
  }
}
