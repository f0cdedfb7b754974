package roverlab.bench.compare;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import roverlab.store.Csv;

/** A measured table that is too long for the manual, kept as {@code src/bench/results/NAME.csv}. */
final class ResultFile {
  private ResultFile() {}

  static void write(String name, List<String> titles, List<? extends List<?>> rows)
      throws IOException {
    try (OutputStream out = Files.newOutputStream(Path.of("src/bench/results", name + ".csv"));
        Csv csv = Csv.withNames(out)) {
      csv.row(titles.toArray());
      for (List<?> row : rows) {
        csv.row(row.toArray());
      }
    }
  }
}
