package roverlab.web.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;
import roverlab.web.Browser;
import roverlab.web.TestServer;

class SettingPagesTest {
  @RegisterExtension final Browser browser = new Browser();

  @Test
  void aTeacherWritesExportsAndImportsAnAssignmentAndItsFormHasOnlyTheOpenFields(@TempDir Path data)
      throws IOException {
    try (TestServer server = TestServer.start(data)) {
      browser.expectError("status of 400");
      browser.open(server.link(Role.OWNER, "/assignments/new"));
      browser.click("#set");
      browser.awaitText(".field-error", "required");
      browser.type("#field-name", "Week <1>");
      browser.type("#field-brief", "First line\nSecond line");
      browser.select("#field-task", "follow-wall");
      browser.type("#field-task-minutes", "0.1");
      browser.click("#opens-learner");
      browser.click("#opens-learner-alpha");
      browser.click("#opens-task-reward");
      browser.await("the form", () -> browser.all("[aria-busy]").isEmpty());
      browser.lookAtBothSizes("new-assignment");
      browser.click("#set");
      browser.awaitText("h1", "Week <1>");
      assertThat(browser.texts("#brief p")).startsWith("First line", "Second line");
      assertThat(browser.texts("#try label")).containsExactly("Learning rate α", "Reward");

      Path file = browser.download("#export");
      browser.find("#delete").click();
      browser.driver().switchTo().alert().accept();
      browser.click("#new-assignment");
      browser
          .find("#import")
          .sendKeys(Files.writeString(data.resolve(".other.json"), "{\"arms\": []}").toString());
      browser.awaitText("#go", "That file is not an assignment");
      browser.find("#import").sendKeys(file.toString());
      browser.await("the file's name", () -> browser.value("#field-name").equals("Week <1>"));
      browser.click("#set");
      browser.awaitText("h1", "Week <1>");
      assertThat(browser.download("#export")).hasSameTextualContentAs(file);
    }
  }

  @Test
  void aReadyLessonReadsInJapaneseAndAStudentReplacesASensor(@TempDir Path data) {
    try (TestServer server = TestServer.start(data)) {
      String page =
          server
              .owner()
              .post("/api/lessons/sensors")
              .expect(201)
              .header("Location")
              .replace("/api", "");
      browser.open(server.link(Role.OPERATOR, page + "?lang=ja"));
      assertThat(browser.texts("#brief p"))
          .hasSizeGreaterThan(4)
          .allMatch(line -> line.matches(".*[ぁ-ん].*"));
      int sensors = browser.all("#try [name=':remove']").size();
      browser.lookAtBothSizes("assignment-sensors");
      browser.click("#try [name=':remove'][value$='[" + (sensors - 1) + "]']");
      browser.await(
          "one sensor fewer", () -> browser.all("#try [name=':remove']").size() == sensors - 1);
      browser.click("#add-sensor");
      browser.type("#field-task-sensors-5-name", "rear");
      browser.type("#field-task-sensors-5-angle", "180");
      browser.click("#watch-button");
      browser.click("#to-assignment");
      browser.find(".tries li");
      assertThat(browser.all("#try [name=':remove']")).hasSize(sensors);
      assertThat(server.owner().get("/api/runs").json().at("/runs/0/task/sensors"))
          .hasSize(sensors);
      assertThat(browser.text(".tries code")).contains("rear").doesNotContain("dice2");
      browser.open("about:blank");
    }
  }
}
