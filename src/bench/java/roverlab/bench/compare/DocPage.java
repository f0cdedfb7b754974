package roverlab.bench.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import roverlab.figure.Exportable;

/** A page of the docs whose measured tables and figures are rewritten in place. */
record DocPage(Path file) {
  /** Replaces what stands between {@code <!-- NAME -->} and {@code <!-- /NAME -->}. */
  void table(String name, List<String> titles, List<List<String>> rows) throws IOException {
    String page = Files.readString(file);
    String opening = "<!-- " + name + " -->\n";
    int from = page.indexOf(opening);
    int to = page.indexOf("<!-- /" + name + " -->");
    if (from < 0 || to < from) {
      throw new IOException(file + " has no place for the table " + name);
    }
    String table =
        row(titles)
            + "|---".repeat(titles.size())
            + "|\n"
            + rows.stream().map(DocPage::row).collect(Collectors.joining());
    Files.writeString(
        file, page.substring(0, from) + opening + "\n" + table + "\n" + page.substring(to));
  }

  /** Draws it as {@code figures/ID.svg} beside the page. */
  void figure(Exportable figure) throws IOException {
    Path folder = Files.createDirectories(file.resolveSibling("figures"));
    Files.writeString(folder.resolve(figure.id() + ".svg"), figure.svg(UnaryOperator.identity()));
  }

  private static String row(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
