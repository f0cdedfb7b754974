package roverlab.access;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.people.Person;

/**
 * One way in.
 *
 * @param person whom it signs in; null for a code, which must first be entered on the sign-in page
 * @param through the class code that a member joined by, and ends with; for a return code, the
 *     member
 * @param created in seconds on the {@link LabClock}; so is {@code expires}, which an owner's link
 *     lacks
 * @param hashes of the secrets that stand for it
 */
public record Grant(
    String id,
    Kind kind,
    @Nullable Person person,
    @Nullable String through,
    long created,
    @Nullable Long expires,
    List<String> hashes) {
  /** What was handed out. */
  public enum Kind {
    OWNER_LINK,
    CLASS_CODE,
    MEMBER,
    VIEWER_LINK,
    /** Gives one student their identity back, once. */
    RETURN_CODE
  }

  public Grant {
    Objects.requireNonNull(id);
    Objects.requireNonNull(kind);
    hashes = List.copyOf(hashes);
  }

  boolean validAt(long now) {
    return expires == null || now < expires;
  }
}
