package roverlab.study.conduct;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roverlab.core.Rng;
import roverlab.core.Text;
import roverlab.queue.RobotQueue;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;
import roverlab.study.archive.RowFile;
import roverlab.study.archive.Study;
import roverlab.study.plan.Design;
import roverlab.study.statistics.RunRow;

/** A study whose runs go through the robot's queue: their order, and their rows as they end. */
public final class RobotStudy {
  /** Keeps the order apart from the world's and the learner's use of the same seed. */
  private static final int ORDER_STREAM = 3;

  private RobotStudy() {}

  /** Each block has every arm once, shuffled, so that a sagging battery favours none of them. */
  public static List<RobotQueue.Entry> entries(Design design, String id) {
    Rng rng = Rng.world(Rng.hash(design.plan().seed(), ORDER_STREAM));
    List<RobotQueue.Entry> entries = new ArrayList<>();
    for (int repeat = 1; repeat <= design.plan().repeats(); repeat++) {
      List<Integer> block =
          IntStream.range(0, design.arms().size())
              .boxed()
              .collect(Collectors.toCollection(ArrayList::new));
      for (int last = block.size() - 1; last > 0; last--) {
        Collections.swap(block, last, rng.nextInt(last + 1));
      }
      for (int arm : block) {
        entries.add(
            new RobotQueue.Entry(
                design.request(arm, repeat), new RunSetup.Membership(id, arm, repeat)));
      }
    }
    return entries;
  }

  /**
   * Adds the rows of those runs that took a step and have ended, and stores where it now stands.
   */
  public static void update(Study study, List<RunRecord> runs, boolean waiting, boolean hasTheRobot)
      throws IOException {

    boolean interrupted = false;
    for (RunRecord run : runs) {
      RunSetup.Membership place = run.setup().study();
      interrupted |= run.status() == Status.INTERRUPTED;
      if (place != null && run.summary() != null && run.summary().steps() > 0) {
        study.add(new RowFile.Encoded(RunRow.of(place.arm(), place.repeat(), run)));
      }
    }
    Status status = interrupted ? Status.INTERRUPTED : Status.STOPPED;
    Text reason = null;
    if (study.progress().done() == study.design().runs()) {
      status = Status.FINISHED;
    } else if (waiting) {
      status = study.runIds().isEmpty() && !hasTheRobot ? Status.QUEUED : Status.RUNNING;
    } else {
      reason = Text.of("Some of its runs did not finish, and none is left in the robot's queue.");
    }
    if (!runs.isEmpty() || status != study.record().status()) {
      study.become(status, reason);
    }
  }
}
