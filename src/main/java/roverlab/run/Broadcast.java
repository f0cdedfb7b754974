package roverlab.run;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A message for many viewers, written out once per language rather than once per viewer. */
public final class Broadcast<T> {
  private final T message;
  private final Map<Object, String> written = new ConcurrentHashMap<>();

  Broadcast(T message) {
    this.message = message;
  }

  public T message() {
    return message;
  }

  public String in(Object language, Function<? super T, String> write) {
    return written.computeIfAbsent(language, _ -> write.apply(message));
  }
}
