package roverlab.web.form;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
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
  /** Ends the name of a parameter that holds a whole setting as JSON. */
  public static final String AS_JSON = ":json";

  /** Above what the largest task needs. A few bytes of JSON can ask for a whole group of them. */
  static final int MOST_CONTROLS = 8000;

  private final Class<T> type;
  private final String redrawPath;
  private final JsonNode typed;
  private final Map<Class<?>, List<Class<? extends Record>>> offered = new HashMap<>();
  private final Map<String, JsonNode> defaults = new HashMap<>();
  private final List<Mistake> mistakes = new ArrayList<>();
  private @Nullable List<Control> controls;
  private boolean takesLists;
  private List<String> carried = List.of();

  private SettingsForm(Class<T> type, String redrawPath, JsonNode typed) {
    this.type = type;
    this.redrawPath = redrawPath;
    this.typed = typed;
  }

  /**
   * A form that shows these values, and defaults for the rest.
   *
   * @param redrawPath where {@code form.js} posts the form after each change, if its template gives
   *     this as {@code data-redraw}; that route answers with the form again, and does nothing else
   */
  public static <T> SettingsForm<T> showing(Class<T> type, String redrawPath, JsonNode values) {
    SettingsForm<T> form = new SettingsForm<>(type, redrawPath, values);
    if (Control.count(Control.within(form, null, type, values), MOST_CONTROLS) > MOST_CONTROLS) {
      throw tooMany(MOST_CONTROLS);
    }
    return form;
  }

  static Refusal tooMany(int most) {
    return new Refusal(
        Refusal.Kind.TOO_LARGE, Text.of("A form can hold at most {0} values.", most));
  }

  public static <T> SettingsForm<T> posted(
      Class<T> type, String redrawPath, Map<String, List<String>> parameters) {
    return showing(type, redrawPath, new PostedForm(afterRemoval(parameters)).record(type, ""));
  }

  /** The parameters as they stand once the item whose Remove was pressed is gone. */
  public static Map<String, List<String>> afterRemoval(Map<String, List<String>> parameters) {
    return PostedForm.afterRemoval(parameters);
  }

  /** The member of a family that these settings ask for. */
  public static String typeIn(JsonNode settings) {
    return (settings.isTextual() ? settings : settings.path(Settings.TYPE)).asText();
  }

  /** What was typed, as a plan file would give it; numbers are still text. */
  public JsonNode json() {
    return typed;
  }

  public T read() {
    return Settings.read(type, typed);
  }

  /** Shows whatever {@link #read} would refuse. */
  public SettingsForm<T> checked() {
    try {
      read();
      return this;
    } catch (Refusal refusal) {
      return refused(refusal);
    }
  }

  /** Shows each mistake beside its field. Call it once the form is otherwise complete. */
  public SettingsForm<T> refused(Refusal refusal) {
    for (Refusal each : refusal.all()) {
      String at = each.field();
      Control control = at == null ? null : Control.holding(controlsExcept(), at);
      if (control == null) {
        mistakes.add(new Mistake(null, each.text()));
      } else if (control.mistakes().isEmpty()) {
        mistakes.add(new Mistake(control, each.problem()));
      }
    }
    return this;
  }

  /** For a form in which a number's field may hold several. */
  public SettingsForm<T> takingLists() {
    takesLists = true;
    return this;
  }

  /** The settings at these paths get no fields, and are posted as they stand. */
  public SettingsForm<T> carrying(List<String> paths) {
    carried = paths;
    return this;
  }

  /** Narrows or reorders the choices of a family; the first is the default. */
  public SettingsForm<T> offering(Class<?> family, List<Class<? extends Record>> members) {
    offered.put(family, members);
    controls = null;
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
    if (controls == null) {
      controls = Control.within(this, null, type, typed);
    }
    return controls.stream().filter(control -> !omitted.contains(control.path())).toList();
  }

  public Control control(String name) {
    return controlsExcept().stream()
        .filter(control -> control.path().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public List<Mistake> mistakes() {
    return mistakes;
  }

  /** False if the values hold something that no field can show, such as a misspelled key. */
  public boolean showsAll() {
    return Control.showAll(controlsExcept(), typed);
  }

  public String redrawPath() {
    return redrawPath;
  }

  @Nullable JsonNode defaultAt(String path) {
    return defaults.get(path);
  }

  boolean carries(String path) {
    return carried.contains(path);
  }

  boolean takesLists() {
    return takesLists;
  }

  List<Class<? extends Record>> members(Class<?> family) {
    return offered.getOrDefault(family, Settings.offered(family));
  }
}
