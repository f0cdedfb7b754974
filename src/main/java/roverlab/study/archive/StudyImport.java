package roverlab.study.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.store.Completeness;
import roverlab.store.DataFolder;
import roverlab.store.Durable;
import roverlab.store.RunFolder;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.store.StepCursor;
import roverlab.store.StoredJson;
import roverlab.worker.Work;

/**
 * Takes in a study's zip. All of it is unpacked and checked to one side first; then the runs are
 * moved in, and last the study, so that one cut short can simply be imported again.
 */
public final class StudyImport {
  public static final long MAX_ZIP_BYTES = 2L << 30;

  private static final String SCRATCH = ".import-";
  private static final Pattern SCRATCH_NAME =
      Pattern.compile(Pattern.quote(SCRATCH) + "(\\d{1,9})-.*");
  private static final long MAX_MANIFEST_BYTES = 8L << 20;

  /** Keeps two uploads of one study from both finding that it is not here yet. */
  private static final Object TAKING_IN = new Object();

  private final Work work;
  private final DataFolder data;
  private final StudyStore studies;
  private final RunStore runs;

  public StudyImport(Work work) {
    this.work = work;
    data = work.data();
    studies = new StudyStore(data);
    runs = work.store();
  }

  /** Returns the study's id, which is the one that it had in the other lab. */
  public String from(InputStream zip) throws IOException {
    data.requireRoom(DataFolder.BYTES_TO_START);
    Path scratch =
        Files.createTempDirectory(data.root(), SCRATCH + ProcessHandle.current().pid() + "-");
    try {
      clearAbandoned(scratch);
      Path unpacked = Files.createDirectory(scratch.resolve("study"));
      Map<String, String> sha256 = Unpacking.into(unpacked, zip, data);
      synchronized (TAKING_IN) {
        return check(unpacked, sha256).moveIn();
      }
    } finally {
      Durable.deleteTree(scratch);
    }
  }

  /** What a killed import left behind was never part of the lab. */
  private void clearAbandoned(Path scratch) throws IOException {
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(data.root())) {
      for (Path folder : folders) {
        Matcher name = SCRATCH_NAME.matcher(folder.getFileName().toString());
        // Renamed first, so that of two imports at once only one clears it.
        if (name.matches()
            && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
            && folder.toFile().renameTo(scratch.resolve("abandoned").toFile())) {
          Durable.deleteTree(scratch.resolve("abandoned"));
        }
      }
    }
  }

  private Checked check(Path unpacked, Map<String, String> sha256) throws IOException {
    Manifest manifest = readManifest(unpacked.resolve(Manifest.FILE));
    Files.delete(unpacked.resolve(Manifest.FILE));
    Set<String> needed = new HashSet<>(StudyFolder.FILES);
    Stream.concat(sha256.keySet().stream(), manifest.sha256().keySet().stream())
        .filter(path -> path.startsWith("runs/"))
        .forEach(needed::add);
    for (String path : needed) {
      String found = sha256.get(path);
      if (found == null || !found.equals(manifest.sha256().get(path))) {
        throw Refusal.badInput(
            Text.of("{0} is missing from the zip, or is not what its manifest says.", path));
      }
    }
    if (studies.has(manifest.study())) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of(
              "Study {0} is already in this lab. To replace it, delete it first.",
              manifest.study()));
    }
    try {
      StudyFolder folder = new StudyFolder(unpacked, manifest.study());
      Set<String> members = checkStudy(folder);
      List<RunFolder> folders = new ArrayList<>();
      for (String id :
          needed.stream()
              .filter(path -> path.startsWith("runs/"))
              .map(path -> path.split("/", 3)[1])
              .distinct()
              .sorted()
              .toList()) {
        folders.add(
            checkRun(
                new RunFolder(unpacked.resolve("runs").resolve(id), id), folder.id(), members));
      }
      return new Checked(folder, folders);
    } catch (Refusal damaged) {
      throw Refusal.badInput(damaged.text());
    }
  }

  private static Manifest readManifest(Path file) {
    Manifest manifest;
    try {
      manifest = Json.MAPPER.readValue(StoredJson.within(file, MAX_MANIFEST_BYTES), Manifest.class);
    } catch (IOException e) {
      manifest = null;
    }
    if (manifest != null && manifest.format() > RunRecord.FORMAT) {
      throw Refusal.badInput(
          Text.of(
              "The zip was made by a newer roverlab, in format {0}. Upgrade to open it.",
              manifest.format()));
    } else if (manifest == null
        || !Completeness.isComplete(manifest)
        || !manifest.study().matches(Unpacking.ID)) {
      throw Refusal.badInput(
          Text.of("This is not the zip of a study: it has no readable manifest.json."));
    }
    return manifest;
  }

  /** Returns the ids of its runs. */
  private Set<String> checkStudy(StudyFolder folder) throws IOException {
    Study study = new Study(folder, folder.readRecord(), folder.readDesign());
    study.refresh(work::checkpoint);
    if (study.snapshot().rowBytes() != Files.size(folder.rows())) {
      throw folder.unreadable(StudyFolder.ROWS);
    }
    StudyRecord record = study.record();
    folder.write(
        record.status().hasEnded()
            ? record
            : record.as(Status.INTERRUPTED, Text.of("It was exported before it had ended.")));
    return Set.copyOf(study.runIds());
  }

  private RunFolder checkRun(RunFolder folder, String study, Set<String> members) {
    RunRecord run = folder.readRecord();
    RunSummary summary = run.summary();
    if (summary == null || !members.contains(run.id()) || !Members.belongs(run, study)) {
      throw Refusal.badInput(Text.of("Run {0} is not an ended run of this study.", run.id()));
    }
    folder.policy().start();
    folder.policy().end();
    folder.policy().snapshots();
    try (StepCursor steps = folder.steps(run)) {
      while (steps.position() < summary.steps()) {
        work.checkpoint();
        if (steps.next() == null) {
          throw Refusal.badInput(
              Text.of("Run {0} has fewer steps than its record says.", run.id()));
        }
      }
    }
    return folder;
  }

  private final class Checked {
    private final StudyFolder study;
    private final List<RunFolder> members;

    Checked(StudyFolder study, List<RunFolder> members) {
      this.study = study;
      this.members = members;
    }

    String moveIn() throws IOException {
      try (Stream<Path> paths = Files.walk(study.path())) {
        for (Path path : paths.toList()) {
          Durable.sync(path);
        }
      }
      Durable.createFolders(data.runs());
      for (RunFolder run : members) {
        if (!runs.has(run.id())) {
          runs.adopt(run);
        }
      }
      if (!members.isEmpty()) {
        Durable.deleteTree(study.path().resolve("runs"));
      }
      studies.adopt(study);
      return study.id();
    }
  }
}
