package roverlab.access;

import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;
import roverlab.people.Departure;
import roverlab.people.Departure.Cause;
import roverlab.people.Departures;
import roverlab.people.Person;
import roverlab.people.Role;

/** Announces who has left, also when time ran out or another process revoked their sign-in. */
public final class Attendance implements AutoCloseable {
  private static final Duration CHECK_EVERY = Duration.ofMillis(100);

  private final Access access;
  private final Departures departures;
  private volatile Set<String> present = Set.of();
  private final Thread checker =
      Thread.ofPlatform().name("attendance").daemon().unstarted(this::checkAlways);

  private Attendance(Access access, Departures departures) {
    this.access = access;
    this.departures = departures;
  }

  /** Begins by announcing that everyone who is not signed in now is gone. */
  public static Attendance keep(Access access, Departures departures) {
    Attendance attendance = new Attendance(access, departures);
    access.onChange(attendance::check);
    attendance.check();
    Set<String> here = attendance.present;
    departures.announce(new Departure(id -> !here.contains(id), Cause.GONE_AFTER_RESTART));
    attendance.checker.start();
    return attendance;
  }

  @Override
  public void close() {
    checker.interrupt();
  }

  /** Tells it again, if they have left: a request of theirs may have started work meanwhile. */
  public void recheck(Person person) {
    if (person.role() == Role.OPERATOR && !present.contains(person.id())) {
      check();
      if (!present.contains(person.id())) {
        departures.announce(Departure.of(person.id(), causeFor(person.id())));
      }
    }
  }

  private synchronized void check() {
    Set<String> before = present;
    present = access.students().present().map(Grant::id).collect(Collectors.toSet());
    before.stream()
        .filter(id -> !present.contains(id))
        .collect(Collectors.groupingBy(this::causeFor, Collectors.toSet()))
        .forEach((cause, ids) -> departures.announce(new Departure(ids::contains, cause)));
  }

  private Cause causeFor(String id) {
    return access.students().whyEnded(grant -> grant.id().equals(id)).orElse(Cause.REVOKED);
  }

  private void checkAlways() {
    while (true) {
      try {
        Thread.sleep(CHECK_EVERY);
        if (!present.isEmpty()) {
          check();
        }
        access.noteTime();
      } catch (InterruptedException closing) {
        return;
      } catch (RuntimeException e) {
        LoggerFactory.getLogger(Attendance.class).error("Attendance could not be checked", e);
      }
    }
  }
}
