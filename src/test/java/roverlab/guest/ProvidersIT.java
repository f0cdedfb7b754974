package roverlab.guest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import roverlab.web.Client;

/** What the lab assumes of Pi4J, of the kernel's PWM and of its event queue, on a real kernel. */
@ExtendWith(Progress.class)
class ProvidersIT {
  private static final int LEASE_SECONDS = 20;

  private static final String ARC =
      """
      {"task": {"type": "custom", "stepSeconds": 1, "reward": "floor",
                "sensors": [{"name": "floor", "kind": "line", "ahead": 0.06, "left": 0}],
                "actions": [{"name": "arc", "left": 0.125, "right": 1},
                            {"name": "same", "left": 0.125, "right": 1}]},
       "learner": "random", "on": "robot"}
      """;

  /** The folders of pin 0's and pin 1's channels, whatever numbers their chips were given. */
  private static final String LEFT = "/sys/devices/platform/pwm-left/pwm/pwmchip*/pwm0/";

  private static final String RIGHT = "/sys/devices/platform/pwm-right/pwm/pwmchip*/pwm0/";
  private static final String DUTIES = "cat " + LEFT + "duty_cycle " + RIGHT + "duty_cycle";
  private static final String ROBOT =
      "$(grep -ls 'control[.]RobotMain' /proc/[0-9]*/cmdline | cut -d/ -f3)";

  private static Guest guest;
  private static InstalledLab lab;
  private Client owner;

  @BeforeAll
  static void boot() throws Exception {
    guest = Guest.withPackage("providers");
    lab = new InstalledLab(guest);
  }

  @AfterAll
  static void unplug() {
    guest.close();
  }

  @BeforeEach
  void wireTheRobot() {
    owner = lab.owner(guest);
    owner.post("/api/robot/stop");
    guest.await("a robot that is free", () -> wire(0, "", 25).status() == 200);
    guest.await("cmp /var/lib/roverlab/motor-pins /etc/roverlab/motor-pins");
  }

  /** The guest has pwm-gpio on pins 0 and 1, as a Pi has once it has loaded the overlays. */
  private Client.Reply wire(int leftPwm, String moreOfMotors, int linePin) {
    String wiring =
        """
      {"motors": {"left": {"type": "three-pin", "in1": 23, "in2": 24, "pwm": %d},
                  "right": {"type": "three-pin", "in1": 27, "in2": 22, "pwm": 1} %s},
       "sensors": [{"type": "bumper", "at": "front", "pin": 5}, {"type": "line", "pin": %d}],
       "stopButton": {"pin": 26},
       "limits": {"leaseSeconds": %d, "freezeSeconds": 30, "silentSeconds": 30}}
      """
            .formatted(leftPwm, moreOfMotors, linePin, LEASE_SECONDS);
    return owner.send("PUT", "/api/robot/wiring", wiring);
  }

  private JsonNode status() {
    return owner.get("/api/robot").expect(200).json();
  }

  private void driveAnArc() {
    owner.post("/api/robot/arm").expect(200);
    owner.post("/api/runs", ARC).expect(201);
    guest.await("an arc", () -> guest.run(DUTIES).equals("750000\n6000000"));
  }

  private static String pull(int pin, String way) {
    return "echo pull-" + way + " >/run/pins/sim_gpio" + pin + "/pull";
  }

  private static void assertPwmOff() {
    assertThat(guest.run(DUTIES + " " + LEFT + "enable " + RIGHT + "enable").lines())
        .containsExactly("0", "0", "0", "0");
    // Both channels drive the board's PL061, read here from its data register.
    assertThat(guest.run("busybox devmem 0x903000c 8")).isEqualTo("0x00");
  }

  @Test
  void aBoardThatPi4jDoesNotKnowDrivesAnArcOnKernelPwmAndReadsTheLine() {
    assertThat(guest.run("cat /proc/device-tree/model")).startsWith("Raspberry Pi Zero 2 W");
    assertThat(status().hasNonNull("advice")).isFalse();
    driveAnArc();
    guest.run(pull(25, "down"));
    guest.await("the tape", () -> status().at("/sensors/1/onLine").asBoolean());

    owner.post("/api/robot/stop").expect(200);

    assertPwmOff();
  }

  @Test
  void aFrozenRobotProcessHoldsNoLineForAsLongAsTheLease() {
    driveAnArc();

    String seconds =
        guest.run(
            """
            pid=%s; SECONDS=0; kill -STOP $pid
            while grep -qv '^0$' %sduty_cycle %sduty_cycle /run/pins/sim_gpio{23,27}/value && ((SECONDS < 90)); do
              sleep 0.5
            done
            echo $SECONDS
            """
                .formatted(ROBOT, LEFT, RIGHT));

    assertThat(Integer.parseInt(seconds)).isBetween(1, LEASE_SECONDS - 1);
    assertPwmOff();
  }

  @Test
  void pressesMadeWhileTheProcessIsPausedAreNotLostEvenIfTheKernelDropsEdges() {
    owner.post("/api/robot/arm").expect(200);

    // The kernel keeps 16 edges, so the last that it has of the bumper is a release.
    guest.run(
        "pid=%s; kill -STOP $pid; for i in {1..20}; do %s; %s; done; %s; %s; %s; kill -CONT $pid"
            .formatted(
                ROBOT,
                pull(5, "down"),
                pull(5, "up"),
                pull(5, "down"),
                pull(26, "down"),
                pull(26, "up")));

    guest.await("the stop", () -> status().path("latched").asBoolean());
    assertThat(status().path("latchReason").asText()).contains("stop button");
    guest.await("the bumper", () -> status().at("/sensors/0/contact").asBoolean());
    guest.run(pull(5, "up"));
    guest.await("its release", () -> !status().at("/sensors/0/contact").asBoolean());
  }

  @Test
  void theWiringSetsUpTheOverlaysAndTheOwnerIsToldWhenToRestart() {
    assertThat(wire(12, "", 25).expect(200).json().path("advice").asText())
        .contains("Restart the Pi", "GPIO 12");
    guest.await("grep -x dtoverlay=pwm-gpio,gpio=12 /boot/firmware/roverlab.txt");
    guest.run("grep -x dtoverlay=pwm-gpio,gpio=1 /boot/firmware/roverlab.txt");

    assertThat(wire(18, ", \"kernelPwm\": [{\"pin\": 18, \"channel\": 0}]", 25).expect(409).text())
        .contains("hardware PWM for GPIO 18", "Restart");
    guest.await("grep -x dtoverlay=pwm,pin=18,func=2 /boot/firmware/roverlab.txt");
    guest.run("! grep gpio=1[28] /boot/firmware/roverlab.txt");

    assertThat(wire(13, "", 0).expect(409).text()).contains("still holds GPIO 0", "Restart");
    guest.await("grep -x dtoverlay=pwm-gpio,gpio=13 /boot/firmware/roverlab.txt");
    guest.run("! grep gpio=0 /boot/firmware/roverlab.txt");
  }

  @Test
  void theStopScriptFindsAChipByItsPinAndZeroesADisabledChannelToo() {
    guest.run(
        """
        set -e
        cp /etc/roverlab/motor-pins /root/motor-pins
        printf 'gpio 0\\ngpio 1\\n' >/etc/roverlab/motor-pins
        echo 10000000 | tee %sduty_cycle %sduty_cycle
        echo 1 | tee %senable
        /usr/libexec/roverlab/motors-off
        cp /root/motor-pins /etc/roverlab/motor-pins
        """
            .formatted(LEFT, RIGHT, LEFT));

    assertPwmOff();
  }

  @Test
  void whatTheRobotsProcessSaysReachesTheLogInTheDataFolder() {
    guest.run("echo 'from the robot' >/proc/" + ROBOT + "/fd/2");

    guest.await("grep 'Z from the robot$' /var/lib/roverlab/roverlab.log");
    guest.run("grep 'Z roverlab .* started$' /var/lib/roverlab/roverlab.log");
  }
}
