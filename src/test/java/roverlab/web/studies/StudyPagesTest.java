package roverlab.web.studies;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import roverlab.lab.Labs;
import roverlab.people.Role;
import roverlab.robot.SystemClock;
import roverlab.store.RunRecord;
import roverlab.store.Version;
import roverlab.study.Plans;
import roverlab.study.archive.Study;
import roverlab.study.plan.Presets;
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

  private Object chart(String figure, String expression) {
    return browser.script(
        "const chart = Chart.getChart(document.querySelector('[data-id=%s] canvas')); return %s"
            .formatted(figure, expression));
  }

  private void awaitStatus(String status) {
    awaitAcrossLoads(".status.badge", status);
  }

  private void awaitHeader(String text) {
    awaitAcrossLoads("#study-head", text);
  }

  /** The driver may trip over a page that is being left. */
  private void awaitAcrossLoads(String selector, String text) {
    browser.await(
        text,
        () -> {
          try {
            return browser.texts(selector).toString().contains(text);
          } catch (WebDriverException leaving) {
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
    byte[] saved = Files.readAllBytes(browser.download(".heat-map [data-format=png]"));
    byte[] field = ("tEXtSoftware\0roverlab " + Version.current()).getBytes(US_ASCII);
    CRC32 sum = new CRC32();
    sum.update(field);
    assertThat(saved)
        .containsSequence(
            ByteBuffer.allocate(field.length + 4).put(field).putInt((int) sum.getValue()).array());
    BufferedImage png = ImageIO.read(new ByteArrayInputStream(saved));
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
    browser.click("#rerun-of");
    browser.find(".heat-map");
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
    assertThat(browser.text("#verdict")).startsWith("So far: ");

    browser.click("[data-id=curve] .legend button");
    browser.select("#baseline", "1");
    browser.awaitText("#arm-1", "baseline");
    browser.type("#study-name", "Half typed");
    String top =
        "return Math.round(document.querySelector('#carry-on').getBoundingClientRect().top)";
    long scrolled = (Long) browser.script(top);
    String cells = browser.text("#arms tbody");
    browser.await("new results", () -> !browser.text("#arms tbody").equals(cells));
    assertThat(browser.script("return scrollY > 500")).isEqualTo(true);
    // As what is above grows, the browser keeps the place only to whole pixels.
    assertThat((Long) browser.script(top)).isBetween(scrolled - 3, scrolled + 3);
    browser.click("#cancel");
    awaitStatus("Stopped");
    assertThat(browser.texts("[data-id=curve] [aria-pressed=false]")).containsExactly("Q");
    assertThat(browser.text("#arm-1")).contains("baseline");
    assertThat(browser.value("#study-name")).isEqualTo("Half typed");
    assertThat(browser.text("#warnings")).contains("of the 100000 planned runs");
    browser.lookAtBothSizes("study-cancelled");

    browser.click("#resume");
    awaitStatus("Running");
    browser.click("#cancel");
    awaitStatus("Stopped");
    visit("/studies");
    assertThat(browser.text(".study-list")).containsPattern("\\d+ of 100000 runs");
  }

  @Test
  void thePapersPresetsAnswerTheirQuestionsAndTakeMoreRepeats() {
    visit(
        "/studies/"
            + Plans.run(server.lab(), Presets.find("sensor-importance").orElseThrow().toString())
                .id());
    assertThat(browser.text("#verdict")).startsWith("importance has the best mean total");
    browser.find("[data-id=states-by-episode] canvas");
    browser.lookAtBothSizes("study-second-paper");

    visit(
        "/studies/"
            + Plans.run(server.lab(), Presets.find("real-environment").orElseThrow().toString())
                .id());
    browser.find("[data-id=reward-2] canvas");
    browser.assertAccessible();
    browser.lookAtBothSizes("study-first-paper");
    assertThat(browser.text("#verdict")).contains("cannot be told from", "repeats would settle it");
    assertThat(browser.text("#warnings")).contains("sga was spinning in place");
    assertThat(browser.texts("[data-id=curve] .legend button")).endsWith("Random play (simulated)");
    assertThat(chart("curve", "[chart.scales.y.min >= -700, chart.scales.y.max]"))
        .isEqualTo(List.of(true, 0L));

    browser.type("#repeats", "６");
    browser.click("#add-repeats button");
    awaitHeader("Runs: 18");
    browser.type("#study-name", "<i>Six");
    browser.click("#rename button");
    awaitHeader("<i>Six");
  }

  @Test
  void addingRepeatsKeepsTheChoicesAndNeverSilentlyDoesNothing() {
    Study study =
        Plans.run(
            server.lab(),
            "{'task': {'type': 'reach-wall', 'episodes': 3, 'maxActions': 5}, 'repeats': 2, 'arms': [{'learner': ['random', 'importance', 'sarsa']}]}");
    visit("/studies/" + study.id());
    browser.click("#arm-0 input");
    browser.select("#baseline", "1");
    browser.awaitText("#arm-1", "baseline");

    browser.click("[data-id=curve] .legend button");
    String hidden = browser.text("[data-id=curve] .legend button");

    assertThat(browser.text("label[for=repeats]")).endsWith("the present 2");
    browser.expectError("400");
    browser.type("#repeats", "2");
    browser.click("#add-repeats button");
    browser.awaitText("#toasts", "already has 2 repeats. Type the new number in all, such as 4.");
    browser.type("#repeats", "4");
    new Actions(browser.driver()).doubleClick(browser.find("#add-repeats button")).perform();
    awaitHeader("Runs: 12");
    browser.type("#study-name", "Four");
    browser.click("#rename button");
    awaitHeader("Four");
    assertThat(browser.text("#arm-1")).contains("baseline");
    assertThat(browser.find("#arm-0 input").isSelected()).isFalse();
    assertThat(browser.text("[data-id=curve] .legend [aria-pressed=false]")).isEqualTo(hidden);

    visit("/runs/" + study.runIds().getFirst());
    assertThat(browser.text(".flaw.badge")).isEqualTo("Never reaches the goal");
    assertThat(browser.all(".status.badge.good")).isEmpty();
  }

  @Test
  void anyArmCanBeDrawnAndWhatIsSavedIsWhatIsSeen() throws IOException {
    String alphas = IntStream.rangeClosed(1, 120).mapToObj(i -> i / 1000.0).toList().toString();
    Study study =
        Plans.run(
            server.lab(),
            "{'name': 'Rates', 'task': {'type': 'wall-avoidance', 'minutes': 3}, 'repeats': 2, 'record': 'summary', 'arms': [{'learner': {'type': 'q-learning', 'alpha': %s}}]}"
                .formatted(alphas));
    visit("/studies/" + study.id());
    browser.click("#worse-arms");
    browser.awaitText("#paging", "101 to 120");
    for (int row = 1; row <= 4; row++) {
      int lines = 8 + row + 1;
      browser.click("#arms tbody tr:nth-child(%d) input".formatted(row));
      browser.await(
          "its curve", () -> browser.all("[data-id=curve] .legend button").size() == lines);
    }
    browser.driver().navigate().refresh();
    browser.find("[data-id=totals] canvas");
    assertThat(chart("totals", "chart.scales.y.ticks.length")).isEqualTo(12L);
    List<String> names = browser.texts("[data-id=curve] .legend button");
    assertThat(names).contains(browser.text("#arms tbody th").strip());
    browser.click("[data-id=curve] .legend button");
    browser.lookAtBothSizes("study-many-arms");

    Path csv = browser.download("[data-id=curve] [data-format=csv]");
    assertThat(
            Files.readAllLines(csv).stream().skip(1).map(line -> line.split(",", -1)[0]).distinct())
        .containsExactlyElementsOf(names.subList(1, names.size()));
    assertThat(Files.readString(browser.download("[data-id=curve] [data-format=svg]")))
        .contains("Rates (study " + study.id() + ")", ">" + names.get(1) + "<")
        .doesNotContain(">" + names.getFirst() + "<");
    assertThat(browser.download("[data-id=curve] [data-format=png]"))
        .hasFileName(study.id() + " Rates curve.png");
  }

  @Test
  void aRunsFigureNamesItsRunAndShowsRandomPlay() throws IOException {
    RunRecord run = Labs.run(server.lab(), Labs.walls(5, "sga", ", 'name': 'Mine'"));
    visit("/runs/" + run.id());
    browser.awaitText("[data-id=score] .legend", "Random play");
    assertThat(browser.download("[data-id=score] [data-format=png]"))
        .hasFileName(run.id() + " Mine score.png");
    browser.click("[data-id=score] .legend button:last-child");
    assertThat(Files.readString(browser.download("[data-id=score] [data-format=svg]")))
        .contains("Mine (run " + run.id() + ", seed " + run.setup().seed() + ")")
        .doesNotContain("Random play");
    assertThat(Files.readAllLines(browser.download("[data-id=score] [data-format=csv]")))
        .hasSize(6)
        .last()
        .asString()
        .endsWith("," + run.setup().seed());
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
    browser.awaitText("#arms tbody tr:last-child", "baseline");
    browser.lookAtBothSizes("compare");
    assertThat(Files.readAllLines(browser.download("#curves-csv"))).hasSize(401);
  }
}
