package roverlab.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** An emulated arm64 machine with a Pi's pins, booted from what deploy/guest/prepare made. */
final class Guest implements AutoCloseable {
  private static final Path PREPARED = Path.of("target", "guest");
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private static final String END = "command ended with ";
  private static final String POWER_OFF = "the guest is off";

  final int httpPort;
  final int httpsPort;

  private final Path folder;
  private final Process qemu;
  private final PrintWriter shell;
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

  record Result(int status, String output) {}

  /** Boots a private copy of a disk on which the package has been installed. */
  static Guest withPackage(String name) throws Exception {
    assertThat(PREPARED.resolve("disk")).as("made by deploy/guest/run-tests").exists();
    Path folder = Files.createDirectories(PREPARED.resolve(name));
    var copy = new ProcessBuilder("cp", "--sparse=always", "kernel", "disk", name);
    assertThat(copy.directory(PREPARED.toFile()).inheritIO().start().waitFor()).isZero();
    return new Guest(folder);
  }

  private Guest(Path folder) throws IOException {
    this.folder = folder;
    try (var http = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        var https = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      httpPort = http.getLocalPort();
      httpsPort = https.getLocalPort();
    }
    qemu =
        new ProcessBuilder("deploy/guest/boot", folder.toString(), "" + httpPort, "" + httpsPort)
            .redirectErrorStream(true)
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(qemu::destroyForcibly));
    shell = new PrintWriter(qemu.outputWriter(), true);
    Thread.ofPlatform().daemon().start(this::readLines);
    String line;
    do {
      line = nextLine("boot");
    } while (!line.equals("ready"));
  }

  /** Runs a command as root, which must succeed, and gives what it printed. */
  String run(String command) {
    Result result = attempt(command);
    if (result.status() != 0) {
      throw new AssertionError(command + " gave " + result + "\n" + journal());
    }
    return result.output();
  }

  Result attempt(String command) {
    shell.println("(" + command + "\n) </dev/null; printf '\\n" + END + "%d\\n' $?");
    StringBuilder output = new StringBuilder();
    for (String line = nextLine(command); ; line = nextLine(command)) {
      if (line.startsWith(END)) {
        return new Result(
            Integer.parseInt(line.substring(END.length())), output.toString().strip());
      }
      output.append(line).append('\n');
    }
  }

  /** Repeats a command until it succeeds. */
  void await(String command) {
    await(command, () -> attempt(command).status() == 0);
  }

  void await(String what, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > PATIENCE.toNanos() / 2) {
        throw new AssertionError("Waited in vain for " + what + "\n" + journal());
      }
      LockSupport.parkNanos(200_000_000);
    }
  }

  boolean awaitPowerOff() throws InterruptedException {
    return qemu.waitFor(PATIENCE);
  }

  /** Boots again from the disk as it was left. */
  Guest powerOn() throws IOException {
    return new Guest(folder);
  }

  /** Pulls the plug: whatever the guest's kernel had not yet written is lost. */
  @Override
  public void close() {
    qemu.destroyForcibly().onExit().join();
  }

  private String journal() {
    return attempt("journalctl --no-pager -n 60 -u 'roverlab*'").output();
  }

  private String nextLine(String during) {
    try {
      String line = lines.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      if (line == null || line.equals(POWER_OFF)) {
        throw new AssertionError("No answer to " + during + "; see " + folder + "/console.log");
      }
      return line;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private void readLines() {
    try (BufferedReader output = qemu.inputReader()) {
      output.lines().forEach(lines::add);
    } catch (IOException | UncheckedIOException e) {
      lines.add(e.toString());
    }
    lines.add(POWER_OFF);
  }
}
