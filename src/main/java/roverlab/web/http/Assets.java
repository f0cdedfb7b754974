package roverlab.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.MimeTypes;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * Styles, scripts and translations. All share one version in their address, which changes with any
 * of them: browsers keep them for good, and modules still import each other by relative path.
 */
public final class Assets implements Routes.Group {
  private static final SortedMap<String, Long> CHECKSUMS = checksums();
  private static final String VERSION =
      Integer.toUnsignedString(CHECKSUMS.toString().hashCode(), 36);

  private final Map<String, byte[]> compressed = new ConcurrentHashMap<>();

  public static String address(String name) {
    return "/static/" + VERSION + "/" + name;
  }

  @Override
  public void declare(Routes routes) {
    routes.open(
        Route.Method.GET, "/static/{version}/<name>", "A style, script or translation", this::send);
  }

  private void send(Call call) {
    String name = call.path("name");
    String resource = name.startsWith("i18n/") ? name : "static/" + name;
    if (!CHECKSUMS.containsKey(source(resource))) {
      throw new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is nothing at this address."));
    }
    if (call.path("version").equals(VERSION)) {
      call.header("Cache-Control", "public, max-age=31536000, immutable");
    }
    call.header("Vary", "Accept-Encoding");
    String type =
        Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(name), "text/plain");
    if (call.acceptsGzip()) {
      call.header("Content-Encoding", "gzip").context().disableCompression();
      call.bytes(type, compressed.computeIfAbsent(resource, Assets::compress));
    } else {
      call.bytes(type, read(resource));
    }
  }

  private static byte[] compress(String resource) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(read(resource));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** A catalogue is also served as a script, which a page can load ahead of its modules. */
  private static String source(String resource) {
    return resource.startsWith("i18n/") && resource.endsWith(".js") ? resource + "on" : resource;
  }

  private static byte[] read(String resource) {
    String source = source(resource);
    try (InputStream in = Objects.requireNonNull(Assets.class.getResourceAsStream("/" + source))) {
      byte[] bytes = in.readAllBytes();
      return source.equals(resource)
          ? bytes
          : ("var translations = " + new String(bytes, UTF_8)).getBytes(UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static SortedMap<String, Long> checksums() {
    SortedMap<String, Long> sums = new TreeMap<>();
    try {
      for (String folder : List.of("static/", "i18n/")) {
        for (URL root : Collections.list(Assets.class.getClassLoader().getResources(folder))) {
          if (root.openConnection() instanceof JarURLConnection jar) {
            jar.getJarFile().stream()
                .filter(entry -> entry.getName().startsWith(folder) && !entry.isDirectory())
                .forEach(entry -> sums.put(entry.getName(), entry.getCrc()));
          } else {
            addUnpacked(Path.of(URI.create(root.toString())), folder, sums);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sums;
  }

  private static void addUnpacked(Path root, String folder, Map<String, Long> sums)
      throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        CRC32 sum = new CRC32();
        sum.update(Files.readAllBytes(file));
        sums.put(folder + root.toUri().relativize(file.toUri()).getPath(), sum.getValue());
      }
    }
  }
}
