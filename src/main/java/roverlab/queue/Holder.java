package roverlab.queue;

import org.jspecify.annotations.Nullable;
import roverlab.people.Person;

/** Who has the robot. Times are the {@link Dispatcher}'s nanoseconds. */
sealed interface Holder {
  record Nobody() implements Holder {}

  /** Someone drives it or runs its self-test, and has it until then. */
  record Hand(Person by, long until) implements Holder {}

  /** It moves clear of the walls; {@code calledOff} once it has been told to stop. */
  record Clearing(long since, boolean calledOff) implements Holder {}

  /**
   * A run has it.
   *
   * @param queued false if the run was started at once
   * @param stopping why someone is stopping it, if the queue was told
   */
  record Run(Turn turn, boolean queued, long since, @Nullable EndCause stopping)
      implements Holder {}

  /** A hand that has sent nothing for a while has let go. */
  default Holder at(long now) {
    return this instanceof Hand hand && now >= hand.until ? new Nobody() : this;
  }

  /** How much of the motor budget it has used by now. */
  default double seconds(long now) {
    return switch (this) {
      case Clearing clearing -> (now - clearing.since) / 1e9;
      case Run run -> (now - run.since) / 1e9;
      case Nobody _, Hand _ -> 0;
    };
  }
}
