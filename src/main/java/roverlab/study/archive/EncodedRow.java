package roverlab.study.archive;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.UncheckedIOException;
import roverlab.settings.Json;
import roverlab.study.statistics.RunRow;

/** A row with its line, made beforehand so that threads need not wait for each other to. */
public final class EncodedRow {
  private static final ObjectWriter WRITER = Json.MAPPER.writerFor(RunRow.class);

  private final RunRow row;
  final byte[] line;

  public EncodedRow(RunRow row) {
    this.row = row;
    try {
      line = WRITER.writeValueAsBytes(row);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public RunRow row() {
    return row;
  }
}
