package roverlab.robot;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.robot.wiring.Wiring;

/** A wired robot with its pins claimed and its threads running. It starts latched. */
public final class Rig implements AutoCloseable {
  private final Wiring wiring;
  private final Board board;
  private final Guard guard;
  private final Clock clock;
  private final Sensors sensors;
  private final Latch latch;
  private final HandDrive handDrive;
  private final Lateness lateness = new Lateness();
  private final BooleanSupplier stopButtonDown;
  private final List<Integer> toggledPins;

  private Rig(
      Wiring wiring,
      Board board,
      Function<MotorLines, Guard> guards,
      Clock clock,
      Consumer<RunEnded> onTrip) {
    this.wiring = wiring;
    this.board = board;
    this.clock = clock;
    // Motors first: claiming their lines drives them low, whatever goes wrong after.
    MotorLines lines = MotorLines.of(wiring.motors(), board);
    Motors motors = new Motors(wiring.motors(), lines, board);
    sensors = new Sensors(wiring, board, clock, motors.travel());
    toggledPins = wiring.motors().speedPins().stream().filter(lines.pins()::contains).toList();
    Wiring.StopButton button = wiring.stopButton();
    Board.Input buttonPin = button == null ? null : board.input(button.pin(), button.activeLow());
    guard = guards.apply(lines);
    latch = new Latch(motors, guard, clock, wiring.limits().leaseSeconds(), onTrip);
    handDrive = new HandDrive(latch, sensors, clock);
    stopButtonDown =
        button == null || buttonPin == null ? () -> false : watch(button, buttonPin, latch, onTrip);
    sensors.startSampling(latch::held);
  }

  /**
   * Takes the board over, and closes it if that fails.
   *
   * @param onTrip told when the robot stops itself or its own button is pressed; must not block
   */
  public static Rig open(
      Wiring wiring,
      Board board,
      Function<MotorLines, Guard> guards,
      Clock clock,
      Consumer<RunEnded> onTrip) {
    try {
      return new Rig(wiring, board, guards, clock, onTrip);
    } catch (RuntimeException e) {
      board.close();
      throw e;
    }
  }

  private BooleanSupplier watch(
      Wiring.StopButton button, Board.Input pin, Latch latch, Consumer<RunEnded> onTrip) {
    Consumer<Boolean> stop =
        pressed -> {
          if (pressed && latch.state().tripped() == null) {
            RunEnded why = RunEnded.stopped(Text.of("The stop button on the robot was pressed."));
            latch.trip(why);
            onTrip.accept(why);
          }
        };
    return sensors.watch(pin, button.activeLow(), stop)::isActive;
  }

  public synchronized void arm() {
    refuseWhileButtonDown();
    latch.arm();
    // A press between the check and the arming found the latch still tripped, and did nothing.
    refuseWhileButtonDown();
  }

  private void refuseWhileButtonDown() {
    Wiring.StopButton button = wiring.stopButton();
    if (button != null && !latch.isClosed() && stopButtonDown.getAsBoolean()) {
      Text reason =
          Text.of(
              "The stop button (GPIO {0}) reads as pressed. Release it, or check its wire and activeLow.",
              button.pin());
      latch.trip(RunEnded.stopped(reason));
      throw new Refusal(Refusal.Kind.CONFLICT, reason);
    }
  }

  /** Hands the robot to a run, unless it is latched, in use, or lacks a working sensor for it. */
  public RobotBody take(Text who, List<Channel> needs) {
    wiring.require(needs);
    Text problem = sensors.problem(sensors.needed(needs));
    if (problem != null) {
      throw new Refusal(Refusal.Kind.CONFLICT, problem);
    }
    return new RobotBody(
        latch.take(who, Latch.Silence.TRIPS), wiring, needs, sensors, lateness, clock);
  }

  /** Turns the wheels for so long and returns, as the self-test does. Directions are 1, −1 or 0. */
  public void pulse(Text who, int left, int right, double seconds) {
    try (Latch.Grip grip = latch.take(who, Latch.Silence.TRIPS)) {
      long end = clock.now() + Clock.nanos(seconds);
      while (clock.now() < end) {
        grip.drive(left, right);
        clock.park(Math.min(end, clock.now() + Clock.nanos(0.05)));
      }
    } catch (RunEnded ended) {
      throw new Refusal(Refusal.Kind.CONFLICT, ended.reason());
    }
  }

  public Wiring wiring() {
    return wiring;
  }

  /** The speed pins that have no kernel PWM, so that a thread must pulse them. */
  public List<Integer> toggledPins() {
    return toggledPins;
  }

  public Latch latch() {
    return latch;
  }

  public Sensors sensors() {
    return sensors;
  }

  public HandDrive handDrive() {
    return handDrive;
  }

  public Lateness lateness() {
    return lateness;
  }

  /** Why nothing outside this process would cut the motors, or null when something would. */
  public @Nullable Text guardProblem() {
    return guard.problem();
  }

  /** Leaves every motor line low. */
  @Override
  public void close() {
    latch.close();
    synchronized (this) {
      sensors.close();
      board.close();
    }
  }
}
