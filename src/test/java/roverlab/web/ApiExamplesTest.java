package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.Ran;
import roverlab.manual.Page;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.web.http.Route;

/**
 * Runs the examples of docs/api.md as they stand. They need curl, jq and Debian's python3-pandas.
 */
class ApiExamplesTest {
  private static final Page PAGE = Page.at("docs/api.md");

  @TempDir Path data;
  @TempDir Path desk;

  private String run(TestServer server, String... command)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(desk.toFile()).redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of("LAB", server.url(""), "TOKEN", server.token(Role.OWNER, ""), "no_proxy", "*"));
    return Ran.of(builder).expect(0).out();
  }

  @Test
  @Timeout(300)
  void theCurlAndPandasExamplesDoWhatThePageSays() throws Exception {
    try (TestServer server = TestServer.start(data)) {
      run(server, "bash", "-euo", "pipefail", "-c", PAGE.code("bash"));
      assertThat(Files.readAllLines(desk.resolve("history.csv"))).hasSize(3601);
      assertThat(Json.parse(desk.resolve("plan.schema.json")).get("required")).isNotEmpty();

      String printed = run(server, "/usr/bin/python3", "-c", PAGE.code("python"));
      double total =
          server.owner().get("/api/runs?q=from+curl").json().at("/runs/0/summary/total").asDouble();
      assertThat(printed)
          .contains("3600 steps, score " + Math.round(total), "q-learning", "smdp-sga");
    }
  }

  @Test
  void thePageNamesEveryRouteOfTheRunAndSharingApi() throws IOException {
    String page = PAGE.text();
    try (TestServer server = TestServer.start(data)) {
      assertThat(
              server.routes().stream()
                  .map(Route::path)
                  .filter(
                      path ->
                          path.matches("/api/(runs|invitations|audit|machine|me|schemas)\\b.*")
                              && !path.contains("figures")))
          .allSatisfy(
              path -> assertThat(page).contains(path.replace("{id}", "ID").replace("{n}", "N")));
    }
  }
}
