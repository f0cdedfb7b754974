package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;
import roverlab.robot.SystemClock;

/** Walks the route table, so that a new page is checked without anyone remembering to. */
class EveryPageTest {
  @RegisterExtension final Browser browser = new Browser();

  @Test
  void eachPassesAxeInBothThemesAndFitsAPhoneInBothLanguages(@TempDir Path data) {
    browser.expectError("/no-such-page");
    try (TestServer server = TestServer.start(data)) {
      server.lab().robot().connection().simulate(new SystemClock());
      List<String> pages = SamplePages.of(server);
      assertThat(pages).contains("/", "/runs", "/robot", "/class");
      pages.add("/no-such-page");
      browser.open(server.link(Role.OWNER, "/"));
      SoftAssertions.assertSoftly(
          all ->
              pages.forEach(
                  page -> check(all, server.url(page + (page.contains("?") ? "&" : "?")))));
      browser.open("about:blank");
    }
  }

  @Test
  void theChecksFailOnABadPage() {
    browser.open("data:text/html,<html lang=en><title>Bad</title><input style='width:2000px'>");
    assertThatThrownBy(browser::assertAccessible).hasMessageContaining("label");
    assertThatThrownBy(browser::assertNoSidewaysScroll).hasMessageContaining("too wide");
  }

  private void check(SoftAssertions all, String address) {
    show(address + "lang=en", false);
    all.check(browser::assertAccessible);
    browser.phone();
    all.check(browser::assertNoSidewaysScroll);
    show(address + "lang=ja", true);
    all.check(browser::assertAccessible);
    all.check(browser::assertNoSidewaysScroll);
    browser.laptop();
  }

  private void show(String address, boolean dark) {
    browser.dark(dark);
    browser.open(address);
    browser.await("its figures", () -> browser.all(EveryBrowserTest.UNDRAWN).isEmpty());
    browser.script("for (const fold of document.querySelectorAll('details')) fold.open = true");
  }
}
