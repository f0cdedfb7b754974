package roverlab.web;

import java.util.Map;
import roverlab.lab.Health;
import roverlab.people.Role;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;

/** Whether the server is up, and how its machine is doing. */
final class HealthRoutes implements Routes.Group {
  record Alive(String status) {}

  @Override
  public void declare(Routes routes) {
    routes
        .open(
            Route.Method.GET,
            "/api/health",
            "Whether the server is up",
            call -> call.json(new Alive("ok")))
        .replies(Alive.class);
    routes
        .get(
            "/api/machine",
            Role.VIEWER,
            "Battery, free disk, CPU temperature, under-voltage and loop lateness",
            call -> call.json(call.view().health().get()))
        .replies(Health.class);
    routes.get(
        "/health-strip",
        Role.VIEWER,
        "The same, for the foot of every page",
        call -> call.render("health/readings.jte", Map.of()));
  }
}
