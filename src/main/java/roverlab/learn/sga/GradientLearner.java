package roverlab.learn.sga;

import java.util.List;
import java.util.Map;
import roverlab.core.Explained;
import roverlab.core.Learner;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Shape;

/** What both forms of stochastic gradient ascent do alike with their policy. */
abstract class GradientLearner implements Learner, Explained {
  final GradientPolicy policy;

  GradientLearner(Shape shape) {
    policy = GradientPolicy.of(shape);
  }

  @Override
  public void chances(Readings at, double[] into) {
    policy.chances(at, into);
  }

  @Override
  public double[] values(Readings at) {
    return policy.units(at, 0).stream().mapToDouble(GradientPolicy.Unit::weight).toArray();
  }

  @Override
  public List<String> valueNames(Shape shape) {
    return policy.units(shape.newReadings(), 0).stream().map(GradientPolicy.Unit::name).toList();
  }

  @Override
  public Policy policy() {
    return policy.policy();
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy stored) {
    return policy.labels(shape, stored);
  }

  @Override
  public void restore(Policy stored) {
    policy.restore(stored);
  }
}
