package roverlab.learn.kernel;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import roverlab.core.Explained.TableLabel;
import roverlab.core.Policy;
import roverlab.core.Text;
import roverlab.learn.table.StoredPolicy;
import roverlab.learn.table.TableLabels;

/** The learner's policy as tables. It holds the visits too, so that learning can go on from it. */
final class StoredFit {
  /** A visit's numbers besides its inputs. */
  private static final int FIELDS = 6;

  /** Far above any return, and small enough to be squared. */
  private static final double LARGEST = 1e140;

  private StoredFit() {}

  static Policy write(Regression fit, Relevance relevance) {
    DoubleBuffer visits =
        DoubleBuffer.allocate(fit.visits.size() * (FIELDS + fit.kernel.weights.length));
    for (Visit visit : fit.visits) {
      visits.put(visit.inputs).put((double) visit.n).put(visit.beginsEpisode ? 1 : 0);
      visits.put(visit.action).put(visit.reward).put(visit.reachedGoal ? 1 : 0).put(visit.target);
    }
    DoubleBuffer weights = DoubleBuffer.allocate(1 + fit.actions * fit.centres).put(fit.level);
    for (double[] own : fit.weights) {
      weights.put(own, 0, fit.centres);
    }
    Map<String, double[]> tables = new TreeMap<>();
    tables.put("visits", visits.array());
    tables.put("centres", Arrays.stream(fit.centreRows, 0, fit.centres).asDoubleStream().toArray());
    tables.put("weights", weights.array());
    tables.put("kernel", fit.kernel.weights.clone());
    tables.put("effects", relevance.effects.clone());
    tables.put("gaps", relevance.gaps.clone());
    tables.put("losses", relevance.losses.clone());
    return new Policy(tables);
  }

  static Map<String, TableLabel> labels(Policy policy, Inputs inputs) {
    List<String> names = TableLabels.rows(inputs.count(), inputs::name);
    List<String> fields = new ArrayList<>(names);
    fields.addAll(List.of("step", "beginsEpisode", "action", "reward", "reachedGoal", "return"));
    List<String> rows =
        TableLabels.rows(policy.table("visits").length / fields.size(), Integer::toString);
    List<String> none = List.of();
    Map<String, TableLabel> labels = new TreeMap<>();
    labels.put(
        "visits",
        new TableLabel(
            Text.of("The steps that it remembers, with each reading scaled from 0 to 1."),
            rows,
            fields));
    labels.put(
        "centres",
        new TableLabel(
            Text.of("The rows of visits that it compares a situation with."), none, none));
    labels.put(
        "weights",
        new TableLabel(
            Text.of(
                "A value that all actions share, and then each action's weight for each centre."),
            none,
            none));
    labels.put(
        "kernel",
        new TableLabel(
            Text.of("How much each input counts in telling situations apart."), none, names));
    labels.put(
        "effects",
        new TableLabel(
            Text.of("The mean squared change in Q when an input is given a false value."),
            none,
            names));
    labels.put(
        "gaps", new TableLabel(Text.of("The mean squared change in that input."), none, names));
    labels.put(
        "losses",
        new TableLabel(Text.of("The mean value lost by acting on that false input."), none, names));
    return labels;
  }

  static void read(Policy policy, Regression fit, Relevance relevance) {
    List.of("visits", "weights").forEach(name -> policy.requireWithin(name, -LARGEST, LARGEST));
    List.of("kernel", "gaps", "losses").forEach(name -> policy.requireWithin(name, 0, LARGEST));
    policy.requireWithin("effects", 0, LARGEST * LARGEST);
    double[] kernel = new double[fit.kernel.weights.length];
    policy.copyInto("kernel", kernel);
    policy.copyInto("effects", relevance.effects);
    policy.copyInto("gaps", relevance.gaps);
    policy.copyInto("losses", relevance.losses);
    double[] centres = policy.table("centres");
    double[] visits = policy.table("visits");
    int width = FIELDS + kernel.length;
    if (centres.length > Regression.MOST_CENTRES
        || visits.length % width != 0
        || !Memory.canResume(visits.length / width)) {
      throw Policy.misfit();
    }
    fit.reset(visits(DoubleBuffer.wrap(visits), kernel.length, fit.actions), new Kernel(kernel));
    for (double row : centres) {
      fit.addCentre(StoredPolicy.index(row, fit.visits.size()));
    }
    DoubleBuffer weights = DoubleBuffer.allocate(1 + fit.actions * fit.centres);
    policy.copyInto("weights", weights.array());
    fit.level = weights.get();
    for (double[] own : fit.weights) {
      weights.get(own, 0, fit.centres);
    }
  }

  private static List<Visit> visits(DoubleBuffer in, int inputCount, int actions) {
    List<Visit> visits = new ArrayList<>();
    while (in.hasRemaining()) {
      double[] inputs = new double[inputCount];
      in.get(inputs);
      Visit visit = new Visit((long) in.get(), inputs, in.get() != 0);
      visit.action = StoredPolicy.index(in.get(), actions);
      visit.reward = in.get();
      visit.reachedGoal = in.get() != 0;
      visit.target = in.get();
      visits.add(visit);
    }
    return visits;
  }
}
