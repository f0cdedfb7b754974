package roverlab.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import roverlab.settings.Json;

/** Calls a real server over loopback, with a fixed set of headers. It follows no redirect. */
public final class Client {
  static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("client.seconds", 60));

  private final HttpClient http;
  private final String base;
  private final Map<String, String> headers;

  /** What came back. */
  @SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
  public record Reply(int status, HttpHeaders headers, byte[] bytes) {
    public String text() {
      return new String(bytes, StandardCharsets.UTF_8);
    }

    public JsonNode json() {
      try {
        return Json.MAPPER.readTree(bytes);
      } catch (IOException e) {
        throw new AssertionError("Not JSON: " + this, e);
      }
    }

    public String header(String name) {
      return headers.firstValue(name).orElse(null);
    }

    /** The cause that a refusal names. */
    public String detail() {
      return json().path("detail").asText();
    }

    public Reply expect(int expected) {
      if (status != expected) {
        throw new AssertionError("Expected " + expected + " but got " + this);
      }
      return this;
    }

    @Override
    public String toString() {
      return status + " " + text();
    }
  }

  public Client(HttpClient http, String base) {
    this(http, base, Map.of());
  }

  private Client(HttpClient http, String base, Map<String, String> headers) {
    this.http = http;
    this.base = base;
    this.headers = headers;
  }

  public Client with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Client(http, base, more);
  }

  public Client bearing(String token) {
    return with("Authorization", "Bearer " + token);
  }

  /** As a browser would go on after that reply. */
  public Client keepingCookieOf(Reply reply) {
    return with("Cookie", reply.header("Set-Cookie").split(";", 2)[0]);
  }

  public Reply get(String path) {
    return send("GET", path, BodyPublishers.noBody());
  }

  public Reply delete(String path) {
    return send("DELETE", path, BodyPublishers.noBody());
  }

  public Reply post(String path) {
    return send("POST", path, BodyPublishers.noBody());
  }

  public Reply post(String path, String json) {
    return send("POST", path, json);
  }

  public Reply post(String path, byte[] file) {
    return send("POST", path, BodyPublishers.ofByteArray(file));
  }

  public Reply postForm(String path, Map<String, String> fields) {
    String encoded =
        fields.entrySet().stream()
            .map(field -> encode(field.getKey()) + "=" + encode(field.getValue()))
            .collect(Collectors.joining("&"));
    return with("Content-Type", "application/x-www-form-urlencoded")
        .send("POST", path, BodyPublishers.ofString(encoded));
  }

  public Reply send(String method, String path, String json) {
    return with("Content-Type", "application/json")
        .send(method, path, BodyPublishers.ofString(json));
  }

  public Reply send(String method, String path, BodyPublisher body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(base + path)).method(method, body).timeout(PATIENCE);
    headers.forEach(request::header);
    try {
      HttpResponse<byte[]> reply =
          http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
      return new Reply(reply.statusCode(), reply.headers(), reply.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Asks again and again until the reply passes. */
  public JsonNode await(String path, Predicate<JsonNode> wanted) {
    Await.until(
        () -> wanted.test(get(path).expect(200).json()), () -> path + " still gives " + get(path));
    return get(path).json();
  }

  /** Opens a WebSocket; a refused one throws {@link ClientSocket.Refused}. */
  public ClientSocket socket(String path) {
    WebSocket.Builder builder = http.newWebSocketBuilder();
    headers.forEach(builder::header);
    return new ClientSocket(builder, URI.create(base.replaceFirst("http", "ws") + path));
  }

  public static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }
}
