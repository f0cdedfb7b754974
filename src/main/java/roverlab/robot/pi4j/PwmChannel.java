package roverlab.robot.pi4j;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import roverlab.robot.Board;
import roverlab.robot.Clock;

/**
 * One channel of the kernel's PWM, set through sysfs. Pi4J's provider is not used: it disables a
 * channel without zeroing its duty, restarts it at each change, and knows only whole percents.
 */
final class PwmChannel implements Board.Pwm {
  /** udev hands a newly exported channel to the gpio group some time after it appears. */
  private static final long LONGEST_HANDOVER_NANOS = Clock.nanos(10);

  private static final long RETRY_NANOS = Clock.nanos(0.02);

  private final Path duty;
  private final Path enable;
  private final long periodNanos;
  private boolean enabled;

  /** Turns the channel off, whatever state it was left in. */
  PwmChannel(Path chip, int channel, int hertz, Clock clock) throws IOException {
    Path folder = chip.resolve("pwm" + channel);
    duty = folder.resolve("duty_cycle");
    enable = folder.resolve("enable");
    periodNanos = Math.round(1e9 / hertz);
    Path period = folder.resolve("period");
    if (!Files.exists(folder)) {
      write(chip.resolve("export"), channel);
      long giveUpAt = clock.now() + LONGEST_HANDOVER_NANOS;
      while (clock.now() < giveUpAt
          && !(Files.isWritable(period) && Files.isWritable(duty) && Files.isWritable(enable))) {
        clock.sleep(RETRY_NANOS);
      }
    }
    // The kernel takes no other write while the period is 0, and no period under the duty.
    if (!Files.readString(period).strip().equals("0")) {
      turnOff();
    }
    write(period, periodNanos);
  }

  @Override
  public void set(double share) {
    try {
      if (share == 0) {
        turnOff();
        return;
      }
      write(duty, Math.round(share * periodNanos));
      if (!enabled) {
        write(enable, 1);
        enabled = true;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Zero first: some controllers hold their present level when they are disabled. */
  private void turnOff() throws IOException {
    enabled = false;
    try {
      write(duty, 0);
    } finally {
      write(enable, 0);
    }
  }

  private static void write(Path file, long value) throws IOException {
    Files.writeString(file, Long.toString(value));
  }
}
