package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Alert;
import org.openqa.selenium.Keys;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.robot.SystemClock;
import roverlab.store.RunRecord;

/** The start and run pages with the simulated robot standing in for a real one. */
class RobotTrialPageTest extends LabInBrowser {
  @BeforeEach
  void connectRobot() {
    browser.expectError("/api/robot - Failed to load resource: net::");
    server.lab().robot().connection().simulate(new SystemClock());
  }

  @Test
  void enterAndSpaceStartNothingUntilConfirmedByTyping() {
    server.lab().robot().arm(Person.OWNER);
    visit("/");
    browser.click("#on-robot");
    browser.type("#field-name", "By keyboard", Keys.ENTER);
    browser.driver().switchTo().alert().accept();
    browser.find("#start-button[data-moves-robot]").sendKeys(Keys.SPACE);
    browser.driver().switchTo().alert().dismiss();
    browser.click("#on-robot");
    assertThat(runs()).isEmpty();

    browser.find("#start-button").sendKeys(Keys.ENTER);
    Alert question = browser.driver().switchTo().alert();
    question.sendKeys("go");
    question.accept();
    browser.awaitText("h1", "By keyboard");
    assertThat(browser.text(".body.badge")).contains("simulated robot");
    assertThat(browser.text(".now")).contains("estimated");
    assertThat(browser.all(".trail")).isEmpty();

    visit("/");
    browser.click("#on-the-robot a");
    browser.find(".run-panel[data-step]");
    browser.click("button.emergency");
    browser.awaitText(".status.badge", "Stopped");
  }

  @Test
  void aFormDrawnForTheSimulatorNeverStartsTheRobot() {
    server.lab().robot().arm(Person.OWNER);
    visit("/");
    browser.script("document.querySelector('#on-robot').checked = true");
    browser.type("#field-name", Keys.ENTER);
    browser.find("#start-button[data-moves-robot]");
    assertThat(runs()).isEmpty();
  }

  @Test
  void aStudentJoinsTheQueuePlacesTheRobotAndWatches() {
    server.lab().robot().arm(Person.OWNER);
    browser.open(server.link(Role.OPERATOR, "/"));
    browser.click("#on-robot");
    browser.type("#field-task-minutes", "1");
    screen.start();
    browser.awaitText("#queue-mine", "number 1 ");
    browser.click("#queue-placed");
    browser.awaitText(".status.badge", "Running");
    browser.find(".run-panel[data-step]");
    browser.click("#stop");
    browser.awaitText(".status.badge", "Stopped");
  }

  private List<RunRecord> runs() {
    return server.lab().views().page("", null, 10).runs();
  }
}
