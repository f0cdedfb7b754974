package roverlab.access;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.people.Departure.Cause;

/**
 * What {@code access/grants.json} holds.
 *
 * @param plainHttp whether the owner lets the class and viewers use plain HTTP
 * @param closed the class codes that let nobody new join
 * @param left the latest students to have left, oldest first
 */
record Grants(
    int format,
    boolean plainHttp,
    LabClock.@Nullable Reading clock,
    List<Grant> grants,
    List<String> closed,
    List<Leaver> left) {
  static final int FORMAT = 1;
  static final Grants NONE = new Grants(FORMAT, false, null, List.of(), List.of(), List.of());
  private static final int LEAVERS_KEPT = 500;

  /** A student's grant that has ended. It signs nobody in, but says who they were. */
  record Leaver(Grant grant, Cause cause) {
    Leaver {
      Objects.requireNonNull(grant);
      Objects.requireNonNull(cause);
    }
  }

  Grants {
    grants = List.copyOf(grants);
    closed = List.copyOf(Objects.requireNonNullElse(closed, List.of()));
    left = List.copyOf(Objects.requireNonNullElse(left, List.of()));
  }

  /** In place of any other with its id, ended or not. */
  Grants with(Grant grant) {
    return new Grants(
        format,
        plainHttp,
        clock,
        Stream.concat(grants.stream().filter(old -> !old.id().equals(grant.id())), Stream.of(grant))
            .toList(),
        closed,
        left.stream().filter(leaver -> !leaver.grant().id().equals(grant.id())).toList());
  }

  Grants without(Predicate<Grant> ended, Cause cause) {
    List<Grant> kept = grants.stream().filter(ended.negate()).toList();
    List<Leaver> leavers =
        Stream.concat(
                left.stream(),
                grants.stream()
                    .filter(ended.and(grant -> grant.kind() == Grant.Kind.MEMBER))
                    .map(grant -> new Leaver(grant, cause)))
            .toList();
    return new Grants(
        format,
        plainHttp,
        clock,
        kept,
        closed.stream().filter(id -> kept.stream().anyMatch(g -> g.id().equals(id))).toList(),
        leavers.subList(Math.max(0, leavers.size() - LEAVERS_KEPT), leavers.size()));
  }

  Grants withoutExpired(long now) {
    return without(grant -> !grant.validAt(now), Cause.CLASS_EXPIRED);
  }

  Grants withPlainHttp(boolean allowed) {
    return new Grants(format, allowed, clock, grants, closed, left);
  }

  Grants withClock(LabClock.Reading reading) {
    return new Grants(format, plainHttp, reading, grants, closed, left);
  }

  Grants withClosed(String code, boolean close) {
    Stream<String> others = closed.stream().filter(id -> !id.equals(code));
    List<String> codes = Stream.concat(others, close ? Stream.of(code) : Stream.empty()).toList();
    return new Grants(format, plainHttp, clock, grants, codes, left);
  }

  Stream<Grant> validAt(long now) {
    return grants.stream().filter(grant -> grant.validAt(now));
  }

  /** Newest first, with those whose time has run out since the file was written. */
  Stream<Leaver> leftAt(long now) {
    return withoutExpired(now).left.reversed().stream();
  }
}
