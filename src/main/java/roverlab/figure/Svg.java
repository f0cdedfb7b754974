package roverlab.figure;

import java.util.ArrayList;
import java.util.List;
import roverlab.store.Version;

/**
 * An SVG document being written. Text stays text and styles are attributes, so the file needs no
 * font on this machine, can be edited, and opens under a strict content policy.
 */
final class Svg {
  static final String INK = "#1f2328";
  static final String MUTED = "#59636e";
  static final String GRID = "#e3e6ea";
  static final int FONT_SIZE = 13;
  static final int LINE_HEIGHT = 16;
  static final int MARGIN = 16;

  /** Where a text's x lies along it. */
  static final String START = "start";

  static final String MIDDLE = "middle";
  static final String END = "end";

  private static final int TITLE_SIZE = 16;
  private static final String FONTS =
      "Helvetica, Arial, 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif";

  private final StringBuilder body = new StringBuilder();
  private double width;
  private double height;

  /** The room that the drawing takes, without its title. */
  Svg sized(double across, double down) {
    width = across;
    height = down;
    return this;
  }

  /** What {@code drawing} adds is cut off outside this box. */
  void clipped(double x, double y, double across, double down, Runnable drawing) {
    String box = String.join(" ", number(x), number(y), number(across), number(down));
    open("svg", "x", x, "y", y, "width", across, "height", down, "viewBox", box).append(">\n");
    drawing.run();
    body.append("</svg>\n");
  }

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

  /** Writes {@link #wrapped} lines as one text, the first centred vertically on {@code y}. */
  void lines(List<String> lines, double x, double y, String anchor, Object... attributes) {
    if (lines.size() == 1) {
      text(lines.getFirst(), x, y, anchor, attributes);
      return;
    }
    String whole = escaped(String.join("", lines)).replace("\"", "&quot;");
    open("text", "text-anchor", anchor, "aria-label", whole);
    attributes(attributes).append('>');
    for (int line = 0; line < lines.size(); line++) {
      open("tspan", "x", x, "y", y + FONT_SIZE * 0.35 + line * LINE_HEIGHT).append('>');
      body.append(escaped(lines.get(line))).append("</tspan>");
    }
    body.append("</text>\n");
  }

  void upwardText(String text, double x, double y) {
    text(text, x, y, MIDDLE, "transform", "rotate(-90 " + number(x) + " " + number(y) + ")");
  }

  /** The whole document, under its title and its caption, which may be empty. */
  String finish(String title, String caption) {
    double room = width - 2 * MARGIN;
    List<String> titleLines = wrapped(title, room * FONT_SIZE / (TITLE_SIZE + 1));
    List<String> captionLines = wrapped(caption, room);
    Svg head = new Svg();
    head.lines(titleLines, MARGIN, 22, START, "font-size", TITLE_SIZE, "font-weight", "bold");
    double top = 26 + LINE_HEIGHT * titleLines.size();
    if (!caption.isEmpty()) {
      head.lines(captionLines, MARGIN, top, START, "fill", MUTED);
      top += LINE_HEIGHT * captionLines.size();
    }
    return """
    <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
    role="img" font-family="%3$s" font-size="%4$s" fill="%5$s">
    <title>%6$s</title>
    <metadata>roverlab %10$s</metadata>
    <rect width="%1$s" height="%2$s" fill="#fff"/>
    %7$s<g transform="translate(0 %8$s)">
    %9$s</g>
    </svg>
    """
        .formatted(
            number(Math.ceil(width)),
            number(Math.ceil(top + height)),
            FONTS,
            FONT_SIZE,
            INK,
            escaped(title),
            head.body,
            number(top),
            body,
            Version.current());
  }

  /** A generous guess, as the reader's fonts are unknown: Japanese and emoji are a full square. */
  static double widthOf(String text) {
    return FONT_SIZE
        * text.codePoints()
            .mapToDouble(c -> c >= 0x2E80 ? 1.05 : Character.isUpperCase(c) ? 0.72 : 0.55)
            .sum();
  }

  /** The whole text in lines of at most this width, broken after a space where there is one. */
  static List<String> wrapped(String text, double width) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    for (int end = 0; end < text.length(); ) {
      int next = text.offsetByCodePoints(end, 1);
      if (end > start && widthOf(text.substring(start, next)) > width) {
        int afterSpace = text.lastIndexOf(' ', end - 1) + 1;
        int cut = afterSpace > start ? afterSpace : end;
        lines.add(text.substring(start, cut));
        start = cut;
      }
      end = next;
    }
    lines.add(text.substring(start));
    return lines;
  }

  static double widthOf(List<List<String>> texts) {
    return texts.stream().flatMap(List::stream).mapToDouble(Svg::widthOf).max().orElse(0);
  }

  /** The height of a row that has room for the longest of these texts. */
  static double rowFor(List<List<String>> texts) {
    return 14 + LINE_HEIGHT * texts.stream().mapToInt(List::size).max().orElse(1);
  }

  /** Ends at {@code x}, centred vertically on {@code y}. */
  void rowLabel(List<String> lines, double x, double y) {
    lines(lines, x, y - LINE_HEIGHT * (lines.size() - 1) / 2.0, END);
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
