package roverlab.web.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import roverlab.settings.Json;

/** Keeps the Japanese in step with the sources. */
class CatalogueTest {
  private static final Path FILE = Path.of("web/i18n/ja.json");
  private static final Pattern SLOT = Pattern.compile("\\{\\d}");

  private static Sentences sentences;
  private static Map<String, String> japanese;

  @BeforeAll
  static void read() throws IOException {
    sentences = Sentences.ofTheProduct();
    japanese = japanese();
  }

  static Map<String, String> japanese() {
    return Json.MAPPER.convertValue(Json.parse(FILE), new TypeReference<>() {});
  }

  @Test
  void everySentenceIsTranslated() {
    expectNone(
        "Translate these and add them to " + FILE,
        sentences.found.keySet().stream()
            .filter(english -> japanese.getOrDefault(english, "").isEmpty()));
  }

  @Test
  void everyEntryIsUsed() {
    expectNone(
        "Nothing uses these; remove them from " + FILE,
        japanese.keySet().stream().filter(english -> !sentences.found.containsKey(english)));
  }

  @Test
  void translationsKeepTheirSlots() {
    expectNone(
        "These differ from their English in {0}, {1}, …",
        japanese.keySet().stream()
            .filter(english -> !slots(english).equals(slots(japanese.get(english)))));
  }

  @Test
  void entriesAreSortedByTheirEnglish() {
    assertThat(List.copyOf(japanese.keySet())).isSorted();
  }

  @Test
  void noSentenceIsAssembledFromParts() {
    assertThat(sentences.assembled).as("calls whose first argument is not a literal").isEmpty();
  }

  @Test
  void findsEachWayOfWritingASentence() {
    Sentences sample = new Sentences();
    sample.scan(
        "sample",
        """
        Text.of(
            "Two " + "parts, \\"{0}\\"", view.t("Inner"));
        Text.of(\"""
            A block \\
            of text\""");
        split("not a sentence"); view.t(run.title());
        t("Glued " + name);
        view.t(run.live() ? "Either" : "Or");
        t(`Run ${id}`);
        """);
    assertThat(sample.found).containsOnlyKeys("Two parts, \"{0}\"", "Inner", "A block of text");
    assertThat(sample.assembled).containsExactly("sample:7", "sample:8", "sample:9");
  }

  private static Set<String> slots(String sentence) {
    return SLOT.matcher(sentence).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  /** Lists them as lines of the catalogue, ready to paste. */
  private static void expectNone(String advice, Stream<String> english) {
    List<String> lines =
        english
            .map(key -> "  %s: %s,".formatted(quoted(key), quoted(japanese.getOrDefault(key, ""))))
            .toList();
    if (!lines.isEmpty()) {
      fail(advice + ":\n" + String.join("\n", lines) + "\n");
    }
  }

  private static String quoted(String text) {
    return TextNode.valueOf(text).toString();
  }
}
