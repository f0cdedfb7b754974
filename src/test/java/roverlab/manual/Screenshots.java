package roverlab.manual;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.OutputType;
import roverlab.people.Role;
import roverlab.web.Browser;
import roverlab.web.TestServer;
import roverlab.web.start.StartPreset;

/** Retakes the manual's pictures. Its name keeps it out of the usual tests. */
class Screenshots {
  @RegisterExtension final Browser browser = new Browser();

  @ParameterizedTest
  @CsvSource({"en, screenshot, Learn to avoid walls", "ja, screenshot-ja, 壁の回避を学習する"})
  void theFirstRun(String language, String picture, String name, @TempDir Path data)
      throws IOException {
    try (TestServer server = TestServer.start(data)) {
      String request =
          StartPreset.ALL
              .getFirst()
              .request()
              .replace(
                  "\"speed\": 60", "\"speed\": \"max\", \"seed\": 1, \"name\": \"" + name + '"');
      String run =
          "/runs/"
              + server.owner().post("/api/runs", request).expect(201).json().get("id").asText();
      server.owner().await("/api" + run, now -> now.hasNonNull("endReason"));
      browser.resize(1280, 1470);
      browser.open(server.link(Role.OWNER, run + "?lang=" + language));
      browser.find("figure canvas");
      browser.screenshot(picture);
      Files.copy(
          browser.driver().getScreenshotAs(OutputType.FILE).toPath(),
          Path.of("docs/images", picture + ".png"),
          REPLACE_EXISTING);
      browser.open("about:blank");
    }
  }
}
