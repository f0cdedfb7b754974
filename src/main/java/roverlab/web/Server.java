package roverlab.web;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import roverlab.access.Access;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Person;
import roverlab.lab.Role;

/** Serves the route table. */
public final class Server implements AutoCloseable {
  private final Routes routes = new Routes();
  private final Map<String, Socket> sockets = new ConcurrentHashMap<>();
  private final Access access;
  private final Javalin javalin;

  public Server(String host, int port, Access access, List<Routes.Group> groups) {
    this.access = access;
    new Assets().declare(routes);
    groups.forEach(group -> group.declare(routes));
    javalin = Javalin.create(this::configure).start(host, port);
  }

  public int port() {
    return javalin.port();
  }

  public List<Route> routes() {
    return routes.all();
  }

  @Override
  public void close() {
    javalin.stop();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.jetty.modifyWebSocketServletFactory(factory -> factory.setIdleTimeout(Duration.ZERO));
    config.routes.exception(
        Refusal.class, (e, context) -> Problem.of(e).sendTo(new Call(context, null)));
    for (Route route : routes.all()) {
      if (route.method() != Route.Method.SOCKET) {
        config.routes.addHttpHandler(
            HandlerType.findOrCreate(route.method().name()), route.path(), c -> serve(route, c));
        continue;
      }
      config.routes.wsBeforeUpgrade(route.path(), context -> serve(route, context));
      config.routes.ws(
          route.path(),
          ws -> {
            ws.onConnect(
                c -> {
                  Socket socket =
                      new Socket(
                          c.session,
                          Objects.requireNonNull(c.attribute(Call.CONVERSATION)),
                          Objects.requireNonNull(c.attribute("view")));
                  sockets.put(c.sessionId(), socket);
                  socket.start();
                });
            ws.onMessage(
                c -> Objects.requireNonNull(sockets.get(c.sessionId())).heard(c.message()));
            ws.onClose(c -> Objects.requireNonNull(sockets.remove(c.sessionId())).closed());
          });
    }
  }

  private void serve(Route route, Context context) throws IOException, InterruptedException {
    context.header(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
    Language.ofTag(context.queryParam(Cookies.LANGUAGE_SWITCH))
        .ifPresent(l -> Cookies.setLanguage(context, l));
    String token = context.queryParam("token");
    if (token != null) {
      Cookies.setSession(context, token);
      context.redirect(context.path());
      return;
    }
    Call call = new Call(context, identify(context));
    Role least = route.least();
    if (least != null && call.view().person() == null) {
      throw new HttpResponseException(401, "Sign in first.");
    } else if (least != null && !call.view().is(least)) {
      throw new Refusal(Refusal.Kind.FORBIDDEN, Text.of("Only the lab's owner may do this."));
    }
    context.attribute("view", call.view());
    route.handler().handle(call);
  }

  private @Nullable Person identify(Context context) {
    String bearer = context.header("Authorization");
    String secret =
        bearer != null ? bearer.substring("Bearer ".length()) : Cookies.session(context);
    return secret == null ? null : access.identify(secret);
  }
}
