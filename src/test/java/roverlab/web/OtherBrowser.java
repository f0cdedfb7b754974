package roverlab.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Firefox, or Safari's engine, with the processes that it needs. */
final class OtherBrowser implements AutoCloseable {
  enum Engine {
    FIREFOX,
    WEBKIT
  }

  private final List<Process> processes = new ArrayList<>();
  private final Path home;
  private RemoteWebDriver driver;

  /** All that it stores goes under {@code home}. */
  OtherBrowser(Path home) {
    this.home = home;
  }

  RemoteWebDriver start(Engine engine) throws IOException {
    int port = PortProber.findFreePort();
    Map<String, ?> capabilities = engine == Engine.FIREFOX ? firefox(port) : webKit(port);
    Await.until(() -> listens(port), () -> engine + "'s driver did not start");
    driver =
        new RemoteWebDriver(
            URI.create("http://127.0.0.1:" + port).toURL(),
            new ImmutableCapabilities(capabilities),
            false);
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
    return driver;
  }

  private Map<String, ?> firefox(int port) throws IOException {
    launch(
        Map.of(), "geckodriver", "--port=" + port, "--websocket-port=0", "--profile-root=" + home);
    return Map.of(
        "browserName",
        "firefox",
        "moz:firefoxOptions",
        Map.of(
            "binary", Programs.find("firefox-esr").toPath().toRealPath().toString(),
            "args", List.of("-headless"),
            // The lab is reached by its address, so this keeps the browser from calling anyone
            // else.
            "prefs", Map.of("network.dns.disabled", true, "network.proxy.type", 0)));
  }

  /** It has no headless mode, so it gets a screen in memory. */
  private Map<String, ?> webKit(int port) throws IOException {
    Process screen =
        new ProcessBuilder(Programs.find("Xvfb").toString(), "-displayfd", "1", "-nolisten", "tcp")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    processes.add(screen);
    String display = ":" + screen.inputReader().readLine();
    launch(
        Map.of("DISPLAY", display, "WEBKIT_DISABLE_COMPOSITING_MODE", "1", "NO_AT_BRIDGE", "1"),
        "WebKitWebDriver",
        "--port=" + port);
    return Map.of("browserName", "MiniBrowser");
  }

  private void launch(Map<String, String> variables, String program, String... arguments)
      throws IOException {
    ProcessBuilder builder = new ProcessBuilder(Programs.find(program).toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().keySet().removeIf(name -> name.matches("(?i).*_proxy|XDG_.*_HOME"));
    builder.environment().put("HOME", home.toString());
    builder.environment().putAll(variables);
    processes.add(
        builder
            .redirectErrorStream(true)
            .redirectOutput(Path.of("target", program + ".log").toFile())
            .start());
  }

  private static boolean listens(int port) {
    try (var _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> browsers = processes.stream().flatMap(Process::descendants).toList();
    try {
      if (driver != null) {
        driver.quit();
      }
    } finally {
      browsers.forEach(ProcessHandle::destroyForcibly);
      processes.forEach(Process::destroy);
      processes.forEach(process -> process.onExit().join());
    }
  }
}
