package roverlab.web.importance;

import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import roverlab.store.DataFolder;

/** A table's file while it is read. */
record Scratch(DataFolder data, Path file) implements AutoCloseable {
  private static final String PREFIX = "table-";
  private static final int BYTES_BETWEEN_CHECKS = 1 << 20;

  /** Removes what a lab that was killed has left. */
  static void removeAll(DataFolder data) {
    File[] left = data.staging().toFile().listFiles((_, name) -> name.startsWith(PREFIX));
    Arrays.stream(left == null ? new File[0] : left).forEach(File::delete);
  }

  static Scratch in(DataFolder data) throws IOException {
    data.requireRoom(DataFolder.BYTES_TO_START);
    return new Scratch(
        data, Files.createTempFile(Files.createDirectories(data.staging()), PREFIX, ".csv"));
  }

  String name() {
    return file.toString();
  }

  /** Copies an upload, and stops once it has {@code enough} bytes. */
  void fill(InputStream upload, long enough) throws IOException {
    try (OutputStream out = leavingRoom(file, data, () -> {})) {
      byte[] buffer = new byte[1 << 16];
      int count;
      for (long copied = 0;
          copied < enough && (count = upload.read(buffer)) >= 0;
          copied += count) {
        out.write(buffer, 0, count);
      }
    }
  }

  /** A table must not take the room that runs are being recorded in. */
  static OutputStream leavingRoom(Path file, DataFolder data, Runnable checkpoint)
      throws IOException {
    return new FilterOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE)) {
      private long unchecked;

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        checkpoint.run();
        unchecked += length;
        if (unchecked >= BYTES_BETWEEN_CHECKS) {
          unchecked = 0;
          data.requireRoom(DataFolder.BYTES_TO_START);
        }
        out.write(bytes, offset, length);
      }
    };
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(file);
  }
}
