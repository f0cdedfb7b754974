package roverlab.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.cli.LabProcess;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.run.RunRequest;
import roverlab.run.Trial;
import roverlab.web.Await;
import roverlab.web.Client;

class BookingsTest {
  private static final long MB = 1 << 20;

  private final Bookings bookings = new Bookings(40 * MB);

  private static Person student(String id) {
    return new Person(id, id, Role.OPERATOR);
  }

  private Bookings.Booking now(Person by, long megabytes) {
    return bookings.book(by, megabytes * MB, Duration.ZERO, () -> {});
  }

  private void assertRefused(Person by, long megabytes) {
    assertThatThrownBy(() -> now(by, megabytes)).hasMessageContaining("Other runs are using");
  }

  @Test
  void noStudentTakesItAllAndTheOwnerAlwaysHasRoom() {
    now(student("a"), 10);
    now(student("a"), 10);
    assertRefused(student("a.rejoined"), 10);
    Bookings.Booking second = now(student("b"), 20);
    assertRefused(student("c"), 10);
    now(student("c"), 1);
    now(Person.OWNER, 10);

    second.close();
    now(student("c"), 10);
  }

  @Test
  void nobodyJumpsTheLineAndWhatIsTooLargeIsTriedAlone() throws InterruptedException {
    Bookings.Booking first = now(student("a"), 10);
    CountDownLatch waits = new CountDownLatch(1);
    var large =
        CompletableFuture.supplyAsync(
            () -> bookings.book(student("b"), 99 * MB, null, waits::countDown));
    waits.await();
    assertRefused(student("c"), 10);

    first.close();
    assertThat(large).succeedsWithin(Duration.ofMinutes(1));
  }

  private static String auto(double minutes) {
    return """
        {"learner": "auto", "speed": "max", "seed": 1, "task": {"type": "custom", "minutes": %s,
          "sensors": [{"name": "front", "kind": "distance", "angle": 0, "range": 0.5, "levels": 3}],
          "actions": [{"name": "ahead", "left": 1, "right": 1}, {"name": "spin", "left": -1, "right": 1}],
          "reward": "10*metres - contact"}}"""
        .formatted(minutes);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 18})
  void kernelQBooksWhatItComesToHold(double minutes) {
    RunRequest request = Labs.request(auto(minutes));
    Trial trial = Trial.simulated(request.task(), request.learner(), 1);
    trial.runToEnd();
    assertThat(Trial.bytesNeeded(request.task(), request.learner(), false))
        .isCloseTo(Footprint.of(trial), withinPercentage(20));
  }

  @Test
  void aClassesStudiesOfAutoAllFinishOnASmallPi(@TempDir Path data) throws IOException {
    String plan =
        auto(10)
            .replace(
                "\"learner\": \"auto\", \"speed\": \"max\"",
                "\"arms\": [{\"learner\": \"auto\"}], \"repeats\": 2, \"record\": \"summary\"");
    try (LabProcess lab = LabProcess.asOnASmallPi(data)) {
      List<Client> students = IntStream.range(0, 10).mapToObj(n -> lab.student("S" + n)).toList();
      students.forEach(student -> student.post("/api/studies", plan).expect(201));
      Await.until(() -> !statuses(lab).contains("running"), () -> statuses(lab).toString());
      assertThat(statuses(lab)).hasSize(10).containsOnly("finished");
    }
  }

  private static List<String> statuses(LabProcess lab) {
    JsonNode studies = lab.owner().get("/api/studies").expect(200).json().get("studies");
    return studies.valueStream().map(study -> study.get("status").asText()).toList();
  }
}
