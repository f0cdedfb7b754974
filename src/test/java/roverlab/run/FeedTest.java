package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.store.Durable;

class FeedTest {
  @TempDir Path data;

  private static class Recorder implements Feed.Viewer {
    final List<Long> steps = new ArrayList<>();
    final List<JsonNode> messages = new ArrayList<>();

    void takeSteps(JsonNode batch) throws IOException {
      assertThat(messages)
          .as("no step follows the end")
          .noneMatch(message -> message.path("status").asText().equals("finished"));
      batch.forEach(step -> steps.add(step.get("n").asLong()));
    }

    @Override
    public void send(Durable.Content json) throws IOException {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      json.writeTo(out);
      JsonNode message = Json.MAPPER.readTree(out.toByteArray());
      if (message.get("type").asText().equals("steps")) {
        takeSteps(message.get("steps"));
      } else {
        messages.add(message);
      }
    }

    @Override
    public Person person() {
      return Person.OWNER;
    }

    @Override
    public Language language() {
      return Language.ENGLISH;
    }
  }

  private static Recorder follow(Lab lab, String id, long after, Recorder viewer) throws Exception {
    lab.feed().follow(id, after, true, viewer);
    return viewer;
  }

  private static List<Long> from(long first, long last) {
    return LongStream.rangeClosed(first, last).boxed().toList();
  }

  @Test
  void viewersWhoJoinAtAnyTimeOrStallGetEveryStepOnce() throws Exception {
    CountDownLatch runEnded = new CountDownLatch(1);
    Recorder stalled =
        new Recorder() {
          @Override
          void takeSteps(JsonNode batch) throws IOException {
            try {
              runEnded.await();
            } catch (InterruptedException e) {
              throw new IOException(e);
            }
            super.takeSteps(batch);
          }
        };
    try (Lab lab = Labs.open(data);
        ExecutorService viewers = Executors.newVirtualThreadPerTaskExecutor()) {
      String id = lab.start(Labs.walls(100, "random", ""), Person.OWNER).id();
      Future<Recorder> slow = viewers.submit(() -> follow(lab, id, 0, stalled));
      Random random = new Random(1);
      List<Future<?>> checks = new ArrayList<>();
      for (int joinAt = 0; joinAt <= 12_000; joinAt += 3000) {
        Labs.awaitSteps(lab, id, joinAt);
        int after = random.nextInt(12_000);
        checks.add(
            viewers.submit(
                () ->
                    assertThat(follow(lab, id, after, new Recorder()).steps)
                        .isEqualTo(from(after + 1, 12_000))));
      }
      for (Future<?> check : checks) {
        check.get();
      }
      runEnded.countDown();

      assertThat(slow.get().steps).isEqualTo(from(1, 12_000));
      assertThat(stalled.messages.getLast().path("status").asText()).isEqualTo("finished");
    }
  }

  @Test
  void aPageCanAskForJustTheLatestStepsAndStillGetsWholeCharts() throws Exception {
    Lab lab = Labs.open(data);
    Recorder viewer =
        follow(lab, Labs.run(lab, Labs.walls(5, "sga", "")).id(), -120, new Recorder());

    assertThat(viewer.steps).isEqualTo(from(481, 600));
    assertThat(viewer.messages.getFirst().at("/charts/totals/steps").asInt()).isEqualTo(600);
  }

  @Test
  void aPageThatFallsFarBehindSkipsToTheLatestSteps() throws Exception {
    try (Lab lab = Labs.open(data)) {
      String id = lab.start(Labs.walls(200, "random", ""), Person.OWNER).id();
      Recorder slow =
          new Recorder() {
            @Override
            void takeSteps(JsonNode batch) throws IOException {
              Labs.awaitEnd(lab, id);
              super.takeSteps(batch);
            }
          };

      assertThat(follow(lab, id, -100, slow).steps)
          .isSorted()
          .doesNotHaveDuplicates()
          .hasSizeLessThan(1000)
          .containsSequence(from(23_901, 24_000));
    }
  }

  @Test
  void aRunOfAnotherLabOnTheFolderIsFollowedThroughItsFile() throws Exception {
    try (Lab writer = Labs.open(data)) {
      String id =
          writer
              .start(
                  Labs.request(
                      "{'task': {'type': 'wall-avoidance', 'minutes': 1.5}, 'learner': 'sga', 'speed': 60}"),
                  Person.OWNER)
              .id();

      assertThat(follow(Labs.open(data), id, 0, new Recorder()).steps).isEqualTo(from(1, 180));
    }
  }
}
