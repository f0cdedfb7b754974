package roverlab.web.robot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import roverlab.robot.MockPi;
import roverlab.robot.SystemClock;
import roverlab.web.Await;
import roverlab.web.Client;
import roverlab.web.TestServer;

/** A served lab on a mock Pi in real time, with no wiring file until a test writes one. */
abstract class ServedRobot {
  final MockPi pi = new MockPi(new SystemClock());
  TestServer server;
  Path wiringFile;

  @BeforeEach
  void serve(@TempDir Path data) {
    server = TestServer.start(data);
    wiringFile = data.resolve("robot.json");
    server.lab().robot().connection().open(pi, wiringFile);
  }

  @AfterEach
  void stopServing() {
    server.close();
    assertThat(pi.motorsOff()).isTrue();
  }

  void wire(String wiring) {
    server.owner().send("PUT", "/api/robot/wiring", wiring).expect(200);
  }

  void wireAndArm() {
    wire(MockPi.WIRING);
    server.owner().post("/api/robot/arm").expect(200);
  }

  Client.Reply startRun(Client who) {
    return who.post(
        "/api/runs",
        "{\"task\": \"wall-avoidance\", \"learner\": \"scripted\", \"on\": \"robot\"}");
  }

  void awaitPin(int pin) {
    Await.until(() -> pi.high(pin), () -> "GPIO " + pin + " stays low");
  }
}
