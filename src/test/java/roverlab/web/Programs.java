package roverlab.web;

import java.io.File;
import java.util.stream.Stream;

/** Finds the browsers and their drivers. */
final class Programs {
  private Programs() {}

  /** On the PATH, or where {@code ./run-tests} puts what Debian lacks. */
  static File find(String program) {
    String cache =
        System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
    return Stream.concat(
            Stream.of(System.getenv("PATH").split(File.pathSeparator)),
            Stream.of(cache + "/roverlab/" + program + "/bin"))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "The browser tests need " + program + ", which ./run-tests installs."));
  }
}
