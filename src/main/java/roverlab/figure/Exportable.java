package roverlab.figure;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import roverlab.core.Text;
import roverlab.store.Csv;

/** A figure that can be taken away: as a drawing, and as the numbers that it shows. */
public interface Exportable {
  /** Stable, and safe in an address or a file name. */
  String id();

  /** The caption goes under the title, and says which run or study the figure is of. */
  String svg(Text caption, UnaryOperator<String> translation);

  default String svg(UnaryOperator<String> translation) {
    return svg(Text.plain(""), translation);
  }

  /**
   * A header row, then rows of strings, booleans and numbers, in English; NaN stands for no value.
   */
  List<List<Object>> table();

  /** Leaves the stream open. */
  default void writeCsv(OutputStream out) throws IOException {
    try (Csv csv = Csv.withNames(out)) {
      for (List<Object> row : table()) {
        csv.row(row.toArray());
      }
    }
  }
}
