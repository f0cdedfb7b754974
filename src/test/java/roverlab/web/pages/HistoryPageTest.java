package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import roverlab.people.Role;
import roverlab.store.RunRecord;

/** Finding runs again, and what can be done with one. */
class HistoryPageTest extends LabInBrowser {
  private static final String SHORT =
      "'task': {'type': 'wall-avoidance', 'minutes': 1}, 'learner': {'type': 'sga', 'alpha': 0.25}";

  @Test
  void runsArePagedAndSearchedAndADamagedOneIsNamed() throws IOException {
    visit("/runs");
    browser.awaitText(".empty", "No runs yet");
    String oldest = finished(SHORT + ", 'name': 'Carpet & <i>tiles</i>'");
    for (int more = 0; more < 30; more++) {
      finished(SHORT);
    }
    String damaged = finished(SHORT);
    Files.writeString(server.lab().store().folder(damaged).path().resolve("run.json"), "{");

    visit("/runs");
    assertThat(browser.text(".damaged")).contains(damaged);
    assertThat(browser.all("input[name=run]")).hasSize(30);
    browser.click("input[name=run]");
    browser.click("#older");
    browser.find("input[value='" + oldest + "']");
    assertThat(browser.text("#selected-count")).isEqualTo("1 selected");

    browser.type("input[name=q]", "CARPET &");
    browser.await("one match", () -> browser.all("input[name=run]").size() == 1);
    assertThat(browser.text(".what a")).isEqualTo("Carpet & <i>tiles</i>");
  }

  @Test
  void aRunIsNamedRerunAndDeleted() {
    String id = finished(SHORT);
    visit("/runs/" + id);
    browser.type("#field-name", "\"Quoted\" 🤖");
    browser.type("#field-note", "Low battery");
    browser.click("#save-description");
    browser.awaitText("h1", "\"Quoted\" 🤖");
    assertThat(stored(id).note()).isEqualTo("Low battery");

    browser.click("#rerun");
    browser.await("the new run", () -> !screen.id().equals(id));
    String again = screen.id();
    browser.awaitText(".status.badge", "Finished");
    assertThat(stored(again).summary()).isEqualTo(stored(id).summary());

    browser.find("#delete:not([hidden])").click();
    browser.driver().switchTo().alert().accept();
    browser.find(".run-list");
    assertThat(server.lab().store().has(again)).isFalse();
  }

  @Test
  void aPolicyIsEvaluatedOrLearnedFurther() {
    String id = finished(SHORT);
    for (String action : new String[] {"evaluate", "continue"}) {
      visit("/runs/" + id);
      browser.click("#" + action);
      var setup = stored(screen.start()).setup();
      assertThat(setup.from()).isEqualTo(id);
      assertThat(setup.learning()).isEqualTo(action.equals("continue"));
      assertThat(setup.learner()).isEqualTo(stored(id).setup().learner());
    }
  }

  @Test
  void peopleAreOfferedOnlyWhatTheyMayDo() {
    String id = started("'task': 'wall-avoidance', 'learner': 'sga'");
    browser.open(server.link(Role.VIEWER, "/"));
    browser.awaitText(".notice", "class code");
    assertThat(browser.all("#start")).isEmpty();
    browser.click("a[href='/runs/" + id + "']");
    screen.awaitGrowth("recent-reward");
    assertThat(browser.all("#stop, #delete, #rerun, #description")).isEmpty();
  }

  private RunRecord stored(String id) {
    return server.lab().store().get(id);
  }
}
