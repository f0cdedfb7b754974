package roverlab.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Analyses tables that are written out in a test. */
final class Tables {
  private Tables() {}

  static TableImportance analyse(String table) {
    return analyse(table.getBytes(UTF_8), TableOptions.of("reward"));
  }

  static TableImportance analyse(byte[] table, TableOptions options) {
    try {
      return TableImportance.of(
          new ByteArrayInputStream(table), Path.of(System.getProperty("java.io.tmpdir")), options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static TableImportance.Sensor sensor(TableImportance result, String name) {
    return result.sensors().stream()
        .filter(sensor -> sensor.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
