package roverlab.web.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.web.Browser;
import roverlab.web.Client;

/** A teacher and two students in a browser, 22 more by API, and a power cut in the middle. */
class WholeLessonTest {
  private static final int BY_API = 22;

  @RegisterExtension final Browser browser = new Browser();
  @TempDir Path data;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private LabProcess lab;
  private String page;
  private String code;

  @AfterEach
  void stop() {
    lab.close();
    http.shutdownNow();
  }

  private void serve(String port) throws IOException {
    lab = new LabProcess(data, Map.of(), "--robot", "simulated", "--port", port);
  }

  private Client join(String name) {
    Client stranger = new Client(http, lab.address()).with("Origin", lab.address());
    return stranger.keepingCookieOf(
        stranger.postForm("/join", Map.of("code", code, "name", name)).expect(303));
  }

  private void tryAndHandIn(Client student, double epsilon) {
    ObjectNode request = (ObjectNode) student.get("/api" + page).expect(200).json();
    request
        .retain("task", "learner")
        .put("speed", "max")
        .withObjectProperty("learner")
        .put("epsilon", epsilon);
    String run =
        student.post("/api/runs", request.toString()).expect(201).json().get("id").asText();
    student.post("/api" + page + "/entries", "{\"run\": \"" + run + "\"}").expect(201);
  }

  private void allAtOnce(List<Client> students, double epsilon) {
    try (ExecutorService room = Executors.newVirtualThreadPerTaskExecutor()) {
      IntStream.range(0, students.size())
          .mapToObj(
              i ->
                  CompletableFuture.runAsync(
                      () -> tryAndHandIn(students.get(i), epsilon + i / 100.0), room))
          .toList()
          .forEach(CompletableFuture::join);
    }
  }

  private void enterInBrowser(String typedCode, String name) {
    browser.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
    browser.open(lab.address() + "/join");
    browser.type("#code", typedCode);
    browser.type("#name", name);
    browser.click("main button");
    browser.click("nav a[href='/assignments']");
    browser.click(".assignment a");
  }

  private void handInInBrowser(String epsilon) {
    browser.type("#field-learner-epsilon", epsilon);
    browser.click("#try-button");
    browser.awaitText(".tries li:first-child code", "epsilon = " + epsilon);
    browser.awaitText(".tries li:first-child .result", "Score");
    browser.click(".tries li:first-child .mark button:not([aria-disabled])");
    browser.awaitText(".tries li:first-child .mark", "±");
  }

  @Test
  void twentyFourStudentsAreMarkedThroughARestart() throws IOException {
    // The open page polls while the lab is down.
    browser.expectError("net::ERR_");
    browser.expectError("htmx:");
    serve("0");
    browser.open(lab.link("/assignments"));
    browser.lookAtBothSizes("lessons");
    browser.click("#set-exploration");
    browser.awaitText("#brief", "score");
    page = URI.create(browser.driver().getCurrentUrl()).getPath();
    lab.owner().send("PATCH", "/api" + page, "{\"robotSeconds\": 2}").expect(200);
    code = lab.owner().post("/api/invitations", "{}").json().get("code").asText();
    List<Client> students =
        IntStream.range(0, BY_API).parallel().mapToObj(i -> join("Pupil " + (i + 10))).toList();

    enterInBrowser(code, "=Aki <b>");
    assertThat(browser.texts("#try label")).hasSize(3);
    browser.expectError("status of 400");
    browser.type("#field-learner-epsilon", "7");
    browser.click("#try-button");
    browser.awaitText("#try .field-error", "from 0 to 1");
    handInInBrowser("0.5");

    allAtOnce(students, 0);
    lab.kill();
    serve(lab.address().replaceFirst(".*:", ""));
    allAtOnce(students, 0.005);
    browser.driver().navigate().refresh();
    handInInBrowser("0.03");

    lab.owner().post("/api/robot/arm").expect(200);
    browser.click(".tries li:first-child .turn button:not([aria-disabled])");
    browser.awaitText(".on-robot", "Queued");
    browser.awaitText(".on-simulator", "Score");
    lab.owner().post("/api/queue/placed").expect(200);
    browser.awaitText(".on-robot", "Score");
    browser.lookAtBothSizes("assignment");
    browser.assertAccessible();
    JsonNode turn =
        lab.owner().get("/api" + browser.find(".on-robot a").getDomAttribute("href")).json();
    assertThat(turn.get("on").asText()).isEqualTo("robot");
    assertThat(turn.get("learning").asBoolean()).isFalse();
    assertThat(turn.at("/owner/name").asText()).isEqualTo("=Aki <b>");
    assertThat("try-" + turn.get("from").asText())
        .isEqualTo(browser.find(".tries li").getDomAttribute("id"));

    enterInBrowser(code, "花子");
    handInInBrowser("0.2");
    String returnCode =
        lab.owner()
            .post("/api/students/" + turn.at("/owner/id").asText() + "/return-code")
            .json()
            .get("code")
            .asText();
    enterInBrowser(returnCode, "Aki again");
    browser.await("Aki's two tries", () -> browser.all(".tries li").size() == 2);

    browser.open(lab.link(page + "/board"));
    browser.await(
        "every mark",
        () -> browser.all("#waiting").isEmpty() && browser.all(".student").size() == 24);
    assertThat(browser.texts(".student .name")).contains("=Aki <b>", "花子");
    browser.lookAtBothSizes("board");
    browser.click("#hide-names");
    browser.awaitText(".student .name", "Student 24");

    browser.open(lab.address() + page);
    List<CSVRecord> rows = AssignmentApiTest.rows(Files.readString(browser.download("#results")));
    assertThat(rows).hasSize(2 * BY_API + 3);
    assertThat(
            rows.stream().filter(row -> row.get("best").equals("1")).map(row -> row.get("student")))
        .hasSize(24)
        .doesNotHaveDuplicates()
        .contains("'=Aki <b>", "花子");
    assertThat(
            rows.stream()
                .filter(row -> row.get("learner.epsilon").equals("0.03"))
                .map(row -> row.get("mark"))
                .toList())
        .as("the same settings, handed in before the restart and after it")
        .hasSize(2)
        .satisfies(marks -> assertThat(marks.getFirst()).isEqualTo(marks.getLast()));
  }
}
