package roverlab.study.statistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/**
 * The answer to a study's question: which arm is best?
 *
 * @param winner the arm that beats every other, if one does
 * @param best the arm with the best mean total
 * @param tied the arms that cannot be told from that one
 * @param repeatsNeeded about how many repeats in all would tell them from it, if that can be said
 */
public record Verdict(
    Text text,
    @Nullable String winner,
    @Nullable String best,
    List<String> tied,
    @Nullable Integer repeatsNeeded) {
  private static final int MOST_NAMED = 3;

  static Verdict none(Text why) {
    return new Verdict(why, null, null, List.of(), null);
  }

  /** The arms come best first, and those with no finished run last. */
  static Verdict of(List<ArmResults> arms, boolean moreIsBetter) {
    ArmResults best = arms.getFirst();
    String name = best.arm().name();
    if (best.finishedRuns() == 0) {
      return none(Text.of("No run has finished, so no arm is best."));
    }
    Map<Long, Double> bestTotals = best.finished().bySeed();
    List<String> unranked = new ArrayList<>();
    List<String> tied = new ArrayList<>();
    List<Contrast> open = new ArrayList<>();
    for (ArmResults other : arms.subList(1, arms.size())) {
      Contrast lead = Contrast.of(bestTotals, other.finished().bySeed());
      if (other.finishedRuns() == 0) {
        unranked.add(other.arm().name());
      } else if (!lead.isReal(arms.size()) || (lead.total().mean() > 0) != moreIsBetter) {
        tied.add(other.arm().name());
        open.add(lead);
      }
    }
    Optional<Contrast> closest =
        open.stream()
            .filter(lead -> lead.freedom() > 0)
            .min(Comparator.comparingDouble(Contrast::clarity));
    OptionalInt repeats =
        closest.map(lead -> lead.repeatsToSettle(arms.size())).orElse(OptionalInt.empty());
    boolean wins = arms.size() > 1 && tied.isEmpty() && unranked.isEmpty();
    Text text;
    if (wins) {
      text = Text.of("{0} is best: it beats every other arm by more than chance explains.", name);
    } else if (!tied.isEmpty()) {
      text =
          Text.of(
              "{0} has the best mean total, but cannot be told from {1}. {2}",
              name, listed(tied), outlook(closest, repeats));
    } else if (unranked.size() < arms.size() - 1) {
      text = Text.of("{0} beats the other arms that have finished a run.", name);
    } else {
      text =
          Text.of(
              "{0} has a mean total of {1}, and there is no other arm to compare it with.",
              name, best.finished().total.interval().brief());
    }
    if (!unranked.isEmpty()) {
      text = Text.of("{0} Not ranked, for want of a finished run: {1}.", text, listed(unranked));
    }
    for (Flawed flawed : best.finished().flaws()) {
      text = Text.of("{0} Note that {1} was {2}.", text, name, flawed.among(best.finishedRuns()));
    }
    return new Verdict(
        text, wins ? name : null, name, tied, repeats.isPresent() ? repeats.getAsInt() : null);
  }

  Verdict soFar() {
    return new Verdict(Text.of("So far: {0}", text), winner, best, tied, repeatsNeeded);
  }

  private static Text outlook(Optional<Contrast> closest, OptionalInt repeats) {
    if (closest.isEmpty()) {
      return Text.of("One run each shows nothing of chance: try 5 repeats or more.");
    }
    return repeats.isPresent()
        ? Text.of("About {0} repeats would settle it.", repeats.getAsInt())
        : Text.of("The closest are so alike that no practical number of repeats would settle it.");
  }

  private static Text listed(List<String> names) {
    String first = String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())));
    return names.size() <= MOST_NAMED
        ? Text.plain(first)
        : Text.of("{0} and {1} more", first, names.size() - MOST_NAMED);
  }
}
