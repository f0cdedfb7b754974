package roverlab.robot;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.exception.Pi4JException;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.DigitalStateChangeEvent;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CConfig;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInputProviderImpl;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalOutputProviderImpl;
import com.pi4j.plugin.mock.provider.i2c.MockI2C;
import com.pi4j.plugin.mock.provider.i2c.MockI2CProviderImpl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;
import roverlab.core.Text;
import roverlab.robot.pi4j.Pi4jBoard;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Json;
import roverlab.settings.Settings;

/** A Pi on Pi4J's mock providers, which records when each output changed. */
public final class MockPi implements Hardware {
  /** TB6612, infrared on 19 and 16, bumpers on 4 and 5, stop button on 26, battery on A0. */
  public static final String WIRING =
      """
      {"name": "Mock", "stopButton": {"pin": 26},
       "motors": {"left": {"type": "three-pin", "in1": 23, "in2": 24, "pwm": 12},
                  "right": {"type": "three-pin", "in1": 27, "in2": 22, "pwm": 13}, "standby": 17},
       "sensors": [{"type": "infrared", "at": "left", "pin": 19}, {"type": "infrared", "at": "right", "pin": 16},
                   {"type": "bumper", "at": "front", "pin": 4}, {"type": "bumper", "at": "rear", "pin": 5}],
       "battery": {"channel": 0, "divider": 3, "lowVolts": 4.2}}
      """;

  public static final List<Integer> MOTOR_PINS = List.of(23, 24, 12, 27, 22, 13, 17);

  /** One change of an output. */
  public record Edge(long at, int pin, boolean high) {}

  /** At the ADS1115's inputs; NaN makes it stop answering. */
  public final double[] volts = {1.9, 0, 0, 0};

  public final Set<Integer> busyPins = new HashSet<>();
  public final Set<Integer> brokenPins = new HashSet<>();
  public Path pwmFolder = Path.of("no-kernel-pwm");
  public volatile Text guardProblem;
  public volatile Guard.Server server = Guard.Server.HEARD;
  public volatile boolean poweredOff;

  private volatile boolean dropsEdges;
  private final Clock clock;
  private final List<Edge> edges = Collections.synchronizedList(new ArrayList<>());
  private final Map<Integer, DigitalOutput> outputs = new ConcurrentHashMap<>();
  private final Map<Integer, MockDigitalInput> inputs = new ConcurrentHashMap<>();
  private final Map<Integer, Runnable> onFall = new ConcurrentHashMap<>();

  public MockPi(Clock clock) {
    this.clock = clock;
  }

  /** The usual wiring with some of its keys replaced. */
  public static Wiring wiring(String changes) {
    ObjectNode json = (ObjectNode) Json.parse(WIRING);
    return Settings.read(Wiring.class, json.<ObjectNode>setAll((ObjectNode) Json.parse(changes)));
  }

  public boolean high(int pin) {
    return outputs.get(pin).isHigh();
  }

  public boolean motorsOff() {
    return MOTOR_PINS.stream().filter(outputs::containsKey).noneMatch(this::high);
  }

  public List<Edge> edges() {
    return List.copyOf(edges);
  }

  public List<Edge> edges(int pin) {
    return edges().stream().filter(edge -> edge.pin() == pin).toList();
  }

  public void set(int pin, boolean high) {
    inputs.get(pin).mockState(DigitalState.getState(high));
  }

  /** Changes the level with no event, as when the kernel's queue is full. */
  public void setUnannounced(int pin, boolean high) {
    dropsEdges = true;
    set(pin, high);
    dropsEdges = false;
  }

  public void press(int pin) {
    set(pin, false);
  }

  public void release(int pin) {
    set(pin, true);
  }

  /** Answers each trigger pulse as an HC-SR04 does; NaN metres is no answer, infinity no echo. */
  public void echo(int trigger, int echo, DoubleSupplier metres) {
    FakeClock fake = (FakeClock) clock;
    onFall.put(
        trigger,
        () -> {
          double flight = Math.min(0.038, 2 * metres.getAsDouble() / 343);
          if (!Double.isNaN(flight)) {
            fake.after(0.0005, () -> set(echo, true));
            fake.after(0.0005 + flight, () -> set(echo, false));
          }
        });
  }

  @Override
  public boolean isSimulated() {
    return false;
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public Board board(Wiring wiring) {
    Context pins = Pi4J.newContextBuilder().add(new Inputs(), new Outputs(), new Bus()).build();
    return new Pi4jBoard(pins, pwmFolder, clock);
  }

  @Override
  public Guard guard(Wiring wiring, MotorLines lines) {
    return new Guard() {
      @Override
      public Text problem() {
        return guardProblem;
      }

      @Override
      public Server server() {
        return server;
      }
    };
  }

  @Override
  public void powerOff() {
    poweredOff = true;
  }

  private final class Inputs extends MockDigitalInputProviderImpl {
    @Override
    public DigitalInput create(DigitalInputConfig config) {
      MockDigitalInput input =
          new MockDigitalInput(this, config) {
            @Override
            protected void dispatch(DigitalStateChangeEvent event) {
              if (!dropsEdges) {
                super.dispatch(event);
              }
            }

            @Override
            public DigitalState state() {
              if (brokenPins.contains(config.address())) {
                throw new Pi4JException("GPIO " + config.address() + " is gone");
              }
              return super.state();
            }
          };
      context.registry().add(input);
      input.mockState(DigitalState.getState(config.pull() == PullResistance.PULL_UP));
      inputs.put(config.address(), input);
      return input;
    }
  }

  private final class Outputs extends MockDigitalOutputProviderImpl {
    @Override
    public DigitalOutput create(DigitalOutputConfig config) {
      int pin = config.address();
      if (busyPins.contains(pin)) {
        throw new Pi4JException("Device or resource busy");
      }
      DigitalOutput output =
          new com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalOutput(this, config) {
            @Override
            public DigitalOutput state(DigitalState level) {
              if (brokenPins.contains(pin)) {
                throw new Pi4JException("GPIO " + pin + " is gone");
              }
              boolean changes = isHigh() != level.isHigh();
              super.state(level);
              if (changes) {
                edges.add(new Edge(clock.now(), pin, level.isHigh()));
              }
              if (changes && level.isLow()) {
                onFall.getOrDefault(pin, () -> {}).run();
              }
              return this;
            }
          };
      context.registry().add(output);
      outputs.put(pin, output);
      return output;
    }
  }

  /** Decodes the configuration register as the kernel's ti-ads1015 driver lays it out. */
  private final class Bus extends MockI2CProviderImpl {
    private static final double[] FULL_SCALE = {6.144, 4.096, 2.048, 1.024, 0.512, 0.256};

    @Override
    public I2C create(I2CConfig config) {
      return new MockI2C(this, config) {
        private int conversion;

        @Override
        public int writeRegisterWord(int register, int word) {
          double input = volts[(word >> 12 & 7) - 4];
          if (Double.isNaN(input)) {
            throw new Pi4JException("Remote I/O error");
          }
          conversion = (int) Math.min(32767, Math.round(input / FULL_SCALE[word >> 9 & 7] * 32768));
          return 2;
        }

        @Override
        public int readRegisterWord(int register) {
          return register == 0 ? conversion & 0xFFFF : 0x8000;
        }
      };
    }
  }
}
