package roverlab.web;

import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import roverlab.access.Access;
import roverlab.access.Address;
import roverlab.access.Certificate;
import roverlab.access.Invitation;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.store.DataFolder;
import roverlab.web.http.Ports;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;

/** The real server on a free loopback port and a folder of the test's. */
public final class TestServer implements AutoCloseable {
  private static final Duration LESSON = Duration.ofHours(2);

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private volatile InstantSource clock = Access.steadyClock();
  private final Lab lab;
  private final Access access;
  private final Ports ports;
  private final Server server;

  private Invitation classCode;

  TestServer(Lab lab, Address address, Certificate certificate, Routes.Group... extra) {
    this.lab = lab;
    access = new Access(lab.data(), () -> clock.instant());
    ports = new Ports(address, certificate);
    ports.address().remember(lab.data());
    server = new Server(lab, access, ports, extra);
  }

  /** With every route of the product, and any that the test adds. */
  public static TestServer start(Path data, Routes.Group... extra) {
    return start(Lab.open(new DataFolder(data)), extra);
  }

  /**
   * Serves a lab that the test has equipped, with a robot for example, and closes it afterwards.
   */
  public static TestServer start(Lab lab, Routes.Group... extra) {
    return new TestServer(lab, new Address("127.0.0.1", 0, null, null), null, extra);
  }

  /** With an HTTPS port beside the plain one. */
  public static TestServer secure(Path data, Certificate with) {
    return new TestServer(
        Lab.open(new DataFolder(data)), new Address("127.0.0.1", 0, 0, null), with);
  }

  public Client overHttps(Certificate trusted) throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setCertificateEntry("lab", trusted.chain().getFirst());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    return new Client(HttpClient.newBuilder().sslContext(tls).build(), address().forOwner());
  }

  public Path data() {
    return lab.data().root();
  }

  public Lab lab() {
    return lab;
  }

  public String url(String path) {
    return "http://127.0.0.1:" + address().port() + path;
  }

  /** A new person of that role; every owner is the same person, and viewers have no names. */
  public synchronized String token(Role role, String name) {
    if (role == Role.OWNER) {
      return access.newOwnerLink();
    } else if (role == Role.VIEWER) {
      return access.invite(role, LESSON).token();
    }
    if (classCode == null || !access.validIds().contains(classCode.id())) {
      classCode = access.invite(role, LESSON);
    }
    return access
        .students()
        .join(access.find(Access.Credential.token(classCode.token())), name, name, List.of());
  }

  /** Opening it in a browser signs in, and lands on that page. */
  public String link(Role role, String path) {
    return url(path + (path.contains("?") ? "&" : "?") + "token=" + token(role, "Aki"));
  }

  public Client stranger() {
    return new Client(http, url(""));
  }

  public Client owner() {
    return as(Role.OWNER, "");
  }

  public Client as(Role role, String name) {
    return stranger().bearing(token(role, name));
  }

  Access access() {
    return access;
  }

  Ports ports() {
    return ports;
  }

  Address address() {
    return ports.address();
  }

  public List<Route> routes() {
    return server.routes();
  }

  int openSockets() {
    return server.openSockets();
  }

  /** Moves the clock that codes, rate limits and pings go by. */
  synchronized TestServer skip(Duration time) {
    clock = InstantSource.offset(clock, time);
    return this;
  }

  synchronized void stopClock() {
    clock = InstantSource.fixed(clock.instant());
  }

  @Override
  public void close() {
    http.shutdownNow();
    lab.close();
    server.close();
    ports.close();
  }
}
