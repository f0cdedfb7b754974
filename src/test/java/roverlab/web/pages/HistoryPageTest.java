package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import roverlab.language.Language;
import roverlab.people.Role;
import roverlab.store.RunRecord;
import roverlab.web.Client;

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
    browser.await("one match", () -> browser.all(".pick").size() == 1);
    assertThat(browser.text(".what a")).isEqualTo("Carpet & <i>tiles</i>");
  }

  @Test
  void theHistoryIsFilteredAndTicksOutlastThat() {
    String sga = finished(SHORT);
    String parked = finished("'task': {'type': 'park', 'minutes': 0.1}, 'learner': 'sarsa'");
    String akis =
        server
            .as(Role.OPERATOR, "Aki")
            .post(
                "/api/runs",
                "{\"task\": \"wall-avoidance\", \"learner\": \"random\", \"seed\": 987654}")
            .json()
            .path("id")
            .asText();
    String plan =
        "{\"task\": {\"type\": \"reach-wall\", \"episodes\": 1}, \"repeats\": 1, \"arms\": [{\"learner\": \"importance\"}]}";
    String study = server.owner().post("/api/studies", plan).json().path("id").asText();
    server
        .owner()
        .await("/api/studies/" + study, it -> it.path("status").asText().equals("finished"));
    String ofStudy = found("").getFirst();

    assertThat(found("person=aki")).containsExactly(akis);
    assertThat(found("person=me&study=none")).containsExactly(parked, sga);
    assertThat(found("task=park")).isEqualTo(found("task=custom")).containsExactly(parked);
    assertThat(found("learner=sga")).containsExactly(sga);
    assertThat(found("status=running")).isEqualTo(found("q=987654")).containsExactly(akis);
    assertThat(found("study=any")).isEqualTo(found("study=" + study)).containsExactly(ofStudy);
    for (String label : List.of("Park", "Running", "Reach the wall")) {
      assertThat(found("q=" + Client.encode(Language.JAPANESE.translate(label))))
          .as(label)
          .hasSize(1);
    }
    assertThat(server.owner().get("/api/runs?status=over").expect(400).detail())
        .contains("finished");

    visit("/runs");
    browser.click("input[value='" + sga + "']");
    browser.select("select[name=study]", "none");
    browser.select("select[name=task]", "park");
    browser.await("one run", () -> browser.all(".pick").size() == 1);
    browser.click("input[value='" + parked + "']");
    assertThat(browser.text("#selected-count")).isEqualTo("2 selected, 1 of them not in this list");
    browser.lookAtBothSizes("history");
    browser.click("#side-by-side");
    assertThat(browser.texts(".which"))
        .anyMatch(text -> text.contains("type=sga") && text.contains(sga));
    browser.find("#transport:not([hidden])");
    browser.lookAtBothSizes("side-by-side");
    browser.back();
    assertThat(browser.value("select[name=task]")).isEqualTo("park");
    assertThat(browser.text("#selected-count")).startsWith("2 selected");
  }

  @Test
  void aDeletedSourceRunIsNamedButNotLinked() {
    String source = finished(SHORT);
    String heir = finished(SHORT + ", 'from': '" + source + "'");
    visit("/runs/" + heir);
    browser.find("a[href='/runs/" + source + "']");
    server.owner().delete("/api/runs/" + source).expect(204);
    browser.reload();
    assertThat(browser.text("#run-head")).contains(source + ", which is no longer here");
    assertThat(browser.all("a[href='/runs/" + source + "']")).isEmpty();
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

  private List<String> found(String query) {
    return server
        .owner()
        .get("/api/runs?" + query)
        .expect(200)
        .json()
        .path("runs")
        .valueStream()
        .map(run -> run.path("id").asText())
        .toList();
  }

  private RunRecord stored(String id) {
    return server.lab().store().get(id);
  }
}
