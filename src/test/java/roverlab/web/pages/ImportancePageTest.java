package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;

/** Uploading a table, through the page and the API. */
class ImportancePageTest extends LabInBrowser {
  @TempDir Path downloads;

  private byte[] history(String id) {
    return server.owner().get("/api/runs/" + id + "/history.csv").expect(200).bytes();
  }

  @Test
  void aRunsOwnHistoryGivesTheImportanceThatTheRunShowed() throws IOException {
    String id =
        finished("'task': {'type': 'reach-wall', 'extraSensors': 2}, 'learner': 'importance'");
    JsonNode result =
        server.owner().post("/api/importance?reward=reward", history(id)).expect(200).json();
    JsonNode steps = server.owner().get("/api/runs/" + id + "/history.json").json().path("steps");
    assertThat(result.path("rows").asInt()).isEqualTo(steps.size());
    assertThat(result.path("sensors").findValuesAsText("name")).containsExactly("A", "B", "C", "D");
    assertThat(-result.at("/sensors/0/coefficient").asDouble())
        .isCloseTo(steps.get(steps.size() - 1).at("/importance/A").asDouble(), within(1e-3));
    assertThat(server.owner().post("/api/importance", history(id)).expect(400).detail())
        .contains("reward");
    server.as(Role.VIEWER, "Guest").post("/api/importance?reward=reward", new byte[1]).expect(403);
    try (Stream<Path> files = Files.list(server.data())) {
      assertThat(files).noneMatch(file -> file.toString().endsWith(".csv"));
    }
  }

  @Test
  void aChosenFileIsChartedWithItsRewardColumnFound() throws IOException {
    String id =
        finished(
            "'task': {'type': 'reach-wall', 'target': 5, 'extraSensors': 6}, 'learner': 'random'");
    Path file = Files.write(downloads.resolve("history.csv"), history(id));
    visit("/importance");
    browser.find("#table-file").sendKeys(file.toString());
    browser.await("the reward column", () -> browser.value("#reward").equals("reward"));
    browser.click("#leave-out summary");
    browser.click("input[name=ignore][value=H]");
    browser.click("#measure");
    browser.await("two charts", () -> browser.all("#result canvas").size() == 2);
    assertThat(browser.all("#sensors tbody tr")).hasSize(7);
    assertThat(browser.text("#sensors tbody tr")).startsWith("A 1.000");
    assertThat(
            browser
                .script(
                    "return Chart.getChart(document.querySelector('#result canvas')).data.labels.join('')")
                .toString())
        .startsWith("A")
        .hasSize(7);
    browser.assertAccessible();
    browser.screenshot("importance");
    browser.phone();
    browser.assertNoSidewaysScroll();
    browser.screenshot("importance-phone");
  }

  @Test
  void aSpreadsheetInAnotherEncodingIsExplainedAndItsNamesStayText() throws IOException {
    String table = "<i>距離</i>;報酬\n0,5;1\n1,5;3\n2;4\n3,5;7\n5;10\n";
    Path file =
        Files.write(downloads.resolve("log.csv"), table.getBytes(Charset.forName("Shift_JIS")));
    browser.expectError("status of 400");
    visit("/importance");
    browser.find("#table-file").sendKeys(file.toString());
    browser.type("#reward", "報酬");
    browser.click("#measure");
    browser.awaitText("#refusal", "not UTF-8");
    browser.select("#encoding", "windows-31j");
    browser.click("#measure");
    browser.awaitText("#sensors tbody tr", "<i>距離</i> 1.000 2.0000");
    assertThat(browser.all("#result i")).isEmpty();
  }
}
