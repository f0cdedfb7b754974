package roverlab.queue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.people.Person;
import roverlab.run.RunRequest;
import roverlab.store.Place;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.Status;

/** Sets the queue's file right by the runs' own records, after a restart. It writes nothing. */
final class Recovered {
  private static final int PAGE = 100;

  private Recovered() {}

  static QueueFile from(QueueFile stored, RunStore store) {
    List<Turn> listed = new ArrayList<>(stored.waiting());
    if (stored.current() != null) {
      listed.addFirst(stored.current());
    }
    List<Turn> waiting = new ArrayList<>();
    List<Turn> unfinished = new ArrayList<>(stored.unfinished());
    Turn cut = null;
    double motorSeconds = stored.motorSeconds();
    for (Turn turn : listed) {
      Status status = statusOf(turn, store);
      if (status == Status.QUEUED) {
        waiting.add(turn);
      } else if (status == Status.INTERRUPTED || status == Status.RUNNING) {
        cut = turn;
        if (!turn.needsScript()) {
          unfinished.addFirst(turn);
        }
        // How long it drove was never stored.
        motorSeconds += turn.seconds();
      }
    }
    if (!Boolean.TRUE.equals(stored.complete())) {
      waiting.addAll(unlisted(waiting, stored.rules(), store));
    }
    return new QueueFile(
        stored.format(),
        stored.rules(),
        motorSeconds,
        cut,
        waiting,
        unfinished,
        stored.served(),
        true);
  }

  /** Null if it is gone or damaged. */
  static @Nullable Status statusOf(Turn turn, RunStore store) {
    try {
      return store.glance(turn.id()).status();
    } catch (Refusal goneOrDamaged) {
      return null;
    }
  }

  /** Robot runs that were stored as queued, but that the file does not name; oldest first. */
  private static List<Turn> unlisted(List<Turn> listed, QueueRules rules, RunStore store) {
    Set<String> known = new HashSet<>(listed.stream().map(Turn::id).toList());
    List<Turn> found = new ArrayList<>();
    String after = null;
    do {
      RunPage page =
          store.page(
              run ->
                  run.status() == Status.QUEUED
                      && run.setup().on() == Place.ROBOT
                      && !known.contains(run.id()),
              after,
              PAGE);
      for (RunRecord run : page.runs()) {
        boolean limited = !run.setup().owner().id().equals(Person.OWNER.id());
        found.add(Turn.of(run, expectedSeconds(run), limited, rules));
      }
      after = page.next();
    } while (after != null);
    return found.reversed();
  }

  private static double expectedSeconds(RunRecord run) {
    try {
      return RunRequest.repeating(run).task().expectedSeconds();
    } catch (Refusal unreadable) {
      return 0;
    }
  }
}
