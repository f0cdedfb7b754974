package roverlab.queue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.run.Robot;
import roverlab.run.RunRequest;
import roverlab.run.Runs;
import roverlab.store.DataFolder;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.Status;

/**
 * Decides who has the robot next. Nothing moves until a person says that the robot is placed,
 * unless the owner chose unattended; anything out of the ordinary pauses it.
 */
public final class RobotQueue implements AutoCloseable {
  public static final int MAX_WAITING = 1000;
  public static final int MAX_WAITING_PER_OPERATOR = 20;

  private static final Logger LOG = LoggerFactory.getLogger(RobotQueue.class);
  private static final int MAX_UNFINISHED = 20;

  /** Lets a run of exactly the limit finish its last action. */
  private static final double LIMIT_SLACK_SECONDS = 5;

  /** One run of a study. */
  public record Entry(RunRequest request, RunSetup.@Nullable Membership study) {}

  /** A run that has the robot, and whether it came through the line. */
  private record Holding(Turn turn, boolean queued, long since) {
    double seconds() {
      return (System.nanoTime() - since) / 1e9;
    }
  }

  private final DataFolder data;
  private final RunStore store;
  private final Runs runs;
  private final WaitingList line;
  private final List<Turn> unfinished;

  /** The robot is freed before a run's end is stored, so for a moment there can be two. */
  private final List<Holding> holdings = new ArrayList<>();

  private volatile QueueRules rules;
  private double motorSeconds;
  private boolean fileUnreadable;
  private boolean paused;
  private boolean closed;
  private @Nullable Text attention;

  private volatile @Nullable String expectedEnd;

  /** Held while the robot moves clear of the walls between runs. */
  private Robot.@Nullable Lease clearing;

  private RobotQueue(DataFolder data, RunStore store, Runs runs, QueueFile stored) {
    this.data = data;
    this.store = store;
    this.runs = runs;
    line = new WaitingList(stored.waiting());
    unfinished = new ArrayList<>(stored.unfinished());
    rules = stored.rules();
    motorSeconds = stored.motorSeconds();
  }

  /** A queue that was in use comes back paused. */
  public static RobotQueue open(DataFolder data, RunStore store, Runs runs) {
    QueueFile stored = QueueFile.read(data);
    RobotQueue queue =
        new RobotQueue(data, store, runs, stored == null ? QueueFile.empty() : stored);
    queue.restore(stored);
    runs.onEnded(queue::ended);
    return queue;
  }

  private synchronized void restore(@Nullable QueueFile stored) {
    if (stored == null) {
      fileUnreadable = true;
      attention =
          Text.of(
              "{0} is damaged or from a newer roverlab, so the queue starts empty.",
              QueueFile.NAME);
      return;
    }
    if (stored.current() != null) {
      line.putFirst(stored.current());
    }
    boolean inUse = false;
    for (Turn turn : line.turns()) {
      Status status = statusOf(turn);
      if (status != Status.QUEUED) {
        line.remove(turn.id());
      }
      if (status == Status.INTERRUPTED) {
        noteUnfinished(turn);
      }
      inUse |= status == Status.QUEUED || status == Status.INTERRUPTED;
    }
    // Unattended would let the next run that anyone queues move a robot that nobody has looked at.
    if (inUse || rules.unattended()) {
      hold(Text.of("The lab was restarted. Check the robot, then resume the queue."));
    }
  }

  private @Nullable Status statusOf(Turn turn) {
    try {
      return store.get(turn.id()).status();
    } catch (Refusal goneOrDamaged) {
      return null;
    }
  }

  /** Queues a person's run, or starts it at once if they asked for that and it jumps nobody. */
  public synchronized RunRecord submit(RunRequest request, Person by) {
    if (request.queue()) {
      return add(List.of(new Entry(request, null)), by).getFirst();
    }
    requireWithinLimit(request, by);
    if (by.role() != Role.OWNER && (paused || line.first() != null)) {
      throw conflict(Text.of("The robot's queue is in use or paused. Join it to wait your turn."));
    }
    RunRecord run = runs.start(request, by);
    took(turnOf(run, request, by), false);
    return run;
  }

  /** Queues all of the runs in this order, or none. */
  public synchronized List<RunRecord> add(List<Entry> entries, Person by) {
    if (line.count(_ -> true) + entries.size() > MAX_WAITING) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY, Text.of("The robot's queue holds at most {0} runs.", MAX_WAITING));
    } else if (by.role() != Role.OWNER
        && line.count(turn -> turn.owner().id().equals(by.id())) + entries.size()
            > MAX_WAITING_PER_OPERATOR) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("An operator may have at most {0} runs waiting.", MAX_WAITING_PER_OPERATOR));
    }
    entries.forEach(entry -> requireWithinLimit(entry.request(), by));
    List<RunRecord> added = new ArrayList<>();
    try {
      for (Entry entry : entries) {
        RunRecord run = runs.reserve(entry.request(), by, entry.study());
        added.add(run);
        line.join(turnOf(run, entry.request(), by), current());
      }
      save();
    } catch (Refusal refusal) {
      for (RunRecord unacknowledged : added) {
        line.remove(unacknowledged.id());
        store.delete(unacknowledged.id());
      }
      throw refusal;
    }
    advance();
    return added;
  }

  private void requireWithinLimit(RunRequest request, Person by) {
    boolean timed = request.task().shape().axis() == Shape.Axis.MINUTE;
    if (by.role() != Role.OWNER && timed && request.task().length() > rules.runLimitMinutes()) {
      throw Refusal.badField(
          "task.minutes",
          Text.of("must be at most {0} on the robot, the owner's limit", rules.runLimitMinutes()));
    }
  }

  private Turn turnOf(RunRecord run, RunRequest request, Person by) {
    boolean limited = by.role() != Role.OWNER;
    double seconds = request.task().expectedSeconds();
    return Turn.of(
        run, limited ? Math.min(seconds, 60 * rules.runLimitMinutes()) : seconds, limited);
  }

  /**
   * Someone has put the robot at its start: begins the first waiting run.
   *
   * @param expected the run that they meant, so that a late or second press cannot start another
   */
  public synchronized RunRecord placed(@Nullable String expected, Person by) {
    catchUp();
    Turn first = line.first();
    if (paused) {
      throw conflict(Text.of("The queue is paused. The owner can resume it."));
    } else if (first == null || (expected != null && !expected.equals(first.id()))) {
      throw conflict(Text.of("That run is not the one waiting for the robot."));
    } else if (current() != null) {
      throw conflict(Text.of("The robot is still busy with the run before."));
    }
    return begin(first, by);
  }

  private RunRecord begin(Turn turn, Person by) {
    RunRecord run = runs.begin(turn.id(), by);
    line.remove(turn.id());
    took(turn, true);
    return run;
  }

  private void took(Turn turn, boolean queued) {
    holdings.add(new Holding(turn, queued, System.nanoTime()));
    if (queued) {
      saveIfPossible();
    }
    if (turn.limited()) {
      double minutes = rules.runLimitMinutes();
      CompletableFuture.delayedExecutor(
              (long) (1000 * (60 * minutes + LIMIT_SLACK_SECONDS)),
              TimeUnit.MILLISECONDS,
              Thread::startVirtualThread)
          .execute(() -> timeUp(turn, minutes));
    }
  }

  private void timeUp(Turn turn, double minutes) {
    if (turn.equals(state().current())) {
      expectedEnd = turn.id();
      runs.halt(turn.id(), Text.of("It reached the owner's limit of {0} minutes.", minutes));
    }
  }

  /**
   * An operator is about to stop their own run, which need not pause anyone else's turn. Unattended
   * it does, or the robot would set off again as they reach for it.
   */
  public void expectStop(String id) {
    if (!rules.unattended()) {
      expectedEnd = id;
    }
  }

  /** Whoever has seen a run end must find that the queue knows it too. */
  private void catchUp() {
    for (Holding held : List.copyOf(holdings)) {
      Status status = statusOf(held.turn);
      if (status != null && status.hasEnded()) {
        ended(store.get(held.turn.id()));
      }
    }
  }

  private synchronized void ended(RunRecord run) {
    Holding held =
        holdings.stream().filter(each -> each.turn.id().equals(run.id())).findAny().orElse(null);
    if (held != null) {
      holdings.remove(held);
      motorSeconds += held.seconds();
      boolean ordinary =
          run.status() == Status.FINISHED
              || (run.status() == Status.STOPPED && run.id().equals(expectedEnd));
      if (!ordinary && held.queued) {
        noteUnfinished(held.turn);
      }
      if (!ordinary && (held.queued || line.first() != null || rules.unattended())) {
        hold(
            Text.of(
                "Run {0} did not finish. {1}",
                run.id(), Objects.requireNonNullElse(run.endMessage(), Text.plain(""))));
      }
    } else if (!line.remove(run.id())) {
      return;
    }
    saveIfPossible();
    advance();
  }

  private void noteUnfinished(Turn turn) {
    unfinished.remove(turn);
    unfinished.addFirst(turn);
    if (unfinished.size() > MAX_UNFINISHED) {
      unfinished.removeLast();
    }
  }

  private void advance() {
    Turn first = line.first();
    if (!rules.unattended()
        || paused
        || closed
        || first == null
        || current() != null
        || clearing != null) {
      return;
    }
    try {
      requireReserves(first);
      Robot.Lease lease = runs.robot().lease(Person.OWNER, null);
      clearing = lease;
      Thread.ofPlatform().name("move-clear").daemon().start(() -> moveClearAndBegin(lease));
    } catch (Refusal refusal) {
      hold(refusal.text());
    }
  }

  private void requireReserves(Turn next) {
    Double least = rules.minBatteryVolts();
    Double volts = runs.robot().batteryVolts();
    if (motorSeconds + next.seconds() > 60 * rules.motorMinutes()) {
      throw conflict(
          Text.of(
              "The next run would pass the budget of {0} motor minutes. Save the rules again to start a new budget.",
              rules.motorMinutes()));
    } else if (least != null && volts == null) {
      throw conflict(Text.of("A battery limit is set, but the robot has no battery reading."));
    } else if (least != null && volts != null && volts < least) {
      throw conflict(
          Text.of(
              "The battery reads {0} V, under the limit of {1} V.",
              Math.round(volts * 100) / 100.0, least));
    }
  }

  private void moveClearAndBegin(Robot.Lease lease) {
    long since = System.nanoTime();
    Text trouble = null;
    try (lease) {
      lease.moveClear();
    } catch (RunEnded e) {
      trouble = e.reason();
    } catch (RuntimeException e) {
      LOG.error("Moving clear of the walls failed", e);
      trouble = Text.of("The program failed: {0}", e);
    }
    synchronized (this) {
      clearing = null;
      motorSeconds += (System.nanoTime() - since) / 1e9;
      Turn first = line.first();
      try {
        if (trouble != null && !paused) {
          hold(trouble);
        } else if (!paused && !closed && rules.unattended() && first != null && current() == null) {
          begin(first, Person.OWNER);
        }
      } catch (Refusal refusal) {
        hold(refusal.text());
      }
    }
  }

  private void hold(Text why) {
    paused = true;
    attention = why;
  }

  /** A run that is going goes on; nothing else starts. */
  public synchronized void pause() {
    paused = true;
    if (clearing != null) {
      clearing.stop(RunEnded.stopped(Text.of("The queue was paused.")));
    }
  }

  public synchronized void resume() {
    paused = false;
    attention = null;
    advance();
  }

  /** Moves a waiting run to a place, counted from 1. */
  public synchronized void move(String id, int place) {
    if (!line.move(id, place - 1)) {
      throw conflict(Text.of("Run {0} is no longer waiting.", id));
    }
    save();
  }

  /** Puts a new run with the same settings, seed, owner and place in its study first in line. */
  public synchronized RunRecord retry(String id) {
    Turn turn =
        unfinished.stream()
            .filter(each -> each.id().equals(id))
            .findAny()
            .orElseThrow(
                () -> conflict(Text.of("Run {0} is not among the queue's unfinished runs.", id)));
    RunRecord failed = store.get(id);
    Person owner =
        new Person(
            turn.owner().id(), turn.owner().name(), turn.limited() ? Role.OPERATOR : Role.OWNER);
    RunRecord run = runs.reserve(RunRequest.repeating(failed), owner, failed.setup().study());
    unfinished.remove(turn);
    line.putFirst(Turn.of(run, turn.seconds(), turn.limited()));
    save();
    advance();
    return run;
  }

  public synchronized void setRules(QueueRules changed) {
    rules = changed;
    motorSeconds = 0;
    save();
    advance();
  }

  /** Takes a study's waiting runs out of the queue, and stops the one that is going. */
  public void cancel(String study) {
    List<Turn> turns;
    synchronized (this) {
      turns = new ArrayList<>(line.turns());
      holdings.forEach(held -> turns.addFirst(held.turn));
      turns.removeIf(turn -> !study.equals(turn.study()));
      turns.forEach(turn -> line.remove(turn.id()));
      saveIfPossible();
    }
    turns.forEach(turn -> runs.halt(turn.id(), Text.of("Its study was cancelled.")));
  }

  /** How many of a study's runs are waiting or going. */
  public synchronized int waiting(String study) {
    return line.count(turn -> study.equals(turn.study()))
        + (int) holdings.stream().filter(held -> study.equals(held.turn.study())).count();
  }

  public synchronized QueueState state() {
    catchUp();
    unfinished.removeIf(turn -> !store.has(turn.id()));
    Turn current = current();
    double ahead =
        current == null ? 0 : Math.max(0, current.seconds() - holdings.getLast().seconds());
    List<QueueState.Waiting> waiting = new ArrayList<>();
    for (Turn turn : line.turns()) {
      waiting.add(new QueueState.Waiting(waiting.size() + 1, Math.rint(ahead), turn));
      ahead += turn.seconds();
    }
    boolean awaitingPlacement =
        !paused && !rules.unattended() && current == null && !waiting.isEmpty();
    return new QueueState(
        paused,
        attention,
        awaitingPlacement,
        current,
        waiting,
        List.copyOf(unfinished),
        rules,
        Math.rint(motorSeconds / 6) / 10);
  }

  private @Nullable Turn current() {
    return holdings.isEmpty() ? null : holdings.getLast().turn;
  }

  private void save() {
    try {
      if (fileUnreadable) {
        QueueFile.setAside(data);
        fileUnreadable = false;
      }
      Turn current =
          holdings.stream().filter(Holding::queued).map(Holding::turn).findAny().orElse(null);
      new QueueFile(
              QueueFile.FORMAT, rules, motorSeconds, current, line.turns(), List.copyOf(unfinished))
          .write(data);
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  /**
   * For changes that have already happened; the runs' own records set the file right at a restart.
   */
  private void saveIfPossible() {
    try {
      save();
    } catch (Refusal refusal) {
      hold(refusal.text());
    }
  }

  private static Refusal conflict(Text why) {
    return new Refusal(Refusal.Kind.CONFLICT, why);
  }

  @Override
  public synchronized void close() {
    closed = true;
    pause();
  }
}
