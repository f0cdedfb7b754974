package roverlab.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.settings.Json;
import roverlab.table.TableImportance;
import roverlab.table.TableOptions;

@Command(
    name = "importance",
    header = "Says which columns of a table matter to its reward.",
    description = {
      "Gives the paper's regression coefficient and a unit-free measure from 0 to 1 for each column of numbers.",
      "What is left out, and why, goes to standard error."
    })
final class ImportanceCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "A CSV or similar table, JSON Lines or a serial log, or - for standard input.")
  private Path file = Path.of("");

  @Option(
      names = "--reward",
      paramLabel = "COLUMN",
      required = true,
      description =
          "The column that the others should explain; its number from 1, if none is named.")
  private String reward = "";

  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      description = "Leaves a column out, such as a time. May be repeated.")
  private List<String> ignore = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "E",
      description = "Such as windows-1252, Shift_JIS or UTF-16. Default: UTF-8.")
  private @Nullable String encoding;

  @Option(
      names = "--decimal",
      paramLabel = "point|comma",
      description = "The decimal mark, if every number reads both ways, as 1.234 does.")
  private @Nullable String decimal;

  @Option(
      names = "--order",
      paramLabel = "time|independent",
      description = "What the order of the rows means. Default: time, unless they look sorted.")
  private @Nullable String order;

  @Option(names = "--json", description = "Prints JSON, with every digit.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    TableImportance result = analyse(TableOptions.typed(reward, ignore, encoding, decimal, order));
    result.notes().forEach(Terminal::note);
    System.out.print(json ? asJson(result) : asTable(result));
    return ExitCode.OK;
  }

  private TableImportance analyse(TableOptions options) throws IOException {
    boolean standardInput = file.toString().equals("-");
    if (!standardInput && (!Files.isReadable(file) || Files.isDirectory(file))) {
      throw Refusal.badInput(Text.of("There is no readable file named {0}.", file));
    } else if (!standardInput && Files.isRegularFile(file)) {
      return TableImportance.of(file, options);
    }
    try (InputStream pipe = standardInput ? System.in : Files.newInputStream(file)) {
      return TableImportance.of(pipe, Path.of(System.getProperty("java.io.tmpdir")), options);
    }
  }

  private static String asJson(TableImportance result) {
    return Json.write(Language.ENGLISH.json().valueToTree(result)) + "\n";
  }

  private static String asTable(TableImportance result) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.of(
                Text.of("Sensor"),
                Text.of("Importance"),
                Text.of("Coefficient"),
                Text.of("Verdict"))
            .map(Terminal::render)
            .toList());
    for (TableImportance.Sensor sensor : result.ranked()) {
      rows.add(
          List.of(
              sensor.name(),
              sensor.shownImportance(),
              sensor.shownCoefficient(),
              Terminal.render(sensor.shownVerdict())));
    }
    return Stream.concat(result.findings().stream(), Stream.of(result.summary()))
        .map(Terminal::render)
        .collect(Collectors.joining("\n", TerminalTable.aligned(rows) + "\n", "\n"));
  }
}
