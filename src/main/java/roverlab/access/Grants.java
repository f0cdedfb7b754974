package roverlab.access;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What {@code access/grants.json} holds.
 *
 * @param httpsOnly whether the class and viewers must use HTTPS too
 */
record Grants(int format, boolean httpsOnly, List<Grant> grants) {
  static final int FORMAT = 1;
  static final Grants NONE = new Grants(FORMAT, false, List.of());

  Grants {
    grants = List.copyOf(grants);
  }

  Grants with(Grant grant) {
    return new Grants(format, httpsOnly, Stream.concat(grants.stream(), Stream.of(grant)).toList());
  }

  Grants without(Predicate<Grant> ended) {
    return new Grants(format, httpsOnly, grants.stream().filter(ended.negate()).toList());
  }
}
