package roverlab.web.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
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

  /**
   * The same for the member whose fields those are, where the menu shows a name such as a preset's.
   */
  static final String MEMBER = ":member";

  private static final String REMOVE = ":remove";
  private static final String INDEX = "\\[(\\d{1,6})]";
  private static final Pattern ITEM = Pattern.compile("(.+)" + INDEX);

  private final Map<String, List<String>> parameters;

  PostedForm(Map<String, List<String>> parameters) {
    this.parameters = parameters;
  }

  /**
   * Carries out a press of Remove on the parameters' names: those of the item go, and those of
   * later items move up. Whatever else a page keeps under an item's path so moves with the item.
   */
  static Map<String, List<String>> afterRemoval(Map<String, List<String>> parameters) {
    Matcher removal = ITEM.matcher(parameters.getOrDefault(REMOVE, List.of("")).getLast());
    if (!removal.matches()) {
      return parameters;
    }
    int removed = Integer.parseInt(removal.group(2));
    Pattern inList = Pattern.compile("(?:^|:)" + Pattern.quote(removal.group(1)) + INDEX);
    Map<String, List<String>> kept = new HashMap<>();
    parameters.forEach(
        (name, values) -> {
          Matcher item = inList.matcher(name);
          int index = item.find() ? Integer.parseInt(item.group(1)) : -1;
          if (index < removed) {
            kept.put(name, values);
          } else if (index > removed) {
            kept.put(
                name.substring(0, item.start(1)) + (index - 1) + name.substring(item.end(1)),
                values);
          }
        });
    kept.remove(REMOVE);
    return kept;
  }

  ObjectNode record(Class<?> type, String path) {
    ObjectNode json = Json.MAPPER.createObjectNode();
    for (Field field : Field.of(type)) {
      String at = Control.join(path, field.name());
      String carried = last(at + SettingsForm.AS_JSON);
      JsonNode value =
          carried != null ? jsonOrText(carried) : field.list() ? list(field, at) : item(field, at);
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
      TypedList.split(text).forEach(items::add);
      return items.isEmpty() ? TextNode.valueOf("") : items;
    }
    if (last(path + SHOWN) == null) {
      return null;
    }
    for (int i = 0; last(path + "[" + i + "]" + SHOWN) != null; i++) {
      items.add(item(field, path + "[" + i + "]"));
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
    if (!type.equals(last(path + SHOWN))) {
      return Json.MAPPER.createObjectNode().put(Settings.TYPE, type);
    }
    String member = Objects.requireNonNullElse(last(path + MEMBER), type);
    return Settings.member(family, member)
        .map(kind -> record(kind, path))
        .orElseGet(Json.MAPPER::createObjectNode)
        .put(Settings.TYPE, member);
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
