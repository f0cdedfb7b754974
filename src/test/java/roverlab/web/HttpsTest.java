package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Access;
import roverlab.access.Certificate;
import roverlab.access.Renewal;
import roverlab.access.SelfSigned;
import roverlab.people.Role;
import roverlab.store.DataFolder;
import roverlab.web.http.Route;

/** All on loopback: a request counts as from the network when a local proxy says that it is. */
class HttpsTest {
  private static Certificate certificate;
  private static TestServer server;
  private static Client plain;
  private static Client secure;

  @BeforeAll
  static void start(@TempDir Path data) throws Exception {
    certificate = SelfSigned.storedOrNew(new DataFolder(data), null);
    server = TestServer.secure(data, certificate);
    plain = server.stranger().with("X-Forwarded-For", "192.0.2.7");
    secure = server.overHttps(certificate).with("X-Forwarded-For", "192.0.2.7");
  }

  @AfterAll
  static void stop() {
    server.close();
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
  void noRouteTakesOrRepeatsASecretInTheClear() {
    JsonNode code = server.owner().post("/api/invitations", "{}").json();
    String invite = code.get("link").asText().replaceFirst(".*=", "");
    String student = server.token(Role.OPERATOR, "Aki");
    String cookie = "roverlab-" + server.address().port() + "=" + Access.sessionOf(student);
    assertThat(code.get("link").asText()).startsWith("https://");
    server.stranger().with("Cookie", cookie).get("/api/me").expect(200);

    for (Route route : server.routes()) {
      if (route.path().matches("/static.*|/api/health|/")
          || route.method() == Route.Method.SOCKET) {
        continue;
      }
      String path = route.path().replaceAll("\\{\\w+}", "0");
      for (Client client : List.of(plain.bearing(student), plain.with("Cookie", cookie))) {
        Client.Reply reply =
            client.send(
                route.method().name(), path + "?token=" + student + "&invite=" + invite, "");
        assertThat(reply.expect(403).headers() + reply.text())
            .doesNotContain(student, invite, Access.sessionOf(student))
            .contains(server.address().forOwner());
      }
    }
    Map<String, String> form = Map.of("code", code.get("code").asText(), "name", "Ben");
    assertThat(plain.postForm("/join", form).expect(403).header("Set-Cookie")).isNull();
    assertThat(secure.postForm("/join", form).expect(303).header("Set-Cookie")).endsWith("Secure");
  }

  @Test
  void aStaleLinkToAPublicRouteShowsNoFormForTheClassCodeInTheClear() {
    Client browser = plain.with("Accept", "text/html");
    browser.get("/api/health").expect(200);
    for (String path : List.of("/api/health", "/static/css/lessons.css", "/python/x.whl")) {
      assertThat(browser.get(path + "?token=stale").expect(403).text())
          .contains(server.address().forOwner())
          .doesNotContain("Class code");
    }
  }

  @Test
  void theOwnerMayLetGuestsUsePlainHttpAndTakeThatBack() {
    String token = server.token(Role.VIEWER, "");
    server.owner().postForm("/class/https", Map.of()).expect(303);
    assertThat(plain.get("/join").expect(200).text()).contains("Class code");
    plain.bearing(server.token(Role.OWNER, "")).get("/api/runs").expect(403);
    try (ClientSocket socket =
        plain.bearing(token).socket(SampleRuns.finished(server.owner(), 1) + "/live")) {
      server.owner().postForm("/class/https", Map.of("httpsOnly", "on")).expect(303);
      assertThat(socket.awaitClose()).isEqualTo(1008);
    }
    plain.bearing(token).get("/api/runs").expect(403);
    secure.bearing(token).get("/api/runs").expect(200);
  }

  @Test
  void theCertificateIsRenewedWhileServingButNotUnderAnOpenPage(@TempDir Path data)
      throws Exception {
    DataFolder folder = new DataFolder(data);
    Certificate first = SelfSigned.storedOrNew(folder, null);
    Instant from = first.chain().getFirst().getNotBefore().toInstant();
    Instant until = first.chain().getFirst().getNotAfter().toInstant();
    assertThat(Duration.between(from, until).toDays()).isBetween(800L, 825L);

    AtomicBoolean quiet = new AtomicBoolean(true);
    try (TestServer served = TestServer.secure(data, first);
        Renewal renewal =
            new Renewal(folder, null, first, quiet::get, served.ports()::useCertificate)) {
      renewal.check(until.minus(Duration.ofDays(60)));
      quiet.set(false);
      renewal.check(until.minus(Duration.ofDays(10)));
      served.overHttps(first).get("/api/health").expect(200);

      quiet.set(true);
      renewal.check(until.minus(Duration.ofDays(10)));
      Certificate second = SelfSigned.stored(folder);
      assertThat(second.chain().getFirst().getNotAfter()).isAfter(until.plus(Duration.ofDays(700)));
      served.overHttps(second).get("/api/health").expect(200);
    }
  }

  @Test
  void aFiftyYearCertificateIsReplacedAtStart(@TempDir Path data) throws Exception {
    Path folder = Files.createDirectories(data.resolve("access"));
    openssl(folder, "-days 18262 -out certificate.pem");
    Certificate old = SelfSigned.stored(new DataFolder(data));
    assertThat(SelfSigned.storedOrNew(new DataFolder(data), null)).isNotEqualTo(old);
  }

  private static void openssl(Path folder, String options) throws Exception {
    String command =
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -subj /CN=robot -addext subjectAltName=IP:127.0.0.1 ";
    Process openssl =
        new ProcessBuilder((command + options).split(" ", -1))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertThat(openssl.waitFor()).isZero();
  }

  @Test
  void anOwnersCertificateIsServedAndAWrongFileIsNamed(@TempDir Path folder) throws Exception {
    openssl(folder, "-out chain.pem");
    Path chain = folder.resolve("chain.pem");
    Path key = folder.resolve("key.pem");
    Certificate own = Certificate.read(chain, key);
    try (TestServer served = TestServer.secure(folder, own)) {
      served.overHttps(own).get("/api/health").expect(200);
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
