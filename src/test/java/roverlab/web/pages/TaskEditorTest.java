package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.task.TaskPreset;

/** A student writes a task of her own in the page, and uses it. */
class TaskEditorTest extends LabInBrowser {
  @Test
  void aPresetIsChangedSavedAndUsedInARunAndAStudy() {
    browser.expectError("status of 400");
    visit("/tasks");
    browser.find(".task-cards .tape");
    browser.lookAtBothSizes("tasks");
    browser.click("#preset-follow-wall .edit");
    browser.click("#add-sensor");
    browser.type("#field-task-sensors-3-name", "floor");
    browser.select("#field-task-sensors-3-kind", "line");
    browser.type("#field-task-sensors-3-ahead", "0.05");
    browser.awaitText("#robot-picture", "floor");

    browser.type("#field-task-reward", "10*metres - flor");
    browser.type("#field-task-actions-0-left", "2");
    browser.awaitText("#field-task-reward-error", "floor");
    assertThat(browser.text("mark")).isEqualTo("flor");
    browser.find("#field-task-actions-0-left-error");
    browser.type("#field-task-actions-0-left", "1");
    browser.type("#field-task-reward", "10*metres -");
    browser.click("[data-inserts=floor]");
    assertThat(browser.all(".field-error")).isEmpty();

    browser.type("#field-task-minutes", "0.5");
    browser.type("#field-task-name", "park");
    browser.click("#save-task");
    assertThat(browser.text("#field-task-name-error")).contains("comes with the lab");
    browser.type("#field-task-name", "<b>床</b> 50/50");
    browser.click("#save-task");
    browser.find("#saved");
    browser.type("#field-task-stepSeconds", "0.25");
    browser.click("#save-task");
    browser.click("#saved");

    browser.click(".run-list .try");
    assertThat(browser.value("#field-task")).isEqualTo("<b>床</b> 50/50");
    browser.lookAtBothSizes("start-custom");
    JsonNode task = server.lab().store().get(screen.start()).setup().task();
    assertThat(task).isEqualTo(server.lab().tasks().read("<b>床</b> 50/50").orElseThrow());
    assertThat(task.path("reward").asText()).isEqualTo("10*metres -floor");
    assertThat(task.path("stepSeconds").asDouble()).isEqualTo(0.25);
    assertThat(task.at("/sensors/3/ahead").asDouble()).isEqualTo(0.05);

    visit("/studies/new");
    browser.select("#field-task", "<b>床</b> 50/50");
    browser.type("#field-task-stepSeconds", "0.1, 0.2");
    browser.awaitText("#estimate-arms", "6");
    browser.type("#field-repeats", "1");
    browser.click("#start-study");
    browser.click("#copy");
    assertThat(browser.value("#field-task-stepSeconds")).isEqualTo("0.1, 0.2");
    assertThat(browser.text("#estimate-arms")).isEqualTo("6");
  }

  @Test
  void obstaclesAndTheTapeAreDraggedOrTyped() {
    visit("/tasks/edit?task=follow-line");
    browser.click("#add-post");
    double metresPerPixel = 2.0 / browser.find("#arena-picture .floor").getRect().width;
    drag("#arena-picture circle.obstacle", 50, -25);
    assertThat(number("obstacles-0-x")).isCloseTo(1 + 50 * metresPerPixel, within(0.02));
    assertThat(number("obstacles-0-y")).isCloseTo(0.75 + 25 * metresPerPixel, within(0.02));
    drag("#arena-picture .resize", 20, 0);
    assertThat(number("obstacles-0-radius")).isCloseTo(0.1 + 20 * metresPerPixel, within(0.02));

    double corner = number("line-0-x");
    drag("#arena-picture circle.handle", 30, 0);
    assertThat(number("line-0-x")).isCloseTo(corner + 30 * metresPerPixel, within(0.02));
    browser.type("#field-task-arena-obstacles-0-x", "0.9");
    browser.find("#arena-picture circle.obstacle[cx='0.9']");
    browser.click("#add-box");
    browser.assertAccessible();
    browser.lookAtBothSizes("task-editor");

    double dragged = number("line-0-x");
    browser.reload();
    browser.click("#try-task");
    browser.find("#start .picture .tape");
    JsonNode arena = server.lab().store().get(screen.start()).setup().task().path("arena");
    assertThat(arena.at("/line/0/x").asDouble()).isEqualTo(dragged);
    assertThat(arena.at("/obstacles/0/x").asDouble()).isEqualTo(0.9);
  }

  @Test
  void aTaskGoesFromTheStartFormToTheEditorAndBackWithNothingLost() {
    visit("/");
    browser.select("#field-task", "among-posts");
    browser.select("#field-learner", "sarsa");
    browser.type("#field-learner-alpha", "0.125");
    browser.click("#edit-task");
    browser.click("#own-walls");
    browser.click("#add-tape");
    browser.dark(true);
    browser.lookAtBothSizes("task-editor-dark");
    browser.click("#remove-tape");
    browser.click("#try-task");
    browser.find("#start .picture svg");
    var setup = server.lab().store().get(screen.start()).setup();
    assertThat(setup.learner().path("alpha").asDouble()).isEqualTo(0.125);
    JsonNode preset = Settings.write(TaskPreset.all().getLast().task());
    assertThat(setup.task().path("sensors").toString())
        .isEqualTo(preset.path("sensors").toString());
    assertThat(setup.task().at("/arena/outline")).hasSize(4);
  }

  @Test
  void aFileIsDownloadedAndOpenedAgainAndABadOneLosesNothing(@TempDir Path folder)
      throws IOException {
    visit("/tasks/edit?task=park");
    browser.type("#field-task-name", "駐車");
    browser.click("#continuous");
    Path file = browser.download("#download-task");
    assertThat(file).hasFileName("駐車.json");
    JsonNode downloaded = Json.parse(file);
    assertThat(downloaded.path("actions").asText()).isEqualTo("wheels");

    visit("/tasks");
    browser.find("#task-file").sendKeys(file.toString());
    browser.await("the file's task", () -> browser.all("#continuous:checked").size() == 1);
    assertThat(Json.parse(browser.download("#download-task"))).isEqualTo(downloaded);

    String text = Files.readString(file);
    open(Files.writeString(folder.resolve("a.json"), text.replace("\"reward\"", "\"rewrd\"")));
    browser.awaitText(".mistakes", "the nearest is reward");
    open(Files.writeString(folder.resolve("b.json"), text, Charset.forName("Shift_JIS")));
    browser.awaitText("#toasts", "not UTF-8");
    assertThat(browser.value("#field-task-name")).isEqualTo("駐車");
    open(Files.writeString(folder.resolve("c.json"), "\uFEFF" + text.replace("abs(", "abz(")));
    browser.awaitText("mark", "abz");
  }

  @Test
  void aRunShowsEachOf64SensorsAndThePolicyOverAnyTwo() {
    String sensors =
        IntStream.range(0, 63)
            .mapToObj(
                i ->
                    "{'name': 's%d', 'kind': 'distance', 'angle': %d, 'levels': %d},"
                        .formatted(i, 5 * i, 2 + i % 4))
            .collect(Collectors.joining());
    String id =
        finished(
            "'learner': 'sarsa', 'task': {'type': 'follow-line', 'minutes': 1, 'reward': 'metres', 'until': '0',"
                + "'sensors': ["
                + sensors
                + "{'name': 'eye', 'kind': 'line', 'ahead': 0.06}]}");
    visit("/runs/" + id);
    screen.awaitStep(300);
    assertThat(browser.all(".notices p")).hasSizeLessThan(4);
    assertThat(browser.all(".scene .range")).hasSize(63);
    assertThat(browser.all(".scene :is(.eye, .tape)")).hasSize(2);
    double reading =
        server
            .owner()
            .get("/api/runs/" + id + "/moments/300")
            .json()
            .at("/step/sensors/s0")
            .asDouble();
    String beam = browser.find(".scene .range").getDomAttribute("d");
    assertThat(Double.parseDouble(beam.substring(beam.indexOf('h') + 1)))
        .isEqualTo(Math.min(reading, 1));

    browser.select("select[name=down]", "s62");
    browser.select("select[name=across]", "s3");
    browser.await("4 by 5 tiles", () -> browser.all(".tile").size() == 20);
    JsonNode policy =
        server.owner().get("/api/runs/" + id + "/moments/300?x=s62&y=s3").json().path("policy");
    assertThat(browser.all(".policy title").get(7).getDomProperty("textContent"))
        .startsWith("ahead " + Math.round(100 * policy.at("/cells/7/chances/0").asDouble()) + "%");
    browser.await("the address to say so", () -> browser.driver().getCurrentUrl().contains("s3"));
    browser.reload();
    browser.await("the same tiles", () -> browser.all(".tile").size() == 20);
    browser.assertAccessible();
    browser.lookAtBothSizes("run-64-sensors");
  }

  private void open(Path file) {
    browser.settle();
    browser.find("#task-file").sendKeys(file.toString());
  }

  private double number(String field) {
    return Double.parseDouble(browser.value("#field-task-arena-" + field));
  }

  private void drag(String selector, int right, int down) {
    browser.script(
        "arguments[0].scrollIntoView({block: 'center'})", browser.find("#arena-picture"));
    browser.await(
        "a drag of " + selector,
        () -> {
          WebElement shape = browser.find(selector);
          new Actions(browser.driver())
              .clickAndHold(shape)
              .moveByOffset(right, down)
              .release()
              .perform();
          return true;
        });
    browser.settle();
  }
}
