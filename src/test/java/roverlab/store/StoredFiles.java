package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import roverlab.settings.Json;

/** Changes a stored run behind the lab's back, as a person with an editor would. */
public final class StoredFiles {
  private StoredFiles() {}

  public static List<String> lines(RunFolder folder) throws IOException {
    try (InputStream in = folder.openSteps()) {
      return new ArrayList<>(new String(in.readAllBytes(), UTF_8).lines().toList());
    }
  }

  public static void editStep(RunFolder folder, int n, Consumer<ObjectNode> edit)
      throws IOException {
    List<String> lines = lines(folder);
    ObjectNode step = (ObjectNode) Json.parse(lines.get(n - 1));
    edit.accept(step);
    lines.set(n - 1, step.toString());
    Files.write(folder.path().resolve(RunFolder.STEPS), lines);
  }

  public static void editRecord(RunFolder folder, Consumer<ObjectNode> edit) throws IOException {
    Path file = folder.path().resolve(RunFolder.RECORD);
    ObjectNode record = (ObjectNode) Json.parse(file);
    edit.accept(record);
    Files.writeString(file, record.toString());
  }

  /** Leaves a finished run as a crash would have: some whole lines, then this tail. */
  public static void asIfKilled(RunFolder folder, int wholeLines, String tail) throws IOException {
    String kept = String.join("\n", lines(folder).subList(0, wholeLines)) + "\n";
    Files.writeString(folder.path().resolve(RunFolder.STEPS), kept + tail);
    Files.delete(folder.path().resolve(RunFolder.PACKED_STEPS));
    Files.delete(folder.path().resolve(RunFolder.POLICY));
    editRecord(
        folder,
        record ->
            record
                .put("status", "running")
                .remove(List.of("summary", "endedAt", "endReason", "endMessage")));
  }
}
