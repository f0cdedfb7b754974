package roverlab.people;

import java.util.function.Predicate;
import roverlab.core.Text;

/**
 * People who have left the lab at one moment. A whole class leaves in one departure, so that no
 * classmate's run starts in between.
 */
public record Departure(Predicate<String> personIds, Cause cause) {
  /** Why they left. */
  public enum Cause {
    SIGNED_OUT,
    REMOVED,
    CLASS_ENDED,
    CLASS_EXPIRED,
    /** By {@code roverlab link --revoke-all}. */
    REVOKED,
    /** Their sign-in ended while the lab was not running. */
    GONE_AFTER_RESTART
  }

  public static Departure of(String personId, Cause cause) {
    return new Departure(personId::equals, cause);
  }

  /** The owner never leaves. */
  public boolean includes(String personId) {
    return !personId.equals(Person.OWNER.id()) && personIds.test(personId);
  }

  /** Why their work was stopped or withdrawn. */
  public Text reason() {
    return switch (cause) {
      case SIGNED_OUT -> Text.of("The student signed out.");
      case REMOVED -> Text.of("The owner signed the student out.");
      case CLASS_ENDED, CLASS_EXPIRED -> Text.of("The class has ended.");
      case REVOKED, GONE_AFTER_RESTART -> Text.of("The student's sign-in has ended.");
    };
  }
}
