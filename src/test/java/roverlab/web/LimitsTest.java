package roverlab.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.web.http.Call;
import roverlab.web.http.Limits;
import roverlab.web.http.Routes;

class LimitsTest {
  @TempDir Path data;
  private final List<java.net.Socket> held = new ArrayList<>();

  @AfterEach
  void letGo() throws IOException {
    for (java.net.Socket socket : held) {
      socket.close();
    }
  }

  private int hold(int port, String request) throws IOException {
    held.add(RawHttp.begin(port, request));
    return RawHttp.status(held.getLast());
  }

  private static boolean answers(int port) {
    try {
      return !RawHttp.exchange(port, head("GET /api/health", "") + "\r\n").isEmpty();
    } catch (UncheckedIOException reset) {
      return false;
    }
  }

  private static String head(String methodAndPath, String token) {
    return methodAndPath
        + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
        + token
        + "\r\n";
  }

  @Test
  void everyLimitIsReachedAtOnceWithinA128MegabyteHeap() throws Exception {
    try (LabProcess lab = new LabProcess(data, Map.of());
        ExecutorService crowd = Executors.newVirtualThreadPerTaskExecutor()) {
      Client owner = lab.owner();
      URI link = URI.create(lab.link("/"));
      int port = link.getPort();
      String token = link.getQuery().substring("token=".length());
      String run = SampleRuns.finished(owner, 300);

      for (int n = 0; n < Limits.SOCKETS; n++) {
        assertThat(hold(port, RawHttp.upgrade(run + "/live", token))).isEqualTo(101);
      }
      Await.until(
          () ->
              RawHttp.status(RawHttp.exchange(port, RawHttp.upgrade(run + "/live", token))) == 429,
          () -> "No socket was refused");
      for (int n = 0; n < Limits.STREAMS; n++) {
        assertThat(hold(port, head("GET " + run + "/history.json", token) + "\r\n")).isEqualTo(200);
      }
      owner.get(run + "/history.csv").expect(429);

      // Of all JSON within the limit, this takes the most room once parsed.
      String swelling = "[" + "{},".repeat(Json.MAX_DOCUMENT_BYTES / 3 - 2) + "{}]";
      List<Future<Integer>> answers =
          IntStream.range(0, 12)
              .mapToObj(_ -> crowd.submit(() -> owner.post("/api/runs", swelling).status()))
              .toList();
      for (Future<Integer> answer : answers) {
        assertThat(answer.get()).isIn(400, 429);
      }

      for (String path : List.of("/api/runs", "/api/importance?reward=r", "/api/studies/import")) {
        assertThat(hold(port, head("POST " + path, token) + "Content-Length: 9000000000\r\n\r\n"))
            .as(path)
            .isEqualTo(413);
      }
      assertThat(hold(port, head("POST /join", "") + "Content-Length: 9000\r\n\r\n"))
          .isEqualTo(413);
      assertThat(hold(port, head("GET /?" + "x".repeat(Limits.HEADER_BYTES), token) + "\r\n"))
          .isEqualTo(414);
      String chunk = " ".repeat(Json.MAX_DOCUMENT_BYTES + 1);
      assertThat(
              hold(
                  port,
                  head("POST /api/runs", token)
                      + "Transfer-Encoding: chunked\r\n\r\n"
                      + Integer.toHexString(chunk.length())
                      + "\r\n"
                      + chunk))
          .isEqualTo(413);
      assertThat(owner.post("/api/runs", "[".repeat(5000)).expect(400).detail()).contains("nested");
      String whole = " ".repeat(16 << 20);
      assertThat(
              hold(
                  port,
                  head("POST /api/runs", token)
                      + "Content-Length: "
                      + whole.length()
                      + "\r\n\r\n"
                      + whole))
          .isEqualTo(413);
      List<Integer> starts =
          IntStream.range(0, 70)
              .mapToObj(_ -> owner.post("/api/runs", SampleRuns.request(30, "1")).status())
              .toList();
      assertThat(starts.subList(0, 64)).containsOnly(201);
      assertThat(starts.subList(64, 70)).containsOnly(429);
    }
  }

  @Test
  void anAddressThatCrowdsThePortIsTurnedAwayAndNoOther() throws IOException {
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      int port = URI.create(lab.link("/")).getPort();
      String unfinished = "GET /api/health HTTP/1.1\r\nX: " + "x".repeat(Limits.HEADER_BYTES - 100);
      for (int n = 0; n < Limits.CONNECTIONS; n++) {
        held.add(RawHttp.begin(port, unfinished));
      }
      // The server may count connections in another order, so the crowd is topped up as it is
      // probed.
      while (answers(port)) {
        assertThat(held).hasSizeLessThan(Limits.CONNECTIONS + 500);
        held.add(RawHttp.begin(port, ""));
      }
      InetAddress neighbour = InetAddress.ofLiteral("127.0.0.2");
      try (var other = new java.net.Socket(InetAddress.getLoopbackAddress(), port, neighbour, 0)) {
        other.getOutputStream().write((head("GET /api/health", "") + "\r\n").getBytes(UTF_8));
        assertThat(RawHttp.status(other)).isEqualTo(200);
      }
    }
  }

  @Test
  void oneGuestCannotTakeAllSocketsOrRequestsAndIsStillHeardInAnEmergency() throws IOException {
    try (TestServer server =
        TestServer.start(
            data, routes -> routes.post("/urgent", Role.VIEWER, "", Call::noContent).urgent())) {
      server.stopClock();
      String live = SampleRuns.finished(server.owner(), 1) + "/live";
      String token = server.token(Role.OPERATOR, "Greedy");
      Client greedy = server.stranger().bearing(token);
      for (int n = 0; n < Limits.SOCKETS_OF_AN_OPERATOR; n++) {
        assertThat(hold(server.address().port(), RawHttp.upgrade(live, token))).isEqualTo(101);
      }
      Await.until(
          () -> server.openSockets() == Limits.SOCKETS_OF_AN_OPERATOR, () -> "Sockets are missing");
      assertThatThrownBy(() -> greedy.socket(live)).hasMessage("Refused with 429");

      long answered =
          IntStream.range(0, Limits.GUEST_REQUEST_BURST)
              .filter(_ -> greedy.get("/api/me").status() == 200)
              .count();
      assertThat(answered)
          .isEqualTo(Limits.GUEST_REQUEST_BURST - Limits.SOCKETS_OF_AN_OPERATOR - 1);
      greedy.post("/urgent").expect(204);
      try (ClientSocket other = server.as(Role.OPERATOR, "Aki").socket(live)) {
        other.send("x".repeat(Limits.SOCKET_MESSAGE_BYTES + 1));
        assertThat(other.awaitClose()).isEqualTo(1009);
      }
    }
  }

  @Test
  void anUrgentRouteIsAnsweredWhileMoreRequestsHangThanThereAreThreads() throws IOException {
    CountDownLatch release = new CountDownLatch(1);
    AtomicInteger hanging = new AtomicInteger();
    Routes.Group routes =
        table -> {
          table.post("/urgent", Role.VIEWER, "", Call::noContent).urgent();
          table.get(
              "/hang",
              Role.VIEWER,
              "",
              _ -> {
                hanging.incrementAndGet();
                release.await();
              });
        };
    try (TestServer server = TestServer.start(data, routes)) {
      String request = head("GET /hang", server.token(Role.OWNER, "")) + "\r\n";
      for (int n = 0; n < 2 * Limits.THREADS; n++) {
        held.add(RawHttp.begin(server.address().port(), request));
      }
      Await.until(() -> hanging.get() >= Limits.REQUESTS_AT_ONCE, () -> hanging + " requests hang");
      server.as(Role.VIEWER, "").post("/urgent").expect(204);
      assertThat(hanging).hasValue(Limits.REQUESTS_AT_ONCE);
      release.countDown();
    }
  }

  @Test
  void aGuestWhoseLargestBodyOrSearchHangsHoldsUpNobodyElse() throws Exception {
    CompletableFuture<Boolean> release = new CompletableFuture<>();
    AtomicInteger hanging = new AtomicInteger();
    Supplier<Boolean> hang = () -> hanging.incrementAndGet() > 0 && release.join();
    Routes.Group routes =
        table -> {
          table.post(
              "/body", Role.OPERATOR, "", call -> call.json(call.body().isArray() && hang.get()));
          table.get("/search", Role.VIEWER, "", call -> call.json(call.gather(hang)));
        };
    try (TestServer server = TestServer.start(data, routes);
        ExecutorService crowd = Executors.newVirtualThreadPerTaskExecutor()) {
      try {
        Client greedy = server.as(Role.OPERATOR, "Greedy");
        var _ =
            crowd.submit(
                () -> greedy.post("/body", " ".repeat(Json.MAX_DOCUMENT_BYTES - 2) + "[]"));
        for (int n = 0; n < 8; n++) {
          var _ = crowd.submit(() -> greedy.get("/search"));
        }
        Await.until(() -> hanging.get() >= 2, () -> hanging + " requests hang");

        Client other = server.as(Role.OPERATOR, "Other");
        other.post("/body", " ".repeat(100_000) + "{}").expect(200);
        other.get("/runs").expect(200);
        server.owner().get("/runs").expect(200);
        assertThat(hanging).hasValue(2);
      } finally {
        release.complete(true);
      }
    }
  }

  @Test
  void aDownloadThatFailsHalfwayIsCutOffRatherThanEnded() {
    Routes.Group routes =
        table ->
            table.get(
                "/api/half",
                Role.VIEWER,
                "",
                call -> {
                  try (OutputStream out = call.download("text/csv", "half.csv")) {
                    if (call.flag("begin")) {
                      out.write(new byte[100_000]);
                    }
                    throw new Refusal(Refusal.Kind.DAMAGED, Text.plain("damaged"));
                  }
                });
    try (TestServer server = TestServer.start(data, routes)) {
      Client afar =
          server
              .as(Role.VIEWER, "")
              .with("X-Forwarded-For", "192.0.2.7")
              .with("X-Forwarded-Proto", "https")
              .with("Accept-Encoding", "gzip");
      String closing =
          head("GET /api/half?begin", server.token(Role.OWNER, "")) + "Connection: close\r\n\r\n";
      assertThat(RawHttp.exchange(server.address().port(), closing))
          .contains("Transfer-Encoding: chunked")
          .doesNotEndWith("\r\n0\r\n\r\n");
      for (Client client : List.of(server.owner(), afar)) {
        assertThatThrownBy(() -> client.get("/api/half?begin"))
            .isInstanceOf(UncheckedIOException.class);
        assertThat(client.get("/api/half").expect(422).header("Content-Disposition")).isNull();
      }
    }
  }
}
