package roverlab.web.queue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.queue.QueueState;
import roverlab.queue.QueueState.Waiting;

/**
 * The queue's panel for one person.
 *
 * @param run the run whose page the panel is on, if any
 */
public record QueueLine(QueueState queue, Person person, @Nullable String run) {
  private static final int LEADING_ROWS = 30;

  /** The head of the queue, and beyond it only what this reader is looking for. */
  public List<Waiting> rows() {
    return queue.waiting().stream()
        .filter(
            each ->
                each.place() <= LEADING_ROWS
                    || isShown(each)
                    || (isOwn(each) && person.role() != Role.OWNER))
        .toList();
  }

  /** The page's own run if it is waiting, or else the reader's first. */
  public @Nullable Waiting featured() {
    return queue.waiting().stream()
        .filter(this::isShown)
        .findFirst()
        .or(() -> queue.waiting().stream().filter(this::isOwn).findFirst())
        .orElse(null);
  }

  /** Whether “Robot placed” is this reader's to press, rather than a favour to someone else. */
  public boolean isReadersTurn() {
    Waiting first = queue.waiting().getFirst();
    return person.role() == Role.OWNER || (isOwn(first) && first.equals(featured()));
  }

  public boolean isOwn(Waiting waiting) {
    return waiting.run().owner().id().equals(person.id());
  }

  private boolean isShown(Waiting waiting) {
    return waiting.run().id().equals(run);
  }
}
