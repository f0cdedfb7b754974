package roverlab.queue;

import roverlab.core.Text;
import roverlab.people.Person;

/** A change in who has the robot. */
public sealed interface QueueEvent {
  /** Someone said that the robot is placed for this run, which may be another person's. */
  record Placed(Turn turn, Person by) implements QueueEvent {}

  record MovingClear() implements QueueEvent {}

  record Started(Turn turn) implements QueueEvent {}

  record Ended(Turn turn, EndCause cause, Text reason) implements QueueEvent {}
}
