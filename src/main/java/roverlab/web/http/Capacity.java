package roverlab.web.http;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;

/**
 * What requests share, and hold until they are answered. No guest can take all of anything, and the
 * owner always has room. Each method gives the way to let go.
 */
public final class Capacity {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

  private final Places requests = new Places(Limits.REQUESTS_OF_GUESTS);
  private final Places streams = new Places(Limits.STREAMS);
  private final Places ownersStreams = new Places(Limits.STREAMS);
  private final Places arrivingBodies = new Places(Limits.LARGE_BODIES_ARRIVING);
  private final Places parsedBodies = new Places(1);
  private final Places ownersBodies = new Places(1);

  Runnable takeRequest(Person by) {
    int own =
        by.role() == Role.VIEWER
            ? Limits.REQUESTS_OF_A_VIEWER_LINK
            : Limits.REQUESTS_OF_AN_OPERATOR;
    return isOwner(by)
        ? () -> {}
        : requests.take(
            by, own, Duration.ZERO, Text.of("Too many requests. Wait a second, then try again."));
  }

  Runnable takeStream(Person by) {
    Text busy = Text.of("Too many downloads are going already. Try again in a moment.");
    return isOwner(by)
        ? ownersStreams.take(by, Limits.STREAMS, Duration.ZERO, busy)
        : streams.take(by, Limits.STREAMS_OF_A_GUEST, Duration.ZERO, busy);
  }

  /** For as long as a large body arrives, which a slow sender can make long. */
  Runnable takeArrivingBody(Person by) {
    return isOwner(by)
        ? ownersBodies.take(by, 1, LONGEST_WAIT, busy())
        : arrivingBodies.take(by, 1, LONGEST_WAIT, busy());
  }

  /** For the rest of that request, since a body grows tenfold when it is parsed. */
  Runnable takeParsedBody(Person by) {
    return isOwner(by) ? () -> {} : parsedBodies.take(by, 1, LONGEST_WAIT, busy());
  }

  private static Text busy() {
    return Text.of("The lab is busy with other large requests. Try again in a moment.");
  }

  private static boolean isOwner(Person by) {
    return by.role() == Role.OWNER;
  }

  private static final class Places {
    private final int count;
    private final List<String> holders = new ArrayList<>();

    Places(int count) {
      this.count = count;
    }

    synchronized Runnable take(Person by, int mostOfOne, Duration patience, Text refusal) {
      long giveUpAt = System.nanoTime() + patience.toNanos();
      try {
        while (holders.size() >= count
            || Collections.frequency(holders, by.account()) >= mostOfOne) {
          long left = giveUpAt - System.nanoTime();
          if (left <= 0) {
            throw new Refusal(Refusal.Kind.TOO_MANY, refusal);
          }
          TimeUnit.NANOSECONDS.timedWait(this, left);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new Refusal(Refusal.Kind.TOO_MANY, refusal);
      }
      holders.add(by.account());
      return () -> release(by);
    }

    private synchronized void release(Person by) {
      holders.remove(by.account());
      notifyAll();
    }
  }
}
