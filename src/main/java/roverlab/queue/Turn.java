package roverlab.queue;

import org.jspecify.annotations.Nullable;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;

/**
 * One run's claim on the robot.
 *
 * @param seconds the robot time that it is expected to take
 * @param limited whether the operators' limit applies to it
 */
public record Turn(
    String id,
    String name,
    String learner,
    RunSetup.Owner owner,
    @Nullable String study,
    double seconds,
    boolean limited) {
  static Turn of(RunRecord run, double seconds, boolean limited) {
    RunSetup setup = run.setup();
    return new Turn(
        run.id(),
        run.name(),
        setup.learnerType(),
        setup.owner(),
        setup.study() == null ? null : setup.study().id(),
        seconds,
        limited);
  }
}
