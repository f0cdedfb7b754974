package roverlab.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Starts the Python that {@code ./run-tests} installs, with the package on its path. */
public final class Python {
  private Python() {}

  public static ProcessBuilder command(String link, String... arguments) {
    String python =
        Objects.requireNonNull(
            System.getenv("ROVERLAB_PYTHON"), "./run-tests sets ROVERLAB_PYTHON");
    ProcessBuilder builder = new ProcessBuilder(python).redirectErrorStream(true);
    builder.command().addAll(List.of(arguments));
    builder.environment().put("ROVERLAB_LINK", link);
    builder.environment().put("PYTHONPATH", Path.of("src/python").toAbsolutePath().toString());
    builder.environment().put("PYTHONDONTWRITEBYTECODE", "1");
    builder.environment().put("OMP_NUM_THREADS", "1");
    return builder;
  }

  /** What it printed; it must succeed. */
  public static String run(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }
}
