package roverlab.queue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.robot.Limit;
import roverlab.run.RunRequest;
import roverlab.run.Runs;
import roverlab.store.DataFolder;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.Status;

/** The way to the robot. It stores runs and the queue's file around the {@link Dispatcher}. */
public final class RobotQueue implements AutoCloseable {
  /** For the owner, and again for all operators together, so that neither crowds the other out. */
  public static final int MAX_WAITING = 1000;

  public static final int MAX_WAITING_PER_OPERATOR = 20;

  private static final Duration WAIT_FOR_END = Duration.ofSeconds(5);

  /** A study's hundreds of waiting runs leave the queue at once; their records can follow. */
  private static final Duration WAIT_FOR_RECORDS = Duration.ofMillis(200);

  /** One run of a study. */
  public record Entry(RunRequest request, RunSetup.@Nullable Membership study) {}

  /** Someone whose runs are being stored, and who may leave meanwhile. */
  private static final class Joiner {
    private final Person person;
    private @Nullable Text left;

    Joiner(Person person) {
      this.person = person;
    }
  }

  private final RunStore store;
  private final Runs runs;
  private final Dispatcher dispatcher;
  private final QueueStore file;
  private final Set<Joiner> joiners = ConcurrentHashMap.newKeySet();
  private final ExecutorService withdrawals = Executors.newVirtualThreadPerTaskExecutor();
  private final Map<List<Turn>, CompletableFuture<Void>> beingWithdrawn = new ConcurrentHashMap<>();

  /** Writes nothing. A queue that was in use comes back paused. */
  public RobotQueue(DataFolder data, RunStore store, Runs runs, Consumer<QueueEvent> events) {
    this.store = store;
    this.runs = runs;
    QueueFile stored = QueueFile.read(data);
    Dispatcher made =
        new Dispatcher(
            Recovered.from(stored == null ? QueueFile.empty(false) : stored, store),
            runs::robot,
            this::begin,
            System::nanoTime,
            events);
    dispatcher = made;
    file =
        new QueueStore(
            data, complete -> made.snapshot().file(System.nanoTime(), complete), stored == null);
    if (stored == null) {
      dispatcher.pause(
          Text.of(
              "{0} is damaged or from a newer roverlab. Check the queue's order and rules, then resume it.",
              QueueFile.NAME));
    }
    runs.onEnded(this::ended);
  }

  private void begin(Turn turn, List<Limit> limits) {
    try {
      runs.begin(turn.id(), turn.label(), limits);
    } catch (Refusal refusal) {
      // One that was lost as it began, or damaged as it waited, must not stay first for good.
      if (Recovered.statusOf(turn, store) != Status.QUEUED) {
        withdrawals.execute(() -> dispatcher.cancel(turn::equals));
      }
      throw refusal;
    }
  }

  /** Queues a person's run, or starts it at once if they asked for that and it jumps nobody. */
  public RunRecord submit(RunRequest request, Person by) {
    List<Entry> entry = List.of(new Entry(request, null));
    if (request.queue()) {
      return store.get(add(entry, by).getFirst().id());
    }
    runs.robot().check(request.task());
    requireWithinLimit(request, by);
    awaitEndingRun();
    dispatcher.requireStartable(by);
    return reserveOne(entry.getFirst(), by, turn -> dispatcher.start(turn, by));
  }

  /** Queues all of the runs in this order, or none. */
  public List<Turn> add(List<Entry> entries, Person by) {
    return add(entries, by, () -> false);
  }

  /**
   * The same for a study, which may be cancelled while its hundreds of runs are stored. None of
   * them is then queued.
   *
   * @param cancelled must turn true before {@link #cancel} is called
   */
  public List<Turn> add(List<Entry> entries, Person by, BooleanSupplier cancelled) {
    requireRoom(entries.size(), by);
    entries.forEach(entry -> requireWithinLimit(entry.request(), by));
    return reserve(
        entries,
        by,
        cancelled,
        turns -> {
          requireRoom(turns.size(), by);
          dispatcher.join(turns);
        });
  }

  private RunRecord reserveOne(Entry entry, Person by, Consumer<Turn> handOver) {
    List<Turn> one =
        reserve(List.of(entry), by, () -> false, turns -> handOver.accept(turns.getFirst()));
    return store.get(one.getFirst().id());
  }

  /** Stores runs as queued, which is slow and so holds no lock, and hands them over in one step. */
  private List<Turn> reserve(
      List<Entry> entries, Person by, BooleanSupplier cancelled, Consumer<List<Turn>> handOver) {
    List<Turn> turns = new ArrayList<>();
    Joiner joiner = new Joiner(by);
    joiners.add(joiner);
    file.beginChange();
    try {
      file.save();
      for (Entry entry : entries) {
        if (cancelled.getAsBoolean()) {
          break;
        }
        RunRecord run = runs.reserve(entry.request(), by, entry.study());
        double seconds = entry.request().task().expectedSeconds();
        turns.add(Turn.of(run, seconds, by.role() != Role.OWNER, rules()));
      }
      synchronized (joiners) {
        if (joiner.left != null) {
          throw new Refusal(Refusal.Kind.CONFLICT, joiner.left);
        } else if (!cancelled.getAsBoolean()) {
          handOver.accept(turns);
          return turns;
        }
      }
      end(() -> turns, studyCancelled());
      return List.of();
    } catch (RuntimeException e) {
      turns.forEach(unacknowledged -> store.delete(unacknowledged.id()));
      turns.clear();
      throw e;
    } finally {
      joiners.remove(joiner);
      file.endChange();
      if (!turns.isEmpty()) {
        saveIfPossible();
      }
    }
  }

  private void requireRoom(int more, Person by) {
    boolean limited = by.role() != Role.OWNER;
    if (count(turn -> turn.limited() == limited) + more > MAX_WAITING) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY, Text.of("The robot's queue holds at most {0} runs.", MAX_WAITING));
    } else if (limited
        && count(turn -> turn.account().equals(by.account())) + more > MAX_WAITING_PER_OPERATOR) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("A student may have at most {0} runs waiting.", MAX_WAITING_PER_OPERATOR));
    }
  }

  private int count(Predicate<Turn> which) {
    return (int) dispatcher.snapshot().waiting().stream().filter(which).count();
  }

  private void requireWithinLimit(RunRequest request, Person by) {
    double minutes = rules().runLimitMinutes();
    boolean timed = request.task().shape().axis() == Shape.Axis.MINUTE;
    if (by.role() != Role.OWNER && timed && request.task().length() > minutes) {
      throw Refusal.badField(
          "task.minutes", Text.of("must be at most {0} on the robot, the owner's limit", minutes));
    }
  }

  /** A run lets go of the robot a moment before its end is stored. */
  private void awaitEndingRun() {
    Turn current = current();
    if (current != null && runs.robot().isFree()) {
      dispatcher.awaitEnd(current.id(), WAIT_FOR_END);
    }
  }

  /**
   * Someone has put the robot at its start: begins the first waiting run.
   *
   * @param expected the run that they meant, so that a late or second press cannot start another
   */
  public RunRecord placed(@Nullable String expected, Person by) {
    awaitEndingRun();
    Turn started = dispatcher.placed(expected, by);
    saveIfPossible();
    return store.get(started.id());
  }

  /** Gives the robot to a person for one command by hand, or refuses. */
  public void takeByHand(Person by) {
    awaitEndingRun();
    dispatcher.takeByHand(by);
  }

  public boolean isDrivenBy(Person person) {
    return dispatcher.snapshot().holder().at(System.nanoTime()) instanceof Holder.Hand hand
        && hand.by().equals(person);
  }

  /** The stop has latched, or the robot has gone. */
  public void latched() {
    dispatcher.latched();
  }

  /** An operator is about to stop a single run of their own, which need not hold anyone up. */
  public void expectOwnStop(String id) {
    dispatcher.expectOwnStop(id);
  }

  private void ended(RunRecord run) {
    Text reason = Objects.requireNonNullElse(run.endMessage(), Text.plain(""));
    if (run.setup().on() == Place.ROBOT && dispatcher.ended(run.id(), run.status(), reason)) {
      saveIfPossible();
    }
  }

  /** A run that is going goes on; nothing else starts. */
  public void pause() {
    dispatcher.pause(null);
  }

  public void resume() {
    dispatcher.resume();
  }

  /** Moves a waiting run to a place, counted from 1. */
  public void move(String id, int place) {
    dispatcher.move(id, place);
    file.save();
  }

  /** Puts a new run with the same settings, seed, owner and place in its study first in line. */
  public RunRecord retry(String id) {
    Turn turn =
        dispatcher.snapshot().unfinished().stream()
            .filter(each -> each.id().equals(id))
            .findAny()
            .orElseThrow(() -> Dispatcher.notUnfinished(id));
    RunRecord failed = store.get(id);

    Entry entry = new Entry(RunRequest.repeating(failed), failed.setup().study());
    return reserveOne(entry, turn.person(), copy -> dispatcher.retry(turn, copy));
  }

  public void setRules(QueueRules changed) {
    dispatcher.setRules(changed);
    file.save();
  }

  /** Takes a study's waiting runs out of the queue, and stops the one that is going. */
  public void cancel(String study) {
    end(
        () -> {
          synchronized (joiners) {
            return dispatcher.cancel(turn -> study.equals(turn.study()));
          }
        },
        studyCancelled());
  }

  private static Text studyCancelled() {
    return Text.of("Its study was cancelled.");
  }

  /** No script outlasts a restart, so the runs that waited for one leave the queue. */
  public void dropScripts() {
    end(() -> dispatcher.cancel(Turn::needsScript), Text.of("Its script went away."));
  }

  /** Stops what these people have on the robot, and takes their waiting runs out of the queue. */
  public void leave(Departure departure) {
    end(
        () -> {
          synchronized (joiners) {
            joiners.stream()
                .filter(joiner -> departure.includes(joiner.person.id()))
                .forEach(joiner -> joiner.left = departure.reason());
            return dispatcher.leave(departure);
          }
        },
        departure.reason());
  }

  private void end(Supplier<List<Turn>> takeOut, Text reason) {
    file.beginChange();
    List<Turn> turns = takeOut.get();
    if (turns.isEmpty()) {
      file.endChange();
      return;
    }
    Runnable haltAll =
        () -> {
          turns.forEach(turn -> halt(turn, reason));
          file.endChange();
          saveIfPossible();
        };
    halt(turns.getFirst(), reason);
    CompletableFuture<Void> stored = CompletableFuture.runAsync(haltAll, withdrawals);
    beingWithdrawn.put(turns, stored);
    stored
        .whenComplete((_, _) -> beingWithdrawn.remove(turns))
        .completeOnTimeout(null, WAIT_FOR_RECORDS.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Waits until the runs that have left the queue are stored as ended, and so can be deleted. */
  public void awaitWithdrawals() {
    List.copyOf(beingWithdrawn.values()).forEach(CompletableFuture::join);
  }

  private void halt(Turn turn, Text reason) {
    try {
      if (store.has(turn.id())) {
        runs.halt(turn.id(), reason);
      }
    } catch (Refusal refusal) {
      // Left open, so that the next start finds the run that still reads as queued.
      file.beginChange();
      LoggerFactory.getLogger(RobotQueue.class)
          .warn("The end of run {} was not stored: {}", turn.id(), refusal.getMessage());
    }
  }

  /** How many of a study's runs are waiting or going. */
  public int waiting(String study) {
    Snapshot now = dispatcher.snapshot();
    return (int)
        Stream.concat(Stream.ofNullable(now.current()), now.waiting().stream())
            .filter(turn -> study.equals(turn.study()))
            .count();
  }

  /** The run that has the robot. */
  public @Nullable Turn current() {
    return dispatcher.snapshot().current();
  }

  public QueueRules rules() {
    return dispatcher.snapshot().rules();
  }

  /** Never waits, and changes nothing. */
  public QueueState state() {
    return dispatcher.snapshot().state(System.nanoTime(), runs.robot().unready(), store::has);
  }

  /** For changes that have already happened; the runs' records set the file right at a restart. */
  private void saveIfPossible() {
    try {
      file.save();
    } catch (Refusal refusal) {
      dispatcher.pause(refusal.text());
    }
  }

  @Override
  public void close() {
    pause();
    withdrawals.close();
  }
}
