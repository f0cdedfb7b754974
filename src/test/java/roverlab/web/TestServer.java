package roverlab.web;

import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import roverlab.access.Access;
import roverlab.lab.Person;
import roverlab.lab.Role;

/** The real server on a free loopback port and a folder of the test's. */
public final class TestServer implements AutoCloseable {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Access access = new Access();
  private final Path data;
  private final Server server;

  private TestServer(Path data, List<Routes.Group> extra) {
    this.data = data;
    List<Routes.Group> groups = new ArrayList<>(RouteGroups.of());
    groups.addAll(extra);
    server = new Server("127.0.0.1", 0, access, groups);
  }

  /** With every route of the product, and any that the test adds. */
  public static TestServer start(Path data, Routes.Group... extra) {
    return new TestServer(data, List.of(extra));
  }

  public Path data() {
    return data;
  }

  public String url(String path) {
    return "http://127.0.0.1:" + server.port() + path;
  }

  /** A new person of that role; every owner is the same person. */
  public String token(Role role, String name) {
    return access.admit(role == Role.OWNER ? Person.OWNER : new Person(name, name, role));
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

  @Override
  public void close() {
    http.shutdownNow();
    server.close();
  }
}
