package roverlab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.cli.Main;
import roverlab.cli.Ran;
import roverlab.store.Version;
import roverlab.web.Client;
import roverlab.web.TestServer;

class ReleaseTest {
  private static final String RELEASE = Version.current().replaceFirst("\\+.*", "");

  @TempDir Path scratch;

  private String sh(String script) throws IOException, InterruptedException {
    return Ran.of(new ProcessBuilder("bash", "-euc", script).directory(scratch.toFile()))
        .expect(0)
        .out()
        .strip();
  }

  @Test
  void thePythonPackageAndTheChangelogNameThePomsRelease() throws IOException {
    assertThat(Files.readAllLines(Path.of("src/python/pyproject.toml")))
        .contains("version = \"" + RELEASE + "\"");
    assertThat(Files.readAllLines(Path.of("docs/changelog.md")))
        .filteredOn(line -> line.startsWith("## "))
        .startsWith("## " + RELEASE);
  }

  @Test
  void aBuildNamesItsCommitInACheckoutOrAnArchiveAndAdmitsChanges() throws Exception {
    sh(
        """
        mkdir -p checkout/deploy checkout/src/main && cd checkout
        cp '%1$s/pom.xml' . && cp '%1$s'/deploy/{version,.gitattributes} deploy
        sed -i 's/^archived=.*/archived=\\x27$Format:%%H$\\x27/' deploy/version
        git init -q && git add . && git -c user.name=a -c user.email=a@b -c commit.gpgsign=false commit -qm a
        mkdir archive copy && git archive HEAD | tar -xC archive && cp -r pom.xml deploy copy
        """
            .formatted(Path.of("").toAbsolutePath()));
    String clean = RELEASE + "+" + sh("git -C checkout rev-parse HEAD").substring(0, 10);

    assertThat(sh("checkout/deploy/version")).isEqualTo(clean);
    assertThat(sh("checkout/archive/deploy/version")).isEqualTo(clean);
    assertThat(sh("checkout/copy/deploy/version")).isEqualTo(RELEASE + "+unknown");
    assertThat(sh("touch checkout/src/main/Mine.java; checkout/deploy/version"))
        .isEqualTo(clean + ".dirty");
  }

  @Test
  void theLauncherRebuildsForANewCommitInACheckoutOrAWorktree() throws Exception {
    sh(
        """
        mkdir -p checkout/deploy && cd checkout
        cp '%s/roverlab' .
        echo 'need_jdk() { JAVA_HOME=; }; need() { exit 0; }' >deploy/toolchain.sh
        echo 'launch() { echo launched; }' >deploy/jvm.sh
        git init -q && git add . && git -c user.name=a -c user.email=a@b -c commit.gpgsign=false commit -qm a
        git worktree add -q ../worktree
        """
            .formatted(Path.of("").toAbsolutePath()));

    for (String folder : List.of("checkout", "worktree")) {
      sh("find . -exec touch -d '2 hours ago' {} +");
      String in = "cd " + folder + "; ";
      sh(in + "mkdir target; touch -d '1 hour ago' target/roverlab.jar; ./roverlab");
      assertThat(scratch.resolve(folder + "/target/build.lock")).doesNotExist();
      sh(
          in
              + "git -c user.name=a -c user.email=a@b -c commit.gpgsign=false commit -qm b --allow-empty; ./roverlab");
      assertThat(scratch.resolve(folder + "/target/build.lock")).exists();
    }
  }

  @Test
  void theCommandEachRunAndEachExportCarryTheVersion() throws Exception {
    String version = Version.current();
    assertThat(Ran.of(LabProcess.java(Main.class, "--version")).expect(0).out())
        .isEqualToIgnoringNewLines("roverlab " + version);
    try (TestServer server = TestServer.start(scratch)) {
      Client owner = server.owner();
      String plan =
          "{\"task\": \"reach-wall\", \"arms\": [{\"learner\": \"random\"}], \"repeats\": 1}";
      String study =
          "/api/studies/" + owner.post("/api/studies", plan).expect(201).json().get("id").asText();
      var ended = owner.await(study, now -> now.get("status").asText().equals("finished"));
      String run = "/api/runs/" + ended.at("/arms/0/runs/0/id").asText();

      assertThat(owner.get(run + "/history.json").json().at("/run/version").asText())
          .isEqualTo(version);
      assertThat(owner.get(run + "/history.csv").header("Roverlab-Version")).isEqualTo(version);
      assertThat(owner.get(study + "/figures/curve.svg").text())
          .contains("<metadata>roverlab " + version);
      Path zip =
          Files.write(scratch.resolve("study.zip"), owner.get(study + "/export.zip").bytes());
      try (var files = FileSystems.newFileSystem(zip)) {
        assertThat(files.getPath("manifest.json")).content().contains(version);
      }
    }
  }
}
