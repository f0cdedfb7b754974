package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class CsvTest {
  @Test
  void namesStayTextAndNumbersStayNumbers() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Csv csv = Csv.withNames(out)) {
      csv.row("壁 🤖", "=1+1", " @x", "＝1", "a,\"b\"\nc", -1234.5, -3.0, Double.NaN, null, true);
    }

    assertThat(out.toString(UTF_8))
        .isEqualTo("\uFEFF壁 🤖,'=1+1,' @x,'＝1,\"a,\"\"b\"\"\nc\",-1234.5,-3,,,1\r\n");
  }
}
