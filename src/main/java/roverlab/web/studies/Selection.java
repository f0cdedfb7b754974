package roverlab.web.studies;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.study.plan.Design;
import roverlab.study.report.ComparisonFigures;
import roverlab.web.http.Call;

/**
 * What a viewer has chosen to see of a comparison.
 *
 * @param baseline the arm that differences are from
 * @param arms those to draw; empty for the best
 * @param from the first row of the table, counted from 0
 */
public record Selection(int baseline, List<Integer> arms, int from) {
  static Selection of(Call call) {
    List<Integer> arms = numbers(call, "arms", 0);
    if (arms.size() > ComparisonFigures.MOST_CURVES) {
      throw Refusal.badInput(
          Text.of("A figure can show at most {0} arms.", ComparisonFigures.MOST_CURVES));
    }
    return new Selection(
        (int) call.query("baseline", 0, 0, Design.MAX_ARMS),
        arms,
        (int) call.query("from", 0, 0, Design.MAX_ARMS));
  }

  /** As the end of an address; empty if nothing was chosen. */
  String query() {
    return baseline == 0 && arms.isEmpty() && from == 0
        ? ""
        : "?baseline=%s&arms=%s&from=%s"
            .formatted(
                baseline,
                arms.stream().map(String::valueOf).collect(Collectors.joining(",")),
                from);
  }

  /** They may be given with commas between, or by repeating the name. */
  static List<Integer> numbers(Call call, String name, int least) {
    return call.queries().getOrDefault(name, List.of()).stream()
        .flatMap(typed -> Arrays.stream(typed.split(",")))
        .filter(typed -> !typed.isBlank())
        .map(typed -> (int) Call.whole(name, typed.strip(), least, Design.MAX_ARMS))
        .distinct()
        .toList();
  }
}
