package roverlab.study.archive;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.store.DataFolder;
import roverlab.store.Sha256;

/**
 * Unpacks the files of a study from a zip that is not to be trusted. A path is only ever used if it
 * is one that a study has, so no entry can reach outside the folder.
 */
final class Unpacking extends ZipInputStream {
  /** Shorter than the longest id, or the lab's counter could be pushed past its end. */
  static final String ID = "\\d{6,9}-[0-9a-f]{6}";

  private static final int MAX_ENTRIES = 5 * StudyExport.MAX_RUN_FOLDERS;
  private static final int MAX_RATIO = 200;
  private static final long ALWAYS_ALLOWED_BYTES = 16L << 20;
  private static final long MAX_UNPACKED_BYTES = 8L << 30;

  /** Unzipping and zipping again, as some browsers and people do, adds one folder on top. */
  private static final Pattern OURS =
      Pattern.compile(
          "(?:[^/]+/)??(manifest\\.json|study\\.json|plan\\.json|arms\\.jsonl|runs\\.jsonl"
              + "|runs/"
              + ID
              + "/(?:run\\.json|policy\\.json|steps\\.jsonl(?:\\.gz)?))");

  private static final Pattern ESCAPING = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)|\\x00");

  private final Path folder;
  private final long freeBytes;
  private final byte[] chunk = new byte[1 << 16];
  private long packed;
  private long unpacked;

  private Unpacking(InputStream zip, Path folder, long freeBytes) {
    super(new BufferedInputStream(zip, 1 << 16));
    this.folder = folder;
    this.freeBytes = freeBytes;
  }

  /** Returns the SHA-256 of each file that it wrote, by path. */
  static Map<String, String> into(Path folder, InputStream zip, DataFolder data)
      throws IOException {
    try (Unpacking unpacking =
        new Unpacking(zip, folder, data.freeBytes() - DataFolder.BYTES_TO_START)) {
      return unpacking.all();
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw Refusal.badInput(Text.of("The zip is damaged or cut short."));
    }
  }

  private Map<String, String> all() throws IOException {
    Map<String, String> sha256 = new HashMap<>();
    int entries = 0;
    for (ZipEntry entry = getNextEntry(); entry != null; entry = getNextEntry()) {
      if (++entries > MAX_ENTRIES) {
        throw new Refusal(
            Refusal.Kind.TOO_LARGE, Text.of("The zip has over {0} entries.", MAX_ENTRIES));
      }
      String path = pathOf(entry);
      if (path == null) {
        drain(entry, OutputStream.nullOutputStream());
      } else if (sha256.containsKey(path)) {
        throw Refusal.badInput(Text.of("The zip holds {0} twice.", path));
      } else {
        Files.createDirectories(folder.resolve(path).getParent());
        try (OutputStream out = Files.newOutputStream(folder.resolve(path), CREATE_NEW)) {
          sha256.put(path, drain(entry, out));
        }
      }
    }
    return sha256;
  }

  /** Null for tables, figures and whatever else the lab does not need. */
  private static @Nullable String pathOf(ZipEntry entry) {
    String name = entry.getName().replace('\\', '/');
    if (ESCAPING.matcher(name).find()) {
      throw Refusal.badInput(Text.of("The zip has an entry whose path leads outside it."));
    }
    Matcher ours = OURS.matcher(name);
    return ours.matches() ? ours.group(1) : null;
  }

  private String drain(ZipEntry entry, OutputStream out) throws IOException {
    MessageDigest digest = Sha256.newDigest();
    boolean stored = entry.getMethod() == ZipEntry.STORED;
    long packedBefore = packed;
    for (int read = read(chunk); read >= 0; read = read(chunk)) {
      unpacked += read;
      packed = stored ? packed + read : packedBefore + inf.getBytesRead();
      if (unpacked > Math.min(MAX_UNPACKED_BYTES, ALWAYS_ALLOWED_BYTES + MAX_RATIO * packed)) {
        throw new Refusal(
            Refusal.Kind.TOO_LARGE,
            Text.of(
                "The zip unpacks to over {0} times its size, or over {1} GB.",
                MAX_RATIO, MAX_UNPACKED_BYTES >> 30));
      } else if (unpacked > freeBytes) {
        throw new Refusal(
            Refusal.Kind.STORAGE, Text.of("The disk has too little room for this study."));
      }
      digest.update(chunk, 0, read);
      out.write(chunk, 0, read);
    }
    return HexFormat.of().formatHex(digest.digest());
  }
}
