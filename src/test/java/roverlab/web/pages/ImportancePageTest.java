package roverlab.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.interactions.Actions;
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
    try (Stream<Path> files = Files.walk(server.data())) {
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
    browser.await("two charts", () -> browser.all("#measures canvas").size() == 2);
    assertThat(browser.all("#sensors tbody tr")).hasSize(7);
    assertThat(browser.text("#sensors tbody tr")).startsWith("A 1.000");
    assertThat(
            browser
                .script(
                    "return Chart.getChart(document.querySelector('#measures canvas')).data.labels.join('')")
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
  void aFinishedRunOfAUsersOwnTaskIsAnalysedInOnePress() {
    String id =
        finished(
            """
            'learner': 'random', 'task': {'type': 'custom', 'name': 'Follow the wall', 'minutes': 5,
            'sensors': [{'name': 'front', 'kind': 'distance'}, {'name': 'static', 'kind': 'noise'},
                        {'name': 'side', 'kind': 'distance', 'angle': 90}],
            'actions': [{'name': 'ahead', 'left': 1, 'right': 1}, {'name': 'back', 'left': -1, 'right': -1},
                        {'name': 'spin', 'left': 1, 'right': -1}],
            'reward': '-abs(side - 0.4)'}""");
    JsonNode result =
        server.as(Role.VIEWER, "Guest").get("/api/runs/" + id + "/importance").expect(200).json();
    assertThat(result.path("sensors").findValuesAsText("verdict"))
        .containsExactly("not-shown", "not-shown", "matters");
    assertThat(result.at("/sensors/2/lag").asInt()).isEqualTo(-1);
    visit("/runs/" + id);
    browser.click("#run-importance");
    browser.awaitText("#findings", "a curve of side");
    browser.await("the effect", () -> browser.all("#effects canvas").size() == 1);
    browser.assertAccessible();
    browser.screenshot("importance-of-a-run");
  }

  @Test
  void aWatchedRunOffersItsAnalysisAsItEndsAndBackAndReloadKeepIt() {
    String id = started("'task': {'type': 'wall-avoidance'}, 'learner': 'random', 'speed': 1");
    visit("/runs/" + id);
    assertThat(browser.all("#run-importance")).isEmpty();
    server.owner().await("/api/runs/" + id + "/history.json", all -> all.path("steps").size() > 10);
    browser.click("#stop");
    browser.await("the button", () -> !browser.all("#run-importance").isEmpty());
    new Actions(browser.driver()).doubleClick(browser.find("#run-importance")).perform();
    browser.await("the charts", () -> browser.all("#measures canvas").size() == 2);
    browser.reload();
    browser.await("the charts again", () -> browser.all("#measures canvas").size() == 2);
    browser.back();
    browser.click("#run-importance");
    browser.await("the charts once more", () -> browser.all("#measures canvas").size() == 2);
  }

  @Test
  void aNewFileKeepsTheRewardsNameOnlyIfItHasItAndAPictureOffersNoColumns() throws IOException {
    byte[] picture = new byte[5000];
    new Random(1).nextBytes(picture);
    browser.expectError("status of 400");
    visit("/importance");
    browser.type("#reward", "gain");
    choose("first.csv", "a,gain\n1,2\n3,4\n".getBytes(UTF_8));
    browser.await("the columns", () -> browser.all("#column-names option").size() == 2);
    assertThat(browser.value("#reward")).isEqualTo("gain");
    choose("second.csv", "a,b,Reward\n1,2,3\n3,4,5\n".getBytes(UTF_8));
    browser.await("the new reward", () -> browser.value("#reward").equals("Reward"));
    choose("photo.jpg", picture);
    browser.awaitText("#refusal", "a picture is no table");
    assertThat(browser.all("#column-names option")).isEmpty();
    assertThat(browser.value("#reward")).isEmpty();
  }

  private void choose(String name, byte[] content) throws IOException {
    browser.find("#table-file").sendKeys(Files.write(downloads.resolve(name), content).toString());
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
