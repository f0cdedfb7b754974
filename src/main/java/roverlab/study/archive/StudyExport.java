package roverlab.study.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.UnaryOperator.identity;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import roverlab.figure.Exportable;
import roverlab.settings.Json;
import roverlab.store.Durable;
import roverlab.store.RunFolder;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.Sha256;
import roverlab.store.Version;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.report.Tables;
import roverlab.worker.Work;

/** Streams a whole study as one zip: plan, runs, tidy CSV, figures and a manifest. */
public final class StudyExport {
  /** A zip's index is held in memory. Only the simulator makes more, and it can make them again. */
  public static final int MAX_RUN_FOLDERS = 10_000;

  private final Work work;
  private final ZipOutputStream zip;
  private final Map<String, String> sha256 = new LinkedHashMap<>();

  private StudyExport(Work work, OutputStream out) {
    this.work = work;
    zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16));
  }

  /** A study that is under way goes with the runs that have ended. Leaves the stream open. */
  public static void write(Work work, Study study, OutputStream out) throws IOException {
    new StudyExport(work, out).write(study);
  }

  private void write(Study study) throws IOException {
    RunStore runs = work.store();
    Study.Snapshot now = study.snapshot();
    Path folder = study.folder().path();
    add(StudyFolder.RECORD, out -> out.write(pretty(now.record())));
    add(StudyFolder.PLAN, out -> Files.copy(folder.resolve(StudyFolder.PLAN), out));
    add(StudyFolder.ARMS, out -> Files.copy(folder.resolve(StudyFolder.ARMS), out));
    add(StudyFolder.ROWS, out -> copyStart(study.folder().rows(), now.rowBytes(), out));
    for (String table : Tables.NAMES) {
      add("tables/" + table, out -> new Tables(now.results()).write(table, out));
    }
    for (Exportable figure : ComparisonFigures.all(work, now.results(), List.of()).exports()) {
      add(
          "figures/" + figure.id() + ".svg",
          out -> out.write(figure.svg(now.record().caption(), identity()).getBytes(UTF_8)));
      add("figures/" + figure.id() + ".csv", figure::writeCsv);
    }
    for (String id : now.runIds().stream().filter(runs::has).limit(MAX_RUN_FOLDERS).toList()) {
      addRun(runs.folder(id));
    }
    byte[] manifest =
        pretty(
            new Manifest(
                RunRecord.FORMAT, study.id(), now.record().name(), Version.current(), sha256));
    add(Manifest.FILE, out -> out.write(manifest));
    zip.finish();
    zip.flush();
  }

  private void addRun(RunFolder run) throws IOException {
    // The plain steps file is deleted only once the packed one is whole.
    boolean packed = Files.exists(run.path().resolve(RunFolder.PACKED_STEPS));
    for (String name :
        List.of(
            RunFolder.RECORD,
            RunFolder.POLICY,
            packed ? RunFolder.PACKED_STEPS : RunFolder.STEPS)) {
      Path file = run.path().resolve(name);
      if (Files.exists(file)) {
        add("runs/" + run.id() + "/" + name, out -> Files.copy(file, out));
      }
    }
  }

  private void add(String path, Durable.Content content) throws IOException {
    MessageDigest digest = Sha256.newDigest();
    work.checkpoint();
    zip.setLevel(path.endsWith(".gz") ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
    zip.putNextEntry(new ZipEntry(path));
    content.writeTo(new DigestOutputStream(zip, digest));
    zip.closeEntry();
    sha256.put(path, HexFormat.of().formatHex(digest.digest()));
  }

  private static void copyStart(Path file, long bytes, OutputStream out) throws IOException {
    try (FileChannel in = FileChannel.open(file)) {
      for (long done = 0; done < Math.min(bytes, in.size()); ) {
        done += in.transferTo(done, bytes - done, Channels.newChannel(out));
      }
    }
  }

  private static byte[] pretty(Object value) throws IOException {
    return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value);
  }
}
