package roverlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.settings.Json;

class ImportanceCommandTest {
  @TempDir Path folder;

  /**
   * Runs the command in a process of its own, with a small heap and the table on standard input.
   */
  private Ran run(String... arguments) throws IOException, InterruptedException {
    return runIn("-Xmx16m", arguments);
  }

  private Ran runIn(String heap, String... arguments) throws IOException, InterruptedException {
    ProcessBuilder builder = LabProcess.java(Main.class, "importance");
    List<String> command = builder.command();
    command.set(command.indexOf("-Xmx128m"), heap);
    command.addAll(List.of(arguments));
    return Ran.of(builder.redirectInput(table().toFile()));
  }

  private Path table() {
    return folder.resolve("log.csv");
  }

  @Test
  void aMillionRowsFitInAHeapThatCouldNotHoldThem() throws Exception {
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(table())) {
      out.write("a,b,reward\n");
      for (int row = 0; row < 1_000_000; row++) {
        int a = random.nextInt(1000);
        out.write(a + "," + random.nextInt(1000) + "," + (7 - 3 * a) + "\n");
      }
    }
    Ran ran = run(table().toString(), "--reward", "reward", "--json");
    assertThat(ran.status()).as(ran.err()).isZero();
    JsonNode result = Json.parse(ran.out());
    assertThat(result.path("rows").asLong()).isEqualTo(1_000_000);
    assertThat(result.path("intercept").asDouble()).isCloseTo(7, within(1e-7));
    assertThat(result.at("/sensors/0/coefficient").asDouble()).isCloseTo(-3, within(1e-10));
    assertThat(result.findValuesAsText("importance")).containsExactly("1.0", "0.0");
  }

  @Test
  void twoThousandColumnsThatAllVaryFitAWorkersShareOfMemory() throws Exception {
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(table())) {
      for (int beam = 0; beam < 1999; beam++) {
        out.write("field.ranges" + beam + ",");
      }
      out.write("reward\n");
      for (int row = 0; row < 300; row++) {
        int[] ranges = random.ints(1999, 0, 1000).toArray();
        for (int range : ranges) {
          out.write(range + ",");
        }
        out.write(ranges[1234] + random.nextInt(500) + "\n");
      }
    }
    Ran ran = runIn("-Xmx64m", table().toString(), "--reward", "reward");
    assertThat(ran.status()).as(ran.err()).isZero();
    assertThat(ran.out()).containsPattern("field.ranges1234 +1.000");
  }

  @Test
  void figuresGoToStandardOutputAndWhatWasLeftOutToStandardError() throws Exception {
    Files.writeString(table(), "mode,a,reward\nx,1,2\ny,2,4\nx,3,6\ny,5,10\nx,8,16\n");
    Ran ran = run("-", "--reward", "reward");
    assertThat(ran.out()).containsPattern("a +1.000 +2.0000").contains("5 rows");
    assertThat(ran.err()).contains("Text columns left out: mode");
    Ran refused = run(table().toString(), "--reward", "reward", "--encoding", "klingon");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("encoding", "klingon");
    assertThat(refused.out()).isEmpty();
  }
}
