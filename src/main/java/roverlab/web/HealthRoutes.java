package roverlab.web;

/** Whether the server is up. */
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
  }
}
