package roverlab.figure;

/**
 * An SVG document being written. Text stays text and styles are attributes, so the file needs no
 * font on this machine, can be edited, and opens under a strict content policy.
 */
final class Svg {
  static final String INK = "#1f2328";
  static final String GRID = "#e3e6ea";
  static final int FONT_SIZE = 13;
  static final int MARGIN = 16;

  /** Where a text's x lies along it. */
  static final String START = "start";

  static final String MIDDLE = "middle";
  static final String END = "end";

  private static final int TITLE_SIZE = 16;
  private static final String FONTS =
      "Helvetica, Arial, 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif";

  private final StringBuilder body = new StringBuilder();

  /** Adds an empty element; the attributes come as name, value, name, value. */
  void shape(String tag, Object... attributes) {
    open(tag, attributes).append("/>\n");
  }

  void line(double x1, double y1, double x2, double y2, String colour) {
    shape("line", "x1", x1, "y1", y1, "x2", x2, "y2", y2, "stroke", colour);
  }

  void rectangle(double x, double y, double width, double height, String colour) {
    shape("rect", "x", x, "y", y, "width", width, "height", height, "fill", colour);
  }

  /** Writes text centred vertically on {@code y}. */
  void text(String text, double x, double y, String anchor, Object... attributes) {
    open("text", "x", x, "y", y + FONT_SIZE * 0.35, "text-anchor", anchor);
    attributes(attributes).append('>').append(escaped(text)).append("</text>\n");
  }

  void upwardText(String text, double x, double y) {
    text(text, x, y, MIDDLE, "transform", "rotate(-90 " + number(x) + " " + number(y) + ")");
  }

  /** The whole document, under its title. */
  String finish(String title, double width, double height) {
    String heading = fitted(title, (width - 2 * MARGIN) * FONT_SIZE / (TITLE_SIZE + 1));
    text(heading, MARGIN, 22, START, "font-size", TITLE_SIZE, "font-weight", "bold");
    return """
    <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
    role="img" font-family="%3$s" font-size="%4$s" fill="%5$s">
    <title>%6$s</title>
    <rect width="%1$s" height="%2$s" fill="#fff"/>
    %7$s</svg>
    """
        .formatted(
            number(Math.ceil(width)),
            number(Math.ceil(height)),
            FONTS,
            FONT_SIZE,
            INK,
            escaped(title),
            body);
  }

  /** A generous guess, as the reader's fonts are unknown: Japanese and emoji are a full square. */
  static double widthOf(String text) {
    return FONT_SIZE
        * text.codePoints()
            .mapToDouble(c -> c >= 0x2E80 ? 1.05 : Character.isUpperCase(c) ? 0.72 : 0.55)
            .sum();
  }

  /** The text, with its middle left out if it is too wide: arms differ at either end. */
  static String fitted(String text, double width) {
    int[] points = text.codePoints().toArray();
    String fitted = text;
    for (int kept = points.length / 2; kept > 0 && widthOf(fitted) > width; kept--) {
      fitted = new String(points, 0, kept) + "…" + new String(points, points.length - kept, kept);
    }
    return fitted;
  }

  /** A coordinate, to a tenth of a pixel. */
  static String number(double value) {
    long tenths = Math.round(value * 10);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }

  private StringBuilder open(String tag, Object... attributes) {
    body.append('<').append(tag);
    return attributes(attributes);
  }

  private StringBuilder attributes(Object... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      Object value = pairs[i + 1] instanceof Double length ? number(length) : pairs[i + 1];
      body.append(' ').append(pairs[i]).append("=\"").append(value).append('"');
    }
    return body;
  }

  /** XML cannot hold control characters or half a surrogate pair, even escaped. */
  private static String escaped(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
