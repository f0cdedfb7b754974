package roverlab.language;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Json;

/** A language of the pages and replies. English sentences are the keys of {@code i18n/TAG.json}. */
public enum Language {
  ENGLISH("en", "English"),
  JAPANESE("ja", "日本語");

  private static final Map<Language, Map<String, String>> SENTENCES = new ConcurrentHashMap<>();
  private static final Map<Language, ObjectMapper> MAPPERS = new ConcurrentHashMap<>();

  private final String tag;
  private final String ownName;

  Language(String tag, String ownName) {
    this.tag = tag;
    this.ownName = ownName;
  }

  public static Language of(Locale locale) {
    return ofTag(locale.getLanguage()).orElse(ENGLISH);
  }

  public static Optional<Language> ofTag(@Nullable String tag) {
    return Arrays.stream(values())
        .filter(language -> language.tag.equalsIgnoreCase(tag))
        .findFirst();
  }

  public String tag() {
    return tag;
  }

  /** Its name in itself, for the switch. */
  public String ownName() {
    return ownName;
  }

  /** A sentence with no translation stays in English. */
  public String translate(String english) {
    return SENTENCES.computeIfAbsent(this, Language::load).getOrDefault(english, english);
  }

  public String render(Text text) {
    return text.render(this::translate);
  }

  /** Writes each {@link Text} as a string in this language. */
  public ObjectMapper json() {
    return MAPPERS.computeIfAbsent(
        this,
        language ->
            Json.MAPPER
                .copy()
                .registerModule(
                    new SimpleModule().addSerializer(Text.class, new Rendered(language))));
  }

  /** Writes a value as JSON in this language, and leaves the stream open. */
  public void write(Object value, OutputStream out) throws IOException {
    Json.write(json(), value, out);
  }

  private Map<String, String> load() {
    try (InputStream in = Language.class.getResourceAsStream("/i18n/" + tag + ".json")) {
      return in == null
          ? Map.of()
          : Json.MAPPER.readValue(in, new TypeReference<Map<String, String>>() {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Rendered extends JsonSerializer<Text> {
    private final Language language;

    Rendered(Language language) {
      this.language = language;
    }

    @Override
    public void serialize(Text text, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeString(language.render(text));
    }
  }
}
