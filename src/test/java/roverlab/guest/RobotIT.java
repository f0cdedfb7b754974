package roverlab.guest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.web.Client;

/** The shipped jar drives a real kernel's lines through Pi4J, and they always end low. */
@ExtendWith(Progress.class)
class RobotIT {
  /** The left motor's speed is the kernel's PWM; the right one's is the program's own. */
  private static final String WIRING =
      """
      {"motors": {"left": {"type": "three-pin", "in1": 23, "in2": 24, "pwm": 12},
                  "right": {"type": "three-pin", "in1": 27, "in2": 22, "pwm": 13},
                  "standby": 17, "power": 0.6,
                  "kernelPwm": [{"pin": 12, "chip": 0, "channel": 0}]},
       "sensors": [{"type": "infrared", "at": "left", "pin": 19},
                   {"type": "infrared", "at": "right", "pin": 16},
                   {"type": "bumper", "at": "front", "pin": 5}],
       "battery": {"channel": 2, "divider": 3, "lowVolts": 4.4},
       "limits": {"leaseSeconds": 30, "freezeSeconds": 20, "silentSeconds": 30}}
      """;

  private static final String TRIAL =
      """
      {"task": "wall-avoidance", "learner": "scripted", "on": "robot"}
      """;
  private static final String PWM = "/sys/class/pwm/pwmchip0/pwm0/";

  /** Left in1 and in2, right in1 and in2, standby, and whether the kernel's PWM is on. */
  private static final String FORWARD = "1 0 1 0 1 1";

  private static final String TURNING_LEFT = "0 1 1 0 1 1";
  private static final String OFF = "0 0 0 0 0 0";

  private static Guest guest;
  private static InstalledLab lab;
  private Client owner;

  @BeforeAll
  static void wireTheRobot() throws Exception {
    guest = Guest.withPackage("robot");
    lab = new InstalledLab(guest);
    setBatteryInput(2000);
    lab.owner(guest).send("PUT", "/api/robot/wiring", WIRING).expect(200);
    guest.await("test -s /etc/roverlab/motor-pins");
  }

  @AfterAll
  static void unplug() {
    guest.close();
  }

  @BeforeEach
  void startTheService() {
    setBatteryInput(2000);
    guest.run("systemctl stop alone; systemctl start roverlab");
    owner = lab.owner(guest);
  }

  /** Without this, lines that end low after a kill would prove nothing. */
  @Test
  void theChipKeepsALevelAfterItsUserHasGone() {
    guest.run("gpioset --toggle 0 --chip gpiochip1 40=1");
    assertThat(guest.run("cat " + line(40))).isEqualTo("1");
  }

  @Test
  void aTrialDrivesReactsToAnInputAndStops() {
    String run = startTrial();
    assertThat(Double.parseDouble(guest.run("cat " + PWM + "duty_cycle")))
        .isEqualTo(0.6 * Double.parseDouble(guest.run("cat " + PWM + "period")));
    guest.await("grep -q 1 " + line(13));
    guest.await("grep -q 0 " + line(13));

    guest.run("echo pull-down >/run/pins/sim_gpio19/pull");
    awaitMotors(TURNING_LEFT);
    guest.run("echo pull-up >/run/pins/sim_gpio19/pull");
    awaitMotors(FORWARD);

    owner.post("/api/robot/stop").expect(200);
    assertMotorsOff();
    assertThat(awaitEnd(run).path("status").asText()).isEqualTo("stopped");
    JsonNode steps = owner.get(run + "/history.json").expect(200).json().path("steps");
    assertThat(steps).anyMatch(step -> step.at("/sensors/left").asInt() == 1);
    guest.run("roverlab replay " + run.substring(run.lastIndexOf('/') + 1));
  }

  @Test
  void aBatteryThatFallsOnTheConverterEndsTheTrial() {
    awaitSixVolts();
    String run = startTrial();
    setBatteryInput(1000);
    assertThat(awaitEnd(run).path("endReason").asText()).containsIgnoringCase("battery");
    assertMotorsOff();
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL", "STOP"})
  void theUnitEndsWithMotorsOffAfter(String signal) {
    String run = startTrial();
    signal("roverlab", signal);
    awaitMotors(OFF);
    assertMotorsOff();

    String waiting = signal.equals("TERM") ? "dead" : "auto-restart";
    guest.await("test $(systemctl show --value -p SubState roverlab) = " + waiting);
    guest.run("systemctl restart roverlab");
    owner = lab.owner(guest);
    assertThat(owner.get("/api/robot").json().path("latched").asBoolean()).isTrue();
    assertThat(owner.get(run).json().path("status").asText()).isIn("stopped", "interrupted");
    assertMotorsOff();
  }

  /** Neither is left to stop the motors for the other. */
  @Test
  void theUnitCutsTheMotorsWhenBothProcessesAreKilled() {
    startTrial();

    guest.run("kill -STOP " + server("roverlab") + " " + child("RobotMain"));
    assertThat(motors()).isEqualTo(FORWARD);
    guest.run("systemctl kill --signal KILL roverlab || true");

    awaitMotors(OFF);
    assertMotorsOff();
    guest.await("! busybox pidof java");
  }

  @Test
  void theServerOutlivesItsWorkerAndTheRobotsProcess() {
    String pid = guest.run("echo " + server("roverlab"));
    String run = startTrial();
    String simulated = TRIAL.replace("robot", "simulator");
    String other = owner.post("/api/runs", simulated).expect(201).json().path("id").asText();

    guest.run("kill -KILL " + child("WorkerMain"));
    assertThat(awaitEnd("/api/runs/" + other).path("status").asText()).isEqualTo("interrupted");
    assertThat(owner.get(run).json().path("status").asText()).isEqualTo("running");
    assertThat(motors()).isEqualTo(FORWARD);

    loseTheRobotsProcess("KILL", run);
    loseTheRobotsProcess("STOP", startTrial());
    assertThat(guest.run("echo " + server("roverlab"))).isEqualTo(pid);
  }

  /** This stand-in for a terminal has no stop command, and ends no process itself. */
  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL", "STOP"})
  void theJarAloneEndsWithMotorsOffAfter(String signal) {
    guest.run(
        """
        systemctl stop roverlab
        systemd-run --unit alone --collect --uid roverlab -p KillMode=process \\
          -p AmbientCapabilities=CAP_NET_BIND_SERVICE \\
          java -XX:TieredStopAtLevel=1 -jar /usr/share/roverlab/roverlab.jar \\
          serve --host 0.0.0.0 --port 80 --data /var/lib/roverlab
        """);
    guest.await("busybox wget -q -T 60 -O - http://127.0.0.1/api/health");
    startTrial();

    signal("alone", signal);

    awaitMotors(OFF);
    assertMotorsOff();
    if (signal.equals("STOP")) {
      signal("alone", "KILL");
    }
    guest.await("! busybox pidof java");
  }

  private void loseTheRobotsProcess(String signal, String run) {
    guest.run("kill -" + signal + " " + child("RobotMain"));

    awaitMotors(OFF);
    assertMotorsOff();
    assertThat(awaitEnd(run).path("endReason").asText()).contains("robot's process");
    guest.await(
        "another robot process",
        () -> owner.get("/api/robot").json().path("latchReason").asText().contains("process"));
    assertMotorsOff();
  }

  /** Shell that expands to a process id. */
  private static String server(String unit) {
    return "$(systemctl show --value -p MainPID " + unit + ")";
  }

  private static String child(String main) {
    return """
        $(for pid in $(cat /sys/fs/cgroup/system.slice/roverlab.service/cgroup.procs); do \
          grep -q %s /proc/$pid/cmdline && echo $pid; done)"""
        .formatted(main);
  }

  private String startTrial() {
    awaitSixVolts();
    owner.post("/api/robot/arm").expect(200);
    JsonNode run = owner.post("/api/runs", TRIAL).expect(201).json();
    awaitMotors(FORWARD);
    return "/api/runs/" + run.path("id").asText();
  }

  private void awaitSixVolts() {
    guest.await(
        "6 V from the converter",
        () -> Math.abs(owner.get("/api/robot").json().path("batteryVolts").asDouble() - 6) < 0.01);
  }

  private JsonNode awaitEnd(String run) {
    guest.await("the end of " + run, () -> owner.get(run).json().hasNonNull("endReason"));
    return owner.get(run).json();
  }

  private static void signal(String unit, String signal) {
    guest.run("kill -" + signal + " " + server(unit));
  }

  private static void setBatteryInput(int millivolts) {
    guest.run("echo 0,0," + millivolts + ",0 >/sys/module/ads1115/parameters/millivolts");
  }

  private static void awaitMotors(String wanted) {
    guest.await("motor lines " + wanted, () -> motors().equals(wanted));
  }

  private static void assertMotorsOff() {
    assertThat(motors()).isEqualTo(OFF);
    guest.await("grep -q 0 " + line(13));
    // The kernel's PWM drives line 0 of the board's PL061, read here from its data register.
    assertThat(guest.run("busybox devmem 0x9030004 8")).isEqualTo("0x00");
  }

  private static String motors() {
    return guest
        .run("cat /run/pins/sim_gpio{23,24,27,22,17}/value " + PWM + "enable")
        .replace('\n', ' ');
  }

  private static String line(int pin) {
    return "/run/pins/sim_gpio" + pin + "/value";
  }
}
