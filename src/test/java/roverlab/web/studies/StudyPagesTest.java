package roverlab.web.studies;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import roverlab.lab.Labs;
import roverlab.people.Role;
import roverlab.robot.SystemClock;
import roverlab.study.Plans;
import roverlab.study.archive.Study;
import roverlab.web.Browser;
import roverlab.web.TestServer;

class StudyPagesTest {
  @RegisterExtension final Browser browser = new Browser();
  private TestServer server;

  @BeforeEach
  void start(@TempDir Path data) {
    server = TestServer.start(data);
  }

  @AfterEach
  void stop() {
    browser.open("about:blank");
    server.close();
  }

  private void visit(String path) {
    browser.open(server.link(Role.OWNER, path));
  }

  /** The page reloads itself when the study ends, which the driver may trip over. */
  private void awaitStatus(String status) {
    browser.await(
        status,
        () -> {
          try {
            return browser.texts(".status.badge").contains(status);
          } catch (WebDriverException reloading) {
            return false;
          }
        });
  }

  @Test
  void aFormWithListsBecomesAHeatMapThatCanBeTakenAway() throws IOException {
    visit("/studies");
    browser.click("#new-study");
    browser.awaitText("#estimate-time", "7.5 h");
    browser.lookAtBothSizes("study-plan");
    for (int arms = 2; arms > 0; arms--) {
      int left = arms;
      browser.click("button[value='arms[%d]']".formatted(left));
      browser.await("an arm to go", () -> browser.all(".arm").size() == left);
    }
    browser.type("#field-task-minutes", "6");
    browser.type("#field-arms-0-name", "<i>学習");
    browser.type("#field-arms-0-learner-alpha", "0,1");
    browser.awaitText("#outlook", "write decimals with a point");
    browser.expectError("status of 400");
    browser.click("#start-study");
    assertThat(browser.find("[aria-invalid=true]").getDomProperty("value")).isEqualTo("0,1");

    browser.type("#field-arms-0-learner-alpha", "0.05, 0.1 0.2");
    browser.click("#several-field-task summary");
    browser.click("input[name='each:task.arena.preset'][value=hall]");
    browser.click("input[name='each:task.arena.preset'][value=corridor]");
    browser.select("#field-record", "summary");
    browser.awaitText("#estimate-runs", "30");
    browser.click("#start-study");

    awaitStatus("Finished");
    assertThat(browser.texts("#arms tbody th"))
        .hasSize(6)
        .startsWith("<i>学習 arena=hall alpha=0.05");
    assertThat(browser.texts(".heat-map tbody th")).containsExactly("hall", "corridor");
    assertThat(browser.text("#warnings")).contains("different arenas");
    browser.find("[data-id=curve] canvas");
    browser.assertAccessible();
    browser.lookAtBothSizes("study-sweep");
    BufferedImage png = ImageIO.read(browser.download(".heat-map [data-format=png]").toFile());
    assertThat(png.getWidth()).isGreaterThan(1500);
    assertThat(png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth()))
        .contains(0xff440154);
    assertThat(Files.readString(browser.download(".heat-map [data-format=svg]")))
        .contains("&lt;i&gt;学習");

    browser.click("#arms tbody a");
    browser.find("table.runs");
    browser.lookAtBothSizes("study-arm");
    browser.click("table.runs button");
    browser.awaitText("h1", "alpha=0.05 #1");
  }

  @Test
  void aPlanFileShowsProgressAndCanBeCancelled(@TempDir Path folder) throws IOException {
    visit("/studies/new");
    browser.click("#as-text");
    assertThat(browser.value("#plan-text")).contains("smdp-sga");
    Path plan =
        Files.writeString(
            folder.resolve("plan.json"), Plans.walls(240, "'repeats': 50000, 'record': 'summary'"));
    browser.find("#plan-file").sendKeys(plan.toString());
    browser.awaitText("#estimate-runs", "100000");
    browser.click("#start-study");
    browser.awaitText("#progress-text", "left");
    browser.awaitText("#arms tbody", "±");
    browser.screenshot("study-running");
    browser.click("#cancel");
    awaitStatus("Stopped");
    assertThat(browser.text("#warnings")).contains("of the 100000 planned runs");
  }

  @Test
  void aRobotPlanIsTriedInTheSimulatorAndThenQueued() {
    server.lab().robot().connection().simulate(new SystemClock());
    visit("/studies/new");
    browser.type("#field-task-minutes", "0.5");
    browser.type("#field-repeats", "1");
    browser.select("#field-on", "robot");
    browser.find("#queue-study");
    browser.click("#rehearse");
    awaitStatus("Finished");
    assertThat(server.lab().queue().state().waiting()).isEmpty();
    browser.click("#to-robot");
    browser.click("#queue-study");
    awaitStatus("Queued");
    assertThat(server.lab().queue().state().waiting()).hasSize(3);
  }

  @Test
  void aDeletedStudyComesBackFromItsZip() throws IOException {
    Study study = Plans.run(server.lab(), Plans.walls(12.5, "'repeats': 3"));
    visit("/studies/" + study.id());
    List<String> cells = browser.texts("#arms td");
    browser.find("[data-id=curve] canvas");
    browser.lookAtBothSizes("study");
    Path zip = browser.download("#export");
    browser.find("#delete").click();
    browser.driver().switchTo().alert().accept();
    browser.awaitText(".empty", "No studies yet");
    browser.find("#import-file").sendKeys(zip.toString());
    browser.find("#arms");
    assertThat(browser.texts("#arms td")).isEqualTo(cells);
    visit("/studies");
    browser.lookAtBothSizes("studies");
  }

  @Test
  void aChartThatIsNotStoredDownloadsToo(@TempDir Path folder) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("log.csv"), "距離,b,reward\n1,0,2\n2,1,4\n3,1,6\n4,0,8\n5,1,10\n");
    visit("/importance");
    browser.find("#table-file").sendKeys(table.toString());
    browser.await("the reward column", () -> browser.value("#reward").equals("reward"));
    browser.click("#measure");
    assertThat(Files.readString(browser.download("#result [data-format=csv]"))).contains("距離");
    assertThat(ImageIO.read(browser.download("#result [data-format=png]").toFile()).getWidth())
        .isEqualTo(2160);
  }

  @Test
  void tickedRunsAreCompared() throws IOException {
    for (String learner : List.of("weighted-average", "importance")) {
      for (int seed = 1; seed <= 2; seed++) {
        Labs.run(
            server.lab(),
            Labs.request(
                "{'task': 'reach-wall', 'speed': 'max', 'learner': '%s', 'seed': %d}"
                    .formatted(learner, seed)));
      }
    }
    visit("/runs");
    browser.all("input[name=run]").forEach(WebElement::click);
    browser.click("#compare");
    browser.find("[data-id=curve] canvas");
    assertThat(browser.texts("#arms tbody th")).containsExactly("importance", "weighted-average");
    browser.select("#baseline", "1");
    browser.click("#rebase");
    browser.awaitText("#arms tbody tr:last-child", "baseline");
    browser.lookAtBothSizes("compare");
    assertThat(Files.readAllLines(browser.download("#curves-csv"))).hasSize(401);
  }
}
