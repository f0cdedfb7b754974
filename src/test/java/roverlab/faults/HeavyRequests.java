package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roverlab.web.Client;

/**
 * The legal requests that take the most memory, disk or time. Each must get an answer or a refusal.
 */
public final class HeavyRequests {
  private HeavyRequests() {}

  /** A run whose table has a row for nearly every step. */
  static String wide(int extraSensors, int episodes, String more) {
    return json(
        "{'task': {'type': 'reach-wall', 'extraSensors': %d, 'episodes': %d}, 'learner': 'weighted-average', 'speed': 'max'%s}"
            .formatted(extraSensors, episodes, more));
  }

  static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  /** A few kilobytes that expand to 2,000 arms, each with 200 obstacles. */
  static String swellingPlan() {
    String posts =
        IntStream.range(0, 200)
            .mapToObj(n -> "{'x':%d,'y':%d,'radius':0.1}".formatted(1 + n % 14, 1 + n / 14))
            .collect(Collectors.joining(","));
    return json(
        "{'task': {'type': 'wall-avoidance', 'arena': {'width': 16, 'depth': 16, 'obstacles': [%s]}}, 'arms': [{'learner': {'type': 'q-learning', 'alpha': %s, 'gamma': %s}}], 'repeats': 1, 'record': 'summary'}"
            .formatted(posts, shares(50), shares(40)));
  }

  private static List<Double> shares(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(n -> n / 100.0).toList();
  }

  /** Sends them all, several at once, and returns the runs that were started. */
  public static List<String> send(Client student, Client viewer, Duration patience)
      throws Exception {
    List<String> runs = new ArrayList<>();
    for (String run :
        List.of(wide(16, 5000, ""), wide(16, 5000, ""), wide(22, 5000, ""), wide(98, 300, ""))) {
      Optional.ofNullable(clear(student.post("/api/runs", run)).header("Location"))
          .ifPresent(runs::add);
    }
    together(8, _ -> student.post("/api/studies/estimate", swellingPlan()));
    long stopAt = System.nanoTime() + patience.toNanos();
    for (String run : runs) {
      student.await(run, record -> record.hasNonNull("summary") || System.nanoTime() - stopAt > 0);
      student.post(run + "/stop").expect(200);
    }
    for (String view : List.of("/charts", "/moments/999999", "/steps?limit=5000", "/policy")) {
      together(runs.size(), n -> viewer.get(runs.get(n) + view));
    }
    if (!runs.isEmpty()) {
      String from = ", 'from': '" + runs.getFirst().replaceAll(".*/", "") + "'";
      Optional.ofNullable(clear(student.post("/api/runs", wide(16, 5, from))).header("Location"))
          .ifPresent(runs::add);
    }
    return runs;
  }

  private static void together(int count, IntFunction<Client.Reply> request) throws Exception {
    try (ExecutorService crowd = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<Client.Reply> reply :
          IntStream.range(0, count).mapToObj(n -> crowd.submit(() -> request.apply(n))).toList()) {
        clear(reply.get());
      }
    }
  }

  /** An answer, or a refusal that names a cause which is not a fault of the program's. */
  static Client.Reply clear(Client.Reply reply) {
    if (reply.status() >= 400) {
      assertThat(reply.status()).as(reply.text()).isNotEqualTo(500);
      if (reply.header("Content-Type").contains("json")) {
        assertThat(reply.detail()).isNotBlank().doesNotContain("program failed", "worker process");
      }
    }
    return reply;
  }
}
