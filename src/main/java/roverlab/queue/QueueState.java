package roverlab.queue;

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
    Phase phase,
    boolean paused,
    @Nullable Text attention,
    boolean awaitingPlacement,
    @Nullable Turn current,
    List<Waiting> waiting,
    List<Turn> unfinished,
    QueueRules rules,
    double motorMinutesUsed) {
  /** Who has the robot, or else what it waits for. A run that is going outlasts a pause. */
  public enum Phase {
    IDLE,
    DRIVEN_BY_HAND,
    AWAITING_PLACEMENT,
    MOVING_CLEAR,
    RUNNING,
    PAUSED
  }

  /** {@code place} counts from 1; the wait is robot time ahead of it, pauses not counted. */
  public record Waiting(int place, double waitSeconds, Turn run) {
    public long waitMinutes() {
      return (long) Math.ceil(waitSeconds / 60);
    }
  }

  /**
   * With the waits rounded as a page shows them, so that it does not differ from one second to the
   * next.
   */
  public QueueState toTheMinute() {
    List<Waiting> rounded =
        waiting.stream()
            .map(each -> new Waiting(each.place, 60.0 * each.waitMinutes(), each.run))
            .toList();
    return new QueueState(
        phase,
        paused,
        attention,
        awaitingPlacement,
        current,
        rounded,
        unfinished,
        rules,
        motorMinutesUsed);
  }
}
