package roverlab.web.schema;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.store.Version;
import roverlab.web.http.Problem;
import roverlab.web.http.Route;

/** The OpenAPI 3.1 description of the routes under {@code /api/}. */
final class OpenApi {
  private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)}");

  private final Definitions definitions = new Definitions("#/components/schemas/");
  private final ReplySchema replies = new ReplySchema(definitions);
  private final SettingsSchema settings = new SettingsSchema(definitions);

  private OpenApi() {}

  static ObjectNode describe(List<Route> routes) {
    return new OpenApi().document(routes);
  }

  private ObjectNode document(List<Route> routes) {
    ObjectNode document = Json.MAPPER.createObjectNode().put("openapi", "3.1.0");
    document
        .putObject("info")
        .put("title", "roverlab")
        .put("version", Version.current())
        .put("description", "Get a bearer token with: roverlab link");
    document.putArray("security").addObject().putArray("token");
    ObjectNode paths = document.putObject("paths");
    for (Route route : routes) {
      if (route.path().startsWith("/api/")) {
        String method = route.method() == Route.Method.SOCKET ? "get" : Names.of(route.method());
        paths.withObjectProperty(route.path()).set(method, operation(route));
      }
    }
    ObjectNode components = document.putObject("components");
    components
        .putObject("securitySchemes")
        .putObject("token")
        .put("type", "http")
        .put("scheme", "bearer");
    components.set("schemas", definitions.schemas());
    return document;
  }

  private ObjectNode operation(Route route) {
    boolean socket = route.method() == Route.Method.SOCKET;
    ObjectNode operation = Json.MAPPER.createObjectNode().put("summary", route.summary());
    operation.put(
        "operationId",
        (route.method() + route.path().substring("/api".length()))
            .toLowerCase(Locale.ROOT)
            .replace("}", "")
            .replaceAll("\\W+", "_"));
    operation.putArray("tags").add(route.path().split("[/.]", 4)[2]);
    Role least = route.least();
    if (least == null) {
      operation.putArray("security");
    } else {
      operation.put("x-least-role", Names.of(least));
    }
    addParameters(route, operation.putArray("parameters"));
    Route.Content body = route.body();
    if (body != null) {
      addContent(operation.putObject("requestBody").put("required", true), body, settings::of);
    }
    ObjectNode responses = operation.putObject("responses");
    ObjectNode success = responses.putObject(socket ? "101" : String.valueOf(route.status()));
    success.put(
        "description",
        socket
            ? "A WebSocket of JSON messages"
            : HttpStatus.forStatus(route.status()).getMessage());
    Route.Content reply = route.reply();
    if (reply != null) {
      addContent(success, reply, replies::of);
    }
    ObjectNode refused =
        responses.putObject("default").put("description", "Refused; detail names the cause");
    addContent(refused, new Route.Content(Problem.MEDIA_TYPE, Problem.class), replies::of);
    return operation;
  }

  private void addParameters(Route route, ArrayNode parameters) {
    VARIABLE
        .matcher(route.path())
        .results()
        .forEach(
            variable ->
                parameters
                    .addObject()
                    .put("name", variable.group(1))
                    .put("in", "path")
                    .put("required", true)
                    .set("schema", replies.of(String.class)));
    for (Route.Parameter query : route.parameters()) {
      parameters
          .addObject()
          .put("name", query.name())
          .put("in", "query")
          .put("description", query.help())
          .set("schema", replies.of(query.type()));
    }
  }

  private static void addContent(
      ObjectNode holder, Route.Content content, Function<Class<?>, ObjectNode> schemaOf) {
    ObjectNode media = holder.putObject("content").putObject(content.mediaType());
    Class<?> type = content.type();
    if (type != null) {
      media.set("schema", schemaOf.apply(type));
    }
  }
}
