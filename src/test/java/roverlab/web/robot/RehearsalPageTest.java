package roverlab.web.robot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import roverlab.people.Role;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;
import roverlab.web.Browser;

/** The self-test is answered here only from what the page shows. */
class RehearsalPageTest extends ServedRobot {
  @RegisterExtension final Browser browser = new Browser();

  @AfterEach
  void leave() {
    browser.open("about:blank");
  }

  private void rehearse(String kit, boolean miswired) {
    browser.open(server.link(Role.OWNER, "/robot"));
    browser.click("#simulate");
    browser.awaitText("#rehearsal [data-shows=wall]", "0.80 m");
    browser.select("#rehearsed-kit", kit);
    if (miswired) {
      browser.click("#miswired");
    }
    browser.click("#rehearse button");
  }

  private String seen(String what) {
    return browser.text("#self-test [data-shows=" + what + "]");
  }

  private void move(String move) {
    String button = "[data-move=" + move + "]";
    double before = server.lab().robot().status().motorSeconds();
    browser.click(button);
    browser.await(
        "the end of the move",
        () ->
            server.lab().robot().status().motorSeconds() > before
                && browser.find(button).isEnabled());
    long began = System.nanoTime();
    browser.await(
        "the picture to catch up",
        () ->
            System.nanoTime() - began > 400_000_000
                && (seen("left") + seen("right")).matches("(Went \\w+|Still){2}"));
  }

  private void arm(String step) {
    browser.click(step + " [data-arm]");
    browser.awaitText("#latch", "armed");
  }

  private String whatTurned() {
    String side = seen("left").equals("Still") ? "right" : "left";
    return side + (seen(side).contains("forwards") ? "-forward" : "-backward");
  }

  private void listenTo(int sensor) {
    String row = "#test-sensors tr:nth-child(" + (sensor + 1) + ")";
    browser.click(row + " [data-watch]");
    browser.awaitText(row, "Trigger it now");
    browser.click(row + " [data-trigger]");
    browser.awaitText(row, "reacted");
  }

  @Test
  void aMiswiredRobotIsRepairedAndMeasuredFromWhatThePageShows() {
    rehearse("", true);
    browser.awaitText("#rehearsal", "wires mixed up");
    browser.click("#self-test summary");
    browser.click("#test-check button");
    browser.awaitText("#test-check", "(GPIO 4) is triggered");

    arm("#test-motors");
    for (String side : List.of("left", "right")) {
      move(side + "-motor");
      browser.select("#" + side + "Motor", whatTurned());
    }
    browser.click("#test-motors .primary");
    browser.awaitText("#test-motors .findings", "were swapped");
    assertThat(browser.text("#test-motors .findings")).contains("ran backwards");

    browser.click("#self-test [data-wall]");
    listenTo(0);
    listenTo(2);
    listenTo(8);
    browser.click("#test-sensors .primary");
    browser.awaitText("#test-sensors .findings", "really in another place");
    assertThat(browser.text("#test-sensors .findings"))
        .contains("activeLow is now flipped", "Line sensor, centre (GPIO 8) works");

    arm("#test-measure");
    move("forward");
    assertThat(List.of(seen("left"), seen("right"))).containsOnly("Went forwards");
    browser.type("#metres", seen("metres").replace(" m", ""));
    move("turn");
    browser.type("#degrees", seen("degrees").replace("° left", ""));
    browser.find("#slide").sendKeys(Keys.PAGE_DOWN.toString().repeat(8));
    browser.awaitText("#slid", "At 0.08 m it sees the wall");
    browser.type("#sensorMetres", "0.08");
    browser.screenshot("robot-rehearsal-measuring");
    browser.click("#test-measure .primary");
    browser.awaitText("#test-measure .findings", "saved");

    Wiring.Calibration measured =
        Settings.read(Wiring.class, server.lab().robot().connection().text()).calibration();
    assertThat(measured.metresPerSecond()).isBetween(0.1, 0.3);
    assertThat(measured.degreesPerSecond()).isBetween(90.0, 260.0);
    browser.assertAccessible();
    browser.lookAtBothSizes("robot-rehearsal");
    browser.phone();
    browser.click("#test-motors [data-arm]");
    browser.awaitText("#latch", "armed");
    browser.click("[data-move=left-motor]");
    browser.awaitText("#self-test [data-shows=left]", "orwards");
    assertThat(
            browser.script(
                "const box = arguments[0].getBoundingClientRect(); return box.top > 0 && box.bottom <= innerHeight",
                browser.find("#self-test .close-up")))
        .as("the wheels are in sight of the button")
        .isEqualTo(true);
  }

  @Test
  void aViewerSeesTheTapeOfTheTaskThatRuns() {
    server.owner().post("/api/robot/simulate").expect(200);
    server.owner().post("/api/robot/arm").expect(200);
    String run = "{\"task\": \"follow-line\", \"learner\": \"random\", \"on\": \"robot\"}";
    server.owner().post("/api/runs", run).expect(201);

    browser.open(server.link(Role.VIEWER, "/robot"));

    browser.find("#rehearsal .arena .tape");
    assertThat(browser.all("#rehearsal button")).isEmpty();
    browser.screenshot("robot-rehearsal-line");
  }

  @Test
  void aKitCanBeRehearsedAndThePickerIsReachedAgain() {
    rehearse("camjam-edukit-3", false);

    browser.awaitText("h1", "CamJam");
    browser.awaitText(".page-head", "stands in for the robot");
    browser.awaitText("#sensors tr:nth-child(1)", " m");
    assertThat(browser.all("#shut-down")).isEmpty();
    browser.select("#fitted-task", "follow-wall");
    browser.click("#fit button");
    browser.awaitText("#sensors", "HC-SR04, 45° right");
    browser.dark(true);
    browser.assertAccessible();
    browser.lookAtBothSizes("robot-simulated-dark");

    browser.click("#end-rehearsal");

    browser.awaitText("#wiring summary", "Pick your kit");
    browser.click("[name=kit][value=tb6612]");
    browser.click("#save-wiring");
    browser.awaitText(".page-head", "Real robot");
    assertThat(wiringFile).exists();
  }
}
