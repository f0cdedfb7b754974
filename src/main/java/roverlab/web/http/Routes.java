package roverlab.web.http;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import roverlab.people.Role;
import roverlab.web.http.Route.Handler;
import roverlab.web.http.Route.Method;

/** The route table. A route cannot be added without the least role that may call it. */
public final class Routes {
  private final List<Route> rows = new ArrayList<>();

  /** The routes of one feature. */
  @FunctionalInterface
  public interface Group {
    void declare(Routes routes);
  }

  public Routes() {}

  public Route get(String path, Role least, String summary, Handler handler) {
    return add(new Route(Method.GET, path, least, summary, handler));
  }

  public Route post(String path, Role least, String summary, Handler handler) {
    return add(new Route(Method.POST, path, least, summary, handler));
  }

  public Route put(String path, Role least, String summary, Handler handler) {
    return add(new Route(Method.PUT, path, least, summary, handler));
  }

  public Route patch(String path, Role least, String summary, Handler handler) {
    return add(new Route(Method.PATCH, path, least, summary, handler));
  }

  public Route delete(String path, Role least, String summary, Handler handler) {
    return add(new Route(Method.DELETE, path, least, summary, handler));
  }

  /**
   * A WebSocket. {@code opener} runs before the upgrade and may refuse it; read what you need from
   * the call there, since the request is over by the time the conversation starts.
   */
  public Route socket(
      String path, Role least, String summary, Function<Call, Conversation> opener) {
    return add(
        new Route(Method.SOCKET, path, least, summary, call -> call.upgradeTo(opener.apply(call))));
  }

  /** Needs no sign-in. */
  public Route open(Method method, String path, String summary, Handler handler) {
    return add(new Route(method, path, null, summary, handler));
  }

  /** In the order tried: a fixed path such as {@code /runs/compare} before {@code /runs/{id}}. */
  public List<Route> all() {
    return rows.stream()
        .sorted(
            Comparator.comparingLong(route -> route.path().chars().filter(c -> c == '{').count()))
        .toList();
  }

  private Route add(Route route) {
    rows.add(route);
    return route;
  }
}
