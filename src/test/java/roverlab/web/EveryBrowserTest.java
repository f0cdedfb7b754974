package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;
import roverlab.people.Role;
import roverlab.robot.SystemClock;

/**
 * Every page comes alive, in both languages, in Firefox and WebKit. {@link EveryPageTest} has
 * Chromium.
 */
class EveryBrowserTest {
  /** Importing a module again gives the error that it first threw, if it threw one. */
  private static final String MODULE_ERRORS =
      """
      const modules = [...document.querySelectorAll("script[type=module]")];
      Promise.allSettled(modules.map(({src}) => import(src))).then((results) =>
        arguments[0](results.flatMap(({reason}) => reason ? [String(reason)] : [])));
      """;

  /** What the scripts fill in or take away once they have run. */
  static final String UNDRAWN =
      "[data-figure], .binned:empty, .recent:empty, .run-panel:not([data-step]), .picture:empty,"
          + " #arena-picture:empty, #toasts > *";

  private static TestServer server;
  private static List<String> pages;

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
    server.lab().robot().connection().simulate(new SystemClock());
    pages = SamplePages.of(server);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @ParameterizedTest
  @EnumSource
  void in(OtherBrowser.Engine engine, @TempDir Path home) throws IOException {
    try (OtherBrowser browser = new OtherBrowser(home)) {
      RemoteWebDriver driver = browser.start(engine);
      try {
        walk(driver);
      } finally {
        Path picture =
            Files.createDirectories(Path.of("target", "screenshots")).resolve(engine + ".png");
        Files.write(picture, driver.getScreenshotAs(OutputType.BYTES));
      }
    }
  }

  private static void walk(RemoteWebDriver driver) {
    driver.get(server.link(Role.OWNER, "/"));
    for (String language : List.of("en", "ja")) {
      // The choice is kept in a cookie.
      driver.get(server.url("/?lang=" + language));
      for (String page : pages) {
        driver.get(server.url(page));
        assertThat((List<?>) driver.executeAsyncScript(MODULE_ERRORS))
            .as("%s in %s", page, language)
            .isEmpty();
        await(
            driver,
            page + " in " + language + " to be drawn",
            "!document.querySelector('" + UNDRAWN + "')");
        assertThat(driver.executeScript("return document.documentElement.lang"))
            .isEqualTo(language);
      }
    }
    goBackToAChangedForm(driver);
  }

  /** Each engine has its own way of restoring a form. */
  private static void goBackToAChangedForm(RemoteWebDriver driver) {
    String shown =
        "!document.querySelector('form[aria-busy]') && document.querySelector('#field-learner-maxSeconds')"
            + " && document.querySelector('#field-learner').value === 'smdp-sga'";
    driver.get(server.url("/"));
    new Select(driver.findElement(By.id("field-learner"))).selectByValue("smdp-sga");
    await(driver, "the learner's fields", shown);
    driver.get(server.url("/runs"));
    driver.navigate().back();
    await(driver, "the learner's fields after Back", shown);
    driver.get(server.url("/tasks/edit?task=among-posts"));
  }

  private static void await(RemoteWebDriver driver, String what, String condition) {
    new WebDriverWait(driver, Client.PATIENCE, Duration.ofMillis(50))
        .ignoring(WebDriverException.class)
        .withMessage(what)
        .until(_ -> (Boolean) driver.executeScript("return Boolean(" + condition + ")"));
  }
}
