package roverlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.store.Status;
import roverlab.study.Plans;

class StudyCommandTest {
  @TempDir Path folder;

  private ProcessBuilder command(String data, String... arguments) {
    ProcessBuilder command = LabProcess.roverlab(folder.resolve(data), arguments);
    command.environment().put("LC_ALL", "C");
    return command;
  }

  private Ran run(String data, String... arguments) throws Exception {
    return Ran.of(command(data, arguments));
  }

  /** Of each of its threads. */
  private static List<Integer> niceness(Process process) throws Exception {
    return Ran.of(new ProcessBuilder("ps", "-L", "-o", "nice=", "-p", Long.toString(process.pid())))
        .out()
        .lines()
        .map(line -> Integer.valueOf(line.strip()))
        .toList();
  }

  private String plan(String json) throws IOException {
    return Files.writeString(folder.resolve("plan.json"), json).toString();
  }

  @Test
  void itPrintsJsonAndItsZipImportsAsATable() throws Exception {
    String zip = folder.resolve("study.zip").toString();
    Ran result =
        run(
            "a",
            "study",
            plan(Plans.walls(2, "'name': '実験', 'repeats': 2")),
            "--json",
            "--zip",
            zip);
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("Runs: 4. Robot time: 8 min.");
    JsonNode study = Json.parse(result.out());
    assertThat(study.path("name").asText()).isEqualTo("実験");
    JsonNode run = study.at("/arms/0/runs/1");
    assertThat(run.path("seed").asInt()).isEqualTo(2);
    assertThat(run.path("steps").asInt()).isEqualTo(240);
    assertThat(run.path("total").asDouble())
        .isEqualTo(run.at("/curve/0").asDouble() + run.at("/curve/1").asDouble());
    assertThat(run.path("states").toString()).isEqualTo("{\"left\":2,\"right\":2}");

    assertThat(run("b", "import", zip).out())
        .contains(study.path("id").asText(), "Total score", "baseline");
  }

  @Test
  void itBeginsWithTheVerdictAndAddsRepeatsToAStoredStudy() throws Exception {
    String plan =
        plan(
            """
        {"task": "wall-avoidance", "arms": [{"learner": ["random", "scripted"]}], "record": "summary"}""");
    String whole = run("a", "study", plan, "--json").out();
    assertThat(whole).startsWith("{\"verdict\":{\"text\":\"scripted is best");
    String id =
        Json.parse(run("a", "study", plan, "--repeats", "1", "--json").out()).path("id").asText();
    assertThat(run("a", "study", "--resume", id, "--repeats", "5").out())
        .startsWith("scripted is best");
    assertThat(Json.parse(run("a", "study", "--resume", id, "--json").out()).path("arms"))
        .isEqualTo(Json.parse(whole).path("arms"));
  }

  @Test
  void badInputGivesStatusTwoAndStoresNothing() throws Exception {
    Ran bad = run("a", "study", plan(Plans.walls(-1, "'repeats': 2")));
    assertThat(bad).extracting(Ran::status, Ran::out).containsExactly(2, "");
    assertThat(bad.err()).contains("task.minutes: must be a number from");
    assertThat(run("a", "study", "real-enviroment").err())
        .contains("real-environment, sensor-importance");
    assertThat(folder.resolve("a")).doesNotExist();
  }

  @Test
  void itShowsProgressAndASignalStopsItInOrder() throws Exception {
    ProcessBuilder command =
        command("a", "study", plan(Plans.walls(600, "'repeats': 50000, 'record': 'summary'")));
    command.environment().remove("ROVERLAB_NICENESS");
    Process process =
        command
            .redirectError(ProcessBuilder.Redirect.PIPE)
            .redirectOutput(folder.resolve("out").toFile())
            .start();
    try {
      assertThat(
              process
                  .errorReader()
                  .lines()
                  .filter(line -> line.contains("left"))
                  .findFirst()
                  .orElseThrow())
          .matches("\\d+ of 100000 runs, about .* left");
      assertThat(niceness(process))
          .as("it gives way to the robot")
          .isNotEmpty()
          .allMatch(nice -> nice >= 10);
      process.toHandle().destroy();
      assertThat(process.errorReader().lines()).contains("roverlab: Cancelled at the terminal.");
      process.waitFor();
    } finally {
      process.destroyForcibly();
    }
    try (Lab lab = Labs.open(folder.resolve("a"))) {
      var study =
          Plans.open(lab, lab.studies().page(null, 1, Person.OWNER).studies().getFirst().id());
      assertThat(study.record().status()).isEqualTo(Status.STOPPED);
      assertThat(study.progress().done()).isPositive();
      assertThat(folder.resolve("out")).content(UTF_8).contains(study.id(), "Total score");
    }
  }
}
