package roverlab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.store.DataFolder;

/** The option of every command that stores or reads runs. */
final class DataOption {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "The data folder. Default: ~/.local/share/roverlab, or the service's under sudo on an installed robot.")
  private @Nullable Path path;

  DataFolder folder() {
    DataFolder folder = path == null ? DataFolder.usual() : new DataFolder(path);
    if (Files.exists(folder.root()) && !Files.isDirectory(folder.root())) {
      throw Refusal.badField("--data", Text.of("{0} is a file, not a folder", folder.root()));
    }
    return folder;
  }
}
