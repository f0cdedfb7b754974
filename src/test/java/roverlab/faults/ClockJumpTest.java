package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.web.Await;
import roverlab.web.Browser;
import roverlab.web.Client;

/** The server's wall clock is moved by libfaketime; its monotonic clock, as on a Pi, is not. */
class ClockJumpTest {
  private static final String RUN =
      "{\"task\": {\"type\": \"wall-avoidance\", \"minutes\": 5}, \"learner\": \"sga\", \"speed\": 60}";
  private static final String BROWSER_ZONE = "Asia/Kathmandu";

  @RegisterExtension final Browser browser = new Browser();
  @TempDir Path scratch;

  private static Path libfaketime() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("/usr/lib"))) {
      return folders
          .map(folder -> folder.resolve("faketime/libfaketime.so.1"))
          .filter(Files::exists)
          .findAny()
          .orElseThrow(
              () ->
                  new AssertionError(
                      "This test needs libfaketime: sudo apt-get install libfaketime"));
    }
  }

  private void setClock(String offset) throws IOException {
    Files.move(
        Files.writeString(scratch.resolve("next"), offset),
        scratch.resolve("clock"),
        StandardCopyOption.ATOMIC_MOVE);
  }

  private JsonNode runWhileTheClockBecomes(Client owner, String offset) throws IOException {
    String id = owner.post("/api/runs", RUN).expect(201).json().get("id").asText();
    setClock(offset);
    return owner.await("/api/runs/" + id, run -> run.get("status").asText().equals("finished"));
  }

  private static long daysByTheClock(JsonNode run) {
    Duration taken =
        Duration.between(
            Instant.parse(run.get("startedAt").asText()),
            Instant.parse(run.get("endedAt").asText()));
    return Math.round(taken.toHours() / 24.0);
  }

  private Map<String, String> environment() throws IOException {
    return Map.of(
        "LD_PRELOAD", libfaketime().toString(),
        "FAKETIME_TIMESTAMP_FILE", scratch.resolve("clock").toString(),
        "FAKETIME_CACHE_DURATION", "1",
        "FAKETIME_DONT_FAKE_MONOTONIC", "1",
        "FAKETIME_FORCE_MONOTONIC_FIX", "0",
        "NO_FAKE_STAT", "1",
        "TZ", "America/Los_Angeles");
  }

  @Test
  void aClassCodeMadeAfterTheClockWasCorrectedSurvivesARestart() throws IOException {
    setClock("-2d");
    String code;
    try (LabProcess lab = new LabProcess(scratch.resolve("data"), environment())) {
      setClock("+0");
      Await.until(
          () -> Math.abs(Duration.between(dateOf(lab), Instant.now()).toHours()) < 1,
          () -> "The lab's clock was never corrected");
      code = lab.owner().post("/api/invitations", "{}").expect(201).json().get("code").asText();
    }
    try (LabProcess lab = new LabProcess(scratch.resolve("data"), environment())) {
      lab.owner().postForm("/join", Map.of("code", code, "name", "Aki")).expect(303);
      assertThat(
              lab.owner().get("/api/invitations").json().at("/invitations/0/secondsLeft").asInt())
          .isBetween(6900, 7200);
    }
  }

  private static Instant dateOf(LabProcess lab) {
    String date = lab.owner().get("/api/health").header("Date");
    return DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from);
  }

  @Test
  void durationsAndOrderSurviveJumpsOfNinetyDaysAndAnotherTimeZone() throws IOException {
    setClock("+0");
    try (LabProcess lab = new LabProcess(scratch.resolve("data"), environment())) {
      Client owner = lab.owner();
      JsonNode first = runWhileTheClockBecomes(owner, "+90d");
      JsonNode second = runWhileTheClockBecomes(owner, "+0");
      JsonNode third = runWhileTheClockBecomes(owner, "-90d");

      assertThat(Stream.of(first, second, third).map(ClockJumpTest::daysByTheClock))
          .containsExactly(90L, -90L, -90L);
      assertThat(Stream.of(first, second, third))
          .allSatisfy(run -> assertThat(run.at("/summary/seconds").asDouble()).isEqualTo(300));
      assertThat(owner.get("/api/runs").json().get("runs")).containsExactly(third, second, first);

      browser
          .driver()
          .executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", BROWSER_ZONE));
      browser.open(lab.link("/runs"));
      Instant shown = Instant.parse(browser.find("main time").getDomAttribute("datetime"));
      browser.awaitText(
          "main time",
          DateTimeFormatter.ofPattern("h:mm").format(shown.atZone(ZoneId.of(BROWSER_ZONE))));
      assertThat(browser.driver().getPageSource())
          .containsSubsequence(
              third.get("id").asText(), second.get("id").asText(), first.get("id").asText());
      assertThat(browser.text("main")).contains("in 5 min");
    } finally {
      browser.driver().executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", ""));
    }
  }
}
