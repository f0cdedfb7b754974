package roverlab.web.pages;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;
import roverlab.web.Browser;
import roverlab.web.TestServer;

/** A new lab and a browser for each test. */
abstract class LabInBrowser {
  @RegisterExtension final Browser browser = new Browser();
  final RunScreen screen = new RunScreen(browser);
  TestServer server;

  @BeforeEach
  void startLab(@TempDir Path data) {
    server = TestServer.start(data);
  }

  @AfterEach
  void closeLab() {
    browser.open("about:blank");
    server.close();
  }

  void visit(String path) {
    browser.open(server.link(Role.OWNER, path));
  }

  /** Starts a run without the browser and gives its id; the JSON may use single quotes. */
  String started(String settings) {
    String body = "{" + settings.replace('\'', '"') + "}";
    return server.owner().post("/api/runs", body).expect(201).json().path("id").asText();
  }

  String finished(String settings) {
    String id = started("'speed': 'max', 'seed': 1, " + settings);
    server.owner().await("/api/runs/" + id, run -> run.path("status").asText().equals("finished"));
    return id;
  }
}
