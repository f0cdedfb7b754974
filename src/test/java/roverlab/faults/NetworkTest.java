package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.cli.Main;
import roverlab.settings.Json;

/** A lab with default settings, at an address that is not loopback, in a network of its own. */
class NetworkTest {
  private static final String HOST = "198.51.100.7";
  private static final String SET_UP = "ip link set lo up && ip addr add " + HOST + "/32 dev lo";

  @TempDir Path data;
  private long pid;

  private String curl(String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("nsenter", "-t", "" + pid, "-U", "-n", "--preserve-credentials"));
    command.addAll(
        List.of("curl", "-sS", "--noproxy", "*", "--cacert", data + "/access/certificate.pem"));
    command.addAll(List.of(arguments));
    Process curl = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(curl.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  @Test
  void theBareAddressLeadsToHttpsAndOnlyThereDoesACodeWork() throws Exception {
    assumeTrue(
        new ProcessBuilder("unshare", "-rn", "sh", "-c", SET_UP).start().waitFor() == 0,
        "Skipped: a test network needs user namespaces");
    ProcessBuilder java = LabProcess.java(Main.class);
    java.command()
        .addAll(0, List.of("unshare", "-rn", "sh", "-c", SET_UP + " && exec \"$@\"", "sh"));
    try (LabProcess lab =
        new LabProcess(java, data, Map.of(), "--host", HOST, "--https-port", "443")) {
      pid = lab.process().pid();
      String plain = lab.address();
      String secure = "https://" + HOST;
      for (String typed : List.of(plain, HOST + ":443")) {
        assertThat(curl("-i", typed))
            .startsWith("HTTP/1.1 200")
            .contains("href=\"" + secure + "/\"", "may warn once")
            .doesNotContain("<input", "Set-Cookie");
      }

      String owner = "Authorization: Bearer " + lab.token();
      String made = curl("-H", owner, "-d", "{}", secure + "/api/invitations");
      String form = "name=Aki&code=" + Json.parse(made).get("code").asText();
      assertThat(curl("-i", "-d", form, plain + "/join"))
          .startsWith("HTTP/1.1 403")
          .doesNotContain("Set-Cookie");
      assertThat(curl("-i", "-d", form, secure + "/join"))
          .startsWith("HTTP/1.1 303")
          .contains("Set-Cookie: __Host-");

      curl("-H", owner, "-d", "", secure + "/class/https");
      assertThat(curl("-i", "-d", form, plain + "/join")).startsWith("HTTP/1.1 303");
    }
  }
}
