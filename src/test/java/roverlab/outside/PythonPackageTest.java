package roverlab.outside;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Certificate;
import roverlab.access.SelfSigned;
import roverlab.cli.LabProcess;
import roverlab.people.Role;
import roverlab.store.DataFolder;
import roverlab.web.TestServer;

class PythonPackageTest {
  @TempDir Path scratch;

  @Test
  void passesItsOwnTests() throws Exception {
    try (LabProcess lab = new LabProcess(scratch, Map.of(), "--robot", "simulated")) {
      String printed =
          Python.run(
              Python.command(
                  lab.link("/"),
                  "-m",
                  "pytest",
                  "-q",
                  "-p",
                  "no:cacheprovider",
                  "src/test/python"));
      assertThat(printed).containsPattern("\\d+ passed").doesNotContain("skipped");
    }
  }

  @Test
  void theWheelHasEveryFileOfThePackage() throws IOException {
    try (TestServer server = TestServer.start(scratch);
        Stream<Path> sources = Files.list(Path.of("src/python/roverlab"))) {
      String address =
          snippet(server.owner().get("/python").text(), "install")
              .replaceAll(".*(/python/[^#]*).*", "$1");
      Path wheel =
          Files.write(
              scratch.resolve("wheel.zip"), server.stranger().get(address).expect(200).bytes());
      try (ZipFile zip = new ZipFile(wheel.toFile())) {
        assertThat(zip.stream().map(ZipEntry::getName))
            .containsAll(
                sources
                    .filter(Files::isRegularFile)
                    .map(file -> "roverlab/" + file.getFileName())
                    .toList());
      }
    }
  }

  @Test
  void installsFromAGitAddress() throws Exception {
    Path repository = scratch.resolve("repository");
    String commit =
        "mkdir -p $0/src && cp -r src/python $0/src && cd $0 && git init -q && git add . && git -c user.name=t -c user.email=t@t commit -qm t";
    Python.run(
        new ProcessBuilder("bash", "-c", commit, repository.toString()).redirectErrorStream(true));

    install("git+file://" + repository + "#subdirectory=src/python");

    assertThat(scratch.resolve("site/roverlab/py.typed")).exists();
  }

  /** Over HTTPS with the lab's own certificate, as on a class's network. */
  @Test
  void aStudentInstallsFromTheLabAndRunsThePagesScript() throws Exception {
    Path data = scratch.resolve("data");
    Certificate own = SelfSigned.storedOrNew(new DataFolder(data), null);
    try (TestServer server = TestServer.secure(data, own)) {
      String page =
          server
              .overHttps(own)
              .bearing(server.token(Role.OPERATOR, "Aki"))
              .get("/python")
              .expect(200)
              .text();
      install(snippet(page, "install").replaceAll("pip install \"(.*)\"", "$1"));
      ProcessBuilder script = Python.command("", "-c", snippet(page, "script"));
      script.environment().put("PYTHONPATH", scratch.resolve("site").toString());

      String address = Python.run(script).strip().replace("The run is at ", "");

      assertThat(address).startsWith("https://");
      JsonNode run = server.owner().get("/api" + URI.create(address).getPath()).json();
      assertThat(run.path("status").asText()).isEqualTo("finished");
      assertThat(run.at("/owner/name").asText()).isEqualTo("Aki");
      assertThat(run.at("/summary/curve/29").asDouble())
          .isGreaterThan(run.at("/summary/curve/0").asDouble());

      String link = snippet(page, "link");
      String opening =
          "import roverlab\ntry: roverlab.TaskEnv()\nexcept roverlab.LabError as e: print(e)";
      assertThat(
              Python.run(
                  Python.command(link.replaceAll("\\.\\w+$", "." + "0".repeat(32)), "-c", opening)))
          .contains("not the one in your link");
      server.owner().delete("/api/invitations/" + run.at("/owner/id").asText()).expect(204);
      assertThat(Python.run(Python.command(link, "-c", opening))).contains("signed you out");
    }
  }

  private void install(String source) throws Exception {
    ProcessBuilder pip =
        Python.command(
            "",
            "-m",
            "pip",
            "install",
            "--isolated",
            "--no-index",
            "--no-deps",
            "--no-build-isolation",
            "--no-cache-dir",
            "--target",
            scratch.resolve("site").toString(),
            source);
    pip.environment().put("no_proxy", "127.0.0.1");
    Python.run(pip);
  }

  private static String snippet(String page, String id) {
    Matcher found = Pattern.compile("<pre id=\"" + id + "\"[^>]*>([^<]*)</pre>").matcher(page);
    assertThat(found.find()).as(page).isTrue();
    return found
        .group(1)
        .replace("&#34;", "\"")
        .replace("&#39;", "'")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }
}
