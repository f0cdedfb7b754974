package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;
import roverlab.web.Browser;
import roverlab.web.TestServer;

class LearningCardTest {
  @RegisterExtension final Browser browser = new Browser();

  private long step() {
    return Long.parseLong(browser.find("#learning").getDomAttribute("data-step"));
  }

  @Test
  void aStudentPausesStepsAndThenScrubsThroughTheUpdates(@TempDir Path data) {
    try (TestServer server = TestServer.start(data)) {
      String request = "{\"task\": \"wall-avoidance\", \"learner\": \"q-learning\", \"seed\": 2}";
      String run = server.owner().post("/api/runs", request).expect(201).header("Location");
      browser.open(server.link(Role.OWNER, run.replace("/api", "")));
      browser.awaitText("#learning .update", "Q ← Q + α × (r + γ × max Q′ − Q)");
      browser.click("#pause");
      browser.awaitText("#paused", "Paused");
      long paused = step();
      browser.reload();
      browser.awaitText("#paused", "Paused");
      browser.click("#one-step");
      browser.click("#one-step");
      browser.find("#learning[data-step='" + (paused + 2) + "']");
      browser.find(".run-panel[data-step='" + (paused + 2) + "']");
      assertThat(browser.texts("#learning thead th"))
          .containsExactly("State", "forward", "back", "turn left", "turn right");
      assertThat(browser.texts("#learning tbody th")).hasSize(5).contains("left = 1, right = 0");
      browser.lookAtBothSizes("see-it-learn");
      browser.assertAccessible();

      browser.click("#stop");
      browser.click("#step-back");
      browser.find("#learning[data-step='" + (paused + 1) + "']");
      browser.script(
          "arguments[0].value = 0; arguments[0].dispatchEvent(new Event('input'))",
          browser.find("#position"));
      browser.find("#learning[data-step='1']");
      String first =
          server.owner().get(run + "/moments/1").json().at("/learning/update/0/numbers").asText();
      assertThat(browser.text("#learning strong"))
          .isEqualTo("Q = " + first)
          .startsWith("Q = 0 + 0.1 × (");
      browser.open("about:blank");
    }
  }
}
