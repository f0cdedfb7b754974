package roverlab.outside;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import roverlab.web.Client;
import roverlab.web.ClientSocket;

/** An outside learner that speaks the socket's protocol itself. JSON here may use single quotes. */
public final class Script implements AutoCloseable {
  public final ClientSocket socket;

  /** The latest run or study. */
  public String id;

  public Script(Client as, String options) {
    socket = as.socket("/api/environment");
    assertThat(socket.next().path("type").asText()).isEqualTo("hello");
    JsonNode opened = ask("{'type': 'open', " + options + "}");
    assertThat(opened.path("sensors")).as(problem(opened)).isNotEmpty();
  }

  public void send(String request) {
    socket.send(request.replace('\'', '"'));
  }

  public JsonNode ask(String request) {
    send(request);
    return next("opened|reset|step|closed|error");
  }

  public JsonNode next(String types) {
    return socket.next(
        message -> {
          id = message.path("id").asText(id);
          return message.path("type").asText().matches(types);
        });
  }

  public JsonNode step(String actions) {
    return ask("{'type': 'step', 'actions': [" + actions + "]}");
  }

  public static String problem(JsonNode answer) {
    return answer.at("/problem/detail").asText();
  }

  @Override
  public void close() {
    socket.close();
  }
}
