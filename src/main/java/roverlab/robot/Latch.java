package roverlab.robot;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/**
 * The one gate between every caller and the motor lines. Every write to them happens under its
 * lock, and nothing slower than a pin write ever does, so a stop neither waits nor can be undone by
 * a late command or PWM edge. It starts tripped.
 */
public final class Latch implements AutoCloseable {
  public static final Text AT_START = Text.of("The robot starts with its motors locked off.");

  private static final long BEAT_NANOS = Clock.nanos(0.02);
  private static final long IDLE_BEAT_NANOS = Clock.nanos(0.1);
  private static final double HUNG_SECONDS = 5;
  static final double IDLE_SECONDS = 1;
  private static final long NEVER = Line.NEVER;

  /** What happens to a holder that lets its command lapse, and then stays silent. */
  public enum Silence {
    /** It has hung: the latch trips. */
    TRIPS,
    /** It has let go: the robot is free again. */
    RELEASES
  }

  /**
   * How things stand.
   *
   * @param tripped why the motors are locked off; null while armed
   * @param holder who has the robot, if anyone
   * @param left the left wheel's speed, from −1 to 1
   */
  public record State(
      @Nullable Text tripped,
      @Nullable Text holder,
      boolean byHand,
      double left,
      double right,
      double motorSeconds) {}

  private final Motors motors;
  private final Guard guard;
  private final Clock clock;
  private final long leaseNanos;
  private final Consumer<RunEnded> onFault;
  private final Clock.Loop loop;

  private @Nullable Text tripped = AT_START;
  private volatile @Nullable Grip holder;
  private boolean closed;
  private double left;
  private double right;
  private long expiresAt = NEVER;
  private long givenUpAt = NEVER;
  private long loopDueAt;

  /**
   * Starts the motor loop.
   *
   * @param onFault told, on that loop, when the latch trips itself; it must not block
   */
  Latch(Motors motors, Guard guard, Clock clock, double leaseSeconds, Consumer<RunEnded> onFault) {
    this.motors = motors;
    this.guard = guard;
    this.clock = clock;
    this.leaseNanos = Clock.nanos(leaseSeconds);
    this.onFault = onFault;
    this.loop = clock.repeat("motors", this::tick);
  }

  /** Cuts the motors on the caller's thread, ends the holder's turn, and stays so until armed. */
  public synchronized void trip(RunEnded why) {
    tripped = why.reason();
    end(why);
  }

  /** Refused unless the guard would cut the motors should this process die. */
  void arm() {
    Text problem = guard.problem();
    if (problem != null) {
      throw new Refusal(Refusal.Kind.CONFLICT, problem);
    }
    synchronized (this) {
      if (!closed) {
        tripped = null;
      }
    }
  }

  /** Why nothing can move, given what latched the stop. */
  public static Text latched(Text cause) {
    return Text.of("The emergency stop is latched. {0} The owner must arm the robot first.", cause);
  }

  /** Gives the robot to one holder; refused while it is latched or held. */
  public synchronized Grip take(Text who, Silence silence) {
    if (tripped != null) {
      throw new Refusal(Refusal.Kind.CONFLICT, latched(tripped));
    }
    if (holder != null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("The robot is in use: {0}", holder.who));
    }
    holder = new Grip(who, silence);
    loop.wake();
    return holder;
  }

  public synchronized State state() {
    return new State(
        tripped,
        holder == null ? null : holder.who,
        holder != null && holder.silence == Silence.RELEASES,
        left,
        right,
        Clock.seconds(motors.nanosUsed(clock.now())));
  }

  synchronized boolean isClosed() {
    return closed;
  }

  boolean held() {
    return holder != null;
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      trip(RunEnded.stopped(Text.of("The robot was disconnected.")));
    }
    loop.close();
  }

  private void end(RunEnded why) {
    cut();
    if (holder != null) {
      holder.ended = why;
      holder = null;
    }
  }

  private void cut() {
    motors.cut(clock.now());
    guard.moving(false);
    left = 0;
    right = 0;
    expiresAt = NEVER;
    givenUpAt = NEVER;
  }

  private boolean isMoving() {
    return left != 0 || right != 0;
  }

  private void fault(Text reason) {
    RunEnded why = RunEnded.failed(reason);
    trip(why);
    onFault.accept(why);
  }

  private synchronized long tick() {
    long now = clock.now();
    guard.beat();
    if (guard.server() == Guard.Server.GONE && tripped == null) {
      fault(Text.of("The server stopped answering, so nobody could have pressed STOP."));
    }
    Grip grip = holder;
    if (grip != null) {
      watch(grip, now);
    }
    long nextBeatAt = now + (grip == null ? IDLE_BEAT_NANOS : BEAT_NANOS);
    long endsAt = grip == null || grip.isOver() ? NEVER : grip.deadlines.endsAt();
    loopDueAt =
        Math.min(
            Math.min(update(now), nextBeatAt), Math.min(Math.min(expiresAt, givenUpAt), endsAt));
    return loopDueAt;
  }

  /** The watchdog. */
  private void watch(Grip grip, long now) {
    if (now >= grip.deadlines.endsAt()) {
      end(RunEnded.stopped(grip.deadlines.reason()));
    } else if (now >= expiresAt || (expiresAt != NEVER && guard.server() != Guard.Server.HEARD)) {
      lapse(grip, now);
    } else if (now >= givenUpAt && grip.silence == Silence.TRIPS) {
      fault(
          Text.of(
              "The watchdog cut the motors: the learner gave no command for {0} s.", HUNG_SECONDS));
    } else if (now >= givenUpAt) {
      grip.close();
    }
  }

  private void lapse(Grip grip, long now) {
    cut();
    grip.lapsed |= now < grip.deadlines.motorsOffAt();
    givenUpAt = now + Clock.nanos(grip.silence == Silence.TRIPS ? HUNG_SECONDS : IDLE_SECONDS);
  }

  private long update(long now) {
    try {
      return motors.update(now);
    } catch (RuntimeException e) {
      fault(Text.of("A motor line failed: {0}", String.valueOf(e.getMessage())));
      return NEVER;
    }
  }

  /** One holder's turn. Once ended it stays so, even after the latch is armed again. */
  public final class Grip implements AutoCloseable {
    private final Text who;
    private final Silence silence;
    private final Deadlines deadlines = new Deadlines(clock.now());
    private volatile @Nullable RunEnded ended;
    private boolean lapsed;

    private Grip(Text who, Silence silence) {
      this.who = who;
      this.silence = silence;
    }

    /**
     * Turns the motors for one lease, or renews it.
     *
     * @return whether the watchdog cut them since the last command
     */
    public boolean drive(double leftSpeed, double rightSpeed) {
      return driveUntil(leftSpeed, rightSpeed, clock.now() + leaseNanos);
    }

    boolean driveUntil(double leftSpeed, double rightSpeed, long expiry) {
      synchronized (Latch.this) {
        check();
        long now = clock.now();
        deadlines.commanded(now);
        boolean heard = guard.server() == Guard.Server.HEARD;
        long until = Math.min(expiry, deadlines.motorsOffAt());
        if (heard && now < until) {
          if (!isMoving() && (leftSpeed != 0 || rightSpeed != 0)) {
            // Beat first, or a pause that it sat out at rest would pass for a freeze on the move.
            guard.beat();
            guard.moving(true);
          }
          left = leftSpeed;
          right = rightSpeed;
          expiresAt = until;
          givenUpAt = NEVER;
          motors.want(left, right, now);
          if (Math.min(update(now), until) < loopDueAt) {
            loop.wake();
          }
          guard.moving(isMoving());
        } else {
          lapse(this, now);
        }
        boolean hadLapsed = lapsed;
        lapsed = false;
        return hadLapsed;
      }
    }

    /** Stands still for as long as it likes, and keeps the robot. */
    public void halt() {
      synchronized (Latch.this) {
        check();
        cut();
        deadlines.rests(clock.now());
      }
    }

    /** False once the motors are cut, or if the latest command was not let through. */
    boolean isObeyed() {
      synchronized (Latch.this) {
        return ended == null && expiresAt != NEVER;
      }
    }

    /** Ends this turn when the shortest is up, whatever its holder is doing. */
    public void limit(List<Limit> limits) {
      change(() -> deadlines.limit(limits));
    }

    /** Ends this turn unless {@link #watched} is called within the limit, counted from now. */
    public void unwatched(Limit limit) {
      change(() -> deadlines.unwatched(clock.now() + Clock.nanos(limit.seconds()), limit.reason()));
    }

    public void watched() {
      change(() -> deadlines.unwatched(NEVER, who));
    }

    /** Keeps the motors off from then on, and leaves the holder to end its turn. */
    void finishAt(long at) {
      synchronized (Latch.this) {
        deadlines.finishAt(at);
      }
    }

    private void change(Runnable ofDeadlines) {
      synchronized (Latch.this) {
        ofDeadlines.run();
        loop.wake();
      }
    }

    /** Throws why this turn ended, if it has. */
    public void check() {
      RunEnded why = ended;
      if (why != null) {
        throw why;
      }
    }

    public boolean isOver() {
      return ended != null;
    }

    /** Cuts the motors and frees the robot, from any thread, without tripping the latch. */
    public void end(RunEnded why) {
      synchronized (Latch.this) {
        if (ended == null) {
          Latch.this.end(why);
        }
      }
    }

    @Override
    public void close() {
      end(RunEnded.stopped(Text.of("The robot was released.")));
    }
  }
}
