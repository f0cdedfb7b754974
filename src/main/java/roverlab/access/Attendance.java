package roverlab.access;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;
import roverlab.people.Departure;
import roverlab.people.Departure.Cause;
import roverlab.people.Departures;

/** Announces who has left, also when time ran out or another process revoked their sign-in. */
public final class Attendance implements AutoCloseable {
  private static final Duration CHECK_EVERY = Duration.ofMillis(100);

  private final Access access;
  private final Departures departures;
  private final Set<Grant> present = new HashSet<>();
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
    Set<String> here = access.validIds();
    departures.announce(new Departure(id -> !here.contains(id), Cause.GONE_AFTER_RESTART));
    attendance.checker.start();
    return attendance;
  }

  @Override
  public void close() {
    checker.interrupt();
  }

  private synchronized void check() {
    Set<Grant> members = access.members();
    present.removeAll(members);
    present.stream()
        .collect(
            Collectors.groupingBy(
                access::whyEnded, Collectors.mapping(Grant::id, Collectors.toSet())))
        .forEach((cause, ids) -> departures.announce(new Departure(ids::contains, cause)));
    present.clear();
    present.addAll(members);
  }

  private void checkAlways() {
    while (true) {
      try {
        Thread.sleep(CHECK_EVERY);
        check();
      } catch (InterruptedException closing) {
        return;
      } catch (RuntimeException e) {
        LoggerFactory.getLogger(Attendance.class).error("Attendance could not be checked", e);
      }
    }
  }
}
