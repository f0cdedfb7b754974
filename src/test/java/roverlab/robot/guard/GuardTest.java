package roverlab.robot.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.robot.Clock;
import roverlab.robot.Latch;
import roverlab.robot.MotorLines;
import roverlab.robot.Rig;
import roverlab.robot.SystemClock;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;
import roverlab.web.Await;

/** A real server process that drives forward, and its real guard process. */
class GuardTest {
  @TempDir Path pins;
  private Process server;

  /** The wiring's chip names the folder of the pins. */
  public static final class Watcher {
    public static void main(String[] arguments) throws InterruptedException {
      Sentry.Orders orders = Sentry.Orders.parse(arguments);
      new Sentry(orders, new FileBoard(Path.of(orders.chip()))).watch();
    }
  }

  /** Drives until its input ends or its turn does, then says why and closes in good order. */
  public static final class Driver {
    public static void main(String[] arguments) throws IOException {
      Wiring wiring =
          Settings.read(
              Wiring.class,
              """
              {"chip": ".", "limits": {"leaseSeconds": 30, "freezeSeconds": %s},
               "motors": {"left": {"type": "two-pin", "in1": 23, "in2": 24},
                          "right": {"type": "two-pin", "in1": 27, "in2": 22}, "power": 1}}
              """
                  .formatted(arguments[0]));
      Clock clock = new SystemClock();
      try (Rig rig =
          Rig.open(
              wiring,
              new FileBoard(Path.of(".")),
              lines -> new GuardProcess(Watcher.class, wiring, lines),
              clock,
              _ -> {})) {
        rig.arm();
        Latch.Grip grip = rig.latch().take(Text.plain("A test"), Latch.Silence.TRIPS);
        while (System.in.available() == 0) {
          grip.drive(1, 1);
          clock.sleep(Clock.nanos(0.05));
        }
      } catch (RunEnded ended) {
        System.err.println(ended.reason());
      }
    }
  }

  private ProcessHandle driveAndGetGuard(int freezeSeconds) throws IOException {
    server =
        LabProcess.java(Driver.class, "" + freezeSeconds)
            .directory(pins.toFile())
            .redirectError(pins.resolve("log").toFile())
            .start();
    awaitLevels("1");
    return server.children().findFirst().orElseThrow();
  }

  private String read(String name) {
    try {
      return Files.exists(pins.resolve(name)) ? Files.readString(pins.resolve(name)) : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void awaitLevels(String level) {
    Await.until(
        () -> read("23").equals(level) && read("27").equals(level),
        () -> "The pins are not " + level + ": " + read("log"));
  }

  private void awaitEnd(ProcessHandle process) {
    // An orphan that has ended may linger unreaped, but then has no command.
    Await.until(
        () -> process.info().command().isEmpty(), () -> process + " still runs: " + read("log"));
  }

  private static void signal(String name, long pid) throws Exception {
    assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid).start().waitFor())
        .isZero();
  }

  @AfterEach
  void endTheServer() {
    if (server != null) {
      server.descendants().forEach(ProcessHandle::destroyForcibly);
      server.destroyForcibly();
    }
  }

  @Test
  void cutsTheMotorsAfterKillNineEvenWhenAskedToEndItself() throws Exception {
    ProcessHandle guard = driveAndGetGuard(30);
    signal("TERM", guard.pid());

    signal("KILL", server.pid());

    awaitLevels("0");
    awaitEnd(guard);
    assertThat(read("log")).contains("the motors were cut");
  }

  @Test
  void killsAFrozenServerToTakeItsLines() throws Exception {
    driveAndGetGuard(3);

    signal("STOP", server.pid());

    awaitLevels("0");
    assertThat(server.waitFor()).isEqualTo(128 + 9);
  }

  @Test
  void theServerStopsWhenItsGuardDies() throws Exception {
    driveAndGetGuard(30).destroyForcibly();

    awaitLevels("0");
    server.waitFor();
    assertThat(read("log")).contains("guard process");
  }

  @Test
  void leavesQuietlyWhenTheServerClosesInGoodOrder() throws Exception {
    ProcessHandle guard = driveAndGetGuard(30);

    server.getOutputStream().write('\n');
    server.getOutputStream().flush();

    awaitEnd(guard);
    awaitLevels("0");
    assertThat(read("log")).isEmpty();
  }

  @Test
  void theUnitCountsOnlyWithAWatchdogAndEveryLineListed() throws IOException {
    Path list = pins.resolve("motor-pins");
    MotorLines lines = new MotorLines(List.of(23, 24), List.of(new KernelPwm(12, 1, 0)));
    UnitGuard unit = new UnitGuard(list, lines, true);
    assertThat(unit.problem()).asString().contains("gpio 23, gpio 24, pwm 1 0");

    Files.writeString(list, "gpio 23\ngpio 24\n");
    assertThat(unit.problem()).asString().contains("does not list pwm 1 0");

    Files.writeString(list, "gpio 23\ngpio 24\npwm 1 0\ngpio 9\n");
    assertThat(unit.problem()).isNull();
    assertThat(new UnitGuard(list, lines, false).problem()).asString().contains("WatchdogSec");
  }
}
