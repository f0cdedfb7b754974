package roverlab.web.schema;

import static roverlab.web.schema.Definitions.anyOf;
import static roverlab.web.schema.Definitions.object;
import static roverlab.web.schema.Definitions.ofType;
import static roverlab.web.schema.Definitions.orNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Supplier;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Field;
import roverlab.settings.Kind;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.settings.Shorthand;
import roverlab.study.plan.Plan;
import roverlab.task.TaskSettings;

/**
 * Describes a settings record in its plain spelling. The reader also forgives letter case and
 * numbers in quotes, and has checks across fields that a schema cannot hold.
 */
public final class SettingsSchema {
  private final Definitions definitions;

  /** Within a plan's task and learners, where a list may stand in place of any value. */
  private final boolean swept;

  public SettingsSchema(Definitions definitions) {
    this(definitions, false);
  }

  private SettingsSchema(Definitions definitions, boolean swept) {
    this.definitions = definitions;
    this.swept = swept;
  }

  /** A whole schema file, for an editor to check a plan or wiring file with. */
  public static ObjectNode document(Class<?> settings, String title) {
    Definitions definitions = new Definitions("#/$defs/");
    ObjectNode document =
        object().put("$schema", "https://json-schema.org/draft/2020-12/schema").put("title", title);
    document.setAll(new SettingsSchema(definitions).record(settings));
    document.withObjectProperty("properties").set("$schema", ofType("string"));
    return document.set("$defs", definitions.schemas());
  }

  public ObjectNode of(Class<?> settings) {
    return refer(settings, () -> record(settings));
  }

  private ObjectNode refer(Class<?> type, Supplier<ObjectNode> schema) {
    return definitions.refer(type, swept ? "InPlan" : "Input", schema);
  }

  private ObjectNode record(Class<?> type) {
    ObjectNode schema = ofType("object").put("additionalProperties", false);
    ObjectNode properties = schema.putObject("properties");
    ArrayNode required = schema.putArray("required");
    Kind kind = type.getAnnotation(Kind.class);
    if (kind != null) {
      schema.put("title", kind.title()).put("description", kind.about());
      properties.putObject(Settings.TYPE).put("const", kind.type());
    }
    for (Field field : Field.of(type)) {
      properties.set(field.name(), field(field));
      if (field.required()) {
        required.add(field.name());
      }
    }
    Shorthand shorthand = type.getAnnotation(Shorthand.class);
    return shorthand == null
        ? schema
        : anyOf(schema, properties.withObjectProperty(shorthand.value()));
  }

  /** Some of a record's settings, to replace those that are given elsewhere. */
  private ObjectNode changesTo(Class<?> type) {
    return record(type).without("required");
  }

  private ObjectNode family(Class<?> family) {
    return refer(family, () -> members(family));
  }

  private ObjectNode members(Class<?> family) {
    ObjectNode byName = object();
    ObjectNode schema = object();
    ArrayNode choices = schema.putArray("oneOf");
    for (Class<?> member : Settings.members(family)) {
      ObjectNode choice = of(member);
      choice.putArray("required").add(Settings.TYPE);
      choices.add(choice);
      if (Field.of(member).stream().noneMatch(Field::required)) {
        byName.withArrayProperty("enum").add(Settings.typeOf(member));
      }
      List<String> presets = Settings.presetNames(member);
      if (!presets.isEmpty()) {
        presets.forEach(byName.withArrayProperty("enum")::add);
        ObjectNode changedPreset = changesTo(member);
        changedPreset.withObjectProperty("properties").set(Settings.TYPE, choice(presets));
        changedPreset.putArray("required").add(Settings.TYPE);
        choices.add(changedPreset);
      }
    }
    if (!byName.isEmpty()) {
      choices.add(byName);
    }
    if (swept) {
      ObjectNode severalTypes = ofType("object");
      severalTypes.putArray("required").add(Settings.TYPE);
      severalTypes.putObject("properties").set(Settings.TYPE, ofType("array").set("items", byName));
      choices.add(severalTypes);
    }
    return schema;
  }

  private ObjectNode field(Field field) {
    Setting declared = field.declared();
    ObjectNode schema = item(field);
    if (field.list()) {
      schema = bounded(ofType("array").set("items", schema), "minItems", "maxItems", declared);
      schema =
          declared.orWord().isEmpty() ? schema : anyOf(schema, choice(List.of(declared.orWord())));
    } else if (field.form() == Field.Form.STRING) {
      bounded(schema, "minLength", "maxLength", declared);
    } else if (field.form() == Field.Form.NUMBER || field.form() == Field.Form.WHOLE_NUMBER) {
      bounded(schema, "minimum", "maximum", declared);
    }
    schema = swept && !field.list() ? orList(schema) : schema;
    schema = field.nullable() ? orNull(schema) : schema;
    String unit = declared.unit().isEmpty() ? "" : " (" + declared.unit() + ")";
    schema.put("title", declared.label() + unit).put("description", declared.help());
    JsonNode initial = field.initial();
    return initial == null ? schema : schema.set("default", initial);
  }

  private ObjectNode item(Field field) {
    return switch (field.form()) {
      case NUMBER -> ofType("number");
      case WHOLE_NUMBER -> ofType("integer");
      case BOOLEAN -> ofType("boolean");
      case STRING -> ofType("string");
      case CHOICE -> choice(field.choices());
      case RECORD -> of(field.type());
      case FAMILY -> family(field.type());
      case ANY -> new SettingsSchema(definitions, true).partOfPlan(field);
    };
  }

  /**
   * A plan holds these as plain JSON until its lists are expanded, so their types are named here.
   */
  private ObjectNode partOfPlan(Field field) {
    Class<?> holder = field.component().getDeclaringRecord();
    if (holder == Plan.class) {
      return orList(family(TaskSettings.class));
    } else if (holder != Plan.Entry.class) {
      return object();
    } else if (field.name().equals("learner")) {
      return orList(family(LearnerSettings.class));
    }
    ObjectNode changes = object();
    Settings.members(TaskSettings.class)
        .forEach(task -> changes.withArrayProperty("anyOf").add(changesTo(task)));
    return anyOf(changes, orList(family(TaskSettings.class)));
  }

  private static ObjectNode orList(ObjectNode schema) {
    return anyOf(schema, ofType("array").put("minItems", 1).set("items", schema));
  }

  private static ObjectNode choice(List<String> words) {
    ObjectNode schema = object();
    ArrayNode allowed = schema.putArray("enum");
    for (String word : words) {
      if (word.matches("\\d{1,9}")) {
        allowed.add(Integer.parseInt(word));
      }
      allowed.add(word);
    }
    return schema;
  }

  private static ObjectNode bounded(
      ObjectNode schema, String least, String most, Setting declared) {
    bound(schema, least, declared.min());
    bound(schema, most, declared.max());
    return schema;
  }

  private static void bound(ObjectNode schema, String keyword, double limit) {
    if (limit == (long) limit) {
      schema.put(keyword, (long) limit);
    } else if (Double.isFinite(limit)) {
      schema.put(keyword, limit);
    }
  }
}
