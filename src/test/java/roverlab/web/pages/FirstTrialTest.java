package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import roverlab.settings.Json;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.store.StepCursor;
import roverlab.web.start.StartPreset;

/** A newcomer's first minutes, from the sign-in link to a download. */
class FirstTrialTest extends LabInBrowser {
  @BeforeEach
  void signIn() {
    visit("/");
  }

  @Test
  void wallAvoidanceIsWatchedStoppedFoundAndDownloaded() throws IOException {
    assertThat(browser.driver().getCurrentUrl()).doesNotContain("token");
    browser.click("a[href='/?preset=avoid-walls']");
    browser.find(".presets [aria-current]");
    browser.type("#field-task-minutes", "600");
    browser.type("#field-name", "<b>First</b> 試行");
    String id = screen.start();

    screen.awaitGrowth("score");
    screen.awaitGrowth("importance");
    String pose = screen.pose();
    browser.await("the robot to move", () -> !screen.pose().equals(pose));
    assertThat(browser.text("h1")).isEqualTo("<b>First</b> 試行");
    assertThat(browser.text(".body.badge")).isEqualTo("Simulator");
    browser.driver().navigate().refresh();
    screen.awaitGrowth("reward");

    browser.click("#stop");
    browser.awaitText(".status.badge", "Stopped");
    RunRecord run = server.lab().store().get(id);
    assertThat(run.status()).isEqualTo(Status.STOPPED);
    screen.awaitStep(run.summary().steps());
    screen.awaitCurve("score", run.summary().curve());

    browser.click("nav a[href='/runs']");
    browser.click(".run-list a[href='/runs/" + id + "']");
    screen.awaitCurve("score", run.summary().curve());
    JsonNode history = Json.MAPPER.readTree(browser.download("#download-json").toFile());
    assertThat(history.path("run").path("id").asText()).isEqualTo(id);
    assertThat(history.path("steps").valueStream().toList()).isEqualTo(storedSteps(run));
    assertThat(Files.readAllLines(browser.download("#download-csv")))
        .hasSize((int) run.summary().steps() + 1);
    assertThat(browser.download("figure[data-id=score] [data-format=svg]"))
        .content()
        .contains("Score per minute");
  }

  @Test
  void reachingTheWallIsWatchedOnItsGrid() {
    browser.select("#field-task", "reach-wall");
    assertThat(browser.all("#field-learner option"))
        .extracting(option -> option.getDomProperty("value"))
        .contains("importance", "weighted-average")
        .doesNotContain("sga");
    browser.select("#field-learner", "importance");
    browser.type("#field-task-episodes", "10000");
    browser.click("input[name=speed][value='60']");
    screen.start();

    screen.awaitGrowth("actions");
    screen.awaitGrowth("states");
    assertThat(browser.all(".sensors tbody th"))
        .extracting(WebElement::getText)
        .containsExactly("A", "B");
    assertThat(browser.text(".now")).contains("regression coefficient");
    browser.awaitText(".state-count", "of a possible 121");
  }

  @Test
  void aMistakeIsNamedBesideItsFieldAndNothingTypedIsLost() {
    browser.expectError("status of 400");
    browser.select("#field-learner", "smdp-sga");
    assertThat(browser.value("#field-learner-alpha")).isEqualTo("0.07");
    browser.type("#field-task-missRate", "1.5");
    browser.type("#field-learner-alpha", "0.3");
    browser.type("#field-name", "Kept");
    browser.click("#start-button");

    browser.awaitText("#field-task-missRate-help", "from 0 to 1, not");
    assertThat(browser.driver().switchTo().activeElement().getDomAttribute("name"))
        .isEqualTo("task.missRate");
    assertThat(browser.value("#field-task-missRate")).isEqualTo("1.5");
    assertThat(browser.value("#field-learner-alpha")).isEqualTo("0.3");
    assertThat(browser.value("#field-name")).isEqualTo("Kept");
    assertThat(server.lab().views().page("", null, 1).runs()).isEmpty();
    browser.assertAccessible();
  }

  @Test
  void aDiscountThatTeachesNotToFinishIsWarnedOf() {
    browser.select("#field-task", "reach-wall");
    browser.select("#field-learner", "weighted-average");
    assertThat(browser.all("#caution .notice")).isEmpty();
    browser.type("#field-learner-gamma", "0.95\t");
    browser.find("#caution .notice");
  }

  @Test
  void choosingALearnerOnAPhoneKeepsThePlaceAndTheFocus() {
    browser.phone();
    browser.script("arguments[0].focus()", browser.find("#field-learner"));
    Object scrolled = browser.script("return scrollY");
    browser.find("#field-learner").sendKeys(Keys.END);
    browser.await(
        "another learner's form", () -> !browser.value("[name='learner:shown']").equals("auto"));
    assertThat(browser.script("return scrollY")).isEqualTo(scrolled);
    assertThat(browser.script("return document.activeElement.id")).isEqualTo("field-learner");
  }

  @Test
  void aDoubleClickStartsOneRun() {
    browser.script("arguments[0].click(); arguments[0].click()", browser.find("#start-button"));
    browser.find(".run-panel[data-step]");
    assertThat(server.lab().views().page("", null, 5).runs()).hasSize(1);
  }

  @Test
  void everyPresetStartsAsItStands() {
    for (StartPreset preset : StartPreset.ALL) {
      server.owner().post("/api/runs", preset.request()).expect(201);
    }
  }

  private List<JsonNode> storedSteps(RunRecord run) throws IOException {
    List<JsonNode> steps = new ArrayList<>();
    try (StepCursor cursor = server.lab().store().steps(run, 0)) {
      for (byte[] line = cursor.nextLine(); line != null; line = cursor.nextLine()) {
        steps.add(Json.MAPPER.readTree(line));
      }
    }
    return steps;
  }
}
