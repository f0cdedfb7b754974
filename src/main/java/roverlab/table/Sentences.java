package roverlab.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import roverlab.core.Text;
import roverlab.figure.Numbers;
import roverlab.fit.effects.Effect;
import roverlab.fit.effects.StandIn;

/** Puts findings into words. */
record Sentences(Findings found, String reward) {
  /** There are too few rows if a sensor could explain this much of the variance and be missed. */
  private static final double LARGE_SHARE = 0.1;

  private static final double POOR_FIT = 0.5;

  static Text when(int lag) {
    return lag < 0
        ? Text.of("as read after the action, in the next row")
        : lag == 1 ? Text.of("with a delay of 1 row") : Text.of("with a delay of {0} rows", lag);
  }

  boolean tooFewRows() {
    return found.detectable > LARGE_SHARE;
  }

  /** What each named sensor does. */
  List<Text> effects() {
    List<Text> sentences = new ArrayList<>();
    for (Column column : found.named) {
      Effect effect = Objects.requireNonNull(found.effects.get(column));
      String name = ColumnNames.shown(column.name);
      Text read =
          effect.lag() == 0 ? Text.plain(name) : Text.of("{0}, {1}", name, when(effect.lag()));
      switch (effect.shape()) {
        case RISING -> sentences.add(Text.of("{0} rises with {1}.", reward, read));
        case FALLING -> sentences.add(Text.of("{0} falls with {1}.", reward, read));
        case CURVED -> sentences.add(Text.of("{0} follows a curve of {1}.", reward, read));
        case NONE -> {}
      }
      if (effect.whenMissing()) {
        sentences.add(Text.of("{0} differs where {1} has no reading.", reward, name));
      }
      for (int place : effect.partners()) {
        Column partner = found.sensors.get(place);
        if (found.named.indexOf(partner) > found.named.indexOf(column)) {
          sentences.add(
              Text.of(
                  "{0} and {1} matter together, as a pair: what one does depends on the other.",
                  name, ColumnNames.shown(partner.name)));
        }
      }
    }
    return sentences;
  }

  /** What the rows cannot settle. */
  List<Text> doubts(long rows) {
    List<Text> doubts = new ArrayList<>();
    if (found.order.doubt() != null) {
      doubts.add(found.order.doubt());
    }
    for (StandIn each : found.standIns) {
      doubts.add(
          Text.of(
              "{0} can stand in for {1}, and the other way round: either explains {2} about as well.",
              together(each.others()), together(each.named()), reward));
    }
    if (!found.drifting.isEmpty()) {
      doubts.add(
          Text.of(
              "These change slowly along with {0}, and cannot be told from drift: {1}. Unrelated columns often do that over time. If the rows are not in the order of time, use --order independent (on the page, Order of rows).",
              reward, ColumnNames.listed(found.drifting.stream().map(each -> each.name).toList())));
    }
    String share = Numbers.rounded(100 * found.detectable, found.detectable < 0.01 ? 2 : 0);
    if (tooFewRows() && found.named.size() + found.originals.size() < found.sensors.size()) {
      doubts.add(
          Text.of(
              "There are too few rows to tell whether a sensor with importance 0 matters: in {0} rows, one could explain {1}% of the variance of {2} and be missed.",
              rows, share, reward));
    } else if (found.named.isEmpty()) {
      doubts.add(
          Text.of("No sensor explains {0} better than chance would with this many rows.", reward));
    }
    if (!found.named.isEmpty() && found.explained < POOR_FIT) {
      doubts.add(
          Text.of(
              "The sensors explain only {0}% of the variance of {1}. The rest is noise or drift, or is not in the table.",
              Math.round(100 * found.explained), reward));
    }
    return doubts;
  }

  private Text together(List<Integer> places) {
    List<String> names = found.names(places);
    return names.size() == 1
        ? Text.plain(ColumnNames.shown(names.getFirst()))
        : Text.of(
            "{0} and {1} together",
            ColumnNames.listed(names.subList(0, names.size() - 1)),
            ColumnNames.shown(names.getLast()));
  }
}
