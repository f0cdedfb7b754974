package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.Test;
import roverlab.people.Role;
import roverlab.web.Wire;

class LostConnectionTest extends LabInBrowser {
  @Test
  void silenceIsShownAsStaleAndThePageCatchesUpByItself() throws IOException {
    browser.expectError("WebSocket");
    String id =
        started(
            "'task': {'type': 'wall-avoidance', 'minutes': 600}, 'learner': 'sga', 'speed': 60");
    String link = server.link(Role.VIEWER, "/runs/" + id);
    int port = URI.create(link).getPort();
    try (Wire wifi = new Wire(port)) {
      browser.open(link.replace(server.url(""), wifi.url()));
      screen.awaitGrowth("score");
      assertThat(browser.find("#stale").isDisplayed()).isFalse();

      wifi.cut();
      browser.awaitText("#stale", "out of date");
      var run = server.owner().post("/api/runs/" + id + "/stop").expect(200).json();

      wifi.mend();
      screen.awaitStep(run.path("summary").path("steps").asLong());
      browser.awaitText(".status.badge", "Stopped");
      assertThat(browser.find("#stale").isDisplayed()).isFalse();
      screen.awaitCurve("score", server.lab().store().get(id).summary().curve());
    }
  }
}
