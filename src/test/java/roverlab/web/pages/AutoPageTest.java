package roverlab.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AutoPageTest extends LabInBrowser {
  @Test
  void aRunOfAutoNamesItsMethodAndShowsItsImportanceLive() {
    visit("/");
    browser.select("#field-task", "follow-wall");
    browser.settle();
    browser.select("#field-learner", "auto");
    browser.settle();
    screen.start();
    screen.awaitGrowth("importance");
    assertThat(browser.text("main"))
        .contains("Method: Kernel Q-iteration", "Importance (to decisions");
    browser.screenshot("auto-run");
    browser.click("#stop");
    browser.awaitText(".status.badge", "Stopped");
  }
}
