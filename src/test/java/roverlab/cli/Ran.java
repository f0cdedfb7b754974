package roverlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A command that has ended. {@code err} is empty if it was merged into {@code out}. */
public record Ran(int status, String out, String err) {
  public static Ran of(ProcessBuilder command) throws IOException, InterruptedException {
    Path err = Files.createTempFile("roverlab", ".err");
    try {
      Process process = command.redirectError(err.toFile()).start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Ran(process.waitFor(), out, Files.readString(err));
    } finally {
      Files.delete(err);
    }
  }

  public Ran expect(int expected) {
    assertThat(status).as("%s%s", out, err).isEqualTo(expected);
    return this;
  }
}
