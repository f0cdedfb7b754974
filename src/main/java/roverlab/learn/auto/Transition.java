package roverlab.learn.auto;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import roverlab.core.Outcome;
import roverlab.core.Shape;
import roverlab.learn.table.StoredPolicy;

/** One step as {@link ModelBasedAuto} remembers it: in full, whichever sensors it is using. */
final class Transition {
  private static final List<Outcome.Ending> ENDINGS =
      List.of(Outcome.Ending.NONE, Outcome.Ending.GOAL, Outcome.Ending.CUT);

  final int[] before;
  final int action;
  final double seconds;
  final double reward;
  final Outcome.Ending ending;
  final int[] after;

  Transition(
      int[] before, int action, double seconds, double reward, Outcome.Ending ending, int[] after) {
    this.before = before;
    this.action = action;
    this.seconds = seconds;
    this.reward = reward;
    this.ending = ending;
    this.after = after;
  }

  /** How many numbers {@link #write} puts. */
  static int width(Shape shape) {
    return 2 * shape.sensors().size() + 4;
  }

  /** Their names, in order. */
  static List<String> columns(Shape shape) {
    List<String> columns = new ArrayList<>();
    shape.sensors().forEach(sensor -> columns.add(sensor.name()));
    columns.addAll(List.of("action", "seconds", "reward", "ending"));
    shape.sensors().forEach(sensor -> columns.add("next " + sensor.name()));
    return columns;
  }

  void write(DoubleBuffer out) {
    Arrays.stream(before).forEach(out::put);
    out.put(action).put(seconds).put(reward).put(ENDINGS.indexOf(ending));
    Arrays.stream(after).forEach(out::put);
  }

  static Transition read(DoubleBuffer in, Shape shape) {
    int[] before = StoredPolicy.state(in, shape);
    int action = StoredPolicy.index(in.get(), shape.actions().size());
    double seconds = in.get();
    double reward = in.get();
    Outcome.Ending ending = ENDINGS.get(StoredPolicy.index(in.get(), ENDINGS.size()));
    return new Transition(before, action, seconds, reward, ending, StoredPolicy.state(in, shape));
  }
}
