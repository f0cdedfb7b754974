package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import roverlab.store.RunSetup;

/** A form starts exactly what it shows, whatever happened to it on the way. */
class FormsTest extends LabInBrowser {
  @Test
  void backAndReloadBringBackTheWholeStartForm() {
    visit("/");
    browser.select("#field-task", "reach-wall");
    browser.select("#field-learner", "importance");
    browser.type("#field-task-episodes", "3");
    screen.start();
    browser.back();
    browser.type("#field-learner-alpha", "0.5");
    browser.reload();
    assertThat(browser.value("#field-learner")).isEqualTo("importance");
    assertThat(browser.value("#field-learner-alpha")).isEqualTo("0.5");

    RunSetup setup = setupOf(screen.start());
    assertThat(setup.learnerType()).isEqualTo("importance");
    assertThat(setup.learner().path("alpha").asDouble()).isEqualTo(0.5);
    assertThat(setup.task().path("episodes").asInt()).isEqualTo(3);
  }

  @Test
  void aSlowRedrawEatsNothingThatIsTyped() {
    visit("/");
    holdReplies();
    new Select(browser.find("#field-learner")).selectByValue("smdp-sga");
    browser.type("#field-task-minutes", "2.7");
    releaseReplies();
    browser.find("#field-learner-maxSeconds");
    browser.driver().switchTo().activeElement().sendKeys("5");
    assertThat(setupOf(screen.start()).task().path("minutes").asDouble()).isEqualTo(2.75);
  }

  @Test
  void aPressThatOvertakesARedrawStartsNothingUnseen() {
    visit("/");
    holdReplies();
    new Select(browser.find("#field-learner")).selectByValue("smdp-sga");
    browser.find("#start-button").click();
    releaseReplies();
    browser.awaitText("#toasts", "has just changed");
    assertThat(server.owner().get("/api/runs").json().path("runs")).isEmpty();
    assertThat(setupOf(screen.start()).learnerType()).isEqualTo("smdp-sga");
  }

  @Test
  void anAutomaticValueStaysAutomaticAndATypedOneTyped() {
    String task = "'task': {'type': 'reach-wall', 'episodes': 2}, ";
    visit("/?like=" + finished(task + "'learner': 'importance'"));
    assertThat(browser.value("#field-learner-gamma")).isEmpty();
    browser.select("#field-task-reward", "goal");
    assertThat(setupOf(screen.start()).learner().path("gamma").asDouble()).isPositive();

    visit("/?like=" + finished(task + "'learner': {'type': 'importance', 'gamma': 0.25}"));
    assertThat(browser.value("#field-learner-gamma")).isEqualTo("0.25");
  }

  @Test
  void theNoticeFollowsTheTickForLearning() {
    visit("/?evaluate&from=" + finished("'task': 'reach-wall', 'learner': 'importance'"));
    assertThat(browser.text("#source")).contains("with learning off");
    browser.click("#field-learning");
    assertThat(browser.text("#source")).contains("goes on learning");
  }

  @Test
  void allMistakesShowAtOnceUnderTheirLabels() {
    browser.expectError("status of 400");
    visit("/studies/new");
    browser.type("#field-task-minutes", "1,5; 2,5");
    browser.type("#field-arms-0-learner-alpha", "0.1, 7");
    browser.script("document.querySelectorAll('details').forEach((fold) => (fold.open = true))");
    browser.type("#field-arms-2-learner-minSeconds", "50");
    browser.type("#field-repeats", "0");
    browser.click("#start-study");
    assertThat(browser.all(".field-error")).hasSize(4);
    assertThat(browser.texts(".mistakes p")).hasSize(4);
    assertThat(browser.text(".mistakes"))
        .contains("write decimals with a point", "Arms no. 1 › Learner › ", "Repeats: ")
        .doesNotContain("arms[", "alpha", "maxSeconds");
    browser.assertAccessible();
    browser.lookAtBothSizes("mistakes");

    browser.click(".language");
    browser.awaitText(".mistakes", "小数");
    assertThat(browser.text("#plan")).doesNotContain("arms[", "maxSeconds");
    browser.click(".mistakes p:last-child a");
    assertThat(browser.script("return document.activeElement.id")).isEqualTo("field-repeats");
  }

  @Test
  void aPlanOutlastsRemovingACardGoingBackAndBeingCopied() {
    visit("/studies/new");
    browser.type("#field-task-minutes", "0.5");
    browser.type("#field-repeats", "1");
    browser.click("#several-field-task summary");
    browser.click("#field-task-arena-preset-each-hall");
    browser.click("#field-task-arena-preset-each-round");
    browser.click("#several-field-arms-2-learner summary");
    String boxes = "#several-field-arms-%d-learner fieldset:first-of-type input";
    browser.all(boxes.formatted(2)).forEach(box -> box.sendKeys(Keys.SPACE));
    int ticked = browser.all(boxes.formatted(2) + ":checked").size();
    browser.click("#field-arms-0-remove");
    assertThat(browser.all(boxes.formatted(1) + ":checked")).hasSize(ticked);
    assertThat(browser.text("#estimate-arms")).isEqualTo(String.valueOf(2 + 2 * ticked));
    JsonNode first = startStudy();
    assertThat(first.path("arms")).hasSize(2 + 2 * ticked);

    browser.back();
    assertThat(browser.all(".arm")).hasSize(2);
    assertThat(startStudy().path("plan")).isEqualTo(first.path("plan"));

    browser.click("#copy");
    assertThat(browser.find("#field-task-arena-preset-each-round").isSelected()).isTrue();
    assertThat(startStudy().path("plan")).isEqualTo(first.path("plan"));
  }

  @Test
  void aPlanFileOpensInTheFormUnlessThatWouldChangeIt() {
    visit("/studies/new");
    browser.click("#as-text");
    String plan =
        """
        {"task": {"type": "wall-avoidance", "minutes": 1, "arena": %s}, "repeats": 1,
         "arms": [{"learner": ["sga", "random"], "task": {"minutes": 2}}]}""";
    browser.type("#plan-text", plan.formatted("[{\"width\": 1}, {\"depth\": 1}]"));
    browser.click("#as-form");
    assertThat(browser.text("#plan")).contains("stays a plan file");

    browser.type("#plan-text", plan.formatted("[\"hall\", \"round\"]"));
    browser.click("#as-form");
    assertThat(browser.all(".arm")).hasSize(2);
    assertThat(browser.text("#estimate-arms")).isEqualTo("4");
    assertThat(browser.text("#estimate-time")).isEqualTo("8 min");
  }

  @Test
  void aStudyKeepsThePresetsNameWhileItHasThePresetsArms() {
    visit("/studies/new?preset=sensor-importance");
    browser.type("#field-repeats", "1");
    assertThat(startStudy().path("name").asText()).startsWith("Sensor importance against");
    browser.back();
    browser.click("#field-arms-0-remove");
    assertThat(startStudy().path("name").asText()).doesNotContain("against");
  }

  @Test
  void aNoteIsNeverWipedByAnOlderPageAndSavedMeansSaved() {
    browser.expectError("status of 400");
    String id = finished("'task': 'reach-wall', 'learner': 'importance'");
    visit("/runs/" + id);
    server
        .owner()
        .send("PATCH", "/api/runs/" + id, "{\"note\": \"\\nNewer\\r\\nnote\"}")
        .expect(200);
    browser.type("#field-name", "Renamed");
    browser.click("#save-description");
    browser.awaitText("#description", "Saved");
    assertThat(server.lab().store().get(id).note()).isEqualTo("\nNewer\nnote");

    browser.type("#field-note", "Mine");
    assertThat(browser.text("#description")).doesNotContain("Saved");
    browser.settle();
    server.owner().send("PATCH", "/api/runs/" + id, "{\"note\": \"Theirs\"}").expect(200);
    browser.click("#save-description");
    assertThat(browser.text("#description")).contains("“Theirs”").doesNotContain("Saved");
    browser.click("#save-description");
    assertThat(server.lab().store().get(id).note()).isEqualTo("Mine");
  }

  private RunSetup setupOf(String run) {
    return server.lab().store().get(run).setup();
  }

  private JsonNode startStudy() {
    browser.click("#start-study");
    browser.await("the study", () -> browser.all("#plan").isEmpty());
    String address = "/api/studies/" + screen.id();
    return server.owner().await(address, it -> it.path("status").asText().equals("finished"));
  }

  /** Stands in for a slow link: requests leave at once, and their replies wait. */
  private void holdReplies() {
    browser.script(
        """
        const send = fetch, gate = new Promise((open) => (window.release = open));
        window.fetch = (...request) => send(...request).then((reply) => gate.then(() => reply));
        """);
  }

  private void releaseReplies() {
    browser.script("release()");
    browser.settle();
  }
}
