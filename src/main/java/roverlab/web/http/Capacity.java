package roverlab.web.http;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** What requests share, and hold until they are answered. Each method gives the way to let go. */
public final class Capacity {
  private static final int WAIT_SECONDS = 5;

  private final Semaphore streams = new Semaphore(Limits.STREAMS);
  private final Semaphore largeBodies = new Semaphore(1, true);

  Runnable takeStream() {
    if (!streams.tryAcquire()) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("{0} downloads are going already. Try again in a moment.", Limits.STREAMS));
    }
    return streams::release;
  }

  Runnable takeLargeBody() {
    try {
      if (largeBodies.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
        return largeBodies::release;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Refusal(
        Refusal.Kind.TOO_MANY,
        Text.of("The lab is busy with other large requests. Try again in a moment."));
  }
}
