package roverlab.access;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import roverlab.store.DataFolder;
import roverlab.store.Durable;

/** {@code DATA/access}, which only its owner may enter. */
record AccessFolder(DataFolder data) {
  Path path() {
    return data.root().resolve("access");
  }

  Path file(String name) {
    return path().resolve(name);
  }

  void create() throws IOException {
    if (!Files.isDirectory(path())) {
      Durable.createFolders(data.root());
      Files.createDirectories(
          path(),
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      Durable.sync(data.root());
    }
  }
}
