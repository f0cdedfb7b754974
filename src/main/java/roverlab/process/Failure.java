package roverlab.process;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/** What a call threw, in the form that crosses a {@link Link}. */
record Failure(
    Type type,
    Refusal.@Nullable Kind kind,
    @Nullable String field,
    Text text,
    List<Failure> others) {
  enum Type {
    REFUSAL,
    RUN_STOPPED,
    RUN_FAILED,
    FAULT
  }

  static Failure of(Throwable thrown) {
    return switch (thrown) {
      case Refusal refusal ->
          new Failure(
              Type.REFUSAL,
              refusal.kind(),
              refusal.field(),
              refusal.problem(),
              refusal.all().stream().skip(1).map(Failure::of).toList());
      case RunEnded end ->
          new Failure(
              end.isFailure() ? Type.RUN_FAILED : Type.RUN_STOPPED,
              null,
              null,
              end.reason(),
              List.of());
      default -> {
        LoggerFactory.getLogger(Link.class).error("A call from another process failed", thrown);
        yield new Failure(Type.FAULT, null, null, Text.plain(thrown), List.of());
      }
    };
  }

  RuntimeException thrown() {
    return switch (type) {
      case REFUSAL ->
          Refusal.ofAll(
              Stream.concat(Stream.of(this), others.stream()).map(Failure::refusal).toList());
      case RUN_STOPPED -> RunEnded.stopped(text);
      case RUN_FAILED -> RunEnded.failed(text);
      case FAULT -> new IllegalStateException(text.toString());
    };
  }

  private Refusal refusal() {
    Refusal refusal = new Refusal(Objects.requireNonNull(kind), text);
    return field == null ? refusal : refusal.within(field);
  }
}
