package roverlab.study.archive;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

  /** A plan's arms may repeat one large arena; they are refused if that comes to more. */
  private static final long MAX_ARMS_BYTES = 8L << 20;

  Path rows() {
    return path.resolve(ROWS);
  }

  StudyRecord readRecord() {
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

  public Design readDesign() {
    Plan plan;
    try {
      plan = Settings.read(Plan.class, Json.parse(path.resolve(PLAN)));
    } catch (Refusal e) {
      throw unreadable(PLAN);
    }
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

  void write(Design design) throws IOException {
    Durable.replaceJson(path.resolve(PLAN), Settings.write(design.plan()));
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
    if (Files.size(path.resolve(PLAN)) > Json.MAX_DOCUMENT_BYTES
        || Files.size(path.resolve(ARMS)) > MAX_ARMS_BYTES) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of("The arms' settings are too large to store. Use fewer arms."));
    }
  }

  Refusal unreadable(String file) {
    return new Refusal(
        Refusal.Kind.DAMAGED,
        Text.of("Study {0} cannot be opened: its {1} is missing, empty or damaged.", id, file));
  }
}
