package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;

/** What a page costs on the wire, by the browser's own count. */
class FirstVisitTest {
  private static TestServer server;

  @RegisterExtension final Browser browser = new Browser();

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private long bytesOf(String addresses) {
    browser.await(
        "the charts",
        () ->
            browser
                .script("return Object.keys(window.Chart?.instances ?? {}).length > 1")
                .equals(true));
    String sum =
        "return performance.getEntries().filter(e => e.name.includes(arguments[0])).reduce((n, e) => n + (e.transferSize ?? 0), 0)";
    return ((Number) browser.script(sum, addresses)).longValue();
  }

  @Test
  void aRunsPageWithItsChartsIsUnder270KilobytesAndThenCached() {
    String page = SampleRuns.finished(server.owner(), 30).substring("/api".length());
    browser.driver().executeCdpCommand("Network.clearBrowserCache", Map.of());
    browser.open(server.link(Role.OWNER, page));
    assertThat(bytesOf("/")).isBetween(70_000L, 270_000L);

    browser.open(server.url(page + "?again"));
    assertThat(bytesOf(".js") + bytesOf(".css")).isZero();
  }
}
