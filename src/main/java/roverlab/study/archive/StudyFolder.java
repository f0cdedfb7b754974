package roverlab.study.archive;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Durable;
import roverlab.store.StoredJson;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.plan.Expansion;
import roverlab.study.plan.Plan;

/** The files of one study, wherever its folder stands. */
public record StudyFolder(Path path, String id) {
  static final String RECORD = "study.json";
  static final String PLAN = "plan.json";
  static final String ARMS = "arms.jsonl";
  static final String ROWS = "runs.jsonl";
  public static final List<String> FILES = List.of(RECORD, PLAN, ARMS, ROWS);

  /** What a plan may expand to, with room for the names and line breaks that are added. */
  private static final long MAX_ARMS_BYTES = 2 * Design.MAX_ARMS_BYTES;

  Path rows() {
    return path.resolve(ROWS);
  }

  public StudyRecord readRecord() {
    try {
      StudyRecord study =
          StoredJson.readRecord(
              path.resolve(RECORD),
              Json.MAX_DOCUMENT_BYTES,
              StudyRecord.class,
              format ->
                  Text.of(
                      "Study {0} was stored by a newer roverlab, in format {1}. Upgrade to open it.",
                      id, format));
      if (!study.id().equals(id)) {
        throw unreadable(RECORD);
      }
      return study;
    } catch (IOException e) {
      throw unreadable(RECORD);
    }
  }

  public Plan readPlan() {
    try {
      return Settings.read(Plan.class, Json.parse(path.resolve(PLAN)));
    } catch (Refusal e) {
      throw unreadable(PLAN);
    }
  }

  public long planBytes() {
    return path.resolve(PLAN).toFile().length();
  }

  public Design readDesign() {
    Plan plan = readPlan();
    try (MappingIterator<JsonNode> lines =
        Json.MAPPER
            .readerFor(JsonNode.class)
            .readValues(StoredJson.within(path.resolve(ARMS), MAX_ARMS_BYTES))) {
      List<Arm> arms = new ArrayList<>();
      while (lines.hasNextValue()) {
        arms.add(Arm.fromJson(lines.nextValue()));
        Expansion.checkArmCount(arms.size());
      }
      return new Design(plan, arms);
    } catch (IOException | IllegalArgumentException | Refusal e) {
      throw unreadable(ARMS);
    }
  }

  void write(StudyRecord study) throws IOException {
    Durable.replaceJson(path.resolve(RECORD), study);
  }

  void write(Plan plan) throws IOException {
    Durable.replaceJson(path.resolve(PLAN), Settings.write(plan));
  }

  void write(Design design) throws IOException {
    write(design.plan());
    Durable.replace(
        path.resolve(ARMS),
        out -> {
          try (JsonGenerator json = Json.MAPPER.createGenerator(out).setRootValueSeparator(null)) {
            for (Arm arm : design.arms()) {
              json.writeTree(arm.toJson());
              json.writeRaw('\n');
            }
          }
        });
  }

  /** Changes whenever the plan or the rows are written anew, but not as rows are added. */
  String edition() {
    return Stream.of(PLAN, ROWS)
        .map(
            name -> {
              try {
                BasicFileAttributes file =
                    Files.readAttributes(path.resolve(name), BasicFileAttributes.class);
                return file.fileKey() + (name.equals(PLAN) ? " " + file.lastModifiedTime() : "");
              } catch (IOException e) {
                return "none";
              }
            })
        .collect(Collectors.joining(" "));
  }

  /** Refuses if they are no longer those in which the caller has found its lines. */
  RandomAccessFile openRows(String edition) throws IOException {
    RandomAccessFile in = new RandomAccessFile(rows().toFile(), "r");
    if (!edition.equals(edition())) {
      in.close();
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Study {0} changed while it was being read. Try again.", id));
    }
    return in;
  }

  Refusal unreadable(String file) {
    return new Refusal(
        Refusal.Kind.DAMAGED,
        Text.of("Study {0} cannot be opened: its {1} is missing, empty or damaged.", id, file));
  }
}
