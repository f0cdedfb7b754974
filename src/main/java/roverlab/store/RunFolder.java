package roverlab.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;

/** The files of one run, wherever its folder stands. */
public record RunFolder(Path path, String id) {
  public static final String RECORD = "run.json";
  public static final String POLICY = "policy.json";
  public static final String STEPS = "steps.jsonl";
  public static final String PACKED_STEPS = "steps.jsonl.gz";

  private static final long MAX_RECORD_BYTES = 4L << 20;

  private static final int BUFFER_BYTES = 1 << 14;
  private static final int PACKED_AT_ONCE_BYTES = 2 << 20;

  /** The record as it stands on disk. Refuses one that is damaged or of a newer format. */
  public RunRecord readRecord() {
    try {
      RunRecord run =
          StoredJson.readRecord(
              path.resolve(RECORD),
              MAX_RECORD_BYTES,
              RunRecord.class,
              format ->
                  Text.of(
                      "Run {0} was stored by a newer roverlab, in format {1}. Upgrade to open it.",
                      id, format));
      if (!run.id().equals(id) || !fits(run)) {
        throw new IOException("not this run's record");
      }
      return run;
    } catch (IOException e) {
      throw unreadable(RECORD);
    }
  }

  private static boolean fits(RunRecord run) {
    Shape shape = run.setup().shape();
    return run.status().hasEnded() == (run.summary() != null)
        && !shape.actions().isEmpty()
        && (shape.wheels().isEmpty() || shape.wheels().size() == shape.actions().size())
        && !shape.sensors().isEmpty()
        && shape.sensors().stream()
            .mapToInt(Sensor::levels)
            .allMatch(levels -> levels >= 1 && levels <= Sensor.MOST_LEVELS);
  }

  public PolicyFile policy() {
    return new PolicyFile(this);
  }

  Refusal unreadable(String file) {
    return damaged(
        Text.of("Run {0} cannot be opened: its {1} is missing, empty or damaged.", id, file));
  }

  /** A run that was deleted while it was being read is gone, not damaged. */
  Refusal damaged(Text why) {
    return Files.exists(path) ? new Refusal(Refusal.Kind.DAMAGED, why) : missing(id);
  }

  static Refusal missing(String id) {
    return new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no run {0}.", id));
  }

  /** Reads the steps of a run that is not being written by this process. */
  public StepCursor steps(RunRecord run) {
    return new StepCursor(this, run, null, 0);
  }

  void write(RunRecord run) throws IOException {
    Durable.replaceJson(path.resolve(RECORD), run);
  }

  boolean hasSteps() {
    return Files.exists(path.resolve(STEPS)) || Files.exists(path.resolve(PACKED_STEPS));
  }

  /** The plain file goes only once the packed one is safe, so this order never misses both. */
  InputStream openSteps() throws IOException {
    try {
      return Files.newInputStream(path.resolve(STEPS));
    } catch (NoSuchFileException packed) {
      InputStream in = Files.newInputStream(path.resolve(PACKED_STEPS));
      try {
        return new GZIPInputStream(in, BUFFER_BYTES);
      } catch (IOException e) {
        in.close();
        throw new IOException(PACKED_STEPS + " is empty or not gzip", e);
      }
    }
  }

  /** About how many bytes the steps come to, unpacked. */
  long roughStepBytes() {
    return Math.max(
        path.resolve(STEPS).toFile().length(), 10 * path.resolve(PACKED_STEPS).toFile().length());
  }

  public boolean isPacked() {
    return !Files.exists(path.resolve(STEPS));
  }

  /**
   * Compresses the steps. They stay as they are if the disk refuses, or {@code checkpoint} ends it.
   */
  public void packSteps(Runnable checkpoint) {
    Path plain = path.resolve(STEPS);
    try (InputStream in = Files.newInputStream(plain)) {
      Durable.replace(path.resolve(PACKED_STEPS), file -> pack(in, file, checkpoint));
      Files.delete(plain);
    } catch (IOException | RunEnded e) {
      LoggerFactory.getLogger(RunFolder.class).debug("Run {} keeps its steps unpacked", id, e);
    }
  }

  private static void pack(InputStream in, OutputStream file, Runnable checkpoint)
      throws IOException {
    try (OutputStream out = new GZIPOutputStream(file, BUFFER_BYTES)) {
      byte[] buffer = new byte[BUFFER_BYTES];
      long packed = 0;
      for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
        out.write(buffer, 0, read);
        packed += read;
        if (packed > PACKED_AT_ONCE_BYTES) {
          checkpoint.run();
        }
      }
    }
  }
}
