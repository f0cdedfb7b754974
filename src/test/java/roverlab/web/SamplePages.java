package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import roverlab.people.Role;
import roverlab.web.http.Route;

/** The address of every page, with runs and a study made for them to show. */
public final class SamplePages {
  private static final String LONG_NAME = "W".repeat(80);

  private SamplePages() {}

  /** Every GET route outside the API that answers with a whole page, rather than a part of one. */
  public static List<String> of(TestServer server) {
    Client owner = server.owner();
    Map<String, List<String>> examples = new HashMap<>(examples(owner));
    examples.putAll(lessonExamples(server));
    List<String> pages = new ArrayList<>();
    for (Route route : server.routes()) {
      String path = route.path();
      if (route.method() != Route.Method.GET || path.matches("/(api|static|python)/.*")) {
        continue;
      }
      for (String address : examples.getOrDefault(path, List.of(path))) {
        Client.Reply reply = owner.get(address.replaceAll("[{}]", ""));
        assertThat(reply.status())
            .as("%s, which may need an example here", address)
            .isLessThan(400);
        if (reply.text().contains("<main")) {
          pages.add(address);
        }
      }
    }
    return pages;
  }

  /** Addresses for the routes that need something to show; none for a mere part of a page. */
  private static Map<String, List<String>> examples(Client owner) {
    String walls =
        finished(owner, "runs", "'task': 'wall-avoidance', 'learner': 'sga', 'speed': 'max'");
    String grid =
        finished(
            owner,
            "runs",
            "'task': {'type': 'reach-wall', 'extraSensors': 12}, 'learner': 'importance', 'speed': 'max'");
    String live = created(owner, "runs", "'task': 'wall-avoidance', 'learner': 'auto'");
    String pair = "?run=" + walls + "&run=" + grid;
    String study =
        finished(
            owner,
            "studies",
            "'task': {'type': 'wall-avoidance', 'minutes': 2}, 'repeats': 2, 'record': 'summary', 'arms': [{'learner': {'type': 'sga', 'alpha': [0.1, 0.2, 0.3], 'gamma': [0.5, 0.7, 0.9]}}]");
    owner.post("/api/tasks", "{\"type\": \"park\", \"name\": \"" + LONG_NAME + "\"}").expect(201);
    String custom =
        finished(
            owner,
            "runs",
            "'task': {'type': 'follow-line', 'minutes': 1}, 'learner': 'sarsa', 'speed': 'max'");
    return Map.ofEntries(
        Map.entry("/", List.of("/", "/?task=among-posts")),
        Map.entry("/tasks/edit", List.of("/tasks/edit?task=follow-line")),
        Map.entry("/studies/new", List.of("/studies/new", "/studies/new?from=" + study)),
        Map.entry("/studies/{id}", List.of("/studies/" + study)),
        Map.entry("/studies/{id}/arm", List.of("/studies/" + study + "/arm")),
        Map.entry("/studies/{id}/progress", List.of()),
        Map.entry("/compare", List.of("/compare?run=" + grid)),
        Map.entry("/class/members/{id}", List.of()),
        Map.entry(
            "/runs/{id}",
            List.of("/runs/" + walls, "/runs/" + grid, "/runs/" + live, "/runs/" + custom)),
        Map.entry("/runs/side-by-side", List.of("/runs/side-by-side" + pair)),
        Map.entry("/runs/{id}/importance/result", List.of()),
        Map.entry("/runs/{id}/importance", List.of("/runs/" + custom + "/importance")));
  }

  private static Map<String, List<String>> lessonExamples(TestServer server) {
    String settings = "'task': {'type': 'wall-avoidance', 'minutes': 1}, 'learner': 'sga'";
    Client owner = server.owner();
    String page = "/assignments/" + created(owner, "assignments", settings + ", 'repeats': 2");
    String run = finished(owner, "runs", settings + ", 'speed': 'max'");
    owner.post("/api" + page + "/entries", "{\"run\": \"" + run + "\"}").expect(201);
    owner.await("/api" + page + "/board", board -> board.get("waiting").asInt() == 0);
    String student =
        server.as(Role.OPERATOR, "W".repeat(40)).get("/api/me").json().get("id").asText();
    return Map.of(
        "/assignments/{id}", List.of(page),
        "/assignments/{id}/work", List.of(),
        "/assignments/{id}/board", List.of(page + "/board"),
        "/class/students/{id}", List.of("/class/students/" + student));
  }

  private static String created(Client owner, String kind, String settings) {
    String body = ("{'name': '" + LONG_NAME + "', " + settings + "}").replace('\'', '"');
    return owner.post("/api/" + kind, body).expect(201).json().path("id").asText();
  }

  private static String finished(Client owner, String kind, String settings) {
    String id = created(owner, kind, settings);
    owner.await("/api/" + kind + "/" + id, it -> it.path("status").asText().equals("finished"));
    return id;
  }
}
