package roverlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Address;
import roverlab.store.DataFolder;
import roverlab.web.Client;

@Timeout(300)
class ServeAndLinkTest {
  private static final String LINK = "https?://[^/\\s]+/\\?token=\\w{40}";

  @TempDir Path data;

  private ProcessBuilder roverlab(String... arguments) {
    return LabProcess.roverlab(data, arguments).redirectErrorStream(true);
  }

  private static ProcessBuilder onTerminal(ProcessBuilder builder) {
    String line =
        builder.command().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder.command(
        "script", "--quiet", "--return", "--command", "exec " + line, "/dev/null");
  }

  private static String output(int status, ProcessBuilder builder)
      throws IOException, InterruptedException {
    return Ran.of(builder).expect(status).out();
  }

  private static Client clientOf(String link) {
    String[] parts = link.strip().split("/\\?token=", 2);
    return new Client(HttpClient.newHttpClient(), parts[0]).bearing(parts[1]);
  }

  @Test
  void linksWorkAtOnceBesideAServerAndASecondServerIsRefused() throws Exception {
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      String link = output(0, roverlab("link", "--revoke-all"));
      assertThat(link).matches(LINK + "\n");
      clientOf(link).get("/api/runs").expect(200);
      lab.owner().get("/api/runs").expect(401);
      assertThat(output(1, roverlab("serve", "--port", "0")))
          .contains("already serving " + data, ":" + URI.create(link.strip()).getPort());
    }
  }

  @Test
  void aNewcomerAtATerminalIsShownALinkThatWorks() throws Exception {
    Process terminal = onTerminal(roverlab("--port", "0")).start();
    try {
      String link =
          terminal
              .inputReader()
              .lines()
              .map(String::strip)
              .filter(line -> line.matches(LINK))
              .findFirst()
              .orElseThrow();
      assertThat(link).startsWith("http://127.0.0.1:");
      clientOf(link).get("/").expect(200);
    } finally {
      terminal.descendants().forEach(ProcessHandle::destroy);
      terminal.waitFor();
    }
  }

  @Test
  void aLogIsGivenNoToken() throws Exception {
    Process server = roverlab("serve", "--port", "0").start();
    try {
      assertThat(server.inputReader().lines().limit(2).collect(Collectors.joining()))
          .contains("roverlab link")
          .doesNotContain("token=");
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  @Test
  void aSharedLabsLinkIsHttpsWithAQrCodeOnATerminal() throws Exception {
    new Address("192.0.2.7", 80, 443, null).remember(new DataFolder(data));
    assertThat(output(0, onTerminal(roverlab("link"))))
        .contains("https://192.0.2.7/?token=", "█▀▀▀▀▀█");
  }

  @Test
  void aBusyPortAndBadOptionsAreNamed() throws Exception {
    try (ServerSocket busy = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      String port = String.valueOf(busy.getLocalPort());
      assertThat(output(1, roverlab("serve", "--port", port)))
          .contains("Port " + port + " is already in use", "--port");
    }
    assertThat(output(2, roverlab("serve", "--port", "70000"))).contains("--port", "0 to 65535");
    assertThat(output(2, roverlab("serve", "--public-url", "robot.test/lab")))
        .contains("--public-url");
  }
}
