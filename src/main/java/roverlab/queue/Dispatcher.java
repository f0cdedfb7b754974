package roverlab.queue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.queue.Holder.Clearing;
import roverlab.queue.Holder.Hand;
import roverlab.queue.Holder.Nobody;
import roverlab.queue.Holder.Run;
import roverlab.robot.Clock;
import roverlab.robot.HandDrive;
import roverlab.robot.Limit;
import roverlab.run.Robot;
import roverlab.script.Inbox;
import roverlab.store.Status;

/**
 * The state machine that decides who has the robot. Each method is an event, and ends in {@link
 * #settle}. It has no thread, timer or file: the robot itself keeps the limits that it is given.
 */
final class Dispatcher {
  private static final int MAX_UNFINISHED = 20;

  private final Supplier<Robot> robot;
  private final BiConsumer<Turn, List<Limit>> starter;
  private final LongSupplier clock;
  private final Consumer<QueueEvent> events;
  private final WaitingList line;
  private final List<Turn> unfinished;

  private Holder holder = new Nobody();
  private boolean paused;
  private @Nullable Text attention;
  private QueueRules rules;

  /** Used before the present holder took the robot. */
  private double motorSeconds;

  private volatile Snapshot snapshot;

  /**
   * Takes up where a file left off. A queue that was in use comes back paused.
   *
   * @param stored with its current run, if any, already among the waiting or the unfinished
   * @param starter starts a stored run on the robot, or refuses
   */
  Dispatcher(
      QueueFile stored,
      Supplier<Robot> robot,
      BiConsumer<Turn, List<Limit>> starter,
      LongSupplier clock,
      Consumer<QueueEvent> events) {
    this.robot = robot;
    this.starter = starter;
    this.clock = clock;
    this.events = events;
    line =
        new WaitingList(stored.waiting(), Objects.requireNonNullElse(stored.served(), List.of()));
    unfinished = new ArrayList<>(stored.unfinished());
    rules = stored.rules();
    motorSeconds = stored.motorSeconds();
    // Unattended would let the next run that anyone queues move a robot that nobody has looked at.
    if (stored.current() != null || line.first() != null || rules.unattended()) {
      pauseFor(Text.of("The lab was restarted. Check the robot, then resume the queue."));
    }
    snapshot = capture();
  }

  /** Never waits, and changes nothing. */
  Snapshot snapshot() {
    return snapshot;
  }

  synchronized void join(List<Turn> turns) {
    for (Turn turn : turns) {
      line.join(turn);
      // A resumed study brings all that it lacks, so a retry would make one of its runs twice.
      unfinished.removeIf(cut -> cut.study() != null && cut.study().equals(turn.study()));
    }
    settle();
  }

  /** Takes waiting runs out, and returns them after the one that is going, if it is among them. */
  synchronized List<Turn> cancel(Predicate<Turn> which) {
    List<Turn> toEnd = new ArrayList<>(line.remove(which));
    if (holder instanceof Run run && which.test(run.turn())) {
      toEnd.addFirst(run.turn());
    }
    settle();
    return toEnd;
  }

  /** Refuses a run that would jump the queue, or that the robot is not free for. */
  synchronized void requireStartable(Person by) {
    if (by.role() != Role.OWNER && (paused || line.first() != null)) {
      throw conflict(Text.of("The robot's queue is in use or paused. Join it to wait your turn."));
    }
    requireFree(hand -> hand.equals(by));
  }

  /** Starts a run that did not wait. Whoever asks for that has placed the robot. */
  synchronized void start(Turn turn, Person by) {
    requireStartable(by);
    if (isBudgeted(turn, false)) {
      requireReserves(turn);
    }
    begin(turn, false);
    events.accept(new QueueEvent.Started(turn));
    settle();
  }

  /**
   * Someone has put the robot at its start: begins the first waiting run.
   *
   * @param expected the run that they meant, so that a late or second press cannot start another
   */
  synchronized Turn placed(@Nullable String expected, Person by) {
    Turn first = line.first();
    if (paused) {
      throw conflict(Text.of("The queue is paused. The owner can resume it."));
    } else if (first == null || (expected != null && !expected.equals(first.id()))) {
      throw conflict(Text.of("That run is not the one waiting for the robot."));
    }
    requireFree(hand -> hand.role() != Role.OWNER || by.role() == Role.OWNER);
    if (isBudgeted(first, true)) {
      requireReserves(first);
    }
    begin(first, true);
    events.accept(new QueueEvent.Placed(first, by));
    events.accept(new QueueEvent.Started(first));
    settle();
    return first;
  }

  /** Gives the robot to a person for one more command, unless that would hold someone up. */
  synchronized void takeByHand(Person by) {
    requireFree(hand -> hand.equals(by));
    if (!mayDrive(by)) {
      throw conflict(
          paused
              ? Text.of("The queue is paused, so only the owner can drive by hand.")
              : Text.of("Someone is waiting for the robot, so only the owner can drive by hand."));
    }
    holder = new Hand(by, clock.getAsLong() + Clock.nanos(HandDrive.KEPT_SECONDS));
    settle();
  }

  private boolean mayDrive(Person by) {
    return by.role() == Role.OWNER
        || (!paused && line.count(turn -> !turn.owner().id().equals(by.id())) == 0);
  }

  /** The stop has latched, or the robot has gone. A run or a move that had it ends by itself. */
  synchronized void latched() {
    if (holder instanceof Hand) {
      holder = new Nobody();
    }
    // Arming must move nothing.
    if (rules.unattended() && line.first() != null && !paused) {
      pauseFor(Text.of("The robot was stopped. Check it, then resume the queue."));
    }
    settle();
  }

  /** An operator is about to stop a single run of their own. */
  synchronized void expectOwnStop(String id) {
    if (holder instanceof Run run && run.turn().id().equals(id)) {
      holder = new Run(run.turn(), run.queued(), run.since(), EndCause.OWN_STOP);
    }
  }

  /** Takes away all that these people had, and returns their runs, the one that is going first. */
  synchronized List<Turn> leave(Departure departure) {
    Predicate<Turn> theirs = turn -> departure.includes(turn.owner().id());
    unfinished.removeIf(theirs);
    if (holder instanceof Run run && theirs.test(run.turn())) {
      holder = new Run(run.turn(), run.queued(), run.since(), EndCause.LEFT);
    } else if (holder instanceof Hand hand && departure.includes(hand.by().id())) {
      releaseHand();
    }
    return cancel(theirs);
  }

  /** A run has ended, on the robot or while it waited. False if it was neither. */
  synchronized boolean ended(String id, Status status, Text reason) {
    if (!(holder instanceof Run run && run.turn().id().equals(id))) {
      return line.count(turn -> turn.id().equals(id)) > 0
          && !cancel(turn -> turn.id().equals(id)).isEmpty();
    }
    EndCause cause = causeOf(run, status, reason);
    free();
    if (!cause.isOrdinary(rules.unattended())) {
      if (run.queued() && run.stopping() != EndCause.LEFT && !run.turn().needsScript()) {
        unfinished.addFirst(run.turn());
        unfinished.subList(Math.min(MAX_UNFINISHED, unfinished.size()), unfinished.size()).clear();
      }
      if (run.queued() || line.first() != null || rules.unattended()) {
        pauseFor(Text.of("Run {0} did not finish. {1}", id, reason));
      }
    }
    events.accept(new QueueEvent.Ended(run.turn(), cause, reason));
    settle();
    return true;
  }

  private EndCause causeOf(Run run, Status status, Text reason) {
    if (status != Status.STOPPED) {
      return status == Status.FINISHED ? EndCause.FINISHED : EndCause.FAILED;
    } else if (reason.words().equals(runLimit().reason().words())) {
      return EndCause.RUN_LIMIT;
    } else if (reason.words().equals(budget().reason().words())) {
      return EndCause.MOTOR_BUDGET;
    } else if (reason.words().equals(Inbox.silentFor(Duration.ZERO).words())) {
      return EndCause.OWN_STOP;
    }
    return Objects.requireNonNullElse(run.stopping(), EndCause.STOPPED);
  }

  private synchronized void cleared(@Nullable Text trouble) {
    boolean calledOff = holder instanceof Clearing clearing && clearing.calledOff();
    free();
    Turn first = line.first();
    if (!calledOff && trouble != null) {
      pauseFor(trouble);
    } else if (!calledOff && first != null) {
      try {
        // Moving clear has used some of the budget, and another run may be first by now.
        requireReserves(first);
        begin(first, true);
        events.accept(new QueueEvent.Started(first));
      } catch (Refusal refusal) {
        pauseFor(refusal.text());
      }
    }
    settle();
  }

  /** A run that is going goes on; nothing else starts. */
  synchronized void pause(@Nullable Text why) {
    paused = true;
    attention = why == null ? attention : why;
    settle();
  }

  synchronized void resume() {
    paused = false;
    attention = null;
    settle();
  }

  /** Moves a waiting run to a place, counted from 1. */
  synchronized void move(String id, int place) {
    if (!line.move(id, place - 1)) {
      throw conflict(Text.of("Run {0} is no longer waiting.", id));
    }
    settle();
  }

  /** Puts a fresh copy of an unfinished run first. */
  synchronized void retry(Turn failed, Turn copy) {
    if (!unfinished.remove(failed)) {
      throw notUnfinished(failed.id());
    }
    line.putFirst(copy);
    settle();
  }

  static Refusal notUnfinished(String id) {
    return conflict(Text.of("Run {0} is not among the queue's unfinished runs.", id));
  }

  /** The new rules bind what has the robot now, too. */
  synchronized void setRules(QueueRules changed) {
    rules = changed;
    motorSeconds = -holder.seconds(clock.getAsLong());
    if (holder instanceof Run run) {
      robot.get().limit(limits(run.turn(), run.queued()));
    } else if (holder instanceof Clearing) {
      robot.get().limit(List.of(budget()));
    }
    settle();
  }

  /** Waits a while for this run's end to be reported. */
  synchronized void awaitEnd(String id, Duration patience) {
    long until = System.nanoTime() + patience.toNanos();
    try {
      while (holder instanceof Run run
          && run.turn().id().equals(id)
          && until - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, until - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Ends what may not go on, starts what is due, and publishes the result. */
  private void settle() {
    Turn due = rules.unattended() && !paused ? line.first() : null;
    if (holder instanceof Hand hand
        && (clock.getAsLong() >= hand.until() || !mayDrive(hand.by()))) {
      // The robot counts a hand's time from a later moment, so it must be told of a lapse too.
      releaseHand();
    } else if (holder instanceof Clearing clearing && due == null && !clearing.calledOff()) {
      holder = new Clearing(clearing.since(), true);
      robot.get().release();
    }
    if (due != null && (holder instanceof Nobody || holder instanceof Hand)) {
      setOff(due);
    }
    snapshot = capture();
    notifyAll();
  }

  private void setOff(Turn due) {
    if (robot.get().unready() != null) {
      pauseFor(
          Text.of("The robot was not armed when a run was due. Check it, then resume the queue."));
      return;
    }
    try {
      requireFree(hand -> hand.role() != Role.OWNER);
      requireReserves(due);
      releaseHand();
      robot.get().moveClear(List.of(budget()), this::cleared);
      holder = new Clearing(clock.getAsLong(), false);
      events.accept(new QueueEvent.MovingClear());
    } catch (Refusal refusal) {
      pauseFor(refusal.text());
      settle();
    }
  }

  private void begin(Turn turn, boolean queued) {
    releaseHand();
    starter.accept(turn, limits(turn, queued));
    line.serve(turn);
    holder = new Run(turn, queued, clock.getAsLong(), null);
  }

  private void releaseHand() {
    if (holder instanceof Hand) {
      robot.get().release();
      holder = new Nobody();
    }
  }

  private void free() {
    motorSeconds += holder.seconds(clock.getAsLong());
    holder = new Nobody();
  }

  private void pauseFor(Text why) {
    paused = true;
    attention = why;
  }

  /** Refuses unless the robot is armed, and nobody has it but a driver who must give way. */
  private void requireFree(Predicate<Person> givesWay) {
    Text unready = robot.get().unready();
    Text user =
        switch (holder.at(clock.getAsLong())) {
          case Nobody _ -> null;
          case Hand hand -> givesWay.test(hand.by()) ? null : HandDrive.label(hand.by().label());
          case Clearing _ -> Text.of("It is moving clear of the walls.");
          case Run run -> run.turn().label();
        };
    if (unready != null) {
      throw conflict(unready);
    } else if (user != null) {
      throw conflict(Text.of("The robot is in use: {0}", user));
    }
  }

  private void requireReserves(Turn next) {
    if (next.seconds() > budget().seconds()) {
      throw conflict(
          Text.of(
              "The next run would pass the budget of {0} motor minutes. Save the rules again to start a new budget.",
              rules.motorMinutes()));
    }
    Double least = rules.minBatteryVolts();
    Double volts = least == null ? null : robot.get().batteryVolts();
    if (least != null && volts == null) {
      throw conflict(Text.of("A battery limit is set, but the robot has no battery reading."));
    } else if (least != null && volts != null && volts < least) {
      throw conflict(
          Text.of(
              "The battery reads {0} V, under the limit of {1} V.",
              Math.round(volts * 100) / 100.0, least));
    }
  }

  /** Only a run that the owner starts at once is outside the budget. */
  private boolean isBudgeted(Turn turn, boolean queued) {
    return rules.unattended() && (queued || turn.limited());
  }

  private List<Limit> limits(Turn turn, boolean queued) {
    List<Limit> limits = new ArrayList<>();
    if (turn.limited()) {
      limits.add(runLimit());
    }
    if (isBudgeted(turn, queued)) {
      limits.add(budget());
    }
    return limits;
  }

  private Limit runLimit() {
    double minutes = rules.runLimitMinutes();
    return new Limit(
        60 * minutes, Text.of("It reached the owner's limit of {0} minutes.", minutes));
  }

  private Limit budget() {
    return new Limit(
        60 * rules.motorMinutes() - motorSeconds,
        Text.of(
            "The budget of {0} motor minutes is used up. Save the rules again to start a new budget.",
            rules.motorMinutes()));
  }

  private Snapshot capture() {
    return new Snapshot(
        holder,
        paused,
        attention,
        line.turns(),
        line.served(),
        List.copyOf(unfinished),
        rules,
        motorSeconds);
  }

  private static Refusal conflict(Text why) {
    return new Refusal(Refusal.Kind.CONFLICT, why);
  }
}
