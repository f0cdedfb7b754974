package roverlab.core;

import java.util.List;
import java.util.stream.Stream;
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
  private final transient List<Refusal> others;

  public Refusal(Kind kind, Text problem) {
    this(kind, null, problem, List.of());
  }

  private Refusal(Kind kind, @Nullable String field, Text problem, List<Refusal> others) {
    this.kind = kind;
    this.field = field;
    this.problem = problem;
    this.others = others;
  }

  public static Refusal badInput(Text problem) {
    return new Refusal(Kind.BAD_INPUT, problem);
  }

  public static Refusal badField(String field, Text problem) {
    return new Refusal(Kind.BAD_INPUT, field, problem, List.of());
  }

  /** Reads as the first of them, and carries the rest for a form to show in {@link #all}. */
  public static Refusal ofAll(List<Refusal> refusals) {
    List<Refusal> all = refusals.stream().flatMap(each -> each.all().stream()).toList();
    Refusal first = all.getFirst();
    return new Refusal(first.kind, first.field, first.problem, all.subList(1, all.size()));
  }

  /** Each single mistake, this one first. */
  public List<Refusal> all() {
    return others.isEmpty()
        ? List.of(this)
        : Stream.concat(Stream.of(new Refusal(kind, field, problem, List.of())), others.stream())
            .toList();
  }

  /** The same refusal, seen from the object that holds the one at fault. */
  public Refusal within(String parent) {
    String path = field == null ? parent : parent + (field.startsWith("[") ? "" : ".") + field;
    return new Refusal(
        kind, path, problem, others.stream().map(other -> other.within(parent)).toList());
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
