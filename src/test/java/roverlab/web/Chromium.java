package roverlab.web;

import java.time.Duration;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The one browser that all tests share, started on first use. */
public final class Chromium {
  /** Held, because the logging system forgets the level of a logger that nothing refers to. */
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  private static ChromeDriver driver;

  private Chromium() {}

  public static synchronized ChromeDriver shared() {
    if (driver == null) {
      SELENIUM_LOG.setLevel(Level.SEVERE);
      driver = start();
      Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
    }
    return driver;
  }

  private static ChromeDriver start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Programs.find("chromium"))
            .addArguments(
                "--headless=new",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-dev-shm-usage",
                "--disable-gpu",
                "--hide-scrollbars",
                "--no-proxy-server",
                "--accept-lang=en");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setAcceptInsecureCerts(true);
    options.setScriptTimeout(Duration.ofMinutes(2));
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Programs.find("chromedriver"))
            .withTimeout(Duration.ofMinutes(1))
            .build(),
        options);
  }
}
