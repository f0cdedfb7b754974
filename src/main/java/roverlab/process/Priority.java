package roverlab.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Who gets the cores first: the robot, then the pages, then computing. */
public final class Priority {
  private static final String NICENESS = System.getenv().getOrDefault("ROVERLAB_NICENESS", "10");
  private static final String ROBOT_NICENESS = "-10";

  private Priority() {}

  /** The command that starts a process at low priority. */
  public static List<String> lowPrefix() {
    return List.of("nice", "-n", NICENESS);
  }

  public static void lower() {
    renice(NICENESS);
  }

  /** Puts this process first, if the system allows it, as it does for the installed service. */
  public static void raise() {
    renice(ROBOT_NICENESS);
    try {
      // Outside a service, Linux shares the cores by session before it looks at any thread.
      Files.writeString(Path.of("/proc/self/autogroup"), ROBOT_NICENESS);
    } catch (IOException notAllowed) {
      // A session of its own still gives it as much time as all the rest of the lab.
    }
  }

  /** Linux keeps a priority for each thread, and new threads inherit it. */
  private static void renice(String niceness) {
    String[] threads = new File("/proc/self/task").list();
    List<String> command = new ArrayList<>(List.of("renice", niceness, "-p"));
    command.addAll(
        threads == null ? List.of(Long.toString(ProcessHandle.current().pid())) : List.of(threads));
    try {
      new ProcessBuilder(command)
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
    } catch (IOException e) {
      LoggerFactory.getLogger(Priority.class).warn("Running at normal priority: {}", e.toString());
    }
  }
}
