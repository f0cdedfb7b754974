package roverlab.core;

import org.jspecify.annotations.Nullable;

/** A request that cannot be met, with a cause that the person who asked can act on. */
public final class Refusal extends RuntimeException {
  /** Each interface maps these to its own codes: an HTTP status, an exit status. */
  public enum Kind {
    BAD_INPUT,
    FORBIDDEN,
    NOT_FOUND,
    CONFLICT,
    TOO_LARGE,
    TOO_MANY,
    DAMAGED,
    STORAGE,
    /** Another process of the lab has stopped, or has no room for it now. */
    UNAVAILABLE
  }

  private final Kind kind;
  private final @Nullable String field;
  private final transient Text problem;

  public Refusal(Kind kind, Text problem) {
    this(kind, null, problem);
  }

  private Refusal(Kind kind, @Nullable String field, Text problem) {
    this.kind = kind;
    this.field = field;
    this.problem = problem;
  }

  public static Refusal badInput(Text problem) {
    return new Refusal(Kind.BAD_INPUT, problem);
  }

  public static Refusal badField(String field, Text problem) {
    return new Refusal(Kind.BAD_INPUT, field, problem);
  }

  /** The same refusal, seen from the object that holds the one at fault. */
  public Refusal within(String parent) {
    String path = field == null ? parent : parent + (field.startsWith("[") ? "" : ".") + field;
    return new Refusal(kind, path, problem);
  }

  public Kind kind() {
    return kind;
  }

  /** The setting at fault, as a path such as {@code arms[0].learner.alpha}. */
  public @Nullable String field() {
    return field;
  }

  /** The cause without the field's name, to show beside that field. */
  public Text problem() {
    return problem;
  }

  public Text text() {
    return field == null ? problem : Text.of("{0}: {1}", field, problem);
  }

  @Override
  public String getMessage() {
    return text().toString();
  }
}
