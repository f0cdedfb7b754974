package roverlab.study.plan;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.RunRequest;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.Speed;

/** A plan with its lists expanded into arms, and every setting checked. */
public record Design(Plan plan, List<Arm> arms) {
  public static final int MAX_ARMS = 2000;
  public static final int MAX_RUNS = 100_000;

  public Design {
    long runs = (long) arms.size() * plan.repeats();
    if (runs > MAX_RUNS) {
      throw Refusal.badField(
          "repeats",
          Text.of(
              "{0} arms with {1} repeats are {2} runs, and a study may have {3}",
              arms.size(), plan.repeats(), runs, MAX_RUNS));
    }
    if (arms.stream().map(arm -> arm.task().shape().axis()).distinct().count() != 1) {
      throw Refusal.badField("task", Text.of("must be of one type for all arms"));
    }
  }

  public static Design of(JsonNode plan) {
    return of(Settings.read(Plan.class, plan));
  }

  public static Design of(Plan plan) {
    return new Design(plan, Expansion.of(plan));
  }

  public int runs() {
    return arms.size() * plan.repeats();
  }

  /** The same for every arm, so that their runs can be compared in pairs. Repeats count from 1. */
  public long seed(int repeat) {
    return plan.seed() + repeat - 1;
  }

  /** The most minutes or episodes in any of its runs. */
  public int mostBins() {
    return arms.stream().mapToInt(arm -> (int) Math.ceil(arm.task().length())).max().orElse(1);
  }

  public RunRequest request(int place, int repeat) {
    Arm arm = arms.get(place);
    boolean queued = arm.on() == Place.ROBOT;
    return new RunRequest(
        arm.task(),
        arm.learner(),
        arm.name() + " #" + repeat,
        seed(repeat),
        arm.on(),
        Speed.MAX,
        queued,
        arm.from(),
        arm.learning(),
        null);
  }

  /** The plan's name, or else one made from its learners. */
  public String name() {
    if (plan.name() != null) {
      return plan.name();
    }
    List<String> groups = arms.stream().map(Arm::group).distinct().toList();
    return String.join(", ", groups.subList(0, Math.min(groups.size(), 4)))
        + (groups.size() > 4 ? ", …" : "");
  }
}
