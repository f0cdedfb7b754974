package roverlab.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** Another JVM of this program, joined to this one by its standard input and output. */
public final class Child implements AutoCloseable {
  /** The folder of start-up caches, one for each role; the launcher sets it. */
  public static final String CACHES = "roverlab.caches";

  /** Set while start-up caches are made: the folder where each child records what it loads. */
  private static final String TRAINING = "roverlab.training";

  /** Writing that record can take a Pi a long time. */
  private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(isTraining() ? 600 : 5);

  /** The JVM's own messages default to standard output, which carries the link. */
  private static final List<String> COMMON_FLAGS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:+UseCompactObjectHeaders",
          "-XX:-UsePerfData",
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-Dstderr.encoding=UTF-8",
          "--enable-native-access=ALL-UNNAMED");

  /**
   * A kind of child.
   *
   * @param name names its start-up cache, and the variable {@code ROVERLAB_NAME_OPTIONS}, whose JVM
   *     flags go after {@code flags}
   * @param prefix a command to start it under, such as {@code nice}
   * @param main calls {@link Link#toParent}, and exits once that link has closed
   * @param lost what callers are told once it has died
   */
  public record Role(
      String name, List<String> prefix, List<String> flags, Class<?> main, Text lost) {}

  private final Process process;
  private final Link link;

  /** Starts it. Serve what it may call, and then open the link. */
  public Child(Role role, String... arguments) {
    try {
      process = new ProcessBuilder(command(role, arguments)).start();
    } catch (IOException e) {
      throw new Refusal(
          Refusal.Kind.UNAVAILABLE, Text.of("The lab could not start a process: {0}", e));
    }
    link = new Link(process.getInputStream(), process.getOutputStream(), role.lost);
    Thread.ofPlatform().name(role.name + "-errors").daemon().start(this::passOnErrors);
  }

  /** Through this process's own stream, so that they reach the log in the data folder. */
  private void passOnErrors() {
    try (InputStream errors = process.getErrorStream()) {
      errors.transferTo(System.err);
    } catch (IOException ended) {
      // It has nothing more to say.
    }
  }

  private static List<String> command(Role role, String[] arguments) {
    List<String> command = new ArrayList<>(role.prefix);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(COMMON_FLAGS);
    command.addAll(role.flags);
    // So that the whole lab can be set up as on a smaller machine.
    Arrays.stream(ProcessHandle.current().info().commandLine().orElse("").split(" "))
        .filter(flag -> flag.startsWith("-XX:MaxRAM="))
        .forEach(command::add);
    String caches = System.getProperty(CACHES);
    if (caches != null) {
      command.add("-D" + CACHES + "=" + caches);
      Path cache = Path.of(caches, role.name + ".aot");
      if (Files.isReadable(cache)) {
        command.add("-XX:AOTCache=" + cache);
      }
    }
    if (isTraining()) {
      command.add("-XX:AOTMode=record");
      command.add(
          "-XX:AOTConfiguration=" + Path.of(System.getProperty(TRAINING), role.name + ".conf"));
    }
    String own = System.getenv("ROVERLAB_" + role.name.toUpperCase(Locale.ROOT) + "_OPTIONS");
    if (own != null && !own.isBlank()) {
      command.addAll(List.of(own.strip().split("\\s+", -1)));
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), role.main.getName()));
    command.addAll(List.of(arguments));
    return command;
  }

  public static boolean isTraining() {
    return System.getProperty(TRAINING) != null;
  }

  public Link link() {
    return link;
  }

  public Process process() {
    return process;
  }

  /** Ends it at once, even if it is frozen. */
  public void kill() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
    link.close();
  }

  /** Lets it end by itself, and kills it if it does not. */
  @Override
  public void close() {
    link.close();
    process
        .onExit()
        .completeOnTimeout(process, TIME_TO_LEAVE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    kill();
  }
}
