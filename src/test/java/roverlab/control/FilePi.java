package roverlab.control;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.Guard;
import roverlab.robot.Hardware;
import roverlab.robot.MotorLines;
import roverlab.robot.SystemClock;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.Wiring;

/**
 * A Pi whose pins are files beside the data folder, for tests across processes. Like a Pi's, they
 * keep their level when their process dies, and nobody else can have them while it lives.
 */
public record FilePi(Path folder, Clock clock) implements Hardware {
  /** Takes the limits. Pin 17 is high while a motor is driven, and the kernel pulses pin 27. */
  public static final String WIRING =
      """
      {"limits": %s,
       "motors": {"left": {"type": "two-pin", "in1": 23, "in2": 24},
                  "right": {"type": "two-pin", "in1": 27, "in2": 22}, "standby": 17},
       "sensors": [{"type": "infrared", "at": "left", "pin": 19}, {"type": "infrared", "at": "right", "pin": 16},
                   {"type": "bumper", "at": "front", "pin": 4}, {"type": "bumper", "at": "rear", "pin": 5}]}
      """;

  public static final List<Integer> MOTOR_PINS = List.of(23, 24, 27, 22, 17);

  /** A pin's level, and the {@link System#nanoTime} at which it took it. */
  public record Level(boolean high, long since) {}

  public static FilePi beside(Path data) {
    return new FilePi(data.resolveSibling("pins"), new SystemClock());
  }

  /** The robot's process. */
  public static void main(String[] arguments) throws IOException {
    RobotMain.serve(arguments, data -> beside(data.root()));
  }

  /** A server's robot processes, known by a flag, since a long command line is cut short. */
  public static List<ProcessHandle> robotsOf(Process server) {
    return server
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("-Xmn2m"))
        .toList();
  }

  public Launch launch() {
    return new Launch(this, FilePi.class);
  }

  public Level level(int pin) {
    try {
      Path file = folder.resolve("" + pin);
      ByteBuffer bytes =
          ByteBuffer.wrap(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
      return bytes.hasRemaining()
          ? new Level(bytes.get() == 1, bytes.getLong())
          : new Level(false, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean motorsOff() {
    return MOTOR_PINS.stream().noneMatch(pin -> level(pin).high());
  }

  /** The {@link System#nanoTime} at which the last motor line went low. */
  public long motorsOffSince() {
    if (!motorsOff()) {
      throw new IllegalStateException("A motor line is high");
    }
    return MOTOR_PINS.stream().mapToLong(pin -> level(pin).since()).max().orElseThrow();
  }

  @Override
  public boolean isSimulated() {
    return false;
  }

  @Override
  public Board board(Wiring wiring) {
    return new Pins();
  }

  @Override
  public Guard guard(Wiring wiring, MotorLines lines) {
    return () -> null;
  }

  @Override
  public void powerOff() {
    throw new UnsupportedOperationException();
  }

  private final class Pins implements Board {
    private final List<RandomAccessFile> claimed = new ArrayList<>();

    @Override
    public Output output(int pin) {
      try {
        Files.createDirectories(folder);
        RandomAccessFile file = new RandomAccessFile(folder.resolve("" + pin).toFile(), "rw");
        if (file.getChannel().tryLock() == null) {
          file.close();
          throw new Refusal(Refusal.Kind.CONFLICT, Text.plain("GPIO " + pin + " is busy"));
        }
        claimed.add(file);
        Output output = high -> write(file, high);
        output.set(false);
        return output;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static void write(RandomAccessFile file, boolean high) {
      try {
        byte level = (byte) (high ? 1 : 0);
        file.seek(0);
        if (file.read() != level) {
          file.seek(0);
          file.write(ByteBuffer.allocate(9).put(level).putLong(System.nanoTime()).array());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public Pwm pwm(KernelPwm channel, int hertz) {
      Output output = output(channel.pin());
      return duty -> output.set(duty > 0);
    }

    /** Nothing is ever near. */
    @Override
    public Input input(int pin, boolean pullUp) {
      return new Input() {
        @Override
        public boolean high() {
          return true;
        }

        @Override
        public void onEdge(Consumer<Boolean> listener) {}
      };
    }

    @Override
    public Converter converter(Wiring.Converter at) {
      throw new UnsupportedOperationException();
    }

    @Override
    public List<KernelPwm> kernelPwms() {
      return List.of(new KernelPwm(27, 0, 0));
    }

    @Override
    public void close() {
      try {
        for (RandomAccessFile file : claimed) {
          file.close();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
