package roverlab.process;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Makes computing give way to the robot and the pages. */
public final class Priority {
  private static final String NICENESS = System.getenv().getOrDefault("ROVERLAB_NICENESS", "10");

  private Priority() {}

  /** The command that starts a process at low priority. */
  public static List<String> lowPrefix() {
    return List.of("nice", "-n", NICENESS);
  }

  /** Lowers this process. Linux keeps a priority for each thread, and new threads inherit it. */
  public static void lower() {
    String[] threads = new File("/proc/self/task").list();
    List<String> command = new ArrayList<>(List.of("renice", NICENESS, "-p"));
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
