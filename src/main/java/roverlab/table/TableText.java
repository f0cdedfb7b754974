package roverlab.table;

import java.io.FilterReader;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** A file's text from its start, with a guard against a row that never ends. */
final class TableText extends FilterReader {
  static final int MOST_COLUMNS = 500;
  static final int LONGEST_ROW = 1 << 20;

  /** The header must lie within this many characters of the start. */
  static final int HEAD_LENGTH = 1 << 17;

  private final Charset charset;
  private long sinceRowEnded;

  TableText(SeekableByteChannel file, Charset charset) throws IOException {
    super(Channels.newReader(file.position(0), charset.newDecoder(), 1 << 16));
    this.charset = charset;
  }

  String head() throws IOException {
    CharBuffer head = CharBuffer.allocate(HEAD_LENGTH);
    int count = 0;
    while (count >= 0 && head.hasRemaining()) {
      count = read(head);
    }
    String text = head.flip().toString();
    // UTF-16 without a mark passes for UTF-8 with every other character NUL.
    if (4 * text.chars().filter(each -> each == 0).count() > text.length()) {
      throw notText();
    }
    return text;
  }

  void rowEnded() {
    sinceRowEnded = 0;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (sinceRowEnded > LONGEST_ROW) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of(
              "A row is over the limit of {0} characters. Is a quotation mark left open?",
              LONGEST_ROW));
    }
    try {
      int count = super.read(into, offset, length);
      sinceRowEnded += count;
      return count;
    } catch (CharacterCodingException e) {
      throw notText();
    }
  }

  private Refusal notText() {
    return Refusal.badInput(
        Text.of(
            "The file is not {0} text. Name its encoding with --encoding (on the page, Encoding), such as windows-1252, Shift_JIS or UTF-16. A workbook must first be saved as CSV.",
            charset));
  }
}
