package roverlab.bench.compare;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import roverlab.figure.Numbers;
import roverlab.settings.Json;
import roverlab.study.plan.Design;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.Sample;

/** Rewrites the replication page: each claim of the two papers beside what our runs give. */
final class Replication {
  static final int SEEDS = 200;

  /** Well away from the seeds on which the simulator's defaults were chosen. */
  private static final int FIRST_SEED = 10_001;

  private Replication() {}

  static void write(Path docs) throws IOException {
    DocPage page = new DocPage(docs.resolve("replication.md"));
    WallReplication.write(page);
    ImportanceReplication.write(page);
  }

  /** {@code keys} are a plan's task and arms, in JSON with single quotes. */
  static Design design(String keys, int seeds) {
    String plan = "{%s, 'repeats': %d, 'seed': %d}".formatted(keys, seeds, FIRST_SEED);
    return Design.of(Json.parse(plan.replace('\'', '"')));
  }

  static <T> double median(List<T> runs, ToDoubleFunction<T> measure) {
    return Sample.median(runs.stream().mapToDouble(measure));
  }

  static <T> Interval mean(List<T> runs, ToDoubleFunction<T> measure) {
    return Interval.of(runs.stream().mapToDouble(measure).toArray());
  }

  static <T> double share(List<T> runs, Predicate<T> test) {
    return (double) runs.stream().filter(test).count() / runs.size();
  }

  static String percent(double share) {
    return Numbers.rounded(100 * share, share > 0 && share < 0.01 ? 1 : 0) + "%";
  }

  static String whole(double value) {
    return Numbers.rounded(value, 0).replace('-', '−');
  }

  static String whole(Interval value) {
    return whole(value.mean()) + " ± " + whole(value.halfWidth());
  }

  static List<String> titles(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
