package roverlab.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.Text;

class VersionTest {
  @Test
  void aWarningDuringTheBuildIsNoPartOfIt() {
    assertThat(
            Version.lastLine(
                "bash: warning: setlocale: LC_ALL: cannot change locale\n1.2.3+c1c72bc9e0\n"))
        .isEqualTo("1.2.3+c1c72bc9e0");
  }

  @Test
  void aRunQueuedBeforeAnUpgradeNamesTheProgramThatRanIt(@TempDir Path data) throws Exception {
    String id = "000021-7a9439";
    Path released = Path.of("src/test/resources/released/format-1/data/runs", id, "run.json");
    Files.copy(released, Files.createDirectories(data.resolve("runs/" + id)).resolve("run.json"));
    RunStore store = new RunStore(new DataFolder(data));
    assertThat(store.get(id).setup().version()).isEqualTo("0.1.0");

    RunWriter writer = store.begin(id, null);
    writer.log().close();
    writer.finish(
        Status.STOPPED,
        Text.of("Stopped."),
        RunSummary.empty(writer.record().setup().shape()),
        () -> {});

    assertThat(store.get(id).setup().version()).isEqualTo(Version.current());
  }
}
