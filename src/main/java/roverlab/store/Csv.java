package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes the one CSV dialect: RFC 4180 in UTF-8, the same in every locale. */
public final class Csv implements Closeable {
  private static final Pattern FORMULA = Pattern.compile("[\t\r]|\\s*[=+\\-@＝＋－＠]");

  private final CSVPrinter printer;

  private Csv(OutputStream out, String mark) throws IOException {
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    writer.write(mark);
    printer = new CSVPrinter(writer, CSVFormat.RFC4180);
  }

  /** For tables that hold only numbers and ASCII text. */
  public static Csv plain(OutputStream out) throws IOException {
    return new Csv(out, "");
  }

  /** Starts with a byte-order mark, without which Excel garbles names that are not ASCII. */
  public static Csv withNames(OutputStream out) throws IOException {
    return new Csv(out, "\uFEFF");
  }

  /** Null, NaN and infinity are empty. Text that a spreadsheet would run gets a leading quote. */
  public void cell(@Nullable Object value) throws IOException {
    printer.print(
        switch (value) {
          case null -> "";
          case Double number when !Double.isFinite(number) -> "";
          case Double number when number == number.intValue() ->
              Integer.toString(number.intValue());
          case Double number -> NumberOutput.toString(number, true);
          case Number number -> number.toString();
          case Boolean flag -> flag ? "1" : "0";
          default -> (FORMULA.matcher(value.toString()).lookingAt() ? "'" : "") + value;
        });
  }

  public void endRow() throws IOException {
    printer.println();
  }

  public void row(@Nullable Object... values) throws IOException {
    for (Object value : values) {
      cell(value);
    }
    endRow();
  }

  /** Flushes, and leaves the stream open. */
  @Override
  public void close() throws IOException {
    printer.flush();
  }
}
