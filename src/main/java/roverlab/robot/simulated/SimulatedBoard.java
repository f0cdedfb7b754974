package roverlab.robot.simulated;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import roverlab.core.Wheels;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.wiring.Bridge;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.MotorWiring;
import roverlab.robot.wiring.PinUse;
import roverlab.robot.wiring.SensorWiring;
import roverlab.robot.wiring.Wiring;

/** Pins with a simulated robot on their other end, and the faults that real ones have. */
final class SimulatedBoard implements Board {
  private static final int BATTERY_CHANNEL = 0;
  private static final double BATTERY_INPUT_VOLTS = 5.7 / 3;
  private static final double NEAREST_METRES = 0.001;
  private static final long TICK_NANOS = Clock.nanos(0.01);

  private final Build build;
  private final Wiring file;
  private final Floor floor;
  private final Clock clock;
  private final double[] duties = new double[PinUse.LAST + 1];
  private final List<FaultySwitch> switches = new ArrayList<>();
  private final Map<Integer, Input> inputs = new HashMap<>();
  private final Map<Integer, Output> triggers = new HashMap<>();
  private final Clock.Loop loop;

  SimulatedBoard(Build build, Wiring file, Floor floor, Clock clock) {
    this.build = build;
    this.file = file;
    this.floor = floor;
    this.clock = clock;
    for (SensorWiring sensor : build.sensors()) {
      if (sensor instanceof SensorWiring.Switch toggle) {
        FaultySwitch pin =
            new FaultySwitch(
                () -> floor.triggers(toggle) != toggle.activeLow(),
                toggle.feelsContact(),
                toggle.pin());
        switches.add(pin);
        inputs.put(toggle.pin(), pin);
      } else if (sensor instanceof SensorWiring.HcSr04 wiring) {
        FaultySonar sonar = new FaultySonar(() -> floor.echoMetres(wiring), clock, wiring.echo());
        triggers.put(wiring.trigger(), sonar);
        inputs.put(wiring.echo(), sonar);
      }
    }
    loop = clock.repeat("simulated-robot", this::tick);
  }

  private long tick() {
    switches.forEach(FaultySwitch::update);
    return clock.now() + TICK_NANOS;
  }

  private synchronized void set(int pin, double duty) {
    duties[pin] = duty;
    floor.turn(new Wheels(speed(build.motors().left()), speed(build.motors().right())));
  }

  /** The kit's own power is full speed. */
  private double speed(Bridge bridge) {
    MotorWiring motors = build.motors();
    double duty =
        switch (bridge) {
          case Bridge.TwoPin pins -> duties[pins.in1()] - duties[pins.in2()];
          case Bridge.ThreePin pins ->
              (duties[pins.in1()] - duties[pins.in2()]) * duties[pins.pwm()];
          case Bridge.PhaseEnable pins -> (1 - 2 * duties[pins.phase()]) * duties[pins.pwm()];
        };
    double awake = motors.standby() == null ? 1 : duties[motors.standby()];
    return Math.clamp(awake * duty / motors.power(), -1, 1) * (bridge.invert() ? -1 : 1);
  }

  private double volts(int channel) {
    for (SensorWiring sensor : build.sensors()) {
      if (sensor instanceof SensorWiring.Analog analog && analog.channel() == channel) {
        double metres = Math.max(NEAREST_METRES, floor.metres(analog));
        return Math.pow(metres / analog.metresAtOneVolt(), 1 / analog.exponent());
      }
    }
    return channel == BATTERY_CHANNEL ? BATTERY_INPUT_VOLTS : 0;
  }

  @Override
  public Output output(int pin) {
    return triggers.getOrDefault(pin, high -> set(pin, high ? 1 : 0));
  }

  @Override
  public Input input(int pin, boolean pullUp) {
    return inputs.getOrDefault(pin, new FaultySwitch(() -> pullUp, false, pin));
  }

  @Override
  public Pwm pwm(KernelPwm channel, int hertz) {
    return duty -> set(channel.pin(), duty);
  }

  @Override
  public Converter converter(Wiring.Converter at) {
    return this::volts;
  }

  @Override
  public List<KernelPwm> kernelPwms() {
    return file.motors().speedPins().stream().map(pin -> new KernelPwm(pin, pin, 0)).toList();
  }

  @Override
  public void close() {
    loop.close();
  }
}
