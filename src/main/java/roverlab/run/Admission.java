package roverlab.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;

/**
 * Limits how many simulated runs go at once, so that nobody fills the lab and the owner has room.
 */
final class Admission {
  static final int MAX_RUNS_OF_THE_OWNER = 64;
  static final int MAX_RUNS_OF_ALL_OPERATORS = 64;
  static final int MAX_RUNS_PER_OPERATOR = 4;

  private final List<Person> starters = new ArrayList<>();

  /** Takes a place, and returns what gives it back, once however often it is run. */
  synchronized Runnable admit(Person by) {
    boolean owner = by.role() == Role.OWNER;
    int most = owner ? MAX_RUNS_OF_THE_OWNER : MAX_RUNS_PER_OPERATOR;
    if (count(each -> each.account().equals(by.account())) >= most) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "You have {0} simulated runs going, which is the limit. Stop one, or wait.", most));
    } else if (!owner && count(each -> each.role() != Role.OWNER) >= MAX_RUNS_OF_ALL_OPERATORS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "{0} simulated runs are going, which is the limit. Stop one, or wait.",
              MAX_RUNS_OF_ALL_OPERATORS));
    }
    starters.add(by);
    AtomicBoolean released = new AtomicBoolean();
    return () -> {
      if (!released.getAndSet(true)) {
        release(by);
      }
    };
  }

  private long count(Predicate<Person> which) {
    return starters.stream().filter(which).count();
  }

  private synchronized void release(Person by) {
    starters.remove(by);
  }
}
