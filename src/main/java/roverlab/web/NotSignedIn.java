package roverlab.web;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** The request needs a sign-in that it does not have. */
final class NotSignedIn extends RuntimeException {
  private final transient @Nullable Text why;

  /** {@code why} is null if nothing was offered. */
  NotSignedIn(@Nullable Text why) {
    super(null, null, false, false);
    this.why = why;
  }

  @Nullable Text why() {
    return why;
  }
}
