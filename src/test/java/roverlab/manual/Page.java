package roverlab.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A page of the manual. */
public record Page(Path file, String text) {
  private static final Pattern FENCED =
      Pattern.compile("(?ms)^( *)```(\\S*) ?(\\S*)\n(.*?)^\\1```$");

  /**
   * A code block.
   *
   * @param mark the word after its language, or empty
   */
  public record Block(String language, String mark, String code) {}

  public static Page at(String file) {
    try {
      return new Page(Path.of(file), Files.readString(Path.of(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Page> all() throws IOException {
    try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
      return Stream.concat(Stream.of("README.md"), docs.map(Path::toString).sorted())
          .filter(file -> file.endsWith(".md"))
          .map(Page::at)
          .toList();
    }
  }

  List<Block> blocks() {
    return FENCED
        .matcher(text)
        .results()
        .map(
            found ->
                new Block(
                    found.group(2),
                    found.group(3),
                    found.group(4).indent(-found.group(1).length())))
        .toList();
  }

  /** All its blocks in that language, one after the other. */
  public String code(String language) {
    return blocks().stream()
        .filter(block -> block.language.equals(language))
        .map(Block::code)
        .collect(Collectors.joining());
  }

  public Block blockWith(String words) {
    return blocks().stream().filter(block -> block.code.contains(words)).findFirst().orElseThrow();
  }

  /** The text outside its code blocks. */
  String prose() {
    return FENCED.matcher(text).replaceAll("");
  }

  /** The first group of each match in its prose. */
  List<String> find(String pattern) {
    return Pattern.compile(pattern).matcher(prose()).results().map(each -> each.group(1)).toList();
  }

  /** Of its headings, as GitHub makes them. */
  List<String> anchors() {
    return find("(?m)^#+ (.*)").stream()
        .map(heading -> heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d _-]", ""))
        .map(words -> words.replace(' ', '-'))
        .toList();
  }

  boolean isTranslation() {
    return file.toString().endsWith(".ja.md");
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
