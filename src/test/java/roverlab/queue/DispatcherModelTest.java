package roverlab.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.queue.ModelRobot.Script;
import roverlab.queue.QueueState.Phase;
import roverlab.robot.Clock;
import roverlab.robot.Drive;
import roverlab.robot.HandDrive;
import roverlab.robot.Limit;
import roverlab.store.RunSetup;

/**
 * Random events on a fake clock. The model keeps its own account of who may move the robot, and
 * holds the motor lines to it every 10 ms.
 */
class DispatcherModelTest {
  private static final double WITHIN_SECONDS = 0.1;

  private final Set<Phase> phases = EnumSet.noneOf(Phase.class);
  private final Set<EndCause> causes = EnumSet.noneOf(EndCause.class);
  private int turnsJudged;

  @Test
  void theMotorsMoveOnlyForTheOneHolderWithinEveryLimitAndInTurn() {
    for (int seed = 1; seed <= Integer.getInteger("seeds", 40); seed++) {
      try (ModelRobot robot = new ModelRobot()) {
        new Model(seed, robot).play(300);
      } catch (AssertionError e) {
        throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
      }
    }
    assertThat(phases).containsExactly(Phase.values());
    assertThat(causes).containsExactly(EndCause.values());
    assertThat(turnsJudged).isGreaterThan(300);
  }

  private final class Model {
    private final Random random;
    private final ModelRobot robot;
    private final List<Person> people = new ArrayList<>(List.of(Person.OWNER));
    private final Set<String> gone = new HashSet<>();
    private final Map<String, Script> scripts = new HashMap<>();
    private final Map<String, Person> queuedBy = new HashMap<>();
    private final Map<String, Integer> lastTurn = new HashMap<>();
    private final Set<String> startedAtOnce = new HashSet<>();
    private Dispatcher queue;
    private QueueRules rules = new QueueRules(0.1, false, 1, null);
    private int turns;
    private boolean armed;
    private String placed;
    private Turn running;
    private boolean clearing;
    private double since;
    private double unwatchedSince;
    private Person driver;
    private double drivenAt;
    private double unattendedMotion;
    private double rulesSetAt;

    Model(int seed, ModelRobot robot) {
      this.random = new Random(seed * 7919L);
      this.robot = robot;
      for (String name : List.of("Aki", "Ben", "Cho")) {
        people.add(new Person(name, name, Role.OPERATOR));
      }
      open(new QueueFile(1, rules, 0, null, List.of(), List.of(), null, true));
    }

    private double now() {
      return robot.clock.seconds();
    }

    private void open(QueueFile file) {
      queue = new Dispatcher(file, () -> robot, this::begin, robot.clock::now, this::heard);
    }

    void play(double seconds) {
      for (double at = 0; at < seconds - 1; at += random.nextDouble()) {
        robot.clock.after(at, this::act);
      }
      var _ = robot.clock.repeat("check", this::checkMotors);
      robot.runUntil(seconds);
    }

    private <T> T any(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }

    private void act() {
      Person by = any(people);
      Snapshot before = queue.snapshot();
      assertThat(before.state(robot.clock.now(), robot.unready(), _ -> true))
          .satisfies(state -> phases.add(state.phase()))
          .matches(
              state -> !state.awaitingPlacement() || armed, "asks for a placement only if armed");
      assertThat(queue.snapshot()).isSameAs(before);
      try {
        switch (random.nextInt(30)) {
          case 0, 1, 2, 3 ->
              queue.join(before.waiting().size() < 8 ? List.of(turnOf(by)) : List.of());
          case 4 -> withdraw(before);
          case 5, 6, 7, 8, 9 -> place(before, by);
          case 10 -> startAtOnce(by);
          case 11 -> stopRun(random.nextBoolean());
          case 12 -> rarely(this::emergencyStop);
          case 13, 14, 15 -> arm();
          case 16 -> rarely(() -> revoke(by));
          case 17, 18, 19, 20 -> drive(by);
          case 21 -> rarely(() -> queue.pause(null));
          case 22, 23, 24, 25 -> queue.resume();
          case 26 -> setRules();
          case 27 -> rarely(this::restart);
          default -> watch(random.nextBoolean());
        }
      } catch (Refusal refused) {
        assertThat(queue.snapshot().waiting()).as("after a refusal").isEqualTo(before.waiting());
      } finally {
        placed = null;
      }
      assertThat(queue.snapshot().waiting()).noneMatch(turn -> gone.contains(turn.owner().id()));
    }

    private void rarely(Runnable event) {
      if (random.nextBoolean()) {
        event.run();
      }
    }

    private Turn turnOf(Person by) {
      String id = "run" + scripts.size();
      Double length = random.nextInt(3) == 0 ? null : any(List.of(0.06, 1.0, 3.0));
      Script script =
          new Script(
              length,
              any(List.of(0.1, 0.7, 600.0)),
              any(List.of(0.0, 0.0, 1.0, 8.0)),
              random.nextBoolean(),
              random.nextInt(3) == 0 ? Double.valueOf(1) : null);
      scripts.put(id, script);
      queuedBy.put(id, by);
      RunSetup.Owner owner = new RunSetup.Owner(by.id(), by.name());
      return new Turn(
          id, "", "", owner, null, length == null ? 1 : length, by.role() != Role.OWNER);
    }

    private void withdraw(Snapshot before) {
      if (!before.waiting().isEmpty()) {
        Turn turn = any(before.waiting());
        assertThat(queue.cancel(turn::equals)).containsExactly(turn);
      }
    }

    private void place(Snapshot before, Person by) {
      if (!before.waiting().isEmpty()) {
        placed =
            (random.nextInt(4) == 0 ? any(before.waiting()) : before.waiting().getFirst()).id();
        queue.placed(placed, by);
      }
    }

    private void startAtOnce(Person by) {
      Turn turn = turnOf(by);
      placed = turn.id();
      startedAtOnce.add(turn.id());
      queue.start(turn, by);
    }

    private void stopRun(boolean own) {
      if (running != null) {
        if (own) {
          queue.expectOwnStop(running.id());
        }
        robot.body.end(RunEnded.stopped(Text.plain("Stopped.")));
      }
    }

    private void emergencyStop() {
      armed = false;
      robot.rig.latch().trip(RunEnded.stopped(Text.plain("STOP")));
      queue.latched();
    }

    private void arm() {
      robot.rig.arm();
      armed = true;
    }

    /** One student or the whole class leaves, and each comes straight back under a new id. */
    private void revoke(Person by) {
      boolean all = random.nextInt(4) == 0;
      for (int i = 1; i < people.size(); i++) {
        Person old = people.get(i);
        if (all || old.equals(by)) {
          gone.add(old.id());
          people.set(
              i, new Person(Person.idAfter(old.id(), "" + gone.size()), old.name(), old.role()));
        }
      }
      Departure departure = new Departure(gone::contains, Departure.Cause.REMOVED);
      if (queue.leave(departure).contains(running)) {
        robot.body.end(RunEnded.stopped(departure.reason()));
      }
    }

    private void drive(Person by) {
      queue.takeByHand(by);
      robot.rig.handDrive().drive(by.id(), HandDrive.label(by.label()), Drive.FORWARD, null);
      driver = by;
      drivenAt = now();
    }

    private void setRules() {
      rules =
          new QueueRules(
              any(List.of(0.05, 0.1)), random.nextBoolean(), any(List.of(0.05, 0.2, 1.0)), null);
      unattendedMotion = 0;
      rulesSetAt = now();
      queue.setRules(rules);
    }

    private void watch(boolean watched) {
      Double limit = running == null ? null : scripts.get(running.id()).unwatched();
      if (limit != null && watched) {
        robot.body.grip().watched();
        unwatchedSince = Double.POSITIVE_INFINITY;
      } else if (limit != null && Double.isInfinite(unwatchedSince)) {
        robot.body.grip().unwatched(new Limit(limit, Text.plain("Unwatched.")));
        unwatchedSince = now();
      }
    }

    private void restart() {
      QueueFile file = queue.snapshot().file(robot.clock.now(), true);
      armed = false;
      running = null;
      clearing = false;
      robot.rig.latch().trip(RunEnded.stopped(Text.plain("kill -9")));
      // What the dead server still hears must move nothing.
      queue.pause(null);
      open(file);
      assertThat(queue.snapshot().waiting()).isEqualTo(file.waiting());
    }

    private void begin(Turn turn, List<Limit> limits) {
      Dispatcher life = queue;
      robot.begin(
          scripts.get(turn.id()),
          turn.label(),
          limits,
          (status, reason) -> {
            if (life == queue) {
              life.ended(turn.id(), status, reason);
            }
          });
    }

    private void heard(QueueEvent event) {
      switch (event) {
        case QueueEvent.Placed(Turn turn, Person _) -> assertThat(turn.id()).isEqualTo(placed);
        case QueueEvent.MovingClear _ -> {
          assertThat(running).isNull();
          clearing = true;
        }
        case QueueEvent.Started(Turn turn) -> started(turn);
        case QueueEvent.Ended(Turn turn, EndCause cause, Text _) -> {
          assertThat(turn).isEqualTo(running);
          causes.add(cause);
          running = null;
        }
      }
    }

    private void started(Turn turn) {
      assertThat(running).as("the run before").isNull();
      assertThat(turn.id().equals(placed) || (rules.unattended() && clearing))
          .as("placed, or moved clear while unattended")
          .isTrue();
      assertThat(turn.person()).isEqualTo(queuedBy.get(turn.id()));
      assertThat(robot.rig.latch().state().holder()).asString().contains(turn.person().name());
      judgeTurn(turn);
      running = turn;
      clearing = false;
      since = now();
      unwatchedSince = Double.POSITIVE_INFINITY;
      watch(false);
    }

    /**
     * Nobody who is waiting has gone without the robot for longer. The owner may jump the queue.
     */
    private void judgeTurn(Turn turn) {
      int own = lastTurn.getOrDefault(turn.account(), 0);
      for (Turn other : queue.snapshot().waiting()) {
        if (turn.limited() || !startedAtOnce.contains(turn.id())) {
          turnsJudged++;
          assertThat(lastTurn.getOrDefault(other.account(), 0))
              .as("the last turn of %s, who waits while %s starts", other.account(), turn.account())
              .isGreaterThanOrEqualTo(own);
        }
      }
      lastTurn.put(turn.account(), ++turns);
    }

    private long checkMotors() {
      if (robot.moving()) {
        assertThat(armed).as("armed at %s s", now()).isTrue();
        Snapshot now = queue.snapshot();
        if (running != null) {
          checkRun();
        } else if (now.holder() instanceof Holder.Clearing) {
          assertThat(rules.unattended() && !now.paused() && !now.waiting().isEmpty()).isTrue();
          spendBudget();
        } else {
          checkDriver(now);
        }
      }
      return robot.clock.now() + Clock.nanos(0.01);
    }

    private void checkRun() {
      Script script = scripts.get(running.id());
      double seconds = now() - since - WITHIN_SECONDS;
      assertThat(gone).doesNotContain(running.owner().id());
      if (script.length() != null) {
        assertThat(seconds).as("its length").isLessThan(script.length());
      }
      if (running.limited() && now() > rulesSetAt + WITHIN_SECONDS) {
        assertThat(seconds).as("the run limit").isLessThan(60 * rules.runLimitMinutes());
      }
      if (script.unwatched() != null) {
        assertThat(now() - unwatchedSince).isLessThan(script.unwatched() + WITHIN_SECONDS);
      }
      if (rules.unattended() && (running.limited() || !startedAtOnce.contains(running.id()))) {
        spendBudget();
      }
    }

    private void spendBudget() {
      unattendedMotion += 0.01;
      assertThat(unattendedMotion)
          .as("the budget")
          .isLessThan(60 * rules.motorMinutes() + WITHIN_SECONDS);
    }

    private void checkDriver(Snapshot now) {
      assertThat(now() - drivenAt).as("since the last command by hand").isLessThan(0.5);
      assertThat(gone).doesNotContain(driver.id());
      if (driver.role() != Role.OWNER) {
        assertThat(now.paused()).isFalse();
        assertThat(now.waiting()).allMatch(turn -> turn.owner().id().equals(driver.id()));
      }
    }
  }
}
