package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Role;
import roverlab.web.http.Assets;

/** What any route can rely on, shown on routes made for the purpose. */
class RoutesTest {
  private static TestServer server;

  @BeforeAll
  static void start(@TempDir Path data) {
    server =
        TestServer.start(
            data,
            routes -> {
              routes.post("/echo", Role.VIEWER, "", call -> call.json(call.form()));
              routes.get(
                  "/text",
                  Role.VIEWER,
                  "",
                  call -> call.json(Map.of("said", Text.of("{0}: {1}", "a", 2))));
              routes.socket(
                  "/count",
                  Role.VIEWER,
                  "",
                  call -> {
                    if (call.flag("refuse")) {
                      throw Refusal.badField("refuse", Text.plain("no"));
                    }
                    return out -> out.send(Map.of("n", 1));
                  });
            });
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void formFieldsArriveAsTyped() {
    Client.Reply reply = server.owner().postForm("/echo", Map.of("名前", "a&b=c\n😀+"));
    assertThat(reply.json().get("名前").get(0).asText()).isEqualTo("a&b=c\n😀+");
  }

  @Test
  void sentencesInRepliesAreStrings() {
    assertThat(server.owner().get("/text").text()).isEqualTo("{\"said\":\"a: 2\"}");
  }

  @Test
  void aSocketTalksAndClosesOrIsRefusedBeforeTheUpgrade() {
    try (ClientSocket socket = server.owner().socket("/count")) {
      assertThat(socket.next().get("n").asInt()).isEqualTo(1);
      assertThat(socket.awaitClose()).isEqualTo(1000);
    }
    assertThatThrownBy(() -> server.owner().socket("/count?refuse")).hasMessage("Refused with 400");
  }

  @Test
  void assetsAreCompressedAndKept() throws IOException {
    String address = Assets.address("vendor/chart/chart.umd.min.js");
    Client.Reply plain = server.stranger().get(address).expect(200);
    Client.Reply packed = server.stranger().with("Accept-Encoding", "gzip").get(address);
    assertThat(plain.header("Content-Type")).startsWith("text/javascript");
    assertThat(packed.header("Cache-Control")).contains("immutable");
    assertThat(packed.bytes().length).isLessThan(plain.bytes().length / 2);
    assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.bytes())).readAllBytes())
        .isEqualTo(plain.bytes());
  }
}
