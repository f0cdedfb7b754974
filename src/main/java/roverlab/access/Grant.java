package roverlab.access;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.people.Person;

/**
 * One way in.
 *
 * @param person whom it signs in; null for a class code, which only lets people join
 * @param through the class code that a member joined by, and ends with
 * @param created in seconds since 1970; so is {@code expires}, which an owner's link lacks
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
  private static final Duration CLOCK_SLACK = Duration.ofDays(1);

  /** What was handed out. */
  public enum Kind {
    OWNER_LINK,
    CLASS_CODE,
    MEMBER,
    VIEWER_LINK
  }

  public Grant {
    Objects.requireNonNull(id);
    Objects.requireNonNull(kind);
    hashes = List.copyOf(hashes);
  }

  /**
   * One that was made well in the future has lapsed too, or setting the clock back would extend it.
   */
  boolean validAt(long now) {
    return expires == null || (now < expires && created < now + CLOCK_SLACK.toSeconds());
  }
}
