package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import roverlab.outside.Script;

/** The pages of what a script made offer only what the lab can do without that script. */
class ScriptPagesTest extends LabInBrowser {
  @Test
  void aRunIsShownLiveAndReplayedWithoutAPolicy() {
    visit("/python");
    browser.awaitText("#install", "pip install");
    browser.lookAtBothSizes("python");

    try (Script script = new Script(server.owner(), "'task': 'wall-avoidance', 'name': 'Mine'")) {
      script.ask("{'type': 'reset', 'seed': 41}");
      visit("/runs/" + script.id);
      for (int n = 1; n <= 130; n++) {
        script.step(n % 9 == 0 ? "2" : "0");
      }
      screen.awaitStep(130);
      assertThat(browser.find(".policy-card").isDisplayed()).isFalse();
      browser.lookAtBothSizes("script-live");
    }
    browser.awaitText("#end-reason", "went away");
    browser.click("#step-back");
    screen.awaitStep(129);
    assertThat(browser.all("#rerun, #continue, #evaluate, #pause")).isEmpty();
    browser.screenshot("script-replay");

    browser.click("#change");
    String builtIn = screen.start();
    assertThat(server.lab().store().get(builtIn).setup().seed()).isEqualTo(41);
  }

  @Test
  void aStudyOfSummariesIsComparedWithBuiltInLearners() {
    String task = "'task': {'type': 'wall-avoidance', 'minutes': 0.1}";
    String plan = "{" + task + ", 'arms': [{'learner': 'sga'}], 'repeats': 3, 'seed': 5}";
    String builtIn =
        server.owner().post("/api/studies", plan.replace('\'', '"')).json().get("id").asText();
    server
        .owner()
        .await("/api/studies/" + builtIn, study -> study.get("status").asText().equals("finished"));
    try (Script script = new Script(server.owner(), task + ", 'count': 3, 'name': 'Always back'")) {
      script.ask("{'type': 'reset', 'seed': 5}");
      while (!script.step("1, 1, 1").at("/truncated/0").asBoolean(true)) {}
      String both = "/api/compare/" + builtIn + "," + script.id;
      assertThat(server.owner().get(both).expect(409).detail()).contains("once it has ended");
      script.ask("{'type': 'close'}");
      assertThat(server.owner().get(both).json().at("/arms/1/difference/paired").asBoolean())
          .isTrue();
      assertThat(server.owner().get(both + "/tables/runs.csv").expect(200).text().lines())
          .hasSize(7);

      visit("/studies");
      assertThat(browser.find("#compare-studies").isDisplayed()).isFalse();
      browser.click("[value='" + builtIn + "']");
      browser.click("[value='" + script.id + "']");
      browser.lookAtBothSizes("studies-ticked");
      browser.click("#compare-studies button");
      browser.awaitText("table", "Always back");
      browser.awaitText("table", "sga");
      browser.screenshot("studies-compared");
      browser.click(".page-head .button");
      browser.awaitText(".study-list", "Always back");
    }
  }

  @Test
  void aStudyOffersNoMoreRunsAndShowsWheelSpeeds() {
    String task =
        "'task': {'type': 'custom', 'minutes': 0.2, 'sensors': [{'name': 'front', 'kind': 'distance'}], 'actions': 'wheels', 'reward': 'metres'}";
    try (Script script =
        new Script(server.owner(), task + ", 'count': 2, 'autoreset': 'same-step'")) {
      script.ask("{'type': 'reset'}");
      for (int n = 0; n < 70; n++) {
        script.step("[1, 0.5], [0.2, 1]");
      }
      script.ask("{'type': 'close'}");
      visit("/studies/" + script.id);
      browser.awaitText("#scripted", "run the script again");
      assertThat(browser.all("#resume, #add-repeats, #copy")).isEmpty();
      browser.lookAtBothSizes("script-study");
      visit("/studies/" + script.id + "/arm");
      browser.awaitText("table.runs", "#4");
      assertThat(browser.all("table.runs button")).isEmpty();
    }
    try (Script script = new Script(server.owner(), task)) {
      script.ask("{'type': 'reset'}");
      while (!script.step("[1, 0.75]").at("/truncated/0").asBoolean(true)) {}
      visit("/runs/" + script.id);
      browser.awaitText("[data-shows=action]", "0.75");
      browser.lookAtBothSizes("script-wheels");
    }
  }
}
