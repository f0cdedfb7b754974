package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Address;
import roverlab.access.Certificate;
import roverlab.access.SelfSigned;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.store.DataFolder;

/** All on loopback: a request counts as from the network when a local proxy says that it is. */
class HttpsTest {
  private static Certificate certificate;
  private static TestServer server;
  private static Client plain;
  private static Client secure;

  @BeforeAll
  static void start(@TempDir Path data) throws Exception {
    certificate = SelfSigned.storedOrNew(new DataFolder(data), null);
    server = serve(data, certificate);
    plain = server.stranger().with("X-Forwarded-For", "192.0.2.7");
    secure = trusting(certificate, server).with("X-Forwarded-For", "192.0.2.7");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static TestServer serve(Path data, Certificate with) {
    return new TestServer(
        Lab.open(new DataFolder(data)), new Address("127.0.0.1", 0, 0, null), with);
  }

  private static Client trusting(Certificate trusted, TestServer served)
      throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setCertificateEntry("lab", trusted.chain().getFirst());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    return new Client(HttpClient.newBuilder().sslContext(tls).build(), served.address().forOwner());
  }

  @Test
  void theCertificateIsMadeOnce() {
    assertThat(SelfSigned.storedOrNew(server.lab().data(), null).fingerprint())
        .isEqualTo(certificate.fingerprint());
  }

  @Test
  void theOwnerGetsInOverHttpsAndNeverInTheClear() {
    String token = server.token(Role.OWNER, "");
    assertThat(server.address().ownerLink(token)).startsWith("https://");
    assertThat(secure.get("/?token=" + token).expect(303).header("Set-Cookie"))
        .startsWith("__Host-")
        .endsWith("Secure");
    String live = SampleRuns.finished(secure.bearing(token), 1) + "/live";
    try (ClientSocket socket = secure.bearing(token).socket(live)) {
      assertThat(socket.next().get("steps")).isNotEmpty();
    }

    assertThat(plain.bearing(token).get("/api/runs").expect(403).detail())
        .contains(server.address().forOwner());
    assertThat(plain.get("/?token=" + token).expect(403).header("Set-Cookie")).isNull();
    plain.keepingCookieOf(server.stranger().get("/?token=" + token)).get("/api/runs").expect(403);
    assertThatThrownBy(() -> plain.bearing(token).socket(live)).hasMessage("Refused with 403");
    plain.with("X-Forwarded-Proto", "https").bearing(token).get("/api/runs").expect(200);
  }

  @Test
  void guestsMayUsePlainHttpUntilTheOwnerSaysOtherwise() {
    String token = server.token(Role.VIEWER, "");
    try (ClientSocket socket =
        plain.bearing(token).socket(SampleRuns.finished(server.owner(), 1) + "/live")) {
      server.owner().postForm("/class/https", Map.of("httpsOnly", "on")).expect(303);
      assertThat(socket.awaitClose()).isEqualTo(1008);
    }
    plain.bearing(token).get("/api/runs").expect(403);
    assertThat(plain.get("/join").expect(403).text()).contains(server.address().forOwner());
    assertThat(plain.get("/").expect(403).text()).doesNotContain("Class code");
    secure.bearing(token).get("/api/runs").expect(200);
    assertThat(server.owner().post("/api/invitations", "{}").json().get("link").asText())
        .startsWith("https://");

    server.owner().postForm("/class/https", Map.of()).expect(303);
    plain.bearing(token).get("/api/runs").expect(200);
  }

  @Test
  void anOwnersCertificateIsServedAndAWrongFileIsNamed(@TempDir Path folder) throws Exception {
    String command =
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out chain.pem -subj /CN=robot -addext subjectAltName=IP:127.0.0.1";
    Process openssl =
        new ProcessBuilder(command.split(" ", -1))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertThat(openssl.waitFor()).isZero();
    Path chain = folder.resolve("chain.pem");
    Path key = folder.resolve("key.pem");
    Certificate own = Certificate.read(chain, key);
    try (TestServer served = serve(folder, own)) {
      trusting(own, served).get("/api/health").expect(200);
    }

    Path both =
        Files.writeString(
            folder.resolve("both.pem"), Files.readString(key) + Files.readString(chain));
    assertThat(Certificate.read(both, both)).isEqualTo(own);
    assertThatThrownBy(() -> Certificate.read(key, key))
        .hasMessageContaining("key.pem holds no certificate");
    assertThatThrownBy(() -> Certificate.read(chain, chain))
        .hasMessageContaining("chain.pem holds no unencrypted");
    assertThatThrownBy(() -> Certificate.read(chain, server.data().resolve("access/key.pem")))
        .hasMessageContaining("is not the key of");
  }
}
