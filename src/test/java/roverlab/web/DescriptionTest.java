package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaId;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.web.http.Route;

/** Real requests, replies and files against the descriptions that the server gives of them. */
class DescriptionTest {
  private static final JsonSchemaFactory VALIDATORS =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);
  private static final String PLAN =
      """
      {"task": {"type": "wall-avoidance", "minutes": 2, "arena": {"width": 1.8, "depth": 1.2}},
       "arms": [{"name": "Q", "learner": {"type": "q-learning", "alpha": [0.1, 0.2]}},
                {"learner": ["sga", {"type": "random"}], "task": {"missRate": [0, 0.5]}},
                {"learner": {"type": ["sga", "smdp-sga"], "alpha": 0.05}}],
       "repeats": 2}
      """;

  private static TestServer server;
  private static Client owner;
  private static JsonNode api;

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
    owner = server.owner();
    api = owner.get("/api/openapi.json").expect(200).json();
    // Clients must allow for new keys, but here one that is not described is a fault.
    for (JsonNode schema : api.at("/components/schemas")) {
      if (schema.has("properties")) {
        ((ObjectNode) schema).put("additionalProperties", false);
      }
    }
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static Set<ValidationMessage> faults(JsonNode schema, JsonNode value) {
    return VALIDATORS.getSchema(schema).validate(value);
  }

  private static void assertFits(JsonNode content, JsonNode value, String what) {
    assertThat(content.has("schema")).as(what + " is described").isTrue();
    ObjectNode schema = content.get("schema").deepCopy();
    schema.set("$defs", api.at("/components/schemas"));
    assertThat(
            faults(
                Json.parse(schema.toString().replace("#/components/schemas/", "#/$defs/")), value))
        .as(what)
        .isEmpty();
  }

  /** Makes the request, and checks its body and its reply against the route's description. */
  private static JsonNode call(int status, String method, String route, String id, String body) {
    Client.Reply reply =
        owner.send(method, route.replace("{id}", id).replace("{n}", "5"), body).expect(status);
    JsonNode operation =
        api.get("paths").get(route.replaceFirst("\\?.*", "")).get(method.toLowerCase(Locale.ROOT));
    JsonNode asked = operation.at("/requestBody/content/application~1json");
    if (status < 300 && !asked.isMissingNode()) {
      assertFits(asked, Json.parse(body), "the body of " + route);
    }
    JsonNode described =
        operation.get("responses").path(status < 300 ? String.valueOf(status) : "default");
    assertFits(
        described.path("content").path(reply.header("Content-Type")),
        reply.json(),
        method + " " + route);
    return reply.json();
  }

  /** Every GET with a JSON reply whose path has no variable but these. */
  private static void getAll(String prefix, String id) {
    List<Route> routes =
        server.routes().stream()
            .filter(
                route ->
                    route.method() == Route.Method.GET
                        && route.reply() != null
                        && route.reply().type() != null)
            .filter(route -> route.path().matches(prefix + "(/[^{]*(\\{n})?)?"))
            .toList();
    assertThat(routes).isNotEmpty();
    routes.forEach(route -> call(200, "GET", route.path(), id, ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"task\": {\"type\": \"wall-avoidance\", \"minutes\": 2, \"fault\": \"actions-shuffled\"}, \"learner\": \"smdp-sga\"",
        "\"task\": {\"type\": \"reach-wall\", \"episodes\": 3, \"scale\": 2.5}, \"learner\": {\"type\": \"importance\"}"
      })
  void runsFitTheirDescription(String settings) {
    String id =
        call(201, "POST", "/api/runs", "", "{" + settings + ", \"speed\": \"max\"}")
            .get("id")
            .asText();
    owner.await("/api/runs/" + id, run -> run.get("status").asText().equals("finished"));
    getAll("/api/runs/\\{id}", id);
    call(200, "PATCH", "/api/runs/{id}", id, "{\"name\": \"Named\", \"note\": null}");
    call(201, "POST", "/api/runs/{id}/rerun", id, "");
    call(200, "POST", "/api/runs/{id}/stop", id, "");
    call(200, "GET", "/api/runs", "", "");
    call(404, "GET", "/api/runs/{id}", "0", "");
    call(400, "POST", "/api/runs", "", "{}");
  }

  @Test
  void studiesFitTheirDescription() {
    call(200, "POST", "/api/studies/estimate", "", PLAN);
    String id = call(201, "POST", "/api/studies", "", PLAN).get("id").asText();
    owner.await("/api/studies/" + id, study -> study.get("status").asText().equals("finished"));
    getAll("/api/studies/\\{id}", id);
    call(200, "GET", "/api/studies", "", "");
    call(200, "POST", "/api/studies/{id}/stop", id, "");
    call(200, "POST", "/api/studies/{id}/resume?repeats=3", id, "");
    call(200, "PATCH", "/api/studies/{id}", id, "{\"name\": \"Renamed\"}");
    call(201, "POST", "/api/studies/{id}/rerun?arm=0&repeat=1", id, "");
  }

  @Test
  void theRobotTheQueueAndSharingFitTheirDescription() {
    call(200, "POST", "/api/robot/simulate", "", "{}");
    call(
        200,
        "POST",
        "/api/robot/simulate/sensors",
        "",
        "{\"task\": {\"type\": \"wall-avoidance\"}}");
    call(200, "POST", "/api/robot/simulate/hand", "", "{\"wallMetres\": 0.5}");
    call(200, "POST", "/api/robot/arm", "", "");
    String request =
        "{\"task\": \"wall-avoidance\", \"learner\": \"random\", \"on\": \"robot\", \"speed\": 1, \"queue\": true}";
    call(201, "POST", "/api/runs", "", request);
    call(201, "POST", "/api/runs", "", request);
    call(201, "POST", "/api/invitations", "", "{\"role\": \"viewer\"}");
    server.token(Role.OPERATOR, "Aki");
    getAll("/api", "");
    call(200, "POST", "/api/robot/stop", "", "");
    call(200, "POST", "/api/queue/pause", "", "");
    owner.await("/api/audit", log -> !log.get("entries").isEmpty());
    getAll("/api", "");
  }

  @Test
  void everySchemaIsOneAndEveryOperationHasItsOwnName() {
    var meta = VALIDATORS.getSchema(SchemaLocation.of(SchemaId.V202012));
    Stream.concat(
            api.at("/components/schemas").valueStream(),
            Stream.of(schema("plan"), schema("wiring")))
        .forEach(schema -> assertThat(meta.validate(schema)).as(schema.toString()).isEmpty());
    assertThat(api.findValuesAsText("operationId"))
        .doesNotHaveDuplicates()
        .contains("post_runs", "socket_runs_id_live");
  }

  @Test
  void theShippedPlansAndKitsFitTheirSchemasAndMistakesDoNot() throws IOException {
    assertAllFit("presets", schema("plan"));
    assertAllFit("kits", schema("wiring"));
    assertThat(faults(schema("plan"), Json.parse(PLAN))).isEmpty();
    for (String mistake :
        List.of(
            "\"alpha\":/\"alfa\":",
            "0.2]/7]",
            "\"sga\", {/\"sag\", {",
            "missRate/misRate",
            "\"repeats\": 2/\"repeats\": 0")) {
      String[] change = mistake.split("/", 2);
      assertThat(faults(schema("plan"), Json.parse(PLAN.replace(change[0], change[1]))))
          .as(mistake)
          .isNotEmpty();
    }
    assertThat(faults(schema("wiring"), Json.parse("{\"name\": \"No motors\"}"))).isNotEmpty();
  }

  private static JsonNode schema(String name) {
    return owner.get("/api/schemas/" + name + ".json").expect(200).json();
  }

  private static void assertAllFit(String folder, JsonNode schema) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/main/resources", folder))) {
      assertThat(files)
          .isNotEmpty()
          .allSatisfy(file -> assertThat(faults(schema, Json.parse(file))).isEmpty());
    }
  }
}
