package roverlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.robot.wiring.Kit;
import roverlab.store.DataFolder;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.Status;

class RobotCommandsTest {
  @TempDir Path folder;

  private Ran run(String... arguments) throws Exception {
    return Ran.of(LabProcess.roverlab(folder.resolve("data"), arguments).redirectErrorStream(true));
  }

  private String file(String wiring) throws IOException {
    return Files.writeString(folder.resolve("wiring.json"), wiring).toString();
  }

  @Test
  void theSelfTestReadsEverySensor() throws Exception {
    Ran ran = run("selftest", "--robot", "simulated");

    assertThat(ran.status()).isZero();
    assertThat(ran.out())
        .contains("GPIO 23  motors.left.in1", "(ADS1115 A1) reads", "5.7 V")
        .doesNotContain("fault");
  }

  @Test
  void aPinUsedTwiceIsBadInput() throws Exception {
    Ran ran = run("serve", "--port", "0", "--robot", file(Kit.L298N.text().replace("19", "24")));

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.out()).contains("wiring.json", "GPIO 24", "motors.left.in2", "sensors[0].pin");
  }

  @Test
  void aComputerWithoutPinsIsNeverQuietlyGivenAStandIn() throws Exception {
    assumeFalse(Files.exists(Path.of("/dev/gpiochip0")), "This computer has real pins");
    String wiring = file(Kit.L298N.text());

    for (Ran ran :
        List.of(
            run("serve", "--port", "0", "--robot", wiring),
            run("stop-motors", "--robot", wiring))) {
      assertThat(ran.status()).isEqualTo(1);
      assertThat(ran.out()).contains("not a Raspberry Pi");
    }
  }

  @Test
  void aRehearsalStartsLatchedAndSigtermEndsItsRunAsStopped() throws Exception {
    Path data = folder.resolve("data");
    String start = "{\"task\": \"wall-avoidance\", \"learner\": \"sga\", \"on\": \"robot\"}";
    try (LabProcess lab = new LabProcess(data, Map.of(), "--robot", "simulated")) {
      lab.owner().post("/api/runs", start).expect(409);
      lab.owner().post("/api/robot/arm").expect(200);
      String id = lab.owner().post("/api/runs", start).expect(201).json().get("id").asText();
      lab.owner().await("/api/robot", robot -> robot.get("motorSeconds").asDouble() > 0);

      lab.process().destroy();
      lab.process().waitFor();

      RunRecord run = new RunStore(new DataFolder(data)).get(id);
      assertThat(run.status()).isEqualTo(Status.STOPPED);
      assertThat(run.setup().body()).isEqualTo("simulated robot");
    }
  }

  @Test
  void brokenWiringFromThePageStillLetsTheOwnerInToFixIt() throws Exception {
    Path data = Files.createDirectories(folder.resolve("data"));
    Files.writeString(data.resolve("robot.json"), "{\"motors\": ");

    try (LabProcess lab = new LabProcess(data, Map.of())) {
      assertThat(lab.owner().get("/robot").expect(200).text()).contains("The JSON is not valid");
      assertThat(lab.owner().get("/api/robot/wiring").text()).isEqualTo("{\"motors\": ");
    }
  }
}
