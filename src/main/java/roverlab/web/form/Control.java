package roverlab.web.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Field;
import roverlab.settings.Json;
import roverlab.settings.Kind;
import roverlab.settings.Names;
import roverlab.settings.Setting;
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

  private final @Nullable Control parent;

  /** Its place in a list, whose field it then shares; otherwise negative. */
  private final int index;

  private final boolean list;
  private @Nullable List<Control> children;

  private Control(
      SettingsForm<?> form, @Nullable Control parent, Field field, int index, JsonNode value) {
    String above = parent == null ? "" : parent.path;
    this.form = form;
    this.parent = parent;
    this.field = field;
    this.index = index;
    this.value = value;
    path = index < 0 ? join(above, field.name()) : above + "[" + index + "]";
    list = index < 0 && field.list();
  }

  static List<Control> within(
      SettingsForm<?> form, @Nullable Control parent, Class<?> record, JsonNode json) {
    return Field.of(record).stream()
        .map(
            field -> {
              JsonNode value =
                  json.hasNonNull(field.name()) ? json.get(field.name()) : initial(field);
              return new Control(form, parent, field, -1, value);
            })
        .toList();
  }

  /** With all those inside them. It makes no more once it is past {@code most}. */
  static int count(List<Control> controls, int most) {
    int count = controls.size();
    for (int i = 0; i < controls.size() && count <= most; i++) {
      count += count(controls.get(i).makeChildren(), most - count);
    }
    return count;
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

  public String memberName() {
    return path + PostedForm.MEMBER;
  }

  /** Whether it has no field, and is posted as its {@link #json}. */
  public boolean carried() {
    return form.carries(path);
  }

  public String json() {
    return present() ? value.toString() : "null";
  }

  public boolean simulatorOnly() {
    return field.declared().usedIn() != Setting.Use.EVERY_RUN;
  }

  /** The last part of its path. */
  public String key() {
    return field.name();
  }

  public Text label() {
    return Text.of(field.declared().label());
  }

  /** With the labels of the groups around it, and its number in a list. */
  public Text fullLabel() {
    if (parent == null || (parent.parent == null && form.controlsExcept().size() == 1)) {
      return label();
    }
    return index < 0
        ? Text.of("{0} › {1}", parent.fullLabel(), label())
        : Text.of("{0} no. {1}", parent.fullLabel(), index + 1);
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

  public boolean numeric() {
    return !list && (field.form() == Field.Form.NUMBER || field.form() == Field.Form.WHOLE_NUMBER);
  }

  /** A phone's number pad has no minus sign or separator, so it suits only some numbers. */
  public @Nullable String inputMode() {
    return numeric() && field.declared().min() >= 0 && !form.takesLists() ? "decimal" : null;
  }

  /** The option to show as selected: the one that was meant, or of several the first. */
  public String choice() {
    return Names.match(textOf(value.isArray() ? value.path(0) : value), choices())
        .orElse(optional() ? "" : choices().getFirst());
  }

  /** What it holds, if that is a list in place of one value. */
  public List<String> listed() {
    return value.isArray() ? value.valueStream().map(this::textOf).toList() : List.of();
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
    if (children == null) {
      children = makeChildren();
    }
    return children;
  }

  public Control child(String key) {
    return children().stream().filter(child -> child.key().equals(key)).findFirst().orElseThrow();
  }

  public List<Control> childrenExcept(String... keys) {
    return children().stream().filter(child -> !List.of(keys).contains(child.key())).toList();
  }

  private List<Control> makeChildren() {
    return switch (widget()) {
      case LIST ->
          IntStream.range(0, Math.min(value.size(), SettingsForm.MOST_CONTROLS))
              .mapToObj(i -> new Control(form, this, field, i, value.path(i)))
              .toList();
      case RECORD ->
          optional() && !present() ? List.of() : within(form, this, field.type(), longhand());
      case FAMILY -> {
        Class<?> member = member();
        boolean same = member != null && Settings.typeOf(member).equals(typeAsked());
        yield member == null
            ? List.of()
            : within(form, this, member, same ? value : MissingNode.getInstance());
      }
      default -> List.of();
    };
  }

  /** The controls that a mistake here may name. */
  List<Control> neighbours() {
    return Stream.concat(
            children().stream(),
            (parent == null ? form.controlsExcept() : parent.children()).stream())
        .toList();
  }

  /** What was refused here, unless a control inside this one shows it. */
  public List<Mistake> mistakes() {
    return form.mistakes().stream().filter(mistake -> equals(mistake.control())).toList();
  }

  /** The value of its {@code aria-invalid}. */
  public @Nullable String invalid() {
    return mistakes().isEmpty() ? null : "true";
  }

  public boolean holdsMistake() {
    return !form.mistakes().isEmpty() && flattened().anyMatch(each -> each.invalid() != null);
  }

  /** Whether folding it away would hide an error or a value that differs from the default. */
  public boolean needsShowing() {
    return invalid() != null || (!carried() && differsFromDefault());
  }

  private boolean differsFromDefault() {
    return (isGroup(field)
        ? children().stream().anyMatch(Control::needsShowing)
        : !text().isEmpty() && !text().equals(placeholder()));
  }

  /** The innermost of these controls, or of those inside them, that holds the path. */
  static @Nullable Control holding(List<Control> controls, String at) {
    for (Control each : controls) {
      if (at.equals(each.path)
          || at.startsWith(each.path + ".")
          || at.startsWith(each.path + "[")) {
        return each.carried()
            ? each
            : Objects.requireNonNullElse(holding(each.children(), at), each);
      }
    }
    return null;
  }

  /** It and every control inside it. */
  public Stream<Control> flattened() {
    return Stream.concat(Stream.of(this), children().stream().flatMap(Control::flattened));
  }

  /** Whether the form would send back the value that it was given, with nothing left out. */
  boolean showsAll() {
    boolean several = form.takesLists() && value.isArray() && !value.isEmpty();
    List<JsonNode> values = several ? value.valueStream().toList() : List.of(value);
    return !present()
        || switch (widget()) {
          case LINE ->
              list
                  || (numeric() ? values : List.of(value)).stream().allMatch(JsonNode::isValueNode);
          case PARAGRAPH -> field.form() == Field.Form.ANY || value.isValueNode();
          case CHECKBOX -> value.asText().matches("true|false");
          case SELECT ->
              values.stream().allMatch(each -> Names.match(textOf(each), choices()).isPresent());
          case LIST ->
              value.isArray()
                  ? children().stream().allMatch(Control::showsAll)
                  : value.isTextual() && value.asText().equals(field.declared().orWord());
          case RECORD -> showAll(children(), longhand());
          case FAMILY ->
              kinds().stream().map(Kind::type).anyMatch(typeAsked()::equals)
                  && (value.isTextual() || showAll(children(), value));
        };
  }

  static boolean showAll(List<Control> controls, JsonNode record) {
    List<String> keys = controls.stream().map(Control::key).toList();
    return record.isObject()
        && record
            .propertyStream()
            .map(Map.Entry::getKey)
            .allMatch(
                key -> keys.contains(key) || key.equals(Settings.TYPE) || key.equals("$schema"))
        && controls.stream().allMatch(Control::showsAll);
  }

  private JsonNode longhand() {
    Shorthand shorthand = field.type().getAnnotation(Shorthand.class);
    return (value.isTextual() || value.isArray()) && shorthand != null
        ? Json.MAPPER.createObjectNode().set(shorthand.value(), value)
        : value;
  }

  private String typeAsked() {
    return SettingsForm.typeIn(value);
  }

  private @Nullable Class<?> member() {
    if (widget() != Widget.FAMILY) {
      return null;
    }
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
