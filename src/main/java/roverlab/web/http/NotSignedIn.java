package roverlab.web.http;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** The request needs a sign-in that it does not have. */
public final class NotSignedIn extends RuntimeException {
  private final transient @Nullable Text why;

  /** {@code why} is null if nothing was offered. */
  NotSignedIn(@Nullable Text why) {
    super(null, null, false, false);
    this.why = why;
  }

  public @Nullable Text why() {
    return why;
  }
}
