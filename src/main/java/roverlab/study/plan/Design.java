package roverlab.study.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.RunDraft;
import roverlab.run.RunRequest;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.Speed;
import roverlab.worker.Work;

/** A plan with its lists expanded into arms, and every setting checked. */
public record Design(Plan plan, List<Arm> arms) {
  public static final int MAX_ARMS = 2000;
  public static final int MAX_RUNS = 100_000;

  /** Of the arms with every setting written out. */
  public static final long MAX_ARMS_BYTES = 8_000_000;

  /** A stored plan grows by some digits when repeats are added. */
  private static final int ROOM_FOR_REPEATS = 8;

  public Design {
    long runs = (long) arms.size() * plan.repeats();
    if (runs > MAX_RUNS) {
      throw Refusal.badField(
          "repeats",
          Text.of(
              "{0} arms with {1} repeats are {2} runs, and a study may have {3}",
              arms.size(), plan.repeats(), runs, MAX_RUNS));
    }
    if (arms.stream().map(arm -> arm.task().getClass()).distinct().count() != 1) {
      throw Refusal.badField("task", Text.of("must be of one type for all arms"));
    }
  }

  public static Design of(JsonNode plan) {
    return of(Settings.read(Plan.class, plan));
  }

  public static Design of(Plan plan) {
    if (Json.write(Settings.write(plan)).getBytes(UTF_8).length
        > Json.MAX_DOCUMENT_BYTES - ROOM_FOR_REPEATS) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of("The JSON is over the limit of {0} bytes.", Json.MAX_DOCUMENT_BYTES));
    }
    return new Design(plan, Expansion.of(plan));
  }

  /** The same arms with more repeats. */
  public Design repeated(int repeats) {
    if (repeats < plan.repeats()) {
      throw Refusal.badField(
          "repeats", Text.of("must be at least the {0} that the study has", plan.repeats()));
    }
    return new Design(
        new Plan(
            plan.name(), plan.task(), plan.arms(), repeats, plan.seed(), plan.record(), plan.on()),
        arms);
  }

  /** Runs are numbered from 0, each repeat of all the arms in turn. */
  public int number(int arm, int repeat) {
    return (repeat - 1) * arms.size() + arm;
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
    return arms.stream().mapToInt(Arm::bins).max().orElse(1);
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

  /** The policy that an arm's runs start from, if any. Refuses one that does not fit the arm. */
  public @Nullable Policy start(Work work, int place) {
    Arm arm = arms.get(place);
    if (arm.from() == null) {
      return null;
    }
    String key = "start " + List.of(work.data(), arm.from(), arm.learner(), arm.task().shape());
    if (work.cache().get(key) instanceof Policy known) {
      return known;
    }
    Policy start = RunDraft.startingPolicy(work, request(place, 1));
    if (start != null) {
      work.cache().put(key, start);
    }
    return start;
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
