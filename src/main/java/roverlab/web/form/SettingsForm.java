package roverlab.web.form;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Settings;

/**
 * A settings record as a form: what has been typed so far, right or wrong, and what was refused.
 * One is made for each request.
 */
public final class SettingsForm<T> {
  private final Class<T> type;
  private final String redrawPath;
  private final JsonNode typed;
  private final Map<Class<?>, List<Class<? extends Record>>> offered = new HashMap<>();
  private final Map<String, JsonNode> defaults = new HashMap<>();
  private @Nullable Refusal refusal;

  private SettingsForm(Class<T> type, String redrawPath, JsonNode typed) {
    this.type = type;
    this.redrawPath = redrawPath;
    this.typed = typed;
  }

  /**
   * A form that shows these values, and defaults for the rest.
   *
   * @param redrawPath where the form is posted when a choice changes which fields it has; that
   *     route answers with the form again, and does nothing else
   */
  public static <T> SettingsForm<T> showing(Class<T> type, String redrawPath, JsonNode values) {
    return new SettingsForm<>(type, redrawPath, values);
  }

  public static <T> SettingsForm<T> posted(
      Class<T> type, String redrawPath, Map<String, List<String>> parameters) {
    return showing(type, redrawPath, new PostedForm(parameters).record(type, ""));
  }

  /** What was typed, as a plan file would give it; numbers are still text. */
  public JsonNode json() {
    return typed;
  }

  public T read() {
    return Settings.read(type, typed);
  }

  /** Shows the refusal beside its field. */
  public SettingsForm<T> refused(Refusal refusal) {
    this.refusal = refusal;
    return this;
  }

  /** Narrows or reorders the choices of a family; the first is the default. */
  public SettingsForm<T> offering(Class<?> family, List<Class<? extends Record>> members) {
    offered.put(family, members);
    return this;
  }

  /** Shows, in the empty fields of the record at this path, defaults that depend on others. */
  public SettingsForm<T> defaulting(String path, JsonNode values) {
    values
        .properties()
        .forEach(each -> defaults.put(Control.join(path, each.getKey()), each.getValue()));
    return this;
  }

  /** Every top-level control but those named, which the page places or omits by itself. */
  public List<Control> controlsExcept(String... names) {
    List<String> omitted = List.of(names);
    return Control.within(this, type, "", typed).stream()
        .filter(control -> !omitted.contains(control.path()))
        .toList();
  }

  public Control control(String name) {
    return controlsExcept().stream()
        .filter(control -> control.path().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The whole refusal, with the field's path, for the top or foot of the form. */
  public @Nullable Text problem() {
    return refusal == null ? null : refusal.text();
  }

  @Nullable JsonNode defaultAt(String path) {
    return defaults.get(path);
  }

  String redrawPath() {
    return redrawPath;
  }

  @Nullable Refusal refusal() {
    return refusal;
  }

  List<Class<? extends Record>> members(Class<?> family) {
    return offered.getOrDefault(family, Settings.members(family));
  }
}
