package roverlab.web.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Field;
import roverlab.settings.Json;
import roverlab.settings.Kind;
import roverlab.settings.Settings;
import roverlab.settings.Shorthand;

/** One setting on a form, with all that its template shows. */
public final class Control {
  /** What it is drawn as. */
  public enum Widget {
    LINE,
    PARAGRAPH,
    CHECKBOX,
    SELECT,
    RECORD,
    FAMILY,
    LIST
  }

  private static final int LONGEST_LINE = 300;

  private final SettingsForm<?> form;
  private final Field field;
  private final String path;
  private final JsonNode value;

  /** False for an item of a list, which shares the list's field. */
  private final boolean list;

  private Control(SettingsForm<?> form, Field field, String path, JsonNode value, boolean list) {
    this.form = form;
    this.field = field;
    this.path = path;
    this.value = value;
    this.list = list;
  }

  static List<Control> within(SettingsForm<?> form, Class<?> record, String path, JsonNode json) {
    return Field.of(record).stream()
        .map(
            field -> {
              JsonNode value =
                  json.hasNonNull(field.name()) ? json.get(field.name()) : initial(field);
              return new Control(form, field, join(path, field.name()), value, field.list());
            })
        .toList();
  }

  static String join(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }

  static boolean isGroup(Field field) {
    return field.form() == Field.Form.RECORD || field.form() == Field.Form.FAMILY;
  }

  private static JsonNode initial(Field field) {
    JsonNode initial = field.initial();
    return initial == null ? MissingNode.getInstance() : initial;
  }

  public Widget widget() {
    if (list) {
      return isGroup(field) ? Widget.LIST : Widget.LINE;
    }
    return switch (field.form()) {
      case NUMBER, WHOLE_NUMBER -> Widget.LINE;
      case STRING ->
          Double.isFinite(field.declared().max()) && field.declared().max() > LONGEST_LINE
              ? Widget.PARAGRAPH
              : Widget.LINE;
      case ANY -> Widget.PARAGRAPH;
      case BOOLEAN -> Widget.CHECKBOX;
      case CHOICE -> Widget.SELECT;
      case RECORD -> Widget.RECORD;
      case FAMILY -> Widget.FAMILY;
    };
  }

  /** Where it is in the JSON; also the name of its input. */
  public String path() {
    return path;
  }

  public String id() {
    return "field-" + path.replace("]", "").replaceAll("[.\\[]", "-");
  }

  public String shownName() {
    return path + PostedForm.SHOWN;
  }

  public String redrawPath() {
    return form.redrawPath();
  }

  public Text label() {
    return Text.of(field.declared().label());
  }

  public Text help() {
    return Text.of(field.declared().help());
  }

  public @Nullable Text unit() {
    return field.declared().unit().isEmpty() ? null : Text.of(field.declared().unit());
  }

  public boolean advanced() {
    return field.declared().advanced();
  }

  /** Whether it may be left without any value. */
  public boolean optional() {
    return field.nullable() && field.initial() == null && list == field.list();
  }

  public boolean present() {
    return !value.isMissingNode();
  }

  public String text() {
    return textOf(value);
  }

  /** What applies when it is left empty. */
  public String placeholder() {
    return textOf(Objects.requireNonNullElse(form.defaultAt(path), initial(field)));
  }

  /** A phone's number pad has no minus sign or separator, so it suits only some numbers. */
  public @Nullable String inputMode() {
    boolean number = field.form() == Field.Form.NUMBER || field.form() == Field.Form.WHOLE_NUMBER;
    return number && !list && field.declared().min() >= 0 ? "decimal" : null;
  }

  public List<String> choices() {
    return field.choices();
  }

  public List<Kind> kinds() {
    return form.members(field.type()).stream().map(Settings::kindOf).toList();
  }

  /** The chosen member of a family. */
  public @Nullable Kind kind() {
    Class<?> member = member();
    return member == null ? null : Settings.kindOf(member);
  }

  /** The fields of a record or of a family's chosen member, or the items of a list. */
  public List<Control> children() {
    return switch (widget()) {
      case LIST ->
          IntStream.range(0, value.size())
              .mapToObj(i -> new Control(form, field, path + "[" + i + "]", value.path(i), false))
              .toList();
      case RECORD ->
          optional() && !present() ? List.of() : within(form, field.type(), path, longhand());
      case FAMILY -> {
        Class<?> member = member();
        boolean same = member != null && Settings.typeOf(member).equals(typeAsked());
        yield member == null
            ? List.of()
            : within(form, member, path, same ? value : MissingNode.getInstance());
      }
      default -> List.of();
    };
  }

  /** What was refused here, unless a control inside this one shows it. */
  public @Nullable Text error() {
    Refusal refusal = form.refusal();
    return refusal != null && holdsError() && children().stream().noneMatch(Control::holdsError)
        ? refusal.problem()
        : null;
  }

  /** Whether folding it away would hide an error or a value that differs from the default. */
  public boolean needsShowing() {
    return holdsError()
        || (isGroup(field)
            ? children().stream().anyMatch(Control::needsShowing)
            : !text().isEmpty() && !text().equals(placeholder()));
  }

  private boolean holdsError() {
    Refusal refusal = form.refusal();
    String at = refusal == null ? null : refusal.field();
    return at != null
        && (at.equals(path) || at.startsWith(path + ".") || at.startsWith(path + "["));
  }

  private JsonNode longhand() {
    Shorthand shorthand = field.type().getAnnotation(Shorthand.class);
    return value.isTextual() && shorthand != null
        ? Json.MAPPER.createObjectNode().set(shorthand.value(), value)
        : value;
  }

  private String typeAsked() {
    return (value.isTextual() ? value : value.path(Settings.TYPE)).asText();
  }

  private @Nullable Class<?> member() {
    List<Class<? extends Record>> members = form.members(field.type());
    return members.stream()
        .filter(member -> Settings.typeOf(member).equals(typeAsked()))
        .findFirst()
        .orElse(optional() || members.isEmpty() ? null : members.getFirst());
  }

  private String textOf(JsonNode json) {
    if (json.isArray() && field.form() != Field.Form.ANY) {
      return json.valueStream().map(this::textOf).collect(Collectors.joining(", "));
    } else if (json.isFloatingPointNumber()) {
      return Text.plain(json.doubleValue()).toString();
    }
    return json.isContainerNode() ? json.toString() : json.asText();
  }
}
