package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
  @TempDir Path folder;
  private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();

  @Test
  void linesReachTheTerminalAsTheyAreAndTheFileWithTheirTime() throws IOException {
    LogFile log = new LogFile(new DataFolder(folder), new PrintStream(terminal));
    PrintStream err = new PrintStream(log, true, UTF_8);

    err.print("電池");
    err.print(" is low\nsecond\n");
    log.store();

    assertThat(terminal.toString(UTF_8)).isEqualTo("電池 is low\nsecond\n");
    assertThat(Files.readString(folder.resolve(LogFile.NAME)))
        .matches("\\S+Z 電池 is low\n\\S+Z second\n");
  }

  @Test
  void aFloodKeepsTwoSmallFilesThatEndWithTheLatestLine() throws IOException {
    DataFolder data = new DataFolder(folder);
    LogFile log = new LogFile(data, new PrintStream(terminal));
    PrintStream err = new PrintStream(log, true, UTF_8);

    for (int round = 0; round < 25; round++) {
      err.print("flood\n".repeat(20_000));
      log.store();
    }
    err.println("last");
    log.store();

    assertThat(folder.toFile().listFiles())
        .hasSize(2)
        .allMatch(file -> file.length() <= LogFile.MOST_BYTES);
    assertThat(Files.readString(folder.resolve(LogFile.NAME))).endsWith("Z last\n");
    assertThat(data.foreignNames()).isEmpty();
  }
}
