package roverlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerminalTest {
  @TempDir Path data;

  @Test
  void aRefusalFollowsTheLocale() throws Exception {
    assertThat(printed("ja", "replay", "000007-abcdef")).contains("実験 000007-abcdef はありません。");
    assertThat(printed("fr", "replay", "000007-abcdef")).contains("There is no run 000007-abcdef.");
  }

  @Test
  void aStudysTableFollowsTheLocale() throws Exception {
    assertThat(printed("ja", "study", "sensor-importance"))
        .contains("条件数：2", "総行動回数", "95% 信頼区間")
        .doesNotContain("Arm", "Total");
  }

  /** Sets what the JVM takes from LANG, as the machine may have no such locale installed. */
  private String printed(String language, String... arguments) throws Exception {
    ProcessBuilder builder = LabProcess.roverlab(data, arguments).redirectErrorStream(true);
    List<String> command = builder.command();
    command.addAll(
        command.indexOf("-cp"),
        List.of(
            "-Duser.language=" + language, "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"));
    return Ran.of(builder).out();
  }
}
