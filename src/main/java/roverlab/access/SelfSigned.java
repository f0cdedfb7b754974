package roverlab.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.store.DataFolder;

/** The certificate that a lab makes for itself when it is shared. */
public final class SelfSigned {
  private static final String CERTIFICATE = "certificate.pem";
  private static final String KEY = "key.pem";
  private static final int PIN_DIGITS = 32;

  /** keytool insists on one, for a file that lives a moment in a private folder. */
  private static final String PASSWORD = "roverlab";

  /** Apple's systems trust no certificate that lasts over 825 days. */
  private static final int DAYS = 820;

  /** For visitors whose clock is behind the lab's. */
  private static final Duration BACKDATED = Duration.ofDays(7);

  private static final Duration RENEWED_AT_START = Duration.ofDays(90);

  /** A clock that says less has not been set. */
  private static final Instant EARLIEST = Instant.parse("2026-01-01T00:00:00Z");

  private static final DateTimeFormatter START_DATE =
      DateTimeFormatter.ofPattern("uuuu/MM/dd", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final Logger LOG = LoggerFactory.getLogger(SelfSigned.class);

  private SelfSigned() {}

  public static @Nullable Certificate stored(DataFolder data) {
    AccessFolder folder = new AccessFolder(data);
    return Files.exists(folder.file(CERTIFICATE))
        ? Certificate.read(folder.file(CERTIFICATE), folder.file(KEY))
        : null;
  }

  /**
   * The token, and in an HTTPS link also the hash by which a script knows the lab's own
   * certificate.
   */
  public static String pinned(String token, String origin, DataFolder data) {
    Certificate own;
    try {
      own = origin.startsWith("https:") ? stored(data) : null;
    } catch (Refusal damaged) {
      return token;
    }
    return own == null
        ? token
        : token
            + Secrets.BEFORE_THE_PIN
            + own.fingerprint().replace(":", "").toLowerCase(Locale.ROOT).substring(0, PIN_DIGITS);
  }

  /** Makes a new one if there is none that can be read, or if that one ends within three months. */
  public static Certificate storedOrNew(DataFolder data, @Nullable String publicHost) {
    return lastingUntil(data, publicHost, Instant.now(), RENEWED_AT_START);
  }

  /** The stored one if it is good from now for that long; also if no other can be made. */
  static Certificate lastingUntil(
      DataFolder data, @Nullable String publicHost, Instant now, Duration needed) {
    Certificate old = null;
    try {
      old = stored(data);
    } catch (Refusal damaged) {
      LOG.warn("The lab's certificate is made anew: {}", damaged.getMessage());
    }
    if (old != null && !isDue(old, now, needed)) {
      return old;
    }
    AccessFolder folder = new AccessFolder(data);
    try {
      make(folder, publicHost, believed(now));
      return Certificate.read(folder.file(CERTIFICATE), folder.file(KEY));
    } catch (IOException | GeneralSecurityException e) {
      if (old == null) {
        throw new Refusal(
            Refusal.Kind.STORAGE, Text.of("The certificate for HTTPS cannot be made: {0}", e));
      }
      LOG.warn("The lab's certificate cannot be renewed: {}", e.toString());
      return old;
    }
  }

  static boolean isDue(Certificate certificate, Instant now, Duration needed) {
    X509Certificate own = certificate.chain().getFirst();
    Instant from = own.getNotBefore().toInstant();
    Instant until = own.getNotAfter().toInstant();
    return Duration.between(from, until).toDays() > DAYS
        || now.plus(needed).isAfter(until)
        || (now.isAfter(EARLIEST) && now.isBefore(from));
  }

  private static Instant believed(Instant now) {
    return now.isBefore(EARLIEST) ? EARLIEST : now;
  }

  /** The JDK signs certificates only through keytool. */
  private static void make(AccessFolder folder, @Nullable String publicHost, Instant now)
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
            START_DATE.format(now.minus(BACKDATED)),
            "-validity",
            String.valueOf(DAYS)));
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
