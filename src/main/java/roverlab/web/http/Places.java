package roverlab.web.http;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;

/** So much of something in all, of which each person may hold only a few parts at once. */
final class Places {
  private final List<String> holders = new ArrayList<>();
  private int free;

  Places(int count) {
    free = count;
  }

  Runnable take(Person by, int mostOfOne, Duration patience, Text refusal) {
    return take(by, 1, mostOfOne, patience, refusal);
  }

  /** Takes a part of this size, and returns what gives it back. */
  synchronized Runnable take(Person by, int size, int mostOfOne, Duration patience, Text refusal) {
    long giveUpAt = System.nanoTime() + patience.toNanos();
    try {
      while (free < size || Collections.frequency(holders, by.account()) >= mostOfOne) {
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
    free -= size;
    holders.add(by.account());
    return () -> release(by, size);
  }

  private synchronized void release(Person by, int size) {
    free += size;
    holders.remove(by.account());
    notifyAll();
  }
}
