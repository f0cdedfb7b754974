package roverlab.study.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Role;
import roverlab.queue.RobotQueue;
import roverlab.store.Place;
import roverlab.worker.Work;

/**
 * What a study will cost, known before it starts.
 *
 * @param robotSeconds what its runs would take on the robot, without the pauses between them; a
 *     rough guess for a task that is counted in episodes
 * @param bytes roughly the disk space that it needs
 */
public record Estimate(int arms, int runs, double robotSeconds, long bytes) {
  private static final int MOST_ARMS_SAMPLED = 64;
  private static final int BYTES_OF_AN_EMPTY_STUDY = 16_384;

  /** Refuses a study that the job's person could not start, whatever else is going on. */
  public static Estimate of(Work work, Design design) {
    Estimate estimate = sampled(work, design);
    estimate.requireRoom(work, design, design.runs());
    return estimate;
  }

  /** Simulates a little of each arm; of very many arms, of some drawn by lot. */
  public static Estimate sampled(Work work, Design design) {
    int arms = design.arms().size();
    List<Integer> places = new ArrayList<>(IntStream.range(0, arms).boxed().toList());
    Collections.shuffle(places, new Random(0));
    Set<Integer> drawn = Set.copyOf(places.subList(0, Math.min(arms, MOST_ARMS_SAMPLED)));
    double seconds = 0;
    double sampledBytes = 0;
    long settings = 0;
    for (int place = 0; place < arms; place++) {
      work.checkpoint();
      seconds += design.arms().get(place).task().expectedSeconds();
      settings += design.arms().get(place).toJson().toString().length();
      // Fetched for every arm, as that is what checks it.
      Policy start = design.start(work, place);
      if (drawn.contains(place)) {
        sampledBytes += new RunSize(work, design, place, start, drawn.size()).bytes();
      }
    }
    int repeats = design.plan().repeats();
    long bytes = (long) (sampledBytes / drawn.size() * arms * repeats);
    return new Estimate(
        arms, design.runs(), seconds * repeats, BYTES_OF_AN_EMPTY_STUDY + settings + bytes);
  }

  /** Refuses unless there is room for so many of its runs, on the disk and in the robot's queue. */
  public void requireRoom(Work work, Design design, int toMake) {
    if (design.plan().on() == Place.ROBOT) {
      if (toMake > RobotQueue.MAX_WAITING) {
        throw Refusal.badField(
            "repeats",
            Text.of("The robot's queue holds at most {0} runs.", RobotQueue.MAX_WAITING));
      } else if (work.person().role() != Role.OWNER
          && toMake > RobotQueue.MAX_WAITING_PER_OPERATOR) {
        throw new Refusal(
            Refusal.Kind.TOO_MANY,
            Text.of(
                "A student may have at most {0} runs waiting.",
                RobotQueue.MAX_WAITING_PER_OPERATOR));
      }
    }
    work.requireRoom((long) ((double) bytes * toMake / runs));
  }

  public Text text() {
    return Text.of(
        "Arms: {0}. Runs: {1}. Robot time: {2}. Disk space: about {3}.",
        arms, runs, Amounts.duration(robotSeconds), Amounts.size(bytes));
  }
}
