package roverlab.web.http;

import java.util.List;
import org.eclipse.jetty.http.QuotedQualityCSV;
import org.jspecify.annotations.Nullable;
import roverlab.language.Language;

/** Reads the Accept-Language header. */
public final class AcceptLanguage {
  private AcceptLanguage() {}

  /** The best that we have of those that it names. */
  public static Language best(@Nullable String header) {
    QuotedQualityCSV ranges = new QuotedQualityCSV();
    try {
      ranges.addValue(header);
    } catch (RuntimeException malformed) {
      return Language.ENGLISH;
    }
    List<String> best = ranges.getValues();
    return best.stream()
        .flatMap(range -> Language.ofTag(range.split("[-_]", 2)[0]).stream())
        .findFirst()
        .orElse(Language.ENGLISH);
  }
}
