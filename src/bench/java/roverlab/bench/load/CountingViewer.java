package roverlab.bench.load;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import roverlab.cli.LabProcess;
import roverlab.settings.Json;

/** Follows a run as a page does, charts included, and fails on a lost or repeated step. */
final class CountingViewer implements WebSocket.Listener {
  private final CompletableFuture<Long> steps = new CompletableFuture<>();
  private final StringBuilder message = new StringBuilder();
  private long last;

  private CountingViewer() {}

  /** Completes with the number of steps seen, once the run has ended. */
  static CompletableFuture<Long> follow(HttpClient http, LabProcess lab, String id) {
    CountingViewer viewer = new CountingViewer();
    http.newWebSocketBuilder()
        .header("Authorization", "Bearer " + lab.token())
        .buildAsync(
            URI.create(lab.address().replace("http", "ws") + "/api/runs/" + id + "/live?charts"),
            viewer)
        .join();
    return viewer.steps;
  }

  @Override
  public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean whole) {
    message.append(part);
    if (whole) {
      try {
        // The charts are received but not parsed, to leave the cores to the server.
        if (message.lastIndexOf("{\"type\":\"charts\"", 0) < 0) {
          check(Json.MAPPER.readTree(message.toString()));
        }
      } catch (IOException e) {
        steps.completeExceptionally(e);
      }
      message.setLength(0);
    }
    if (steps.isDone()) {
      socket.abort();
    }
    socket.request(1);
    return null;
  }

  private void check(JsonNode news) throws IOException {
    if (news.get("type").asText().equals("steps")) {
      for (JsonNode step : news.get("steps")) {
        if (step.get("n").asLong() != ++last) {
          throw new IOException("Step " + step.get("n") + " came in place of " + last);
        }
      }
    } else if (!news.path("status").asText().equals("running")) {
      if (news.at("/run/summary/steps").asLong(-1) != last) {
        throw new IOException("The run ended after step " + last + " with " + news);
      }
      steps.complete(last);
    }
  }

  @Override
  public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
    steps.completeExceptionally(new IOException("Closed with " + status + " after step " + last));
    return null;
  }

  @Override
  public void onError(WebSocket socket, Throwable error) {
    steps.completeExceptionally(error);
  }
}
