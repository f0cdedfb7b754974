package roverlab.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.process.Priority;
import roverlab.study.archive.StudyImport;
import roverlab.study.archive.StudyStore;
import roverlab.worker.Work;

@Command(
    name = "import",
    header = "Takes in a study that another lab exported, and prints its table.")
final class ImportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ZIP", description = "From a study's page, or from study --zip.")
  private Path zip = Path.of("");

  @Mixin private DataOption data = new DataOption();

  @Override
  public Integer call() throws IOException {
    if (!Files.isRegularFile(zip)) {
      throw Refusal.badInput(Text.of("There is no file named {0}.", zip));
    }
    Priority.lower();
    Work work = Work.inThisProcess(data.folder(), this);
    try (InputStream in = Files.newInputStream(zip)) {
      System.out.print(StudyTable.of(StudyStore.open(work, new StudyImport(work).from(in))));
    }
    return ExitCode.OK;
  }
}
