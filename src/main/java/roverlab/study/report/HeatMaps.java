package roverlab.study.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.figure.HeatMap;
import roverlab.study.plan.Arm;
import roverlab.study.plan.ArmNames;
import roverlab.study.statistics.Comparison;

/** The mean totals of a sweep, laid out by its settings. All its maps share one scale of shades. */
final class HeatMaps {
  private static final int MOST_HEAT_MAPS = 12;

  private HeatMaps() {}

  /**
   * One map for each entry of the plan that lists two settings. With more, the last two are mapped
   * once for each combination of the others.
   */
  static List<HeatMap> of(List<Arm> arms, Comparison comparison) {
    List<Double> ranked =
        comparison.verdict().best() == null
            ? List.of()
            : HeatMap.ranked(
                comparison.arms().stream().mapToDouble(arm -> arm.total().mean()),
                comparison.moreIsBetter());
    Map<Sheet, List<Integer>> sheets =
        IntStream.range(0, arms.size())
            .filter(place -> arms.get(place).varied().size() >= 2)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    place -> Sheet.of(arms.get(place)), LinkedHashMap::new, Collectors.toList()));
    List<HeatMap> maps = new ArrayList<>();
    for (Sheet sheet : sheets.keySet().stream().limit(MOST_HEAT_MAPS).toList()) {
      List<Integer> places = sheets.getOrDefault(sheet, List.of());
      HeatMap.Side down = side(sheet.down, places.stream().map(arms::get));
      HeatMap.Side across = side(sheet.across, places.stream().map(arms::get));
      double[][] totals = new double[down.values().size()][across.values().size()];
      Arrays.stream(totals).forEach(row -> Arrays.fill(row, Double.NaN));
      for (int place : places) {
        Map<String, String> varied = arms.get(place).varied();
        totals[down.values().indexOf(varied.get(sheet.down))][
                across.values().indexOf(varied.get(sheet.across))] =
            comparison.arms().get(place).total().mean();
      }
      Text title = Text.of("{0}: {1}", sheet.name, comparison.totalLabel());
      maps.add(
          new HeatMap(
              "heat-" + (maps.size() + 1),
              title,
              comparison.totalLabel(),
              across,
              down,
              totals,
              ranked));
    }
    return maps;
  }

  private static HeatMap.Side side(String setting, Stream<Arm> arms) {
    return new HeatMap.Side(
        setting, arms.map(arm -> arm.varied().getOrDefault(setting, "")).distinct().toList());
  }

  private record Sheet(String name, String down, String across) {
    static Sheet of(Arm arm) {
      LinkedHashMap<String, String> others = new LinkedHashMap<>(arm.varied());
      String across = others.sequencedKeySet().removeLast();
      String down = others.sequencedKeySet().removeLast();
      return new Sheet(ArmNames.of(arm.group(), others), down, across);
    }
  }
}
