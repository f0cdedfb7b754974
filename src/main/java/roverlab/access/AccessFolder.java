package roverlab.access;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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

  void replace(String name, String content) throws IOException {
    create();
    Durable.replace(file(name), out -> out.write(content.getBytes(StandardCharsets.UTF_8)));
    // The folder guards it here; this guards a copy. A FAT disk refuses, and File lets that pass.
    File written = file(name).toFile();
    boolean _ = written.setReadable(false, false) && written.setReadable(true, true);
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
