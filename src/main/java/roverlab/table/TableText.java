package roverlab.table;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** A file's lines from its start, with a guard against a row that never ends. */
final class TableText extends Reader {
  static final int LONGEST_ROW = 1 << 20;

  /** The header must lie within this many characters of the start, and this many lines. */
  private static final int HEAD_LENGTH = 1 << 19;

  private static final int HEAD_LINES = 400;

  /** Stands for bytes that are not text. Unicode keeps it for such use inside a program. */
  private static final char UNREADABLE = '\uFFFF';

  /** A picture or a workbook has more control characters than one in this many. */
  private static final int CHARACTERS_PER_CONTROL = 25;

  private final Source source;
  private final BufferedReader lines;
  private long line;
  private long sinceRowEnded;
  private char last;
  private boolean atEnd;
  private String pending = "";
  private int handedOn;

  TableText(Source source) throws IOException {
    this.source = source;
    Reader decoded =
        Channels.newReader(
            source.file().position(0),
            source
                .charset()
                .newDecoder()
                .replaceWith(String.valueOf(UNREADABLE))
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE),
            1 << 16);
    this.lines = new BufferedReader(guarded(decoded));
  }

  private Reader guarded(Reader decoded) {
    return new FilterReader(decoded) {
      @Override
      public int read(char[] into, int offset, int length) throws IOException {
        if (sinceRowEnded > LONGEST_ROW) {
          throw new Refusal(
              Refusal.Kind.TOO_LARGE,
              Text.of(
                  "A row is over the limit of {0} characters. Is a quotation mark left open?",
                  LONGEST_ROW));
        }
        int count = super.read(into, offset, length);
        atEnd = count < 0;
        sinceRowEnded += count;
        last = count > 0 ? into[offset + count - 1] : last;
        return count;
      }
    };
  }

  /** Without its stamp or byte-order mark; null at the end. */
  @Nullable String nextLine() throws IOException {
    source.checkpoint().run();
    String text = lines.readLine();
    if (text == null) {
      return null;
    }
    line++;
    int unreadable = text.indexOf(UNREADABLE);
    // A file that is cut off may end inside a character.
    if (unreadable >= 0 && !(isUnended(line) && line > 1 && unreadable == text.length() - 1)) {
      throw Refusal.badInput(
          Text.of(
              "Line {0} is not {1} text. If it is stray bytes, as from a board that is starting, delete it. Otherwise name the encoding with --encoding (on the page, Encoding), such as windows-1252, Shift_JIS or UTF-16. A workbook must first be saved as CSV, and a picture is no table.",
              line, source.charset()));
    }
    text =
        text.substring(
            text.startsWith("\uFEFF") ? 1 : 0, unreadable < 0 ? text.length() : unreadable);
    return source.stamp() == null ? text : source.stamp().matcher(text).replaceFirst("");
  }

  /** The number of the line last read. */
  long line() {
    return line;
  }

  /** Whether that line is the last, and has no line end. */
  boolean isUnended(long number) {
    return atEnd && number == line && last != '\n' && last != '\r';
  }

  List<String> head() throws IOException {
    List<String> head = new ArrayList<>();
    long length = 0;
    long controls = 0;
    for (String text = nextLine(); text != null; text = nextLine()) {
      rowEnded();
      head.add(text);
      length += text.length() + 1;
      controls += text.chars().filter(each -> each < ' ' && each != '\t' && each != '\033').count();
      if (length >= HEAD_LENGTH || head.size() == HEAD_LINES) {
        break;
      }
    }
    // UTF-16 without a mark passes for UTF-8, and anything passes for windows-1252.
    if (CHARACTERS_PER_CONTROL * (controls - 2) > length) {
      throw Refusal.badInput(
          Text.of(
              "The file is not {0} text. Name its encoding with --encoding (on the page, Encoding), such as windows-1252, Shift_JIS or UTF-16. A workbook must first be saved as CSV.",
              source.charset()));
    }
    return head;
  }

  void rowEnded() {
    sinceRowEnded = 0;
  }

  /** Hands the line last read to a parser, which may read on from it. */
  void putBack(String text) {
    pending = text + "\n";
    handedOn = 0;
  }

  /** The remaining lines, for a parser. */
  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (handedOn == pending.length()) {
      String next = nextLine();
      if (next == null) {
        return -1;
      }
      putBack(next);
    }
    int count = Math.min(length, pending.length() - handedOn);
    pending.getChars(handedOn, handedOn + count, into, offset);
    handedOn += count;
    return count;
  }

  /** The file stays open, to be read again. */
  @Override
  public void close() {}
}
