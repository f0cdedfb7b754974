package roverlab.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Access;
import roverlab.access.Address;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.people.AuditLog;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.robot.wiring.Wiring;
import roverlab.run.RunRequest;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.web.http.Assets;
import roverlab.web.http.View;

/** Good input, garbled from a fixed seed: each reader takes it or refuses it, and never breaks. */
class ReadersFuzzTest {
  private static final List<String> PIECES =
      List.of(
          "",
          "%",
          "%zz",
          "%00",
          "%ff",
          "\"",
          "\\",
          "{",
          "]",
          ",",
          ";",
          "=",
          "&",
          "-",
          " ",
          "../",
          "null",
          "1e999",
          "99999999999999999999",
          "q=",
          "é",
          "😀");
  private static final JsonNode VALUES =
      Json.parse(
          """
          [null, true, 0, -1, 0.5, 1e-320, 1e308, 9007199254740993, "", " ", "１", "NaN", "1e999999999",
           "x", "\\ud800", [], [[]], [null], [1, 2], {}, {"type": null}, {"": 0}]
          """);

  private final Random random = new Random(1);
  @TempDir Path data;

  private String garbled(String good) {
    StringBuilder text = new StringBuilder(good);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(at, at + random.nextInt(4), PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }

  /** Still JSON, with one value somewhere swapped for an odd one. */
  private JsonNode twisted(JsonNode good) {
    JsonNode odd = VALUES.get(random.nextInt(VALUES.size()));
    if (good.isEmpty() || random.nextInt(8) == 0) {
      return odd;
    } else if (good instanceof ArrayNode items) {
      int index = random.nextInt(items.size());
      ArrayNode copy = items.deepCopy();
      copy.set(index, twisted(items.get(index)));
      return copy;
    }
    String key = List.copyOf(good.properties()).get(random.nextInt(good.size())).getKey();
    return good.<ObjectNode>deepCopy().set(key, twisted(good.get(key)));
  }

  private String spoiled(String json) {
    return random.nextBoolean() ? garbled(json) : twisted(Json.parse(json)).toString();
  }

  private void readSpoiled(Class<?> type, String good) {
    String whole = Settings.write(Settings.read(type, good)).toString();
    int taken = 0;
    for (int round = 0; round < 4000; round++) {
      String input = spoiled(whole);
      Object read;
      try {
        read = Settings.read(type, input);
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage()).as(input).isNotBlank().hasSizeLessThan(600);
        continue;
      } catch (RuntimeException e) {
        throw new AssertionError(input, e);
      }
      assertThat(Settings.read(type, Settings.write(read))).as(input).isEqualTo(read);
      taken++;
    }
    assertThat(taken).isBetween(100, 3000);
  }

  @Test
  void settingsAreRefusedOrReadBackTheSame() throws IOException {
    readSpoiled(
        RunRequest.class,
        "{\"task\": \"wall-avoidance\", \"learner\": \"smdp-sga\", \"name\": \"a\", \"seed\": 1}");
    readSpoiled(RunRequest.class, "{\"task\": \"reach-wall\", \"learner\": \"importance\"}");
    readSpoiled(Wiring.class, Files.readString(Path.of("src/main/resources/kits/reference.json")));
  }

  @Test
  void spoiledFilesLetNoStrangerInAndBreakNothing() throws IOException {
    DataFolder folder = new DataFolder(data);
    Access access = new Access(folder, Access.steadyClock());
    access.newOwnerLink();
    access
        .students()
        .join(
            access.find(
                Access.Credential.token(access.invite(Role.OPERATOR, Duration.ofHours(1)).token())),
            "Aki",
            "192.0.2.1",
            List.of());
    new Address("127.0.0.1", 80, 443, "https://robot.test").remember(folder);
    try (AuditLog log = new AuditLog(folder)) {
      log.record(Person.OWNER, Text.of("{0}: {1}", "a", 1));
    }
    View view = new View(null, Language.ENGLISH, "/", "", null);
    for (String name : List.of("access/grants.json", "access/address.json", "audit.jsonl")) {
      String good = Files.readString(data.resolve(name));
      for (int round = 0; round < 700; round++) {
        String content = spoiled(good);
        Files.write(data.resolve(name), content.getBytes(UTF_8));
        try {
          Access reopened = new Access(folder, Access.steadyClock());
          assertThat(reopened.find(Access.Credential.token(""))).isNull();
          reopened.invitations().forEach(invitation -> invitation.members().forEach(Person::label));
          assertThat(Address.lastUsed(folder).ownerLink("T")).endsWith("/?token=T");
          for (AuditLog.Entry entry : new AuditLog(folder).recent(10)) {
            assertThat(
                    view.t(entry.what()) + (entry.who() == null ? "" : view.t(entry.who().label())))
                .isNotNull();
          }
        } catch (RuntimeException e) {
          throw new AssertionError(content, e);
        }
      }
      Files.writeString(data.resolve(name), good);
    }
  }

  @Test
  void garbledRequestsNeverMakeTheServerFail() {
    try (TestServer server = TestServer.start(data)) {
      String run = SampleRuns.finished(server.owner(), 1);
      List<String> targets =
          List.of(
              "GET /api/runs?q=a&limit=5&after=000001",
              "GET " + run + "/steps?after=3&limit=2",
              "GET " + run + "/moments/7",
              "GET /join?invite=abc&lang=ja",
              "GET /?token=abc",
              "GET " + Assets.address("css/base.css"),
              "POST /join",
              "POST /class/invite",
              "PATCH " + run);
      List<String> headers =
          List.of(
              "Host: localhost:80",
              "Accept-Language: ja-JP,en;q=0.8",
              "Cookie: roverlab-80=abc; roverlab-language=ja",
              "Origin: http://localhost:80",
              "X-Forwarded-Proto: http");
      String bearer = "Authorization: Bearer " + server.token(Role.OWNER, "");
      for (int round = 0; round < 1500; round++) {
        String target = targets.get(random.nextInt(targets.size()));
        String body =
            target.startsWith("PATCH")
                ? "{\"name\": \"a\"}"
                : "code=AB&name=Aki&role=viewer&hours=2";
        List<String> parts =
            new ArrayList<>(Stream.concat(Stream.of(body, target), headers.stream()).toList());
        int part = random.nextBoolean() ? random.nextInt(2) : random.nextInt(parts.size());
        parts.set(part, garbled(parts.get(part)));
        byte[] bytes = parts.getFirst().getBytes(UTF_8);
        String request =
            parts.get(1)
                + " HTTP/1.1\r\n"
                + String.join("\r\n", parts.subList(2, parts.size()))
                + "\r\n"
                + bearer
                + "\r\nContent-Length: "
                + bytes.length
                + "\r\n\r\n"
                + new String(bytes, ISO_8859_1);
        assertThat(RawHttp.status(RawHttp.exchange(server.address().port(), request)))
            .as(request)
            .isNotEqualTo(500);
      }
    }
  }
}
