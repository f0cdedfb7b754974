package roverlab.web.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.language.Language;
import roverlab.people.Role;
import roverlab.robot.SystemClock;
import roverlab.web.Browser;
import roverlab.web.SamplePages;
import roverlab.web.TestServer;

/** What someone with a Japanese browser reads. */
class JapanesePagesTest {
  private static final Pattern WORD = Pattern.compile("\\b[A-Za-z][a-z]{2,}\\b");

  /** Addresses, paths and ids, which may hold any letters. */
  private static final Pattern GENERATED = Pattern.compile("(http|/)\\S+|\\d{6}-\\p{XDigit}+");

  /** From the names of kits, and of the settings that label an arm or a refusal. */
  private static final String NAMES = "module sga alpha gamma task minutes type importance docs";

  /** Names in the sample tasks and in formulas, which are typed as they stand in any language. */
  private static final String IDENTIFIERS =
      "front back left right centre ahead veer hard heading seconds metres max min not sqrt";

  private static final String SHOWN =
      """
      const texts = [document.title];
      for (const element of document.querySelectorAll("body, body :not(textarea, code, [lang=en])")) {
        for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
        for (const {name, value} of element.attributes) {
          if (/^(aria-(label|valuetext)|alt|title|hx-confirm)$/.test(name)) texts.push(value);
        }
      }
      for (const {data, config} of Object.values(window.Chart?.instances ?? {})) {
        texts.push(...data.datasets.map(line => line.label), ...(data.labels ?? []));
        texts.push(...Object.values(config.options.scales).map(axis => axis.title?.text));
      }
      return texts.flat().map(text => String(text ?? "").trim());
      """;

  @RegisterExtension final Browser browser = new Browser();
  private final Set<String> leftovers = new TreeSet<>();
  private final Set<String> accepted =
      words(NAMES + " " + IDENTIFIERS + " " + String.join(" ", CatalogueTest.japanese().values()))
          .collect(Collectors.toSet());
  private TestServer server;

  @BeforeEach
  void serve(@TempDir Path data) {
    server = TestServer.start(data);
    Object agent = browser.script("return navigator.userAgent");
    pretendToBe(Map.of("userAgent", agent, "acceptLanguage", "ja-JP,ja,en"));
  }

  @AfterEach
  void close() {
    browser.open("about:blank");
    pretendToBe(Map.of("userAgent", ""));
    server.close();
  }

  @Test
  void noPageShowsEnglish() {
    browser.expectError("status of 40");
    read("/");
    browser.open(server.link(Role.OWNER, "/"));
    read("/robot");
    server.lab().robot().connection().simulate(new SystemClock());
    server.token(Role.OPERATOR, "佐藤");
    server.owner().post("/api/robot/arm").expect(200);
    String settings = "{'task': 'wall-avoidance', 'learner': 'auto', 'on': 'robot'}";
    var onRobot = server.owner().post("/api/runs", settings.replace('\'', '"')).expect(201).json();
    read("/runs/" + onRobot.path("id").asText());
    server.owner().post("/api/robot/stop");
    for (String page : SamplePages.of(server)) {
      read(page);
    }
    read("/runs/" + onRobot.path("id").asText());
    read("/no-such-page");
    assertThat(leftovers).isEmpty();
  }

  @Test
  void formsAndUploadsAreRefusedInJapanese(@TempDir Path folder) throws IOException {
    browser.expectError("status of 4");
    browser.open(server.link(Role.OWNER, "/"));
    browser.type("[name='task.minutes']", "０");
    browser.click("#start-button");
    browser.awaitText(".field-error", "以下の数値にしてください");
    readShown();

    browser.open(server.url("/importance"));
    Path table = Files.writeString(folder.resolve("表.csv"), "距離,報酬\n1,2\n2,4\n3,7\n4,8\n");
    browser.find("#table-file").sendKeys(table.toString());
    browser.type("#reward", "得点");
    browser.click("#measure");
    browser.awaitText("#refusal", "得点 という列はありません。");
    browser.type("#reward", "報酬");
    browser.click("#measure");
    browser.find("#result canvas");
    readShown();
    assertThat(leftovers).isEmpty();
  }

  @Test
  void theSwitchOutweighsTheBrowserAndIsRemembered() {
    browser.open(server.link(Role.OWNER, "/runs"));
    browser.awaitText("main", "実験はまだありません");
    browser.click("a.language");
    browser.awaitText("main", "No runs yet");
    read("/");
    assertThat(leftovers).anyMatch(found -> found.startsWith("Start run"));
    assertThat(loaded("name")).noneMatch(address -> address.toString().contains("/i18n/"));
    browser.click("a.language");
    browser.awaitText("#start-button", "実験を開始");
  }

  @Test
  void theFirstPageIsLight() {
    browser.driver().executeCdpCommand("Network.clearBrowserCache", Map.of());
    browser.open(server.link(Role.OWNER, "/"));
    browser.await("the catalogue", () -> loaded("name").toString().contains("/i18n/ja.js"));
    long bytes = loaded("transferSize").stream().mapToLong(size -> (Long) size).sum();

    assertThat(bytes).isBetween(50_000L, 270_000L);
  }

  private void pretendToBe(Map<String, Object> agent) {
    browser.driver().executeCdpCommand("Emulation.setUserAgentOverride", agent);
  }

  /** One property of everything that the page has fetched, itself included. */
  private List<?> loaded(String property) {
    return (List<?>)
        browser.script(
            "return performance.getEntries().filter(it => 'transferSize' in it).map(it => it[arguments[0]])",
            property);
  }

  private void read(String page) {
    browser.open(server.url(page));
    readShown();
  }

  /** English is a whole key of the catalogue, or a word that none of its translations has. */
  private void readShown() {
    browser.await(
        "its figures", () -> browser.all("[data-figure], .binned:empty, .recent:empty").isEmpty());
    Object page = browser.script("return location.pathname");
    for (Object shown : (List<?>) browser.script(SHOWN)) {
      String text = shown.toString();
      boolean identifier = List.of(IDENTIFIERS.split(" ")).contains(text);
      if ((!identifier && !Language.JAPANESE.translate(text).equals(text))
          || !words(text).allMatch(accepted::contains)) {
        leftovers.add(text + " (on " + page + ")");
      }
    }
  }

  private static Stream<String> words(String text) {
    return WORD.matcher(GENERATED.matcher(text).replaceAll(" ")).results().map(MatchResult::group);
  }
}
