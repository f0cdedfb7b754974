package roverlab.web.schema;

import com.fasterxml.jackson.databind.JsonNode;
import roverlab.people.Role;
import roverlab.robot.wiring.Wiring;
import roverlab.study.plan.Plan;
import roverlab.web.http.Routes;

/** What the lab says of its own API and files, worked out from the code when asked. */
public final class DescriptionRoutes implements Routes.Group {
  @Override
  public void declare(Routes routes) {
    routes
        .get(
            "/api/openapi.json",
            Role.VIEWER,
            "This description",
            call -> call.json(OpenApi.describe(routes.all())))
        .replies(JsonNode.class);
    schema(routes, "plan", Plan.class, "A study's plan file");
    schema(routes, "wiring", Wiring.class, "A robot's wiring file");
  }

  private static void schema(Routes routes, String name, Class<?> settings, String title) {
    routes
        .get(
            "/api/schemas/" + name + ".json",
            Role.VIEWER,
            title + ", as JSON Schema",
            call -> call.json(SettingsSchema.document(settings, title)))
        .replies(JsonNode.class);
  }
}
