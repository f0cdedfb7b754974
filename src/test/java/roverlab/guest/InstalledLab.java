package roverlab.guest;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.http.HttpClient;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import roverlab.web.Client;

/** The service in a guest, as its owner reaches it from another machine. */
final class InstalledLab {
  static final String DATA = "/var/lib/roverlab";

  private final String token;
  private final SSLContext trustingItsCertificate;

  InstalledLab(Guest guest) throws Exception {
    awaitService(guest);
    String link = guest.run("cd /root && roverlab link");
    assertThat(link).matches("https://rover\\.local/\\?token=\\S+");
    token = link.substring(link.indexOf('=') + 1);

    byte[] pem = guest.run("cat " + DATA + "/access/certificate.pem").getBytes(US_ASCII);
    KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
    trusted.load(null, null);
    trusted.setCertificateEntry(
        "rover",
        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(pem)));
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    trustingItsCertificate = SSLContext.getInstance("TLS");
    trustingItsCertificate.init(null, trust.getTrustManagers(), null);
  }

  static void awaitService(Guest guest) {
    guest.await("systemctl is-active roverlab");
  }

  /** A client with no connection yet, so that none to an earlier server is reused. */
  Client owner(Guest guest) {
    HttpClient http = HttpClient.newBuilder().sslContext(trustingItsCertificate).build();
    return new Client(http, "https://localhost:" + guest.httpsPort).bearing(token);
  }
}
