package roverlab.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.access.Address;
import roverlab.cli.LabProcess;
import roverlab.cli.Main;
import roverlab.cli.Ran;
import roverlab.people.Role;
import roverlab.web.TestServer;

/** Someone with a shell and a running lab, in a folder that looks like a checkout. */
record Reader(TestServer server, Path desk) {
  /** The lab's data must be in a folder named roverlab, where commands look for it. */
  Reader {
    assertThat(Address.lastUsed(server.lab().data()).ownerLink("")).startsWith(server.url("/"));
  }

  /** What the commands printed. They must all succeed. */
  String type(String commands) throws IOException, InterruptedException {
    Path checkout = Path.of("").toAbsolutePath();
    String java =
        LabProcess.java(Main.class).command().stream()
            .map(word -> "'" + word + "'")
            .collect(Collectors.joining(" "));
    String script =
        """
        run_roverlab() { exec %s "$@"; }
        source "$CHECKOUT/src/test/resources/manual/stand-ins.sh"
        mkdir -p src docs && cp -r "$CHECKOUT/src/python" src && cp -r "$CHECKOUT/docs/examples" docs
        """
            .formatted(java);
    ProcessBuilder shell = new ProcessBuilder("bash", "-c", script + commands);
    shell
        .environment()
        .putAll(
            Map.of(
                "CHECKOUT", checkout.toString(),
                "XDG_DATA_HOME", server.data().getParent().toString(),
                "LAB", server.url(""),
                "TOKEN", server.token(Role.OWNER, ""),
                "no_proxy", "*",
                "TESTS", tests(),
                "BENCHMARKS", parts("Benchmark.java"),
                "COMPARISONS", parts("compare/Comparison.java")));
    return Ran.of(shell.directory(desk.toFile())).expect(0).out();
  }

  private static String tests() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
      return files
          .map(file -> "-Dtest=" + file.getFileName().toString().replace(".java", ""))
          .collect(Collectors.joining(" "));
    }
  }

  /** The quoted words in a benchmark's source, which name its parts. */
  private static String parts(String source) throws IOException {
    return Pattern.compile("\"([a-z-]+)\"")
        .matcher(Files.readString(Path.of("src/bench/java/roverlab/bench", source)))
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.joining(" "));
  }
}
