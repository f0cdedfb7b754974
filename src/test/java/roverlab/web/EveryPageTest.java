package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Role;
import roverlab.robot.SystemClock;

/** Walks the route table, so that a new page is checked without anyone remembering to. */
class EveryPageTest {
  private static final String LONG_NAME = "W".repeat(80);

  @RegisterExtension final Browser browser = new Browser();

  @Test
  void eachPassesAxeInBothThemesAndFitsAPhoneInBothLanguages(@TempDir Path data) {
    browser.expectError("status of 404");
    try (TestServer server = TestServer.start(data)) {
      server.lab().robot().connection().simulate(new SystemClock());
      List<String> pages = pages(server);
      assertThat(pages).contains("/", "/runs", "/robot", "/class");
      pages.add("/no-such-page");
      browser.open(server.link(Role.OWNER, "/"));
      SoftAssertions.assertSoftly(
          all ->
              pages.forEach(
                  page -> check(all, server.url(page + (page.contains("?") ? "&" : "?")))));
      browser.open("about:blank");
    }
  }

  @Test
  void theChecksFailOnABadPage() {
    browser.open("data:text/html,<html lang=en><title>Bad</title><input style='width:2000px'>");
    assertThatThrownBy(browser::assertAccessible).hasMessageContaining("label");
    assertThatThrownBy(browser::assertNoSidewaysScroll).hasMessageContaining("too wide");
  }

  private void check(SoftAssertions all, String address) {
    show(address + "lang=en", false);
    all.check(browser::assertAccessible);
    browser.phone();
    all.check(browser::assertNoSidewaysScroll);
    show(address + "lang=ja", true);
    all.check(browser::assertAccessible);
    all.check(browser::assertNoSidewaysScroll);
    browser.laptop();
  }

  private void show(String address, boolean dark) {
    browser.dark(dark);
    browser.open(address);
    browser.await(
        "its figures", () -> browser.all("[data-figure], .binned:empty, .recent:empty").isEmpty());
    browser.script("for (const fold of document.querySelectorAll('details')) fold.open = true");
  }

  /** Every GET route outside the API that answers with a whole page, rather than a part of one. */
  private static List<String> pages(TestServer server) {
    Client owner = server.owner();
    Map<String, List<String>> examples = examples(owner);
    List<String> pages = new ArrayList<>();
    for (Route route : server.routes()) {
      String path = route.path();
      if (route.method() != Route.Method.GET || path.matches("/(api|static)/.*")) {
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
    return Map.of(
        "/studies/new", List.of("/studies/new", "/studies/new?from=" + study),
        "/studies/{id}", List.of("/studies/" + study),
        "/studies/{id}/arm", List.of("/studies/" + study + "/arm"),
        "/studies/{id}/progress", List.of(),
        "/compare", List.of("/compare?run=" + grid),
        "/class/members/{id}", List.of(),
        "/runs/{id}", List.of("/runs/" + walls, "/runs/" + grid, "/runs/" + live),
        "/runs/side-by-side", List.of("/runs/side-by-side" + pair));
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
