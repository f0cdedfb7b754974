package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * A visitor in real Chromium: {@code @RegisterExtension final Browser browser = new Browser()}.
 * Each test starts signed out on a light laptop screen, and fails if the console shows an error.
 * Selectors are CSS, and everything waits for its element.
 */
public final class Browser
    implements BeforeEachCallback, AfterTestExecutionCallback, AfterEachCallback {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 60));
  private static final Path SCREENSHOTS = Path.of("target", "screenshots");
  private static final String AXE = "/META-INF/resources/webjars/axe-core/4.6.3/axe.min.js";

  private final List<String> expectedErrors = new ArrayList<>();
  private int width;
  private int height;

  @Override
  public void beforeEach(ExtensionContext context) {
    expectedErrors.clear();
    // Every page polls this, and a poll can meet a test's server as it closes.
    expectError("/health-strip - Failed to load resource: net::");
    expectError("/api/me - Failed to load resource: net::");
    expectError("/presence' failed");
    expectError("\"htmx:sendError\"");
    expectError("\"htmx:afterRequest\"");
    driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
    consoleErrors();
    laptop();
    dark(false);
  }

  @Override
  public void afterTestExecution(ExtensionContext context) {
    if (context.getExecutionException().isPresent()) {
      screenshot("failed-" + context.getRequiredTestMethod().getName());
    }
  }

  @Override
  public void afterEach(ExtensionContext context) {
    List<String> errors = consoleErrors();
    driver().get("about:blank");
    assertThat(errors).as("errors in the browser's console").isEmpty();
  }

  public ChromeDriver driver() {
    return Chromium.shared();
  }

  /** Lets this test cause console errors that contain the text, such as "status of 400". */
  public void expectError(String text) {
    expectedErrors.add(text);
  }

  public void open(Object address) {
    driver().get(address.toString());
  }

  public void back() {
    driver().navigate().back();
    settle();
  }

  public void reload() {
    driver().navigate().refresh();
    settle();
  }

  public void laptop() {
    resize(1280, 800);
  }

  public void phone() {
    resize(360, 740);
  }

  public void resize(int width, int height) {
    this.width = width;
    this.height = height;
    driver()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  public void dark(boolean dark) {
    var scheme = Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
    driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme)));
  }

  public void await(String what, BooleanSupplier condition) {
    new WebDriverWait(driver(), PATIENCE, Duration.ofMillis(50))
        .ignoring(StaleElementReferenceException.class, ElementNotInteractableException.class)
        .withMessage(what)
        .until(driver -> condition.getAsBoolean());
  }

  public void awaitText(String selector, String text) {
    await(
        selector + " to show " + text,
        () -> all(selector).stream().anyMatch(found -> found.getText().contains(text)));
  }

  /** Those there now, without waiting. */
  public List<WebElement> all(String selector) {
    return driver().findElements(By.cssSelector(selector));
  }

  public WebElement find(String selector) {
    await(selector, () -> !all(selector).isEmpty());
    return driver().findElement(By.cssSelector(selector));
  }

  public String text(String selector) {
    return find(selector).getText();
  }

  /** Waits for the first, since a click may return before the next page has come. */
  public List<String> texts(String selector) {
    find(selector);
    return all(selector).stream().map(WebElement::getText).toList();
  }

  public String value(String selector) {
    return find(selector).getDomProperty("value");
  }

  public void click(String selector) {
    await(
        "a click on " + selector,
        () -> {
          WebElement target = driver().findElement(By.cssSelector(selector));
          script("arguments[0].scrollIntoView({block: 'center'})", target);
          if ("true".equals(target.getDomAttribute("aria-disabled"))) {
            return false;
          }
          target.click();
          return true;
        });
    settle();
  }

  /** Replaces what the field holds. */
  public void type(String selector, CharSequence... keys) {
    await("the form to open", () -> all("form[inert]").isEmpty());
    WebElement field = find(selector);
    field.clear();
    field.sendKeys(keys);
  }

  public void select(String selector, String value) {
    new Select(find(selector)).selectByValue(value);
    settle();
  }

  public Object script(String script, Object... arguments) {
    return driver().executeScript(script, arguments);
  }

  /** Clicks a link and gives the file that the browser saved. */
  public Path download(String selector) throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "download").toAbsolutePath();
    driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", folder.toString()));
    click(selector);
    await("a download from " + selector, () -> !saved(folder).isEmpty());
    return saved(folder).getFirst();
  }

  /** Saves the whole page as {@code target/screenshots/NAME.png}. */
  public Path screenshot(String name) {
    int screenHeight = height;
    resize(width, ((Number) script("return document.documentElement.scrollHeight")).intValue());
    awaitPaint();
    byte[] image = driver().getScreenshotAs(OutputType.BYTES);
    resize(width, screenHeight);
    try {
      return Files.write(Files.createDirectories(SCREENSHOTS).resolve(name + ".png"), image);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fails if axe-core finds anything serious or critical in the page as it stands. */
  public void assertAccessible() {
    try (InputStream axe = Browser.class.getResourceAsStream(AXE)) {
      if (script("return window.axe?.version") == null) {
        script(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Object violations =
        script(
            """
            return axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) => violations
              .filter(({impact}) => impact === "serious" || impact === "critical")
              .flatMap(({id, nodes}) => nodes.map(n => `${id}: ${n.html} ${n.failureSummary}`)));
            """);
    assertThat((List<?>) violations).as("axe-core on " + driver().getCurrentUrl()).isEmpty();
  }

  /** Saves the page as a laptop and a phone show it, and fails if it is too wide for the phone. */
  public void lookAtBothSizes(String name) {
    screenshot(name);
    phone();
    assertNoSidewaysScroll();
    screenshot(name + "-phone");
    laptop();
  }

  public void assertNoSidewaysScroll() {
    awaitPaint();
    Object excess =
        script("const page = document.documentElement; return page.scrollWidth - page.clientWidth");
    assertThat(excess).as("pixels too wide on " + driver().getCurrentUrl()).isEqualTo(0L);
  }

  /** Waits until forms and htmx have finished any request and redraw. */
  public void settle() {
    await(
        "the page to settle",
        () ->
            all(".htmx-request, .htmx-swapping, .htmx-settling, .htmx-added, form[aria-busy]")
                .isEmpty());
  }

  private void awaitPaint() {
    driver()
        .executeAsyncScript(
            "const [done] = arguments, next = requestAnimationFrame;"
                + "next(() => next(() => next(() => done())))");
  }

  private List<String> consoleErrors() {
    return driver().manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> expectedErrors.stream().noneMatch(message::contains))
        .toList();
  }

  private static List<Path> saved(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> all = files.toList();
      boolean unfinished =
          all.stream()
              .map(file -> file.getFileName().toString())
              .anyMatch(name -> name.endsWith(".crdownload") || name.startsWith("."));
      return unfinished ? List.of() : all;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
