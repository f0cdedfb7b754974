package roverlab.web.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.settings.Field;
import roverlab.settings.Json;
import roverlab.settings.Settings;

/** Gathers parameters named by path, such as {@code arms[0].learner.alpha}, into JSON. */
final class PostedForm {
  /** Ends the name of a parameter that says a group was on the form, and with which type. */
  static final String SHOWN = ":shown";

  /** Not a comma between digits: "0,5" may be one number, and is better refused than split. */
  private static final Pattern SEPARATOR =
      Pattern.compile("\\s*([;、\\n]|(?<!\\d)[,，]|[,，](?!\\d))\\s*");

  private final Map<String, List<String>> parameters;

  PostedForm(Map<String, List<String>> parameters) {
    this.parameters = parameters;
  }

  ObjectNode record(Class<?> type, String path) {
    ObjectNode json = Json.MAPPER.createObjectNode();
    for (Field field : Field.of(type)) {
      String at = Control.join(path, field.name());
      JsonNode value = field.list() ? list(field, at) : item(field, at);
      if (value != null) {
        json.set(field.name(), value);
      }
    }
    return json;
  }

  private @Nullable JsonNode list(Field field, String path) {
    ArrayNode items = Json.MAPPER.createArrayNode();
    if (!Control.isGroup(field)) {
      String text = last(path);
      if (text == null || field.form() == Field.Form.ANY) {
        return item(field, path);
      }
      SEPARATOR.splitAsStream(text.strip()).filter(item -> !item.isEmpty()).forEach(items::add);
      return items.isEmpty() ? TextNode.valueOf("") : items;
    }
    if (last(path + SHOWN) == null) {
      return null;
    }
    for (int i = 0; last(path + "[" + i + "]" + SHOWN) != null; i++) {
      String at = path + "[" + i + "]";
      if (!at.equals(last(":remove"))) {
        items.add(item(field, at));
      }
    }
    if (path.equals(last(":add"))) {
      items.addObject();
    }
    return items;
  }

  private @Nullable JsonNode item(Field field, String path) {
    if (field.form() == Field.Form.FAMILY) {
      return member(field.type(), path);
    } else if (field.form() == Field.Form.RECORD) {
      return last(path + SHOWN) == null ? null : record(field.type(), path);
    }
    String text = last(path);
    if (text == null) {
      return null;
    }
    return field.form() == Field.Form.ANY ? jsonOrText(text) : TextNode.valueOf(text);
  }

  private @Nullable JsonNode member(Class<?> family, String path) {
    String type = last(Control.join(path, Settings.TYPE));
    if (type == null || type.isBlank()) {
      return null;
    }
    // The values on the form belong to the type that was shown; another starts from its defaults.
    return Settings.member(family, type)
        .filter(_ -> type.equals(last(path + SHOWN)))
        .map(member -> record(member, path))
        .orElseGet(Json.MAPPER::createObjectNode)
        .put(Settings.TYPE, type);
  }

  /** A bare word is text, so that it can be typed without quotes and is kept when mistyped. */
  private static JsonNode jsonOrText(String text) {
    try {
      return Json.parse(text);
    } catch (Refusal notJson) {
      return TextNode.valueOf(text);
    }
  }

  /** The last, because a ticked box follows the hidden field that stands for an unticked one. */
  private @Nullable String last(String name) {
    List<String> values = parameters.getOrDefault(name, List.of());
    return values.isEmpty() ? null : values.getLast();
  }
}
