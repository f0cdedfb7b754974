package roverlab.queue;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.learn.OutsideSettings;
import roverlab.people.Person;
import roverlab.people.Role;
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
  static Turn of(RunRecord run, double seconds, boolean limited, QueueRules rules) {
    RunSetup setup = run.setup();
    return new Turn(
        run.id(),
        run.name(),
        setup.learnerType(),
        setup.owner(),
        setup.study() == null ? null : setup.study().id(),
        limited ? Math.min(seconds, 60 * rules.runLimitMinutes()) : seconds,
        limited);
  }

  /** It can only go while the script that queued it is there. */
  boolean needsScript() {
    return learner.equals(OutsideSettings.TYPE);
  }

  /** Whoever queued it. */
  public Person person() {
    return new Person(owner.id(), owner.name(), limited ? Role.OPERATOR : Role.OWNER);
  }

  /** What the Robot page says while it has the robot. */
  public Text label() {
    return Text.of("A run that {0} started is going.", Person.label(owner));
  }

  /** Turns are counted by account, so that signing out and in again gains none. */
  String account() {
    return Person.accountOf(owner.id());
  }
}
