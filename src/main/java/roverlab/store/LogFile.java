package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;

/**
 * A copy of standard error in the data folder, since a Pi's journal is lost with the power. Whoever
 * logs never waits for the disk: lines gather in memory, and past a bound they are left out.
 */
public final class LogFile extends OutputStream {
  static final String NAME = "roverlab.log";

  /** Of this file, and of the one before it. */
  static final int MOST_BYTES = 256 << 10;

  private static final int MOST_WAITING_BYTES = 32 << 10;

  /** Spares the card when something logs without pause. */
  private static final Duration BETWEEN_WRITES = Duration.ofMillis(250);

  private final Path file;
  private final PrintStream also;
  private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
  private final Object storing = new Object();
  private final Thread storer =
      Thread.ofPlatform().name("log").daemon().unstarted(this::keepStoring);
  private boolean midLine;

  LogFile(DataFolder data, PrintStream also) {
    this.file = data.root().resolve(NAME);
    this.also = also;
  }

  /** Until it is closed, keeps all that this process writes to standard error. */
  public static LogFile keep(DataFolder data) {
    LogFile log = new LogFile(data, System.err);
    log.note(("roverlab " + Version.current() + " started\n").getBytes(UTF_8));
    System.setErr(new PrintStream(log, true, UTF_8));
    log.storer.start();
    return log;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    note(Arrays.copyOfRange(bytes, from, from + length));
    also.write(bytes, from, length);
    also.flush();
  }

  private synchronized void note(byte[] bytes) {
    for (byte each : bytes) {
      if (waiting.size() >= MOST_WAITING_BYTES && !(midLine && each == '\n')) {
        continue;
      }
      if (!midLine) {
        waiting.writeBytes((Instant.now().truncatedTo(ChronoUnit.SECONDS) + " ").getBytes(UTF_8));
      }
      waiting.write(each);
      midLine = each != '\n';
    }
    notifyAll();
  }

  private void keepStoring() {
    try {
      while (true) {
        awaitLines();
        store();
        Thread.sleep(BETWEEN_WRITES);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void awaitLines() throws InterruptedException {
    while (waiting.size() == 0) {
      wait();
    }
  }

  private synchronized byte[] takeLines() {
    byte[] lines = waiting.toByteArray();
    waiting.reset();
    return lines;
  }

  void store() {
    synchronized (storing) {
      byte[] lines = takeLines();
      try {
        if (file.toFile().length() + lines.length > MOST_BYTES) {
          Files.move(file, file.resolveSibling(NAME + ".1"), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.write(file, lines, CREATE, APPEND, DSYNC);
      } catch (IOException unwritable) {
        // Standard error has these lines still, and a complaint would only come back here.
      }
    }
  }

  /** Records that the program ended in order, as it does not at a brown-out. */
  @Override
  public void close() {
    System.setErr(also);
    note("roverlab stopped\n".getBytes(UTF_8));
    store();
    storer.interrupt();
  }
}
