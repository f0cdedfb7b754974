package roverlab.web.http;

import java.time.Duration;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.settings.Json;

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
  private final Places parsedBodies = new Places(Limits.BODY_BYTES_PARSED);
  private final Places lists = new Places(Limits.LISTS_OF_GUESTS);
  private final Places ownersLists = new Places(1);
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
  Runnable takeParsedBody(Person by, long bytes) {
    int size = (int) Math.min(bytes, Json.MAX_DOCUMENT_BYTES);
    return isOwner(by) ? () -> {} : parsedBodies.take(by, size, 1, LONGEST_WAIT, busy());
  }

  /** While a list of runs is gathered, which may search them all and take megabytes. */
  Runnable takeList(Person by) {
    return (isOwner(by) ? ownersLists : lists).take(by, 1, Limits.LONGEST_WAIT, busy());
  }

  private static Text busy() {
    return Text.of("The lab is busy with other large requests. Try again in a moment.");
  }

  private static boolean isOwner(Person by) {
    return by.role() == Role.OWNER;
  }
}
