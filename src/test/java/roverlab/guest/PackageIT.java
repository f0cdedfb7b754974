package roverlab.guest;

import static org.assertj.core.api.Assertions.assertThat;
import static roverlab.guest.InstalledLab.DATA;

import java.net.http.HttpClient;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import roverlab.manual.Page;
import roverlab.web.Client;

/** The Debian package's life on one machine, from first boot to purge. */
@TestMethodOrder(OrderAnnotation.class)
class PackageIT {
  private static final String WIRING =
      """
      {"motors": {"left": {"type": "two-pin", "in1": 23, "in2": 24},
                  "right": {"type": "two-pin", "in1": 27, "in2": 22}}}
      """;
  private static final String RUN =
      """
      {"task": {"type": "wall-avoidance", "minutes": 1}, "learner": "sga", "speed": "max"}
      """;

  private static Guest guest;
  private static InstalledLab lab;

  @BeforeAll
  static void boot() throws Exception {
    guest = Guest.withPackage("package");
    lab = new InstalledLab(guest);
  }

  @AfterAll
  static void unplug() {
    guest.close();
  }

  /** Runs the install guide's block that has these words. The guest has neither sudo nor apt. */
  private static String follow(String words) {
    String standIns =
        """
        set -e
        sudo() { "$@"; }
        apt() { [ "$1" = update ] || dpkg "--$1" "$2"; }
        """;
    return guest.run(standIns + Page.at("docs/install.md").blockWith(words).code());
  }

  @Test
  @Order(1)
  void startsAtBootAsItsOwnUserAndIsAnnounced() {
    Client stranger = new Client(HttpClient.newHttpClient(), "http://127.0.0.1:" + guest.httpPort);
    stranger.get("/api/health").expect(200);
    assertThat(stranger.get("/api/runs").expect(403).detail()).contains("HTTPS");
    assertThat(guest.run("stat -c %U /proc/$(systemctl show --value -p MainPID roverlab)/"))
        .isEqualTo("roverlab");
    assertThat(guest.run("id -Gn roverlab").split(" ", -1))
        .containsExactlyInAnyOrder("roverlab", "gpio", "i2c");
    guest.run("cd /var/cache/roverlab && ls server.aot commands.aot worker.aot robot.aot");
    assertThat(follow("sudo roverlab link")).contains("?token=");
    assertThat(follow("systemctl status")).contains("active (running)");
    assertThat(guest.run("cat /usr/share/doc/roverlab/copyright")).contains("io.javalin:javalin");
    guest.await("journalctl -u avahi-daemon | grep 'roverlab on rover.*successfully established'");
  }

  @Test
  @Order(2)
  void theUnitsPassSystemdsChecks() {
    assertThat(guest.run("systemd-analyze verify /usr/lib/systemd/system/roverlab*")).isEmpty();
    guest.run("systemd-analyze security --threshold 25 roverlab");
  }

  @Test
  @Order(3)
  void theWiringsPinsReachRootsListAndTheFirmware() {
    lab.owner(guest).send("PUT", "/api/robot/wiring", WIRING).expect(200);
    guest.await("grep -x 'include roverlab.txt' /boot/firmware/config.txt");
    assertThat(guest.run("stat -c '%U %a' /etc/roverlab/motor-pins")).isEqualTo("root 644");
    assertThat(guest.run("sort /etc/roverlab/motor-pins").lines())
        .containsExactly(
            "gpio 22",
            "gpio 23",
            "gpio 24",
            "gpio 27",
            "overlay pwm-gpio 22",
            "overlay pwm-gpio 23",
            "overlay pwm-gpio 24",
            "overlay pwm-gpio 27");
    assertThat(guest.run("cat /boot/firmware/roverlab.txt")).contains("gpio=23=op,dl");
    assertThat(guest.run("cat /boot/firmware/config.txt")).startsWith("dtparam=i2c_arm=on\n");
  }

  @Test
  @Order(4)
  void aBadPinListIsRefused() {
    String before = guest.run("cat /etc/roverlab/motor-pins");
    guest.run("echo 'gpio 99' >>" + DATA + "/motor-pins");
    guest.await("journalctl -u roverlab-pins | grep 'may hold only'");
    assertThat(guest.run("cat /etc/roverlab/motor-pins")).isEqualTo(before);
  }

  @Test
  @Order(5)
  void theOwnerCanShutTheMachineDown() throws Exception {
    // The machine may be off before the reply has left it.
    Client owner = lab.owner(guest);
    var reply = CompletableFuture.supplyAsync(() -> owner.post("/api/robot/shutdown"));
    assertThat(guest.awaitPowerOff()).as(reply::toString).isTrue();
    guest = guest.powerOn();
    InstalledLab.awaitService(guest);
  }

  @Test
  @Order(6)
  void upgradingRemovingAndPurgingKeepRunsAndWiring() {
    Client owner = lab.owner(guest);
    String id = owner.post("/api/runs", RUN).expect(201).json().path("id").asText();
    String run = "/api/runs/" + id;
    guest.await("the run's end", () -> owner.get(run).json().hasNonNull("endReason"));
    String history = owner.get(run + "/history.csv").expect(200).text();

    guest.run(
        """
        set -e
        dpkg-deb --raw-extract /root/roverlab.deb /root/newer
        sed -i 's/^Version: .*/&.1/' /root/newer/DEBIAN/control
        # Making the caches again would take minutes in emulation, so only the call is checked.
        printf '#!/bin/sh\\ntouch /var/cache/roverlab/remade\\n' >/root/newer/usr/libexec/roverlab/make-cache
        dpkg-deb -Znone --build /root/newer /tmp/roverlab.deb
        """);
    follow("apt install");
    guest.run("test -e /var/cache/roverlab/remade && systemctl is-active roverlab");
    Client afterUpgrade = lab.owner(guest);
    assertThat(afterUpgrade.get(run + "/history.csv").text()).isEqualTo(history);
    assertThat(afterUpgrade.get("/api/robot").json().path("kind").asText()).isEqualTo("real");

    String checksums = "md5sum " + DATA + "/robot.json " + DATA + "/runs/" + id + "/*";
    String kept = guest.run(checksums);
    follow("apt remove");
    guest.run("! busybox pidof java");
    assertThat(guest.run(checksums)).isEqualTo(kept);
    follow("apt purge");
    guest.run("! grep roverlab /boot/firmware/config.txt");
    assertThat(guest.run(checksums)).isEqualTo(kept);
  }
}
