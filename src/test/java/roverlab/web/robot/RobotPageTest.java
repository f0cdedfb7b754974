package roverlab.web.robot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import roverlab.people.Role;
import roverlab.robot.wiring.Kit;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;
import roverlab.web.Await;
import roverlab.web.Browser;

class RobotPageTest extends ServedRobot {
  private static final String FORWARD = "[data-drive=forward]";

  @RegisterExtension final Browser browser = new Browser();

  @AfterEach
  void leave() {
    browser.open("about:blank");
  }

  private void visit(Role role, String path) {
    browser.open(server.link(role, path));
  }

  private Actions hands() {
    return new Actions(browser.driver());
  }

  private void visitArmed(Role role) {
    wireAndArm();
    visit(role, "/robot");
    browser.awaitText("#latch", "armed");
  }

  private void awaitStill() {
    Await.until(
        () -> pi.motorsOff() && server.lab().robot().status().holder() == null,
        () -> "The robot still moves");
  }

  private void assertFitsEveryScreen(String name) {
    browser.assertAccessible();
    browser.lookAtBothSizes(name);
  }

  @Test
  void theOwnerPicksAKitCorrectsAMistakeArmsAndRemovesIt() {
    browser.expectError("status of 400");
    visit(Role.OWNER, "/robot");
    browser.click("[name=kit][value=tb6612]");
    assertFitsEveryScreen("robot-kits");
    browser.script(
        "const text = arguments[0]; text.value = text.value.replace('19', '23')",
        browser.find("#wiring-text"));
    browser.click("#save-wiring");
    browser.awaitText("#wiring-problem", "GPIO 23 is already used");

    browser.click("[name=kit][value=l298n]");
    browser.click("#save-wiring");

    browser.awaitText("#latch", "latched");
    assertThat(browser.text("h1")).isEqualTo("L298N module");
    assertThat(wiringFile).hasContent(Kit.L298N.text());
    browser.click("#arm");
    browser.awaitText("#latch", "armed");

    browser.click("#wiring summary");
    browser.click("#forget-wiring");
    browser.awaitText("#wiring summary", "Pick your kit");
    assertThat(wiringFile.resolveSibling("robot.json.before")).hasContent(Kit.L298N.text());
    assertThat(wiringFile).doesNotExist();
  }

  @Test
  void showsLiveSensorsAndTheCamera() throws IOException {
    try (FakeCamera camera = new FakeCamera()) {
      wire(camera.wiring("/stream"));
      visit(Role.OWNER, "/robot");
      browser.awaitText("#battery", "5.70 V");

      pi.press(19);
      pi.press(4);

      browser.awaitText("#sensors tr:nth-child(1)", "Obstacle");
      browser.awaitText("#sensors tr:nth-child(3)", "Contact");
      assertThat(browser.text("#sensors tr:nth-child(2)")).contains("Clear");
      browser.await(
          "a picture", () -> "320".equals(browser.find("#camera canvas").getDomAttribute("width")));
      assertFitsEveryScreen("robot");
      leave();
    }
  }

  @Test
  void drivesWhileAButtonOrArrowIsHeldButNeverOnEnterOrSpace() {
    visitArmed(Role.OPERATOR);
    browser.find(FORWARD).sendKeys(Keys.ENTER, Keys.SPACE);

    hands().keyDown(Keys.ARROW_DOWN).perform();
    awaitPin(24);
    hands().keyUp(Keys.ARROW_DOWN).perform();
    awaitStill();
    assertThat(pi.edges(23)).isEmpty();

    hands().clickAndHold(browser.find(FORWARD)).perform();
    awaitPin(23);
    hands().release().perform();
    awaitStill();
  }

  @Test
  void aDroppedLinkStopsTheRobotAndItsReturnDoesNotStartIt() {
    browser.expectError("ERR_INTERNET_DISCONNECTED");
    visitArmed(Role.OPERATOR);
    hands().clickAndHold(browser.find(FORWARD)).perform();
    awaitPin(23);

    whileOffline(
        () -> {
          awaitStill();
          browser.awaitText("#latch", "No link");
        });

    int edges = pi.edges().size();
    browser.awaitText("#latch", "armed");
    hands().release().perform();
    assertThat(pi.edges()).hasSize(edges);
  }

  @Test
  void aStopPressedWithNoLinkIsSentWhenItReturns() {
    browser.expectError("ERR_INTERNET_DISCONNECTED");
    visitArmed(Role.VIEWER);
    assertThat(browser.all("#drive-pad, #arm, #wiring")).isEmpty();

    whileOffline(
        () -> {
          browser.click("button.emergency");
          browser.awaitText("#toasts", "not confirmed");
        });

    browser.awaitText("#latch", "latched");
  }

  private void whileOffline(Runnable steps) {
    var offline = new org.openqa.selenium.chromium.ChromiumNetworkConditions();
    offline.setOffline(true);
    browser.driver().setNetworkConditions(offline);
    try {
      steps.run();
    } finally {
      browser.driver().deleteNetworkConditions();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/runs", "/studies", "/robot", "/runs/ID"})
  void oneTapOnAnyPageOfAPhoneStopsTheRun(String path) {
    wireAndArm();
    String id = startRun(server.owner()).expect(201).json().get("id").asText();
    browser.phone();
    visit(Role.VIEWER, path.replace("ID", id));
    browser.awaitText("#latch-badge", "In use");
    browser.script("scrollTo(0, document.body.scrollHeight)");

    hands().click(browser.find("button.emergency")).perform();

    browser.awaitText("#latch-badge", "Motors off");
    assertThat(pi.motorsOff()).isTrue();
    browser.assertNoSidewaysScroll();
  }

  @Test
  void theSelfTestFixesTheFileAndOffersItsPresetToTheSimulator() {
    visitArmed(Role.OWNER);
    browser.click("#self-test summary");
    browser.click("#test-check button");
    browser.awaitText("#test-check", "5.7 V");
    browser.click("[data-move=left-motor]");
    browser.await(
        "the move",
        () -> pi.edges(23).size() >= 2 && browser.find("[data-move=left-motor]").isEnabled());
    browser.select("#leftMotor", "left-backward");
    browser.select("#rightMotor", "right-forward");
    browser.click("#test-motors .primary");
    browser.awaitText("#test-motors .findings", "now inverted");

    browser.click("[data-watch='0']");
    browser.await(
        "the sensor's answer",
        () -> {
          pi.press(16);
          pi.release(16);
          return browser.text("#test-sensors output").contains("Another");
        });
    browser.click("#test-sensors .primary");
    browser.awaitText("#sensors tr:nth-child(2)", "front left (GPIO 16)");
    browser.type("#metres", "0.3");
    browser.click("#test-measure .primary");
    browser.awaitText("#test-measure .findings", "saved");
    assertFitsEveryScreen("robot-self-test");

    Wiring fixed = Wiring.read(wiringFile);
    assertThat(fixed.motors().left().invert()).isTrue();
    browser.await(
        "the editor",
        () -> Settings.read(Wiring.class, browser.value("#wiring-text")).equals(fixed));
    browser.click("#try-preset");
    JsonNode runs = server.owner().await("/api/runs", page -> !page.get("runs").isEmpty());
    assertThat(runs.at("/runs/0/task/chassis/speed").asDouble()).isEqualTo(0.3);
  }
}
