package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;

class LiveSocketTest {
  private static final int TEXT = 0x81;
  private static final int PING = 0x89;

  private TestServer server;
  private Client owner;

  @BeforeEach
  void start(@TempDir Path data) {
    server = TestServer.start(data);
    owner = server.owner();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  /** Checks that the steps follow on from {@code after}, and gives the last. */
  private static long follow(JsonNode message, long after) {
    long last = after;
    if (message.get("type").asText().equals("steps")) {
      for (JsonNode step : message.get("steps")) {
        assertThat(step.get("n").asLong()).isEqualTo(++last);
      }
    }
    return last;
  }

  private static long followToEnd(ClientSocket socket, long after) {
    long last = after;
    for (JsonNode message = socket.next(); !hasEnded(message); message = socket.next()) {
      last = follow(message, last);
    }
    return last;
  }

  private static boolean hasEnded(JsonNode message) {
    return message.path("status").asText().matches("finished|stopped");
  }

  private void awaitSockets(int count) {
    Await.until(
        () -> server.openSockets() == count, () -> server.openSockets() + " sockets are open");
  }

  @Test
  void aLateViewerGetsWhatItAsksForAndBadRequestsAreRefusedBeforeTheUpgrade() {
    String run = SampleRuns.finished(owner, 10);
    try (ClientSocket socket = owner.socket(run + "/live?after=700")) {
      assertThat(followToEnd(socket, 700)).isEqualTo(1200);
    }
    assertThatThrownBy(() -> owner.socket(run + "/live?after=x")).hasMessage("Refused with 400");
    assertThat(
            RawHttp.exchange(
                server.address().port(),
                RawHttp.upgrade("/api/runs/0/live", server.token(Role.OWNER, ""))))
        .contains("404", "application/problem+json", "There is no run 0.");
  }

  @Test
  void aViewerThatNeverReadsHoldsUpNeitherTheRunNorOthers() {
    String run = SampleRuns.start(owner, 600, "max");
    try (ClientSocket stalled = owner.socket(run + "/live");
        ClientSocket reading = owner.socket(run + "/live")) {
      // Some 18 MB, far more than the network holds for the one that does not read.
      assertThat(followToEnd(reading, 0)).isEqualTo(72_000);
      assertThat(followToEnd(stalled, 0)).isEqualTo(72_000);
    }
  }

  @Test
  void aViewerThatReconnectsInALoopGetsEachStepOnceAndLeavesNothingBehind() {
    String run = SampleRuns.start(owner, 2, "60");
    long last = 0;
    while (last < 240) {
      try (ClientSocket socket = owner.socket(run + "/live?after=" + last)) {
        last = follow(socket.next(message -> message.get("type").asText().equals("steps")), last);
      }
    }
    assertThat(last).isEqualTo(240);
    awaitSockets(0);
  }

  @Test
  void afterAMinuteWithoutWifiAPageIsDroppedAScriptIsKeptAndNeitherLosesAStep() throws IOException {
    String run = SampleRuns.start(owner, 600, "60");
    String token = server.token(Role.OWNER, "");
    try (Wire wire = new Wire(server.address().port())) {
      Client page =
          wire.client()
              .keepingCookieOf(wire.client().get("/?token=" + token))
              .with("Origin", wire.url());
      ClientSocket script = wire.client().bearing(token).socket(run + "/live");
      long seen = 0;
      try (ClientSocket socket = page.socket(run + "/live")) {
        while (seen < 200) {
          seen = follow(socket.next(), seen);
        }
        wire.cut();
        Await.until(
            () -> server.skip(Duration.ofMinutes(1)).openSockets() == 1,
            () -> "The silent page was kept");
      }
      wire.mend();
      long steps = owner.post(run + "/stop").json().at("/summary/steps").asLong();
      assertThat(followToEnd(script, 0)).isEqualTo(steps);
      assertThat(followToEnd(page.socket(run + "/live?after=" + seen), seen)).isEqualTo(steps);
    }
  }

  @Test
  void anIdleSocketIsPingedAndStaysOpen() throws IOException {
    String live = SampleRuns.finished(owner, 1) + "/live?after=120";
    try (var socket =
        RawHttp.begin(
            server.address().port(), RawHttp.upgrade(live, server.token(Role.OWNER, "")))) {
      DataInputStream frames = new DataInputStream(socket.getInputStream());
      for (int lastFour = 0; lastFour != 0x0d0a0d0a; ) {
        lastFour = (lastFour << 8) | frames.readUnsignedByte();
      }
      for (int pings = 0; pings < 4; ) {
        int kind = frames.readUnsignedByte();
        int length = frames.readUnsignedByte();
        frames.skipNBytes(length == 126 ? frames.readUnsignedShort() : length);
        assertThat(kind).isIn(TEXT, PING);
        if (kind == PING) {
          pings++;
          server.skip(Duration.ofMinutes(10));
        }
      }
    }
  }
}
