package roverlab.lab.queue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/**
 * The queue as everyone sees it.
 *
 * @param attention why it needs a person now, if it does
 * @param awaitingPlacement the first waiting run starts when someone presses "Robot placed"
 * @param unfinished runs from the queue that did not finish, and can be retried
 * @param motorMinutesUsed since the rules were last saved
 */
public record QueueState(
    boolean paused,
    @Nullable Text attention,
    boolean awaitingPlacement,
    @Nullable Turn current,
    List<Waiting> waiting,
    List<Turn> unfinished,
    QueueRules rules,
    double motorMinutesUsed) {
  /** {@code place} counts from 1; the wait is robot time ahead of it, pauses not counted. */
  public record Waiting(int place, double waitSeconds, Turn run) {}
}
