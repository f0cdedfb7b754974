package roverlab.robot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Channel;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.robot.wiring.SensorMatch;
import roverlab.robot.wiring.SensorWiring;
import roverlab.robot.wiring.Wiring;

/** All of a robot's sensors, kept up to date by edges and by three sampling threads. */
public final class Sensors implements AutoCloseable {
  /** Between any two pings, of one sonar or two, so that none hears another's echo. */
  private static final long PING_NANOS = Clock.nanos(0.06);

  private static final long POLL_NANOS = Clock.nanos(0.01);

  private static final long CONVERT_NANOS = Clock.nanos(0.02);

  /** Timing an echo keeps a core busy, so an idle robot samples only often enough for the page. */
  private static final long IDLE_NANOS = Clock.nanos(0.15);

  /** A working analog sensor never gives less, even with nothing in view. */
  private static final double LEAST_VOLTS = 0.02;

  private final List<Probe> probes = new ArrayList<>();
  private final List<Switch> switches = new ArrayList<>();
  private final List<Runnable> pings = new ArrayList<>();
  private final List<Runnable> conversions = new ArrayList<>();
  private final List<Clock.Loop> loops = new ArrayList<>();
  private final Clock clock;
  private final SensorMatch match;
  private final @Nullable BatteryGauge battery;
  private volatile @Nullable Thread waiter;
  private volatile long changedAt;

  Sensors(Wiring wiring, Board board, Clock clock, Travel travel) {
    this.clock = clock;
    this.match = new SensorMatch(wiring.sensors());
    double silentSeconds = wiring.limits().silentSeconds();
    Board.Converter converter =
        wiring.usesConverter() ? board.converter(wiring.converter()) : _ -> Double.NaN;
    for (SensorWiring sensor : wiring.sensors()) {
      Probe probe = new Probe(sensor, clock, silentSeconds, this::changed);
      probes.add(probe);
      switch (sensor) {
        case SensorWiring.Switch contact ->
            watch(
                board.input(contact.pin(), contact.activeLow()),
                contact.activeLow(),
                probe::switched);
        case SensorWiring.HcSr04 ultrasonic -> {
          Sonar sonar = new Sonar(ultrasonic, board, clock);
          Echoes echoes = new Echoes(ultrasonic.degrees(), wiring.calibration());
          pings.add(() -> probe.pinged(ultrasonic, sonar.ping(), echoes, travel.at(clock.now())));
        }
        case SensorWiring.Analog analog ->
            conversions.add(
                () -> probe.measured(analog, distance(analog, converter.volts(analog.channel()))));
      }
    }
    BatteryGauge gauge =
        wiring.battery() == null ? null : new BatteryGauge(wiring.battery(), clock, silentSeconds);
    battery = gauge;
    if (gauge != null) {
      conversions.add(() -> gauge.sample(converter));
    }
    for (Runnable ping : pings) {
      clock.sleep(PING_NANOS);
      ping.run();
    }
    conversions.forEach(Runnable::run);
  }

  private static double distance(SensorWiring.Analog sensor, double volts) {
    return volts >= LEAST_VOLTS
        ? sensor.metresAtOneVolt() * Math.pow(volts, sensor.exponent())
        : Double.NaN;
  }

  /** Long enough for every sensor to be read afresh while the robot is in use. */
  long roundNanos() {
    return IDLE_NANOS + pings.size() * PING_NANOS;
  }

  /** Follows one more switch. Only before sampling starts. */
  Switch watch(Board.Input pin, boolean activeLow, Consumer<Boolean> listener) {
    Switch added = new Switch(pin, activeLow, listener);
    switches.add(added);
    return added;
  }

  void startSampling(BooleanSupplier inUse) {
    sampleInTurn("sonar", pings, PING_NANOS, inUse);
    sampleInTurn("converter", conversions, CONVERT_NANOS / Math.max(1, conversions.size()), inUse);
    if (!switches.isEmpty()) {
      loops.add(clock.repeat("switches", this::pollSwitches));
    }
  }

  private long pollSwitches() {
    for (int i = 0; i < switches.size(); i++) {
      switches.get(i).poll();
    }
    return clock.now() + POLL_NANOS;
  }

  private void sampleInTurn(
      String name, List<Runnable> samples, long gapNanos, BooleanSupplier inUse) {
    if (samples.isEmpty()) {
      return;
    }
    long idleGapNanos = Math.max(gapNanos, IDLE_NANOS / samples.size());
    LongSupplier task =
        new LongSupplier() {
          private long dueAt = clock.now() + gapNanos;
          private int turn;

          @Override
          public long getAsLong() {
            if (clock.now() >= dueAt) {
              dueAt = clock.now() + (inUse.getAsBoolean() ? gapNanos : idleGapNanos);
              samples.get(turn).run();
              turn = (turn + 1) % samples.size();
            }
            return dueAt;
          }
        };
    loops.add(clock.repeat(name, task));
  }

  private void changed() {
    changedAt = clock.now();
    LockSupport.unpark(waiter);
  }

  /** Has the calling thread unparked whenever an obstacle or contact signal changes. */
  void wakeMeOnChange() {
    waiter = Thread.currentThread();
  }

  long changedAt() {
    return changedAt;
  }

  /** In the order of the wiring file. */
  public List<Probe> probes() {
    return Collections.unmodifiableList(probes);
  }

  private Probe[] probesFor(Channel channel) {
    List<SensorWiring> found = match.of(channel);
    return probes.stream().filter(probe -> found.contains(probe.wiring())).toArray(Probe[]::new);
  }

  /** With no sensor for it, a distance is NaN and anything else 0. */
  DoubleSupplier reader(Channel channel) {
    Probe[] found = probesFor(channel);
    double range = channel.range();
    return switch (channel.kind()) {
      case DISTANCE -> found.length == 0 ? () -> Double.NaN : found[0]::metres;
      case OBSTACLE ->
          any(found, range == Channel.OWN_RANGE ? Probe::obstacle : probe -> probe.within(range));
      case LINE -> any(found, Probe::onLine);
      case CONTACT -> any(found, Probe::touching);
    };
  }

  private static DoubleSupplier any(Probe[] probes, Predicate<Probe> triggered) {
    return () -> {
      for (Probe probe : probes) {
        if (triggered.test(probe)) {
          return 1;
        }
      }
      return 0;
    };
  }

  /** Whether the half of the robot that leads at these speeds is touching something. */
  boolean blocks(Wheels wheels) {
    for (Probe probe : probes) {
      if (probe.touching() && probe.wiring().leads(wheels.ahead())) {
        return true;
      }
    }
    return false;
  }

  long bumps() {
    long bumps = 0;
    for (Probe probe : probes) {
      bumps += probe.bumps();
    }
    return bumps;
  }

  /** NaN without a reading. */
  public double batteryVolts() {
    return battery == null ? Double.NaN : battery.volts();
  }

  public @Nullable Text batteryProblem() {
    return battery == null ? null : battery.problem();
  }

  /** What a run with these needs relies on. The stall guard needs every contact sensor too. */
  List<Probe> needed(List<Channel> needs) {
    return Stream.concat(
            needs.stream().flatMap(channel -> Stream.of(probesFor(channel))),
            probes.stream().filter(probe -> probe.wiring().feelsContact()))
        .distinct()
        .toList();
  }

  /** Why a run that relies on these cannot go on. */
  @Nullable Text problem(List<Probe> needed) {
    for (Probe probe : needed) {
      Text problem = probe.problem();
      if (problem != null) {
        return problem;
      }
    }
    return batteryProblem();
  }

  @Override
  public void close() {
    loops.forEach(Clock.Loop::close);
  }
}
