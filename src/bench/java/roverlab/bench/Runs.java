package roverlab.bench;

import com.fasterxml.jackson.databind.JsonNode;
import roverlab.web.Client;

/** Makes runs and studies through the HTTP API. Requests are JSON with single quotes. */
public final class Runs {
  private Runs() {}

  static String wallAvoidance(int minutes, String learner, int seed, String speed) {
    return "{'task': {'type': 'wall-avoidance', 'minutes': %d}, 'learner': '%s', 'seed': %d, 'speed': '%s'}"
        .formatted(minutes, learner, seed, speed);
  }

  static String start(Client lab, String request) {
    return create(lab, "/api/runs", request);
  }

  static String finish(Client lab, String request) throws InterruptedException {
    return awaitFinished(lab, "/api/runs/", start(lab, request));
  }

  static String finishStudy(Client lab, String plan) throws InterruptedException {
    return awaitFinished(lab, "/api/studies/", create(lab, "/api/studies", plan));
  }

  private static String create(Client lab, String path, String request) {
    return lab.post(path, request.replace('\'', '"')).expect(201).json().path("id").asText();
  }

  private static String awaitFinished(Client lab, String path, String id)
      throws InterruptedException {
    // Asking less often as time passes keeps the asking from slowing a long job.
    for (long pause = 1; ; pause += 1 + pause / 8) {
      JsonNode record = lab.get(path + id).expect(200).json();
      switch (record.path("status").asText()) {
        case "finished" -> {
          return id;
        }
        case "queued", "running" -> Thread.sleep(pause);
        default -> throw new IllegalStateException(path + id + " ended as " + record);
      }
    }
  }
}
