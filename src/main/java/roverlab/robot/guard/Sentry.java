package roverlab.robot.guard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import roverlab.robot.Board;
import roverlab.robot.MotorLines;
import roverlab.robot.wiring.KernelPwm;

/**
 * The work of the guard process. It reads the server's heartbeat on standard input and echoes it.
 * When that ends, or pauses while the robot is armed, it kills the server, since a frozen one still
 * holds the lines, and drives them low.
 */
public final class Sentry {
  static final int ARMED = 'A';
  static final int LATCHED = 'L';
  static final int DISMISSED = 'Q';
  private static final int ENDED = -1;

  /** A killed process takes a moment to let go of its lines. */
  private static final int MOST_TRIES = 500;

  private static final long RETRY_MILLIS = 10;

  /** What the server tells its guard, on the command line. */
  public record Orders(long serverPid, long freezeMillis, @Nullable String chip, MotorLines lines) {
    private static final int FIRST_LINE = 3;

    /** Each line is {@code PIN} or {@code PIN:CHIP:CHANNEL}. */
    List<String> arguments() {
      List<String> words =
          new ArrayList<>(List.of("" + serverPid, "" + freezeMillis, chip == null ? "" : chip));
      lines.pins().forEach(pin -> words.add("" + pin));
      lines.pwms().forEach(pwm -> words.add(pwm.pin() + ":" + pwm.chip() + ":" + pwm.channel()));
      return words;
    }

    public static Orders parse(String[] words) {
      List<Integer> pins = new ArrayList<>();
      List<KernelPwm> pwms = new ArrayList<>();
      for (int i = FIRST_LINE; i < words.length; i++) {
        int[] numbers = Arrays.stream(words[i].split(":")).mapToInt(Integer::parseInt).toArray();
        if (numbers.length == 1) {
          pins.add(numbers[0]);
        } else {
          pwms.add(new KernelPwm(numbers[0], numbers[1], numbers[2]));
        }
      }
      return new Orders(
          Long.parseLong(words[0]),
          Long.parseLong(words[1]),
          words[2].isEmpty() ? null : words[2],
          new MotorLines(pins, pwms));
    }
  }

  private final Orders orders;
  private final Board board;
  private final BlockingQueue<Integer> heard = new LinkedBlockingQueue<>();

  public Sentry(Orders orders, Board board) {
    this.orders = orders;
    this.board = board;
  }

  /** Returns when the server has dismissed it, or is dead with its motors off. */
  public void watch() throws InterruptedException {
    // A signal meant for the server and all its children must not end the watch.
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runtime.getRuntime().addShutdownHook(new Thread(done::join));
    // Looked up now: a handle remembers the start time, so it never kills a later owner of the id.
    Optional<ProcessHandle> server = ProcessHandle.of(orders.serverPid());
    try {
      Thread.ofPlatform().daemon().start(this::listen);
      Integer word = LATCHED;
      while (word != null && (word == LATCHED || word == ARMED)) {
        System.out.write(word);
        System.out.flush();
        word =
            word == ARMED ? heard.poll(orders.freezeMillis(), TimeUnit.MILLISECONDS) : heard.take();
      }
      if (word == null) {
        server.ifPresent(ProcessHandle::destroyForcibly);
      }
      if (word == null || word != DISMISSED) {
        cutMotors();
      }
    } finally {
      done.complete(true);
    }
  }

  private void listen() {
    try {
      for (int word = System.in.read(); word != ENDED; word = System.in.read()) {
        heard.add(word);
      }
    } catch (IOException e) {
      System.err.println("roverlab guard: " + e);
    } finally {
      heard.add(ENDED);
    }
  }

  private void cutMotors() throws InterruptedException {
    MotorLines.Left left = orders.lines().turnOff(board);
    for (int tries = 1; tries < MOST_TRIES && !left.causes().isEmpty(); tries++) {
      Thread.sleep(RETRY_MILLIS);
      left = left.lines().turnOff(board);
    }
    if (left.causes().isEmpty()) {
      System.err.println("roverlab guard: the server died or froze, so the motors were cut.");
    }
    left.causes().forEach(cause -> System.err.println("roverlab guard: " + cause.getMessage()));
  }
}
