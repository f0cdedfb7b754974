package roverlab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.cli.LabProcess;
import roverlab.cli.Main;
import roverlab.cli.Ran;
import roverlab.manual.Page;
import roverlab.web.Client;

/** Does what docs/add-a-learner.md and docs/add-a-task.md say, and nothing more. */
class RecipesTest {
  @TempDir Path scratch;

  private static String quoted(String page, String pattern) {
    return Pattern.compile(pattern, Pattern.DOTALL)
        .matcher(page)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private ProcessBuilder withTheAddition(String... arguments) {
    ProcessBuilder builder = LabProcess.java(Main.class, arguments);
    int classPath = builder.command().indexOf("-cp") + 1;
    builder
        .command()
        .set(
            classPath,
            scratch.resolve("classes") + File.pathSeparator + builder.command().get(classPath));
    return builder;
  }

  @ParameterizedTest
  @CsvSource({
    "add-a-learner, Softmax, learn/LearnerSettings, Higher explores more., -6000",
    "add-a-task, Patrol, task/TaskSettings, How near a wall counts as reaching it., 20"
  })
  void oneFileAndOneLinePutItInFormsPlansAndTheSchema(
      String recipe, String name, String family, String help, double betterThanChance)
      throws IOException, InterruptedException {
    Page guide = Page.at("docs/" + recipe + ".md");
    String page = guide.text();
    Path listing = Path.of("src/main/java/roverlab", family + ".java");
    String list = Files.readString(listing);
    String type = '"' + name.toLowerCase(Locale.ROOT) + '"';
    Path added = Files.writeString(scratch.resolve(name + ".java"), guide.code("java"));
    Path registered =
        Files.writeString(
            scratch.resolve(listing.getFileName()),
            list.replace("@OneOf({", "@OneOf({" + quoted(page, "Add `(.*?)`")));
    int compiled =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                scratch.resolve("classes").toString(),
                added.toString(),
                registered.toString());
    assertThat(compiled).isZero();

    Path data = scratch.resolve("data");
    ProcessBuilder tryIt = withTheAddition();
    String roverlab = "./roverlab() { \"${java[@]}\" \"$@\" --data tried; }; java=(\"$@\")\n";
    tryIt.command().addAll(0, List.of("bash", "-ec", roverlab + guide.code("sh"), "bash"));
    assertThat(Ran.of(tryIt.directory(scratch.toFile())).expect(0).out()).contains("Total score");

    try (LabProcess lab = new LabProcess(withTheAddition(), data, Map.of())) {
      Client owner = lab.owner();
      assertThat(owner.get("/").text()).contains("value=" + type);
      assertThat(owner.get("/api/schemas/plan.json").expect(200).text()).contains(type, help);

      String id =
          owner
              .post("/api/studies", quoted(page, "echo '(.*?)'"))
              .expect(201)
              .json()
              .get("id")
              .asText();
      JsonNode run =
          owner
              .await("/api/studies/" + id, study -> study.get("status").asText().equals("finished"))
              .at("/arms/0/runs/0");
      assertThat(run.get("total").asDouble())
          .as("better than random actions")
          .isGreaterThan(betterThanChance);
      assertThat(
              withTheAddition("replay", run.get("id").asText(), "--data", data.toString())
                  .start()
                  .waitFor())
          .isZero();
    }
  }
}
