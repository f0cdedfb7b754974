package roverlab.table;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * A text file that can be read any number of times.
 *
 * @param stamp what a serial monitor has put before each line, if one has
 * @param checkpoint called for each line; it throws to stop the reading
 */
record Source(
    SeekableByteChannel file, Charset charset, @Nullable Pattern stamp, Runnable checkpoint) {
  private static final String TIME =
      "(\\d{4}-\\d\\d-\\d\\d[ T])?\\d\\d?:\\d\\d:\\d\\d([.,:]\\d+)?Z?( ?[AaPp][Mm]\\b)?+";

  /**
   * With an arrow or in brackets, a stamp is no cell. A spreadsheet may have moved the first kind.
   */
  private static final Pattern MARKED_STAMP =
      Pattern.compile(
          "%1$s -> |^(%1$s ?(->|>|:(?= ))|\\d[\\d:./ -]{0,30} ->|(\\[\\w{1,9}\\] ?)?\\[([ \\d:.,TZ-]{4,40}|[\\w ./-]{0,20}%1$s[\\w +-]{0,12})\\]( ?\\[[\\w/.]{1,80}\\])?:?(?= |\\w|$)) ?"
              .formatted(TIME));

  /** This one is a cell, unless the row of names has it too. */
  private static final Pattern BARE_STAMP = Pattern.compile("^" + TIME + "[ \t]");

  /** A time, or seconds since 1970, that is set apart otherwise than the cells after it are. */
  private static final Pattern LOOSE_STAMP =
      Pattern.compile("^(" + TIME + "|\\d{10,13}(\\.\\d+)?)[ \t](?=[^\t,;|]*+[,;|][^\t]*+$)");

  private static final Pattern NAMES_WITHOUT_TABS =
      Pattern.compile("^(?=[^\t]*+$).*[,;|] ?\"?[\\p{L}/]");

  static Source open(SeekableByteChannel file, Charset charset, Runnable checkpoint)
      throws IOException {
    List<String> lines =
        new Source(file, charset, null, checkpoint)
            .head().stream().filter(line -> !line.isBlank()).toList();
    if (lines.isEmpty()) {
      throw Refusal.badInput(Text.of("The file is empty."));
    }
    return new Source(file, charset, stampOf(lines), checkpoint);
  }

  private static @Nullable Pattern stampOf(List<String> lines) {
    if (2 * matching(lines, MARKED_STAMP) > lines.size()) {
      return MARKED_STAMP;
    } else if (matching(lines, BARE_STAMP) == lines.size()) {
      return BARE_STAMP;
    }
    return 2 * matching(lines, LOOSE_STAMP) > lines.size()
            && matching(lines, NAMES_WITHOUT_TABS) > 0
        ? LOOSE_STAMP
        : null;
  }

  private static long matching(List<String> lines, Pattern pattern) {
    return lines.stream().filter(line -> pattern.matcher(line).find()).count();
  }

  TableText text() throws IOException {
    return new TableText(this);
  }

  /** The first lines, among which the header must be. */
  List<String> head() throws IOException {
    return text().head();
  }
}
