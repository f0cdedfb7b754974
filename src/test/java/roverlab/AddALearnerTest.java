package roverlab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.cli.Main;
import roverlab.web.Client;

/** Does what docs/add-a-learner.md says, and nothing more. */
class AddALearnerTest {
  @TempDir Path scratch;

  private static String quoted(String page, String pattern) {
    return Pattern.compile(pattern, Pattern.DOTALL)
        .matcher(page)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private ProcessBuilder withTheLearner(String... arguments) {
    ProcessBuilder builder = LabProcess.java(Main.class, arguments);
    int classPath = builder.command().indexOf("-cp") + 1;
    builder
        .command()
        .set(
            classPath,
            scratch.resolve("classes") + File.pathSeparator + builder.command().get(classPath));
    return builder;
  }

  @Test
  void oneFileAndOneLinePutALearnerInFormsPlansAndTheSchema()
      throws IOException, InterruptedException {
    String page = Files.readString(Path.of("docs/add-a-learner.md"));
    String list = Files.readString(Path.of("src/main/java/roverlab/learn/LearnerSettings.java"));
    Path learner =
        Files.writeString(scratch.resolve("Softmax.java"), quoted(page, "```java\n(.*?)```"));
    Path registered =
        Files.writeString(
            scratch.resolve("LearnerSettings.java"),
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
                learner.toString(),
                registered.toString());
    assertThat(compiled).isZero();

    Path data = scratch.resolve("data");
    try (LabProcess lab = new LabProcess(withTheLearner(), data, Map.of())) {
      Client owner = lab.owner();
      assertThat(owner.get("/").text()).contains("value=\"softmax\"");
      assertThat(owner.get("/api/schemas/plan.json").expect(200).text())
          .contains("\"softmax\"", "Higher explores more.");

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
          .isGreaterThan(30 * -200);
      assertThat(
              withTheLearner("replay", run.get("id").asText(), "--data", data.toString())
                  .start()
                  .waitFor())
          .isZero();
    }
  }
}
