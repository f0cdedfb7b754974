package roverlab.robot.guard;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.Guard;
import roverlab.robot.MotorLines;
import roverlab.robot.wiring.Wiring;

/** A second, small JVM that outlives this one. {@link Sentry} is the other end. */
public final class GuardProcess implements Guard {
  private static final long LONGEST_START_SECONDS = 120;

  /** Ten seconds' worth, and far less than a pipe holds, so that a heartbeat never blocks. */
  private static final int MOST_UNANSWERED = 100;

  private static final List<String> SMALL_JVM =
      List.of(
          "-Xmx16m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          // Its warnings would go to standard output, which carries the heartbeat.
          "-Xlog:disable",
          "--enable-native-access=ALL-UNNAMED");

  private final List<String> command = new ArrayList<>();
  private final Object starting = new Object();
  private @Nullable Process process;
  private int unanswered;

  /**
   * Prepares a guard, which starts when first asked for its {@link #problem}.
   *
   * @param main a class that opens a board and has a {@link Sentry} watch it
   */
  public GuardProcess(Class<?> main, Wiring wiring, MotorLines lines) {
    // In a session of its own, Ctrl-Z and a kill of the whole process group pass it by.
    command.add("setsid");
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(SMALL_JVM);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    long freezeMillis = Math.round(wiring.limits().freezeSeconds() * 1000);
    command.addAll(
        new Sentry.Orders(ProcessHandle.current().pid(), freezeMillis, wiring.chip(), lines)
            .arguments());
  }

  @Override
  public @Nullable Text problem() {
    synchronized (starting) {
      if (isRunning()) {
        return null;
      }
      try {
        adopt(start());
        return null;
      } catch (IOException e) {
        return Text.of(
            "The guard process, which cuts the motors if the server dies, did not start: {0}",
            String.valueOf(e.getMessage()));
      }
    }
  }

  private Process start() throws IOException {
    Process started =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    CompletableFuture<Void> tooSlow =
        CompletableFuture.runAsync(
            started::destroyForcibly,
            CompletableFuture.delayedExecutor(LONGEST_START_SECONDS, TimeUnit.SECONDS));
    int first = started.getInputStream().read();
    tooSlow.cancel(false);
    if (first != Sentry.LATCHED) {
      started.destroyForcibly();
      throw new IOException("see the server's log");
    }
    return started;
  }

  private synchronized void adopt(Process started) {
    process = started;
    unanswered = 0;
  }

  private synchronized boolean isRunning() {
    return process != null && process.isAlive();
  }

  @Override
  public synchronized boolean beat(boolean armed) {
    Systemd.alive();
    return send(armed ? Sentry.ARMED : Sentry.LATCHED);
  }

  private boolean send(int word) {
    Process guard = process;
    if (guard == null) {
      return false;
    }
    try {
      InputStream answers = guard.getInputStream();
      unanswered += 1 - answers.readNBytes(answers.available()).length;
      if (unanswered > MOST_UNANSWERED) {
        throw new IOException("frozen");
      }
      guard.getOutputStream().write(word);
      guard.getOutputStream().flush();
      return true;
    } catch (IOException e) {
      guard.destroyForcibly();
      process = null;
      return false;
    }
  }

  @Override
  public synchronized void close() {
    send(Sentry.DISMISSED);
    process = null;
  }
}
