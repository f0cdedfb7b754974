package roverlab.web.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.lab.Health;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.people.Role;

/**
 * What every template knows of its reader.
 *
 * @param person null on the pages that need no sign-in
 * @param query the address's query, still encoded; empty if it has none
 */
public record View(
    @Nullable Person person,
    Language language,
    String path,
    String query,
    Supplier<Health> health) {
  /** For a part of a page that a job writes, which knows only its reader. */
  public static View ofJob(@Nullable Person reader, Language language) {
    return new View(
        reader,
        language,
        "",
        "",
        () -> {
          throw new IllegalStateException("A job cannot see the lab's health");
        });
  }

  /** Pass {@code words} as one literal, as for {@link Text#of}. */
  public String t(String words, Object... values) {
    return t(Text.of(words, values));
  }

  public String t(Text text) {
    return language.render(text);
  }

  public boolean is(Role least) {
    return person != null && person.role().atLeast(least);
  }

  /** The address of a file in {@code web/static}, or of {@code i18n/TAG.json}. */
  public String asset(String name) {
    return Assets.address(name);
  }

  /** A link that switches language and stays on this page. */
  public String addressIn(Language other) {
    return Stream.concat(
            queryWithout(Cookies.LANGUAGE_SWITCH),
            Stream.of(Cookies.LANGUAGE_SWITCH + "=" + other.tag()))
        .collect(Collectors.joining("&", "?", ""));
  }

  /** JSON for a {@code data-} attribute, with each {@link Text} in the reader's language. */
  public String json(Object value) {
    try {
      return language.json().writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  Stream<String> queryWithout(String name) {
    return Arrays.stream(query.split("&"))
        .filter(pair -> !pair.isEmpty() && !pair.startsWith(name + "="));
  }
}
