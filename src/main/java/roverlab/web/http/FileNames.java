package roverlab.web.http;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** Turns a name that a person typed into that of a download (RFC 6266). */
final class FileNames {
  /** Characters of up to four bytes each, within the 255 bytes of a file system. */
  private static final int LONGEST = 60;

  private FileNames() {}

  static String attachment(String typed) {
    String name =
        shortened(
            typed
                .replaceAll("[\\p{C}\\p{Zl}\\p{Zp}/\\\\:*?\"<>|]+", "_")
                .replaceFirst("^[-. ]+", ""));
    String encoded = URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    return "attachment; filename=\""
        + name.replaceAll("[^\\w. -]+", "_")
        + "\"; filename*=UTF-8''"
        + encoded;
  }

  /** Cuts from the middle, since the end tells files apart and gives their type. */
  private static String shortened(String name) {
    if (name.codePointCount(0, name.length()) <= LONGEST) {
      return name;
    }
    return name.substring(0, name.offsetByCodePoints(0, LONGEST / 2))
        + name.substring(name.offsetByCodePoints(name.length(), -LONGEST / 2));
  }
}
