package roverlab.study.conduct;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Rng;
import roverlab.core.Text;
import roverlab.queue.RobotQueue;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;
import roverlab.study.archive.Members;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyWriter;
import roverlab.study.plan.Design;
import roverlab.worker.Work;

/** A study whose runs go through the robot's queue: their order, and their rows as they end. */
public final class RobotStudy {
  /** Keeps the order apart from the world's and the learner's use of the same seed. */
  private static final int ORDER_STREAM = 3;

  private RobotStudy() {}

  /**
   * Each block has every arm once, shuffled, so that a sagging battery favours none of them. Only
   * the runs whose numbers are wanted are given.
   */
  public static List<RobotQueue.Entry> entries(Design design, String id, Set<Integer> wanted) {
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
        if (!wanted.contains(design.number(arm, repeat))) {
          continue;
        }
        entries.add(
            new RobotQueue.Entry(
                design.request(arm, repeat), new RunSetup.Membership(id, arm, repeat)));
      }
    }
    return entries;
  }

  /**
   * Where a study stands in the robot's queue.
   *
   * @param waiting how many of its runs are waiting or going
   */
  public record InQueue(int waiting, boolean hasTheRobot) {}

  /**
   * Adds the rows of the runs that took a step and have ended, and stores where it now stands.
   *
   * @param ended the runs to look at; null to look through all that are stored
   */
  public static void update(
      Work work, StudyWriter writer, @Nullable List<String> ended, InQueue queue)
      throws IOException {
    String id = writer.study().id();
    List<String> kept = new ArrayList<>();
    boolean interrupted = false;
    for (String runId : ended == null ? Members.of(work, id, _ -> true) : ended) {
      if (work.store().has(runId)) {
        RunRecord run = work.store().get(runId);
        interrupted |= run.status() == Status.INTERRUPTED;
        if (run.summary() != null && run.summary().steps() > 0) {
          kept.add(runId);
        }
      }
    }
    writer.adopt(kept);
    Study study = writer.study();
    if (study.missing().length == 0) {
      if (study.record().status() != Status.FINISHED) {
        writer.become(Status.FINISHED, null);
      }
    } else if (queue.waiting > 0) {
      writer.become(
          study.runIds().isEmpty() && !queue.hasTheRobot ? Status.QUEUED : Status.RUNNING, null);
    } else {
      writer.become(
          interrupted ? Status.INTERRUPTED : Status.STOPPED,
          Text.of("Some of its runs did not finish, and none is left in the robot's queue."));
    }
  }
}
