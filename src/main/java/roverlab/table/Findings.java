package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.figure.Figure;
import roverlab.fit.effects.Effect;
import roverlab.fit.effects.Effects;
import roverlab.fit.effects.Sample;
import roverlab.fit.effects.Search;
import roverlab.fit.effects.StandIn;
import roverlab.fit.effects.Timing;

/** What a search of a table's rows found. It keeps none of the rows. */
final class Findings {
  /** Columns with gaps are fitted only while they leave this share of the rows complete. */
  private static final double LEAST_COMPLETE_SHARE = 0.1;

  private static final int MOST_PLOTS = 24;

  /** Effects and stand-ins refer to sensors by their places here. */
  final List<Column> sensors;

  /** The named sensors, the most important first. */
  final List<Column> named;

  final Map<Column, Effect> effects = new HashMap<>();

  /** For each sensor that repeats an earlier one, that one. */
  final Map<Column, Column> originals = new HashMap<>();

  /** Those whose gaps would leave too few complete rows for coefficients. */
  final List<Column> tooEmpty = new ArrayList<>();

  final List<StandIn> standIns;
  final List<Column> drifting;
  final List<Figure> plots;
  final OrderGuess order;
  final double explained;
  final double detectable;
  final long rowsSearched;

  /** Whether rows with a gap were left out. */
  final boolean onCompleteRows;

  /**
   * A missing reading may be the signal, so all rows are searched first. Where it is not, and a
   * column with gaps matters, only complete rows can judge it fairly against the others.
   */
  Findings(Survey survey, List<Column> sensors, @Nullable RowOrder told, Runnable checkpoint)
      throws IOException {
    this.sensors = sensors;
    Sample sample = Stretches.of(survey, sensors);
    rowsSearched =
        IntStream.range(0, sample.weight.length).filter(i -> sample.weight[i] > 0).count();
    OrderGuess guess =
        told == null
            ? OrderGuess.of(survey.reward, sensors, sample, survey.rows)
            : new OrderGuess(told, null);
    Timing guessed =
        guess.order() == RowOrder.INDEPENDENT
            ? Timing.INDEPENDENT
            : survey.rewardMayComeFirst() ? Timing.ACTIONS : Timing.SERIES;
    int[] gaps = dropTheEmptiest(sample);
    Effects first = Search.of(sample, _ -> true, guessed, checkpoint);
    Optional<Sweep> sweep =
        told == null && guessed == Timing.SERIES
            ? Sweep.of(sensors, sample, first, checkpoint)
            : Optional.empty();
    order = sweep.map(each -> OrderGuess.sortedBy(each.setting())).orElse(guess);
    Timing timing = sweep.isPresent() ? Timing.INDEPENDENT : guessed;
    Effects all = sweep.map(Sweep::effects).orElse(first);
    boolean gapsMatter = places().anyMatch(i -> all.of(i).filter(Effect::whenMissing).isPresent());
    Effects complete =
        gapsMatter || countComplete(sample, gaps) == rowsSearched
            ? null
            : Search.of(sample, row -> gaps[row] == 0, timing, checkpoint);
    Effects found = complete != null && namesAPatchyColumn(complete) ? complete : all;
    onCompleteRows = !found.equals(all);
    for (int sensor = 0; sensor < sensors.size(); sensor++) {
      Column column = sensors.get(sensor);
      found.of(sensor).ifPresent(effect -> effects.put(column, effect));
      if (found.original(sensor) != sensor) {
        originals.put(column, sensors.get(found.original(sensor)));
      }
    }
    named =
        sensors.stream()
            .filter(effects::containsKey)
            .sorted(Comparator.comparingDouble(column -> -importance(column)))
            .toList();
    standIns = found.standIns();
    drifting = found.drifting().stream().map(sensors::get).toList();
    explained = found.explained();
    detectable = found.detectable();
    EffectPlots drawing = new EffectPlots(found, sensors, survey.reward);
    plots = named.stream().limit(MOST_PLOTS).flatMap(drawing::of).toList();
  }

  private IntStream places() {
    return IntStream.range(0, sensors.size());
  }

  private boolean namesAPatchyColumn(Effects found) {
    return places().anyMatch(i -> isPatchy(sensors.get(i)) && found.of(i).isPresent());
  }

  /** Whether its gaps cost the regression rows. */
  boolean isPatchy(Column column) {
    return column.gaps() > 0 && !column.isConstant() && !tooEmpty.contains(column);
  }

  /** Returns how many gaps each row has in the columns that remain. */
  private int[] dropTheEmptiest(Sample sample) {
    int[] gaps = new int[sample.weight.length];
    List<Integer> patchy =
        places()
            .filter(i -> isPatchy(sensors.get(i)))
            .boxed()
            .sorted(Comparator.comparingLong(i -> -sensors.get(i).gaps()))
            .toList();
    patchy.forEach(sensor -> countGaps(sample.sensors[sensor], 1, gaps));
    for (int emptiest : patchy) {
      long complete = countComplete(sample, gaps);
      if (complete >= sensors.size() - tooEmpty.size() + 2
          && complete >= LEAST_COMPLETE_SHARE * (double) rowsSearched) {
        break;
      }
      tooEmpty.add(sensors.get(emptiest));
      countGaps(sample.sensors[emptiest], -1, gaps);
    }
    return gaps;
  }

  private static void countGaps(float[] readings, int each, int[] gaps) {
    for (int row = 0; row < gaps.length; row++) {
      gaps[row] += Float.isNaN(readings[row]) ? each : 0;
    }
  }

  private static long countComplete(Sample sample, int[] gaps) {
    return IntStream.range(0, gaps.length)
        .filter(i -> sample.weight[i] > 0 && gaps[i] == 0)
        .count();
  }

  double importance(Column column) {
    Effect effect = effects.get(column);
    return effect == null ? 0 : effect.importance();
  }

  List<String> names(List<Integer> places) {
    return places.stream().map(place -> sensors.get(place).name).toList();
  }

  /** Those that could take its place, or whose place it could take, alone or with others. */
  List<String> substitutes(Column column) {
    int place = sensors.indexOf(column);
    List<Integer> others = new ArrayList<>();
    for (StandIn each : standIns) {
      others.addAll(
          each.named().contains(place)
              ? each.others()
              : each.others().contains(place) ? each.named() : List.of());
    }
    if (effects.containsKey(column)) {
      places().filter(i -> column.equals(originals.get(sensors.get(i)))).forEach(others::add);
    }
    return names(others.stream().distinct().sorted().toList());
  }
}
