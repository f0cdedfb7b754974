package roverlab.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import io.javalin.config.JettyConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import roverlab.access.Access;
import roverlab.access.Address;
import roverlab.access.Attendance;
import roverlab.lab.Health;
import roverlab.lab.Lab;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.web.http.Authorizer;
import roverlab.web.http.Call;
import roverlab.web.http.Capacity;
import roverlab.web.http.Cookies;
import roverlab.web.http.Limits;
import roverlab.web.http.Ports;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;
import roverlab.web.http.Sockets;
import roverlab.web.people.SignInRoutes;
import roverlab.web.people.SignOutRoutes;

/** Serves the route table. */
public final class Server implements AutoCloseable {
  private static final Map<String, String> ALWAYS_SENT =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  static {
    // Unless told, Jetty starts all of JMX to find this out, which slows the launch.
    System.setProperty("org.eclipse.jetty.util.referencesPerCacheLine", "16");
  }

  private final Routes routes = new Routes();
  private final Capacity capacity = new Capacity();
  private final Supplier<Health> health;
  private final Authorizer authorizer;
  private final Sockets sockets;
  private final Attendance attendance;
  private final Javalin javalin;

  /** Starts serving the lab's routes, and any {@code extra}. */
  public Server(Lab lab, Access access, Ports ports, Routes.Group... extra) {
    Address address = ports.address();
    InstantSource clock = access.clock();
    health =
        () ->
            Health.read(
                lab.data(),
                Path.of("/sys"),
                lab.robot().batteryVolts(),
                lab.robot().latenessSeconds());
    authorizer = new Authorizer(access, address, clock);
    sockets = new Sockets(access, authorizer, clock);
    new SignInRoutes(access, authorizer).declare(routes);
    new SignOutRoutes(lab, access, authorizer).declare(routes);
    RouteGroups.of(lab, access, address).forEach(group -> group.declare(routes));
    List.of(extra).forEach(group -> group.declare(routes));
    attendance = Attendance.keep(access, lab.departures());
    javalin =
        Javalin.start(
            config -> {
              configure(config);
              limit(config.jetty);
              ports.serveWith(config.jetty);
            });
    sockets.start();
    lab.assignments().resumeMarking();
  }

  public List<Route> routes() {
    return routes.all();
  }

  public int openSockets() {
    return sockets.count();
  }

  /** Whether no page is open that is live or belongs to a student. */
  public boolean isQuiet() {
    return sockets.count() == 0;
  }

  @Override
  public void close() {
    attendance.close();
    sockets.close();
    javalin.stop();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.http.prefer405over404 = true;
    config.http.compressionStrategy = new CompressionStrategy(null, new Gzip(Deflater.BEST_SPEED));
    config.routes.exception(HttpResponseException.class, this::serveUnrouted);
    for (Route route : routes.all()) {
      if (route.method() == Route.Method.SOCKET) {
        config.routes.wsBeforeUpgrade(route.path(), context -> serve(route, context));
        config.routes.ws(route.path(), sockets::listen);
      } else {
        config.routes.addHttpHandler(
            HandlerType.findOrCreate(route.method().name()),
            route.path(),
            context -> serve(route, context));
      }
      if (route.method() == Route.Method.GET) {
        // Left to itself, Javalin would answer HEAD with 200 and ask nobody.
        config.routes.head(route.path(), context -> serve(route, context));
      }
    }
  }

  /** Platform threads: the kernel shares cores out among them, so no busy handler delays a stop. */
  private void limit(JettyConfig jetty) {
    QueuedThreadPool threads = new QueuedThreadPool(Limits.THREADS, 4);
    threads.setName("http");
    threads.setStopTimeout(500);
    jetty.threadPool = threads;
    jetty.modifyServer(
        server -> {
          QoSHandler turns = new QoSHandler();
          turns.setMaxRequestCount(Limits.REQUESTS_AT_ONCE);
          turns.setMaxSuspendedRequestCount(Limits.REQUESTS_WAITING);
          turns.setMaxSuspend(Limits.LONGEST_WAIT);
          routes.all().stream()
              .filter(Route::isUrgent)
              .map(Route::path)
              .forEach(turns::excludePath);
          server.insertHandler(turns);
          server.setErrorHandler(Failures::answerForJetty);
        });
    jetty.modifyHttpConfiguration(http -> http.setRequestHeaderSize(Limits.HEADER_BYTES));
    jetty.modifyServletContextHandler(
        servlets ->
            jetty.modifyWebSocketServletFactory(factory -> Sockets.limit(factory, servlets)));
  }

  private void serve(Route route, Context context) {
    Call call = begin(context);
    boolean socket = route.method() == Route.Method.SOCKET;
    try {
      if (authorizer.admit(route, call)) {
        route.handler().handle(call);
        if (socket) {
          sockets.requireRoom(Objects.requireNonNull(context.attribute(Sockets.ACCEPTED)));
        }
      }
    } catch (IOException | InterruptedException | RuntimeException failure) {
      Failures.answer(failure, route.toString(), call);
      if (socket) {
        context.skipRemainingHandlers();
        call.sendNow();
      }
    } finally {
      call.finish();
      Person asker = call.view().person();
      if (asker != null && route.method() != Route.Method.GET && !route.isUrgent()) {
        attendance.recheck(asker);
      }
    }
  }

  private void serveUnrouted(HttpResponseException unrouted, Context context) {
    Call call = begin(context);
    try {
      if (authorizer.admitToNothing(call)) {
        Failures.answer(unrouted, "Routing", call);
      }
    } catch (RuntimeException refused) {
      Failures.answer(refused, "Routing", call);
    }
  }

  private Call begin(Context context) {
    ALWAYS_SENT.forEach(context::header);
    Language.ofTag(context.queryParam(Cookies.LANGUAGE_SWITCH))
        .ifPresent(chosen -> Cookies.setLanguage(context, chosen));
    return new Call(context, capacity, health);
  }
}
