package roverlab.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import roverlab.cli.Main;
import roverlab.manual.Page.Block;
import roverlab.people.Role;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.web.Client;
import roverlab.web.TestServer;

/** Follows the manual. docs/architecture.md says what each kind of code block means. */
@Timeout(300)
class ManualTest {
  /** By page and language, the tests that need more than a shell. */
  private static final Map<String, String> RUN_ELSEWHERE =
      Map.of(
          "docs/api.md bash", "java/roverlab/web/ApiExamplesTest.java",
          "docs/api.md python", "java/roverlab/web/ApiExamplesTest.java",
          "docs/python.md python", "python/test_examples.py",
          "docs/add-a-learner.md java", "java/roverlab/RecipesTest.java",
          "docs/add-a-learner.md sh", "java/roverlab/RecipesTest.java",
          "docs/add-a-task.md java", "java/roverlab/RecipesTest.java",
          "docs/add-a-task.md sh", "java/roverlab/RecipesTest.java");

  private static TestServer server;

  @TempDir Path desk;

  @BeforeAll
  static void startLab(@TempDir Path home) {
    server = TestServer.start(home.resolve("roverlab"));
  }

  @AfterAll
  static void stopLab() {
    server.close();
  }

  static Stream<Page> pagesWithCode() throws IOException {
    return Page.all().stream().filter(page -> !page.isTranslation() && !page.blocks().isEmpty());
  }

  @ParameterizedTest
  @MethodSource("pagesWithCode")
  void eachCodeBlockWorks(Page page) throws Exception {
    follow(page);
  }

  @Test
  void aWrongOrUnknownBlockFails() {
    for (String wrong :
        List.of(
            "ruby\nputs 1",
            "\n./roverlab --version",
            "python\nprint(1)",
            "sh\n./roverlab serve --no-such-option",
            "sh\nsrc/bench/run no-such-part\ntrue",
            "sh pi\nsudo reboot",
            "json\n{\"type\": \"follow-wall\", \"reward\": \"meters\"}",
            "text output\nNever printed")) {
      Page page = new Page(Path.of("docs/new.md"), "```" + wrong + "\n```\n");
      assertThatThrownBy(() -> follow(page), wrong).isInstanceOf(AssertionError.class);
    }
  }

  private void follow(Page page) throws Exception {
    StringBuilder commands = new StringBuilder();
    List<Block> outputs = new ArrayList<>();
    for (Block block : page.blocks()) {
      String elsewhere = RUN_ELSEWHERE.get(page + " " + block.language());
      if (elsewhere != null) {
        assertThat(Path.of("src/test", elsewhere))
            .content()
            .contains(page.file().getFileName().toString());
      } else if (block.mark().equals("output")) {
        outputs.add(block);
      } else if (block.mark().equals("pi")) {
        assertThat(followedInTheGuest()).as("the blocks that PackageIT runs").contains(block);
      } else if (block.language().equals("sh")) {
        commands.append(block.code());
      } else if (block.language().equals("json")) {
        giveToTheLab(block.code());
        if (!block.mark().isEmpty()) {
          commands.append("cat >%s <<'END'\n%sEND\n".formatted(block.mark(), block.code()));
        }
      } else {
        fail("No test runs this block of %s:%n%s", page, block.code());
      }
    }
    String printed = new Reader(server, desk).type(commands.toString());
    for (Block output : outputs) {
      assertThat(printed)
          .contains(
              output.language().equals("json")
                  ? keys(Json.parse(output.code())).toList()
                  : output.code().lines().toList());
    }
  }

  private static Stream<String> keys(JsonNode json) {
    return Stream.concat(
        json.propertyStream().map(each -> '"' + each.getKey() + '"'),
        json.valueStream().flatMap(ManualTest::keys));
  }

  private static List<Block> followedInTheGuest() {
    return Page.at("src/test/java/roverlab/guest/PackageIT.java")
        .find("follow\\(\"(.*?)\"")
        .stream()
        .map(Page.at("docs/install.md")::blockWith)
        .toList();
  }

  /** A page may have revoked the last token. */
  private static Client owner() {
    return server.stranger().bearing(server.token(Role.OWNER, ""));
  }

  private static void giveToTheLab(String json) {
    JsonNode settings = Json.parse(json);
    if (settings.has("motors")) {
      Settings.read(Wiring.class, settings);
    } else if (settings.has("brief")) {
      owner().post("/api/assignments", json).expect(201);
    } else if (settings.has("arms")) {
      owner().post("/api/studies/estimate", json).expect(200);
    } else {
      finish(json);
    }
  }

  private static void finish(String task) {
    String request =
        "{\"task\": %s, \"learner\": \"q-learning\", \"speed\": \"max\"}".formatted(task);
    String id = owner().post("/api/runs", request).expect(201).json().get("id").asText();
    JsonNode run = owner().await("/api/runs/" + id, now -> now.hasNonNull("endReason"));
    assertThat(run.get("status").asText()).isEqualTo("finished");
  }

  @Test
  void noCodeHidesOutsideAFencedBlock() throws IOException {
    for (Page page : Page.all()) {
      assertThat(page.find("(?m)(```.*|~~~.*|^\n {4,}\\S.*)")).as("%s", page).isEmpty();
    }
  }

  @Test
  void eachCommandInASentenceHasThoseOptions() throws Exception {
    StringBuilder scripts = new StringBuilder();
    for (Page page : Page.all()) {
      for (String command : page.find("`(?:sudo |\\./|java -jar )?roverlab(?:\\.jar)? ([^`]*)`")) {
        CommandLine parser = Main.parser(command.split(" ", -1));
        String name = command.replaceFirst(" .*", "");
        CommandLine named = name.startsWith("-") ? parser : parser.getSubcommands().get(name);
        assertThat(named).as("%s in %s", command, page).isNotNull();
        assertThat(named.getCommandSpec().optionsMap().keySet())
            .as("%s in %s", command, page)
            .containsAll(
                Stream.of(command.split(" ", -1)).filter(word -> word.startsWith("-")).toList());
      }
      page.find("`((?:src/bench/(?:run|compare)|\\./run-tests)(?: [^`]*)?)`")
          .forEach(command -> scripts.append(command).append('\n'));
    }
    new Reader(server, desk).type(scripts.toString());
  }

  @Test
  void eachLinkAndPathLeadsSomewhereAndTheReadmeLeadsToEachPage() throws IOException {
    SoftAssertions all = new SoftAssertions();
    Set<Path> linked = new HashSet<>();
    for (Page page : Page.all()) {
      for (String link : page.find("]\\((?!https?:)([^)]*)\\)")) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
        all.assertThat(target).as("%s in %s", link, page).exists();
        if (parts.length > 1 && Files.exists(target)) {
          all.assertThat(Page.at(target.toString()).anchors())
              .as("%s in %s", link, page)
              .contains(parts[1]);
        }
        if (page.file().toString().matches(".*(README|assignments).*")) {
          linked.add(target.normalize());
        }
      }
      for (String path : page.find("(?<!Save this as )`((?:src|deploy|web)/[\\w./-]*)`")) {
        all.assertThat(Path.of(path)).as("%s", page).exists();
      }
    }
    all.assertThat(linked).containsAll(Page.all().stream().map(Page::file).toList());
    all.assertAll();
  }

  @Test
  void eachTranslationHasTheSectionsAndTheCodeOfItsOriginal() throws IOException {
    for (Page japanese : Page.all().stream().filter(Page::isTranslation).toList()) {
      Page english =
          Page.at(japanese.toString().replace(".ja.", ".").replace("docs/README", "README"));
      assertThat(japanese.anchors()).as("%s", japanese).hasSameSizeAs(english.anchors());
      assertThat(bareCode(japanese)).as("%s", japanese).isEqualTo(bareCode(english));
    }
  }

  private static List<String> bareCode(Page page) {
    return page.blocks().stream().map(block -> block.code().replaceAll(" +# .*", "")).toList();
  }
}
