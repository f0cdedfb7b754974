package roverlab.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.store.DataFolder;

/** The certificate that a lab makes for itself when it is first shared. */
public final class SelfSigned {
  private static final String CERTIFICATE = "certificate.pem";
  private static final String KEY = "key.pem";

  /** keytool insists on one, for a file that lives a moment in a private folder. */
  private static final String PASSWORD = "roverlab";

  private SelfSigned() {}

  public static @Nullable Certificate stored(DataFolder data) {
    AccessFolder folder = new AccessFolder(data);
    return Files.exists(folder.file(CERTIFICATE))
        ? Certificate.read(folder.file(CERTIFICATE), folder.file(KEY))
        : null;
  }

  public static Certificate storedOrNew(DataFolder data, @Nullable String publicHost) {
    AccessFolder folder = new AccessFolder(data);
    if (!Files.exists(folder.file(CERTIFICATE))) {
      try {
        make(folder, publicHost);
      } catch (IOException | GeneralSecurityException e) {
        throw new Refusal(
            Refusal.Kind.STORAGE, Text.of("The certificate for HTTPS cannot be made: {0}", e));
      }
    }
    return Certificate.read(folder.file(CERTIFICATE), folder.file(KEY));
  }

  /** The JDK signs certificates only through keytool. The dates hold whatever a Pi's clock says. */
  private static void make(AccessFolder folder, @Nullable String publicHost)
      throws IOException, GeneralSecurityException {
    folder.create();
    Path draft = folder.file("draft.p12");
    Files.deleteIfExists(draft);
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
    command.addAll(
        List.of(
            "-J-XX:TieredStopAtLevel=1",
            "-genkeypair",
            "-keyalg",
            "EC",
            "-groupname",
            "secp256r1"));
    command.addAll(
        List.of(
            "-alias",
            "server",
            "-dname",
            "CN=roverlab",
            "-startdate",
            "2025/01/01",
            "-validity",
            "18262"));
    command.addAll(List.of("-ext", "SAN=" + subjects(publicHost), "-ext", "EKU=serverAuth"));
    command.addAll(
        List.of("-keystore", draft.toString(), "-storetype", "PKCS12", "-storepass", PASSWORD));
    Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(keytool.getInputStream().readAllBytes(), UTF_8);
    if (keytool.onExit().join().exitValue() != 0) {
      throw new IOException(said.strip());
    }
    KeyStore store = KeyStore.getInstance(draft.toFile(), PASSWORD.toCharArray());
    folder.replace(
        KEY, pem("PRIVATE KEY", store.getKey("server", PASSWORD.toCharArray()).getEncoded()));
    folder.replace(CERTIFICATE, pem("CERTIFICATE", store.getCertificate("server").getEncoded()));
    Files.delete(draft);
  }

  private static String subjects(@Nullable String publicHost) {
    return Stream.of(
            Stream.of("localhost", "127.0.0.1"),
            Machine.names().stream(),
            Machine.addresses().stream(),
            Stream.ofNullable(publicHost))
        .flatMap(names -> names)
        .filter(name -> name.matches("[a-z0-9][a-z0-9.-]*"))
        .distinct()
        .map(name -> (name.matches("(\\d+\\.){3}\\d+") ? "ip:" : "dns:") + name)
        .collect(Collectors.joining(","));
  }

  private static String pem(String label, byte[] content) {
    String lines = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
    return "-----BEGIN " + label + "-----\n" + lines + "\n-----END " + label + "-----\n";
  }
}
