package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.print.PrintOptions;
import roverlab.lab.Labs;
import roverlab.run.Moments;
import roverlab.store.StoredStep;
import roverlab.task.TaskSettings;

class ReplayPageTest extends LabInBrowser {
  private static final String EVENT_DRIVEN = "'task': 'wall-avoidance', 'learner': 'smdp-sga'";

  @Test
  void scrubbingMovesArenaActionAndPolicyTogether() {
    String id =
        finished("'task': {'type': 'wall-avoidance', 'minutes': 120}, 'learner': 'smdp-sga'");
    visit("/runs/" + id);
    for (long n : List.of(3L, 2500L, 500L, 501L, 40L)) {
      Moments.Moment moment = Labs.moment(server.lab(), id, n);
      StoredStep step = moment.step();
      dragTo(step.t() - step.seconds() / 2);
      screen.awaitStep(n);
      assertThat(browser.text("[data-shows=action]"))
          .isEqualTo(TaskSettings.usual().shape().labels().action(step.action()).toString());
      List<String> chances =
          moment.policy().cells().stream()
              .flatMap(cell -> cell.chances().stream())
              .map(chance -> Math.round(100 * chance) + "%")
              .toList();
      browser.await("the policy of step " + n, () -> browser.texts(".policy td").equals(chances));
    }
    browser.click("#step-forward");
    screen.awaitStep(41);
    var pose = Labs.moment(server.lab(), id, 41).step().pose();
    String[] drawn = screen.pose().split("[() ]", -1);
    assertThat(Double.parseDouble(drawn[1])).isCloseTo(pose.x(), within(1e-3));
    assertThat(Double.parseDouble(drawn[2])).isCloseTo(pose.y(), within(1e-3));
  }

  @Test
  void aClickOnAChartJumpsThereAndPlayGoesOn() {
    String id = finished(EVENT_DRIVEN);
    visit("/runs/" + id);
    awaitTransport();
    browser.click("figure[data-id=score] canvas");
    browser.await("a time near the middle", () -> browser.text("#clock").matches("1[2-6]:0\\d"));
    long jumpedTo = shownSteps().getFirst();
    assertThat(Labs.charts(server.lab(), id).stepAt().get("score")).contains(jumpedTo);

    browser.select("#pace", "60");
    browser.click("#play");
    browser.await("the replay to go on", () -> shownSteps().getFirst() > jumpedTo + 20);
  }

  @Test
  void theLearningSpaceMergesAsASensorLosesImportance() {
    String id = finished("'task': 'reach-wall', 'learner': 'importance'");
    visit("/runs/" + id);
    var states = server.lab().store().get(id).summary().states();
    int merged = states.get("A") * states.get("B");
    assertThat(merged).isLessThan(121);
    browser.await("merged tiles", () -> browser.all(".tile").size() == merged);
    dragTo(0);
    browser.await("a tile for every reading", () -> browser.all(".tile").size() == 121);
  }

  @Test
  void onlyALearnerWithATableOfTheLevelsIsSaidToHaveStatesToLearn() {
    visit("/runs/" + finished("'task': 'follow-wall', 'learner': 'q-learning'"));
    browser.await("its states", () -> browser.text(".policy").contains("80 of a possible 80"));

    visit("/runs/" + finished("'task': 'follow-wall', 'learner': 'auto'"));
    browser.await("its tiles", () -> browser.all(".tile").size() == 16);
    assertThat(browser.text(".policy")).doesNotContain("States to learn");
    assertThat(browser.text(".policy-help")).contains("does not use these tiles");
  }

  @Test
  void aTypedStepIsShownAndOutlastsAReload() {
    visit("/runs/" + finished("'task': 'wall-avoidance', 'learner': 'q-learning'"));
    awaitTransport();
    browser.select("#pace", "10");
    browser.find("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "1,234", Keys.ENTER);
    screen.awaitStep(1234);
    browser.await("the address to say so", () -> browser.driver().getCurrentUrl().contains("1234"));
    browser.reload();
    screen.awaitStep(1234);
    assertThat(browser.value("#pace")).isEqualTo("10");
  }

  @Test
  void aLivePageKeepsItsPlaceAndChoicesAndPrintsWhole() {
    String id =
        started("'task': {'type': 'among-posts', 'minutes': 600}, 'learner': 'sarsa', 'speed': 60");
    visit("/runs/" + id);
    browser.select("select[name=down]", "back");
    browser.awaitText(".policy", "back");
    browser.click("figure[data-id=importance] .legend button");
    browser.type("#field-note", "Half written");
    browser.settle();
    browser.script("scrollTo(0, 0)");
    browser.resize(1280, 400);
    browser.script("scrollTo(0, 150)");
    long seen = shownSteps().getFirst();
    browser.await("two more minutes", () -> shownSteps().getFirst() > seen + 600);
    server.owner().post("/api/runs/" + id + "/stop").expect(200);
    awaitTransport();
    browser.awaitText(".status.badge", "Stopped");

    assertThat(browser.value("select[name=down]")).isEqualTo("back");
    assertThat(browser.value("#field-note")).isEqualTo("Half written");
    assertThat(browser.all("figure[data-id=importance] [aria-pressed=false]")).hasSize(1);
    assertThat(((Number) browser.script("return scrollY")).doubleValue()).isBetween(150.0, 300.0);

    int minutes = server.lab().store().get(id).summary().curve().size();
    String points =
        "return Chart.getChart(document.querySelector('[data-id=score] canvas')).data.datasets[0].data.length";
    browser.driver().print(new PrintOptions());
    assertThat(browser.script(points)).isEqualTo((long) minutes);
    browser.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
    assertThat(browser.find("#transport").isDisplayed()).isFalse();
  }

  @Test
  void theMergingPresetIsSlowEnoughToWatch() {
    visit("/?preset=which-sensor");
    assertThat(browser.find("#speed-1").isSelected()).isTrue();
    browser.type("#field-seed", "1");
    browser.click("#speed-max");
    String run = "/api/runs/" + screen.start();
    server.owner().await(run, it -> it.path("status").asText().equals("finished"));
    JsonNode steps = server.owner().get(run + "/steps").json().path("steps");
    double mergedAt =
        steps
            .valueStream()
            .filter(step -> step.at("/states/B").asInt() < 11)
            .findFirst()
            .orElseThrow()
            .path("t")
            .asDouble();
    assertThat(mergedAt).isBetween(2.0, 60.0);
  }

  @Test
  void twoRunsFollowOneClock() {
    String first = finished(EVENT_DRIVEN);
    String second = finished("'task': 'wall-avoidance', 'learner': 'q-learning'");
    visit("/runs");
    browser.click("input[value='" + first + "']");
    assertThat(browser.find("#side-by-side").isEnabled()).isFalse();
    browser.click("input[value='" + second + "']");
    browser.click("#side-by-side");

    StoredStep step = Labs.moment(server.lab(), first, 200).step();
    double time = step.t() - 0.01;
    dragTo(time);
    List<Long> expected = List.of((long) Math.ceil(time / 0.5), 200L);
    browser.await("both at " + time + " s", () -> shownSteps().equals(expected));
  }

  @Test
  void spinningAndADeadSensorAreSaidInWords() {
    visit(
        "/runs/"
            + finished(
                "'task': {'type': 'wall-avoidance', 'fault': 'left-sensor-dead'}, 'learner': 'random'"));
    browser.awaitText(".notices", "“left” has not changed");
    String cramped =
        "{'type': 'wall-avoidance', 'arena': {'width': 0.3, 'depth': 0.3}, 'missRate': 0}";
    visit("/runs/" + finished("'task': " + cramped + ", 'learner': 'scripted'"));
    browser.awaitText(".notices", "spinning in place");
  }

  @Test
  void aDamagedRunShowsWhatCanBeReadAndSaysSo() throws IOException {
    String id = finished(EVENT_DRIVEN);
    Path folder = server.lab().store().folder(id).path();
    Path steps = folder.resolve("steps.jsonl.gz");
    browser.await(
        "compression", () -> Files.exists(steps) && Files.notExists(folder.resolve("steps.jsonl")));
    byte[] whole = Files.readAllBytes(steps);
    Files.write(steps, Arrays.copyOf(whole, whole.length / 2));

    visit("/runs/" + id);
    browser.awaitText(".notices", id);
    assertThat(screen.plotted("score")).hasSizeBetween(1, 29);
  }

  private void awaitTransport() {
    browser.find("#transport:not([hidden])");
  }

  private void dragTo(double seconds) {
    awaitTransport();
    browser.script(
        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
        browser.find("#position"),
        seconds);
  }

  private List<Long> shownSteps() {
    return browser.all(".run-panel").stream()
        .map(panel -> Long.valueOf(panel.getDomAttribute("data-step")))
        .toList();
  }
}
