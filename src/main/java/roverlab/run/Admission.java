package roverlab.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;

/** Limits how many simulated runs go at once, so that no one person can fill the lab. */
final class Admission {
  static final int MAX_RUNS = 64;
  static final int MAX_RUNS_PER_OPERATOR = 4;

  private final List<String> starters = new ArrayList<>();

  /** Takes a place, and returns what gives it back. */
  synchronized Runnable admit(Person by) {
    if (starters.size() >= MAX_RUNS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "{0} simulated runs are going, which is the limit. Stop one, or wait.", MAX_RUNS));
    } else if (by.role() != Role.OWNER
        && Collections.frequency(starters, by.id()) >= MAX_RUNS_PER_OPERATOR) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "You have {0} simulated runs going, which is the limit. Stop one, or wait.",
              MAX_RUNS_PER_OPERATOR));
    }
    starters.add(by.id());
    return () -> release(by);
  }

  private synchronized void release(Person by) {
    starters.remove(by.id());
  }

  synchronized int total() {
    return starters.size();
  }
}
