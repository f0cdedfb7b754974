package roverlab.web.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.people.Role;

/**
 * One row of the route table: the server, the access check and the API's description all read it.
 */
public final class Route {
  public static final String JSON = "application/json";

  /** {@code SOCKET} is a GET that is upgraded to a WebSocket. */
  public enum Method {
    GET,
    POST,
    PUT,
    PATCH,
    DELETE,
    SOCKET
  }

  /** Answers a request, or throws a {@code Refusal}. */
  @FunctionalInterface
  public interface Handler {
    void handle(Call call) throws IOException, InterruptedException;
  }

  public record Parameter(String name, Class<?> type, String help) {}

  /** A body; {@code type} describes it when it is JSON. */
  public record Content(String mediaType, @Nullable Class<?> type) {}

  private final Method method;
  private final String path;
  private final @Nullable Role least;
  private final String summary;
  private final Handler handler;
  private final List<Parameter> parameters = new ArrayList<>();
  private @Nullable Content body;
  private @Nullable Content reply;
  private int status = 204;
  private boolean urgent;

  Route(Method method, String path, @Nullable Role least, String summary, Handler handler) {
    this.method = method;
    this.path = path;
    this.least = least;
    this.summary = summary;
    this.handler = handler;
  }

  /** Describes a query parameter; {@code type} is that of a number, boolean, string or enum. */
  public Route query(String name, Class<?> type, String help) {
    parameters.add(new Parameter(name, type, help));
    return this;
  }

  /** The body is this settings record, as JSON. */
  public Route takes(Class<?> settings) {
    body = new Content(JSON, settings);
    return this;
  }

  public Route takesFile(String mediaType) {
    body = new Content(mediaType, null);
    return this;
  }

  public Route replies(Class<?> type) {
    return replies(200, type);
  }

  /** The reply is this record as JSON; for a socket, each message is. */
  public Route replies(int status, Class<?> type) {
    this.status = status;
    reply = new Content(JSON, type);
    return this;
  }

  public Route repliesFile(String mediaType) {
    status = 200;
    reply = new Content(mediaType, null);
    return this;
  }

  /** For the emergency stop: no limit applies to it, and it never waits behind other requests. */
  public Route urgent() {
    urgent = true;
    return this;
  }

  public Method method() {
    return method;
  }

  /** With {@code {name}} for a variable part. */
  public String path() {
    return path;
  }

  /** The least role that may call it; null if it is open to those not signed in. */
  public @Nullable Role least() {
    return least;
  }

  public String summary() {
    return summary;
  }

  public Handler handler() {
    return handler;
  }

  public List<Parameter> parameters() {
    return parameters;
  }

  public @Nullable Content body() {
    return body;
  }

  public @Nullable Content reply() {
    return reply;
  }

  public int status() {
    return status;
  }

  public boolean isUrgent() {
    return urgent;
  }

  @Override
  public String toString() {
    return method + " " + path;
  }
}
