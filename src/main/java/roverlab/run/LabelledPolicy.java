package roverlab.run;

import java.util.Map;
import org.slf4j.LoggerFactory;
import roverlab.core.Explained;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.store.RunSetup;

/**
 * A policy's tables, and what each holds.
 *
 * @param labels by table; empty for a learner that gives none
 */
public record LabelledPolicy(
    Map<String, double[]> tables, Map<String, Explained.TableLabel> labels) {
  static LabelledPolicy of(RunSetup setup, Policy policy) {
    Map<String, Explained.TableLabel> labels = Map.of();
    try {
      labels = Replay.learnerOf(setup, null).labels(setup.shape(), policy);
    } catch (Refusal fromAnotherLab) {
      LoggerFactory.getLogger(LabelledPolicy.class).debug("Its learner is unknown", fromAnotherLab);
    }
    return new LabelledPolicy(policy.tables(), labels);
  }
}
