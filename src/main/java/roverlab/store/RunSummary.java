package roverlab.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.core.Tally;

/**
 * What a run came to: enough to list and compare it without reading its steps.
 *
 * @param seconds robot time
 * @param curve score per minute or actions per episode; {@code total} is its sum
 * @param rewardCurve the learner's own reward over the same bins
 * @param partialEnd the last bin is an unfinished minute or episode
 * @param turningShare the share of the last 10 minutes spent turning on the spot
 * @param importance at the run's end, null where undefined; so is {@code states}
 * @param minutesStuck minutes spent pushing on something and getting nowhere
 * @param episodesCutOff episodes that ended short of their goal
 */
public record RunSummary(
    long steps,
    double seconds,
    double total,
    @JsonDeserialize(using = Curve.Reader.class) List<Double> curve,
    @JsonDeserialize(using = Curve.Reader.class) List<Double> rewardCurve,
    boolean partialEnd,
    long contacts,
    double forwardMetres,
    double turningShare,
    Map<String, @Nullable Double> importance,
    Map<String, Integer> states,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) int minutesStuck,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) int episodesCutOff) {
  private static final int LAST_MINUTES = 10;
  private static final double SPINNING_SHARE = 0.7;
  private static final int CONTACTS_OF_A_STUCK_MINUTE = 30;
  private static final double METRES_OF_A_STUCK_MINUTE = 1;

  /** Sums up a tally, with each sensor's importance and state count. */
  public static RunSummary of(
      Shape shape, Tally tally, IntToDoubleFunction importanceOf, IntUnaryOperator statesOf) {
    List<Double> curve = new ArrayList<>();
    List<Double> rewardCurve = new ArrayList<>();
    double total = 0;
    long contacts = 0;
    double metres = 0;
    int stuck = 0;
    int cutOff = 0;
    for (Tally.Bin bin : tally.bins()) {
      double value = Digits.micro(tally.curveValue(bin));
      curve.add(value);
      rewardCurve.add(Digits.micro(bin.reward));
      total += value;
      contacts += bin.contacts;
      metres += bin.metres;
      stuck += shape.axis() == Shape.Axis.MINUTE && isStuck(bin) ? 1 : 0;
      cutOff += bin.cutOff ? 1 : 0;
    }
    Map<String, @Nullable Double> importance = new LinkedHashMap<>();
    Map<String, Integer> states = new LinkedHashMap<>();
    for (int sensor = 0; sensor < shape.sensors().size(); sensor++) {
      String name = shape.sensors().get(sensor).name();
      importance.put(name, Digits.fourOrNull(importanceOf.applyAsDouble(sensor)));
      states.put(name, statesOf.applyAsInt(sensor));
    }
    return new RunSummary(
        tally.steps(),
        Digits.micro(tally.seconds()),
        Digits.micro(total),
        curve,
        rewardCurve,
        tally.endsPartial(),
        contacts,
        Digits.micro(metres),
        Digits.micro(turningShare(shape, tally.bins())),
        importance,
        states,
        stuck,
        cutOff);
  }

  private static boolean isStuck(Tally.Bin minute) {
    return minute.contacts > Math.min(CONTACTS_OF_A_STUCK_MINUTE, minute.steps / 2)
        && Math.abs(minute.metres) < METRES_OF_A_STUCK_MINUTE;
  }

  /** Sums up stored steps, of which {@code last} is the last, if there were any. */
  public static RunSummary of(Shape shape, Tally tally, @Nullable Step last) {
    return of(
        shape,
        tally,
        sensor -> last == null ? Double.NaN : last.importance[sensor],
        sensor -> last == null ? shape.sensors().get(sensor).levels() : last.states[sensor]);
  }

  public static RunSummary empty(Shape shape) {
    return of(shape, new Tally(shape), null);
  }

  public boolean spins() {
    return turningShare > SPINNING_SHARE;
  }

  private static double turningShare(Shape shape, List<Tally.Bin> bins) {
    if (!shape.measures().contains(Shape.Measure.TURNING)) {
      return 0;
    }
    double turning = 0;
    double all = 0;
    for (int action = 0; action < shape.wheels().size(); action++) {
      boolean turn = shape.wheels().get(action).turnsOnTheSpot();
      for (Tally.Bin bin : bins.subList(Math.max(0, bins.size() - LAST_MINUTES), bins.size())) {
        all += bin.actionSeconds[action];
        turning += turn ? bin.actionSeconds[action] : 0;
      }
    }
    return all == 0 ? 0 : turning / all;
  }
}
