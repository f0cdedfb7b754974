package roverlab.robot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.wiring.Place;
import roverlab.robot.wiring.Sense;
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
  private final @Nullable BatteryGauge battery;
  private volatile @Nullable Thread waiter;
  private volatile long changedAt;

  Sensors(Wiring wiring, Board board, Clock clock, Travel travel) {
    this.clock = clock;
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
          Echoes echoes = new Echoes(ultrasonic.at().degrees(), wiring.calibration());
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

  /** Whether a sensor for {@code LEFT} or {@code RIGHT} sees an obstacle. */
  boolean sees(Sense side) {
    return probes.stream().anyMatch(probe -> probe.obstacle() && probe.wiring().gives(side));
  }

  /** The least distance for {@code FRONT} or {@code SIDE}; NaN with no such sensor. */
  double metres(Sense direction) {
    return probes.stream()
        .filter(probe -> probe.wiring().gives(direction))
        .mapToDouble(Probe::metres)
        .min()
        .orElse(Double.NaN);
  }

  /** Whether the end of the robot that leads in this drive is touching something. */
  boolean blocks(Drive drive) {
    return probes.stream().anyMatch(probe -> probe.touching() && leads(probe.wiring().at(), drive));
  }

  private static boolean leads(Place place, Drive drive) {
    return drive == Drive.FORWARD ? place.ahead() : drive == Drive.BACK && place == Place.REAR;
  }

  long bumps() {
    return probes.stream().mapToLong(Probe::bumps).sum();
  }

  /** NaN without a reading. */
  public double batteryVolts() {
    return battery == null ? Double.NaN : battery.volts();
  }

  public @Nullable Text batteryProblem() {
    return battery == null ? null : battery.problem();
  }

  /** Why a run with these needs cannot go on. The stall guard needs every contact sensor too. */
  @Nullable Text problem(Set<Sense> needs) {
    for (Probe probe : probes) {
      Text problem = probe.problem();
      if (problem != null
          && (probe.wiring().feelsContact() || needs.stream().anyMatch(probe.wiring()::gives))) {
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
