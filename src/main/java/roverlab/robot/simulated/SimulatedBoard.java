package roverlab.robot.simulated;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.Drive;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.PinUse;
import roverlab.robot.wiring.Wiring;
import roverlab.sim.SimulatedRover;

/** Pins with a simulated rover on their other end. Any duty above 0 is full speed. */
final class SimulatedBoard implements Board {
  static final String WIRING =
      """
      {
        "name": "Simulated robot",
        "motors": {
          "left": { "type": "two-pin", "in1": 23, "in2": 24 },
          "right": { "type": "two-pin", "in1": 27, "in2": 22 }
        },
        "sensors": [
          { "type": "infrared", "at": "left", "pin": 19 },
          { "type": "infrared", "at": "right", "pin": 16 },
          { "type": "bumper", "at": "front", "pin": 4 },
          { "type": "bumper", "at": "rear", "pin": 5 },
          { "type": "analog", "at": "front", "channel": 1,
            "metresAtOneVolt": 1, "exponent": -1, "maxMetres": 10 },
          { "type": "analog", "at": "side", "channel": 2,
            "metresAtOneVolt": 1, "exponent": -1, "maxMetres": 10 }
        ],
        "battery": { "channel": 0, "divider": 3, "lowVolts": 4.2 }
      }
      """;

  private static final int LEFT_AHEAD = 23;
  private static final int LEFT_BACK = 24;
  private static final int RIGHT_AHEAD = 27;
  private static final int RIGHT_BACK = 22;
  private static final int LEFT_INFRARED = 19;
  private static final int RIGHT_INFRARED = 16;
  private static final int FRONT_BUMPER = 4;
  private static final int REAR_BUMPER = 5;
  private static final int BATTERY_CHANNEL = 0;
  private static final int FRONT_CHANNEL = 1;
  private static final int SIDE_CHANNEL = 2;
  private static final double BATTERY_INPUT_VOLTS = 5.7 / 3;
  private static final double NEAREST_METRES = 0.001;
  private static final long TICK_NANOS = Clock.nanos(0.01);

  private final Clock clock;
  private final boolean[] driven = new boolean[PinUse.LAST + 1];
  private final Map<Integer, Switch> switches = new ConcurrentHashMap<>();
  private final Motion motion = new Motion();
  private final Clock.Loop loop;
  private SimulatedRover rover;
  private long movedUntil;
  private Drive pushing = Drive.STOP;

  SimulatedBoard(SimulatedRover rover, Clock clock) {
    this.rover = rover;
    this.clock = clock;
    movedUntil = clock.now();
    loop = clock.repeat("simulated-robot", this::tick);
  }

  synchronized void use(SimulatedRover other) {
    catchUp();
    rover = other;
  }

  synchronized void putBack() {
    rover.awaitPlacement();
  }

  private long tick() {
    switches.forEach((pin, each) -> each.set(!triggered(pin)));
    return clock.now() + TICK_NANOS;
  }

  private synchronized boolean triggered(int pin) {
    catchUp();
    return switch (pin) {
      case LEFT_INFRARED -> rover.sensor(Channel.LEFT_BEAM).getAsDouble() > 0;
      case RIGHT_INFRARED -> rover.sensor(Channel.RIGHT_BEAM).getAsDouble() > 0;
      case FRONT_BUMPER -> pushing == Drive.FORWARD;
      case REAR_BUMPER -> pushing == Drive.BACK;
      default -> false;
    };
  }

  /**
   * Moves the rover through the time since it was last moved, in the whole microseconds it uses.
   */
  private void catchUp() {
    long micros = (clock.now() - movedUntil) / 1000;
    if (micros > 0) {
      Drive drive = drive();
      movedUntil += micros * 1000;
      motion.clear();
      rover.drive(drive.wheels(), micros / 1e6, false, motion);
      pushing = rover.sensor(Channel.CONTACT).getAsDouble() > 0 ? drive : Drive.STOP;
    }
  }

  /** The simulator turns only on the spot, so that is what one wheel alone does too. */
  private Drive drive() {
    int left = Boolean.compare(driven[LEFT_AHEAD], driven[LEFT_BACK]);
    int right = Boolean.compare(driven[RIGHT_AHEAD], driven[RIGHT_BACK]);
    if (left != right) {
      return left < right ? Drive.LEFT : Drive.RIGHT;
    }
    return left > 0 ? Drive.FORWARD : left < 0 ? Drive.BACK : Drive.STOP;
  }

  private synchronized void set(int pin, boolean on) {
    catchUp();
    driven[pin] = on;
  }

  private synchronized double volts(int channel) {
    catchUp();
    return switch (channel) {
      case BATTERY_CHANNEL -> BATTERY_INPUT_VOLTS;
      case FRONT_CHANNEL -> 1 / Math.max(NEAREST_METRES, rover.sensor(Channel.FRONT).getAsDouble());
      case SIDE_CHANNEL -> 1 / Math.max(NEAREST_METRES, rover.sensor(Channel.SIDE).getAsDouble());
      default -> 0;
    };
  }

  @Override
  public Output output(int pin) {
    return high -> set(pin, high);
  }

  @Override
  public Input input(int pin, boolean pullUp) {
    return switches.computeIfAbsent(pin, _ -> new Switch(!triggered(pin)));
  }

  @Override
  public Pwm pwm(KernelPwm channel, int hertz) {
    return duty -> set(channel.pin(), duty > 0);
  }

  @Override
  public Converter converter(Wiring.Converter at) {
    return this::volts;
  }

  @Override
  public List<KernelPwm> kernelPwms() {
    return Stream.of(LEFT_AHEAD, LEFT_BACK, RIGHT_AHEAD, RIGHT_BACK)
        .map(pin -> new KernelPwm(pin, pin, 0))
        .toList();
  }

  @Override
  public void close() {
    loop.close();
  }

  private static final class Switch implements Input {
    private final List<Consumer<Boolean>> listeners = new CopyOnWriteArrayList<>();
    private volatile boolean high;

    Switch(boolean high) {
      this.high = high;
    }

    void set(boolean level) {
      if (level != high) {
        high = level;
        listeners.forEach(listener -> listener.accept(level));
      }
    }

    @Override
    public boolean high() {
      return high;
    }

    @Override
    public void onEdge(Consumer<Boolean> listener) {
      listeners.add(listener);
    }
  }
}
