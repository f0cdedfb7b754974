package roverlab.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import roverlab.access.Access;
import roverlab.process.Child;
import roverlab.store.DataFolder;
import roverlab.web.Client;

/** {@code roverlab serve} in a JVM of its own with a 128 MB heap, which a test can kill. */
public final class LabProcess implements AutoCloseable {
  private static final String SMALL_PI = "-XX:MaxRAM=512m";

  private static final Pattern SERVING = Pattern.compile("(http://[^/\\s]+)");

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process process;
  private final String token;
  private final String address;

  public LabProcess(Path data, Map<String, String> environment, String... options)
      throws IOException {
    this(java(Main.class), data, environment, options);
  }

  /** Through the checkout's launcher and its flags, as users run it. */
  public static LabProcess shipped(Path data, String... options) throws IOException {
    return shipped(data, Map.of(), options);
  }

  public static LabProcess shipped(Path data, Map<String, String> environment, String... options)
      throws IOException {
    return new LabProcess(
        new ProcessBuilder("./roverlab").redirectError(ProcessBuilder.Redirect.INHERIT),
        data,
        environment,
        options);
  }

  /** The classes under test with the launcher's flags, and the memory of a 512 MB Pi. */
  public static LabProcess asOnASmallPi(Path data, String... options) throws IOException {
    ProcessBuilder java =
        smallPi("-cp", System.getProperty("java.class.path"), Main.class.getName());
    return new LabProcess(java, data, Map.of(), options);
  }

  /** The same for the built jar and its start-up caches, with a robot whose pins are files. */
  public static LabProcess shippedOnASmallPi(Path data) throws IOException {
    String tests =
        ServeOnFilePins.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    Path target = Path.of("target").toAbsolutePath();
    ProcessBuilder java =
        smallPi(
            "-D" + Child.CACHES + "=" + target.resolve("aot"),
            "-XX:AOTCache=" + target.resolve("aot/server.aot"),
            "-cp",
            target.resolve("roverlab.jar") + ":" + tests,
            ServeOnFilePins.class.getName());
    return new LabProcess(java, data, Map.of());
  }

  private static ProcessBuilder smallPi(String... arguments) {
    String launch =
        "source deploy/jvm.sh && exec \"$0\" \"${common_flags[@]}\" \"${server_flags[@]}\" \"$@\"";
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", launch, java, SMALL_PI);
    builder.command().addAll(List.of(arguments));
    return builder.redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  /** Joins a class of their own. */
  public Client student(String name) {
    JsonNode code = owner().post("/api/invitations", "{\"role\": \"operator\"}").expect(201).json();
    Client stranger = new Client(http, address).with("Origin", address);
    return stranger.keepingCookieOf(
        stranger
            .postForm("/join", Map.of("code", code.get("code").asText(), "name", name))
            .expect(303));
  }

  public Client viewer() {
    JsonNode link = owner().post("/api/invitations", "{\"role\": \"viewer\"}").expect(201).json();
    return new Client(http, address).bearing(link.get("link").asText().replaceAll(".*=", ""));
  }

  public LabProcess(
      ProcessBuilder builder, Path data, Map<String, String> environment, String... options)
      throws IOException {
    token = new Access(new DataFolder(data), Access.steadyClock()).newOwnerLink();
    builder.command().addAll(List.of("serve", "--data", data.toString()));
    if (!List.of(options).contains("--port")) {
      builder.command().addAll(List.of("--port", "0"));
    }
    builder.command().addAll(List.of(options));
    builder.environment().putAll(environment);
    process = builder.start();
    address = awaitAddress(process.inputReader());
  }

  /** A command on this data folder. */
  static ProcessBuilder roverlab(Path data, String... arguments) {
    ProcessBuilder builder = java(Main.class, arguments);
    builder.command().addAll(List.of("--data", data.toString()));
    return builder;
  }

  /** Runs a class of the product or of the tests; its errors go to the test's own. */
  public static ProcessBuilder java(Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Xmx128m",
            "-Duser.language=en",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:-UsePerfData"));
    command.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  private static String awaitAddress(BufferedReader output) throws IOException {
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      Matcher serving = SERVING.matcher(line);
      if (serving.find()) {
        return serving.group(1);
      }
    }
    throw new IOException("The server ended before it was serving");
  }

  public Client owner() {
    return new Client(http, address).bearing(token);
  }

  /** Opening it in a browser signs in as the owner, and lands on that page. */
  public String link(String path) {
    return address + path + "?token=" + token;
  }

  public String address() {
    return address;
  }

  public String token() {
    return token;
  }

  public Process process() {
    return process;
  }

  /** kill -9. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
    http.shutdownNow();
  }
}
