package roverlab.robot;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.ContactCounter;
import roverlab.core.Motion;
import roverlab.core.Pose;
import roverlab.core.ReverseCap;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.robot.wiring.Wiring;

/** The robot as a task drives it, in real time. One thread runs it; any may stop it. */
public final class RobotBody implements Body, AutoCloseable {
  private static final long RENEW_NANOS = Clock.nanos(0.05);
  private static final double LONGEST_DRIVE_SECONDS = 1e6;

  /** An action that begins as the run ends still takes some time, since rates divide by it. */
  private static final long SHORTEST_NANOS = Clock.nanos(0.001);

  private static final long NOT_DUE = -1;

  private final Latch.Grip grip;
  private final Sensors sensors;
  private final Clock clock;
  private final List<Probe> needed;
  private final Beam leftBeam;
  private final Beam rightBeam;
  private final Wiring.Calibration calibration;
  private final Lateness lateness;
  private final ReverseCap reverseCap;
  private final StallGuard stallGuard;
  private final ContactCounter contacts = new ContactCounter();

  private boolean started;
  private long origin;
  private long lengthNanos = Line.NEVER / 2;
  private long dueAt = NOT_DUE;
  private long bumpsSeen;
  private long lastContactAt;
  private boolean pushing;
  private boolean contact;
  private volatile boolean awaitingPlacement;

  RobotBody(
      Latch.Grip grip,
      Wiring wiring,
      List<Channel> needs,
      Sensors sensors,
      Lateness lateness,
      Clock clock) {
    this.grip = grip;
    this.sensors = sensors;
    this.clock = clock;
    this.needed = sensors.needed(needs);
    this.leftBeam = new Beam(sensors.reader(Channel.LEFT_BEAM));
    this.rightBeam = new Beam(sensors.reader(Channel.RIGHT_BEAM));
    this.calibration = wiring.calibration();
    this.lateness = lateness;
    this.reverseCap =
        new ReverseCap(
            wiring.feelsBehind() ? Double.POSITIVE_INFINITY : wiring.limits().reverseSeconds());
    this.stallGuard = new StallGuard(wiring.limits().stallSeconds());
  }

  /** Counts from the first drive, and stands still while the robot waits to be placed. */
  @Override
  public double now() {
    return started ? Clock.seconds(clock.now() - origin) : 0;
  }

  @Override
  public DoubleSupplier sensor(Channel channel) {
    if (channel.kind() == Channel.Kind.CONTACT) {
      return () -> contact ? 1 : 0;
    } else if (channel.equals(Channel.LEFT_BEAM)) {
      return leftBeam::tell;
    } else if (channel.equals(Channel.RIGHT_BEAM)) {
      return rightBeam::tell;
    }
    return sensors.reader(channel);
  }

  @Override
  public void drive(Wheels wheels, double seconds, boolean untilChange, Motion motion) {
    long start = clock.now();
    if (!started) {
      started = true;
      origin = start;
      bumpsSeen = sensors.bumps();
    }
    sensors.wakeMeOnChange();
    long finish = origin + lengthNanos;
    grip.finishAt(finish);
    long end =
        Math.min(
            start + Clock.nanos(Math.min(seconds, LONGEST_DRIVE_SECONDS)),
            Math.max(finish, start + SHORTEST_NANOS));
    Wheels made = command(wheels, motion);
    noteLateness(motion);
    long now = start;
    while (true) {
      boolean contactBegan = feel(made, now, motion);
      boolean changed = contactBegan || leftBeam.changed() || rightBeam.changed();
      if (now >= end || (untilChange && changed)) {
        dueAt = now >= end ? end : Math.max(start, sensors.changedAt());
        break;
      }
      if (now > start) {
        made = command(wheels, motion);
      }
      now = pass(made, now, end, motion);
      if (stallGuard.stalled()) {
        feel(made, now, motion);
        now = backOff(made, now, motion);
        // The time that this took is no lateness, and the wheels now turn the other way.
        end = Math.max(end, now);
        made = awayFrom(made);
      }
    }
    grip.check();
    leftBeam.tell();
    rightBeam.tell();
    motion.seconds += Clock.seconds(now - start);
    motion.timeUp = now >= finish;
  }

  /** Sends or renews the command, and returns what the wheels were really told. */
  private Wheels command(Wheels wheels, Motion motion) {
    Text problem = sensors.problem(needed);
    if (problem != null) {
      grip.end(RunEnded.failed(problem));
    }
    boolean capped = wheels.ahead() < 0 && reverseCap.left() <= 0;
    if (capped && motion.event == null) {
      motion.event = ReverseCap.EVENT;
    }
    return send(capped ? Wheels.STOP : wheels, motion);
  }

  private Wheels send(Wheels wheels, Motion motion) {
    if (grip.drive(wheels.left(), wheels.right())) {
      motion.event = "watchdog";
    }
    return grip.isObeyed() ? wheels : Wheels.STOP;
  }

  private void noteLateness(Motion motion) {
    if (dueAt != NOT_DUE) {
      double late = Clock.seconds(Math.max(0, clock.now() - dueAt));
      lateness.add(late);
      motion.lateSeconds = Math.max(motion.lateSeconds, late);
    }
  }

  /**
   * Adds any contact to the motion, and says whether it has just begun. A bumper that is still
   * pressed while the robot leaves the wall is no contact; a fresh bump always is.
   */
  private boolean feel(Wheels made, long now, Motion motion) {
    long bumps = sensors.bumps();
    boolean bumped = bumps != bumpsSeen;
    boolean wasPushing = pushing;
    bumpsSeen = bumps;
    pushing = sensors.blocks(made);
    boolean hadContact = contact;
    contact = bumped || pushing;
    if (!hadContact && now - lastContactAt >= Probe.BOUNCE_NANOS) {
      contacts.release();
    }
    if (contact || hadContact) {
      lastContactAt = now;
    }
    if (contact) {
      motion.contact = true;
      motion.contacts += contacts.pushing(Clock.seconds(now), Clock.seconds(now));
    }
    return bumped || (pushing && !wasPushing);
  }

  /** Waits until the next renewal, the end, or a change; accounts for that time and returns it. */
  private long pass(Wheels made, long from, long end, Motion motion) {
    long until = Math.min(end, from + RENEW_NANOS);
    if (made.ahead() < 0
        && reverseCap.left() > 0
        && reverseCap.left() < Clock.seconds(RENEW_NANOS)) {
      until = Math.min(until, from + Clock.nanos(reverseCap.left()));
    }
    clock.park(until);
    long now = clock.now();
    double seconds = Clock.seconds(now - from);
    reverseCap.spend(made.ahead(), seconds);
    stallGuard.spend(
        pushing, sensors.blocks(Wheels.FORWARD) || sensors.blocks(Wheels.BACK), now - from);
    if (!pushing) {
      double metres = made.ahead() * seconds * calibration.metresPerSecond();
      motion.forwardMetres += Math.max(0, metres);
      motion.backMetres += Math.max(0, -metres);
      motion.radians += made.turn() * seconds * radiansPerSecond();
    }
    return now;
  }

  private static Wheels awayFrom(Wheels stalled) {
    return stalled.ahead() > 0 ? Wheels.BACK : Wheels.FORWARD;
  }

  private long backOff(Wheels stalled, long from, Motion motion) {
    long end = from + Clock.nanos(StallGuard.BACK_OFF_SECONDS);
    long now = from;
    pushing = false;
    while (now < end) {
      now = pass(send(awayFrom(stalled), motion), now, end, motion);
    }
    motion.event = StallGuard.EVENT;
    try {
      stallGuard.backedOff(!sensors.blocks(stalled));
    } catch (RunEnded stuck) {
      grip.end(stuck);
    }
    return now;
  }

  @Override
  public void awaitPlacement() {
    grip.halt();
    grip.finishAt(Line.NEVER);
    long start = clock.now();
    awaitingPlacement = true;
    try {
      while (awaitingPlacement) {
        clock.park(clock.now() + RENEW_NANOS);
        grip.check();
      }
    } finally {
      awaitingPlacement = false;
    }
    settle();
    origin += clock.now() - start;
    dueAt = NOT_DUE;
    bumpsSeen = sensors.bumps();
    contact = false;
    reverseCap.refill();
  }

  /** Lets every sensor see where the robot now stands. */
  public void settle() {
    clock.sleep(sensors.roundNanos());
  }

  @Override
  public void allowReversing() {
    reverseCap.refill();
  }

  @Override
  public void rest() {
    grip.halt();
    dueAt = NOT_DUE;
  }

  /** The motors stop for good at this robot time, in the middle of an action too. */
  public void finishAfter(double seconds) {
    lengthNanos = Clock.nanos(seconds);
  }

  public Latch.Grip grip() {
    return grip;
  }

  public boolean isAwaitingPlacement() {
    return awaitingPlacement;
  }

  /** Lets {@link #awaitPlacement} return. */
  public void placed() {
    awaitingPlacement = false;
  }

  /** Cuts the motors at once; the thread that drives then throws this. */
  public void end(RunEnded why) {
    grip.end(why);
  }

  @Override
  public double metresPerSecond() {
    return calibration.metresPerSecond();
  }

  @Override
  public double radiansPerSecond() {
    return Math.toRadians(calibration.degreesPerSecond());
  }

  @Override
  public @Nullable Pose pose() {
    return null;
  }

  /** Cuts the motors and frees the robot. */
  @Override
  public void close() {
    grip.close();
  }

  /** An obstacle signal, and what the task was last told of it. */
  private static final class Beam {
    private final DoubleSupplier sensor;
    private double told;

    Beam(DoubleSupplier sensor) {
      this.sensor = sensor;
    }

    double tell() {
      told = sensor.getAsDouble();
      return told;
    }

    boolean changed() {
      return sensor.getAsDouble() != told;
    }
  }
}
