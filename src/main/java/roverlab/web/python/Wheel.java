package roverlab.web.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import roverlab.store.Sha256;

/** The Python package as a wheel, packed from the sources in the jar. */
record Wheel(String fileName, String sha256, Supplier<byte[]> bytes) {
  static final List<String> FILES =
      List.of(
          "__init__.py",
          "_drawing.py",
          "_link.py",
          "_session.py",
          "_shortcut.py",
          "env.py",
          "py.typed",
          "sb3.py",
          "vector.py");

  /** Fixed, so that the wheel's hash depends on its contents alone. */
  private static final LocalDateTime PACKED_AT = LocalDateTime.of(2020, 1, 1, 0, 0);

  static Wheel pack() throws IOException {
    String project = resource("pyproject.toml");
    String name = "roverlab-" + values(project, "version").getFirst();
    String info = name + ".dist-info/";
    Map<String, String> files = new LinkedHashMap<>();
    for (String file : FILES) {
      files.put("roverlab/" + file, resource("roverlab/" + file));
    }
    files.put(info + "METADATA", metadata(project));
    files.put(
        info + "WHEEL",
        "Wheel-Version: 1.0\nGenerator: roverlab\nRoot-Is-Purelib: true\nTag: py3-none-any\n");
    StringBuilder record = new StringBuilder();
    files.forEach((path, text) -> record.append(recordLine(path, text.getBytes(UTF_8))));
    files.put(info + "RECORD", record + info + "RECORD,,\n");

    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(packed)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(PACKED_AT);
        zip.putNextEntry(entry);
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    String sha256 = HexFormat.of().formatHex(Sha256.newDigest().digest(packed.toByteArray()));
    return new Wheel(name + "-py3-none-any.whl", sha256, packed::toByteArray);
  }

  static String resource(String path) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(Wheel.class.getResourceAsStream("/python/" + path), path)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static String metadata(String project) {
    return "Metadata-Version: 2.1\nName: roverlab\nVersion: %s\nSummary: %s\nRequires-Python: %s\n%s"
        .formatted(
            values(project, "version").getFirst(),
            values(project, "description").getFirst(),
            values(project, "requires-python").getFirst(),
            values(project, "dependencies").stream()
                .map(needed -> "Requires-Dist: " + needed + "\n")
                .collect(Collectors.joining()));
  }

  /** The quoted values on that key's line of pyproject.toml. */
  private static List<String> values(String project, String key) {
    String line =
        project.lines().filter(each -> each.startsWith(key + " =")).findFirst().orElseThrow();
    return Pattern.compile("\"([^\"]*)\"")
        .matcher(line)
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  private static String recordLine(String path, byte[] content) {
    String hash =
        Base64.getUrlEncoder().withoutPadding().encodeToString(Sha256.newDigest().digest(content));
    return path + ",sha256=" + hash + "," + content.length + "\n";
  }
}
