package roverlab.web.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import roverlab.access.Address;
import roverlab.access.SelfSigned;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.outside.Scripts;
import roverlab.outside.Session;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.script.Request;
import roverlab.web.http.Call;
import roverlab.web.http.Conversation;
import roverlab.web.http.Problem;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;
import roverlab.web.http.View;

/** The way in for learners that run outside the lab. */
public final class PythonRoutes implements Routes.Group {
  private final Lab lab;
  private final Address address;

  public PythonRoutes(Lab lab, Address address) {
    this.lab = lab;
    this.address = address;
  }

  @Override
  public void declare(Routes routes) {
    routes.socket(
        "/api/environment",
        Role.OPERATOR,
        "Step a task from a learner of your own: open, reset, step and close",
        this::environment);
    routes.get("/python", Role.VIEWER, "How to learn from Python", this::page);
    routes
        .open(
            Route.Method.GET, "/python/{wheel}", "The Python package, for pip", PythonRoutes::wheel)
        .repliesFile("application/zip");
  }

  private Conversation environment(Call call) {
    Person by = call.person();
    View view = call.view();
    boolean local = call.peer().local();
    return out -> {
      try (Session session = lab.scripts().open(by, local, new ScriptOutlet(out, view))) {
        out.listen(Request.MAX_BYTES, session::receive);
        out.post("{\"type\":\"hello\",\"protocol\":1}");
        new CountDownLatch(1).await();
      }
    };
  }

  private void page(Call call) throws IOException {
    Wheel wheel = Wheel.pack();
    String origin = call.origin();
    // pip would refuse the lab's own certificate. It checks the wheel against this hash instead.
    boolean pinned = call.context().req().isSecure() && SelfSigned.stored(lab.data()) != null;
    String from = pinned ? address.plainAt(call.context().req().getServerName()) : origin;
    String link = origin + "/?token=" + SelfSigned.pinned(call.scriptToken(), origin, lab.data());
    call.render(
        "python.jte",
        Map.of(
            "install",
            "pip install \"%s/python/%s#sha256=%s\""
                .formatted(from, wheel.fileName(), wheel.sha256()),
            "script",
            Wheel.resource("examples/sarsa.py")
                .replace("LINK = None", "LINK = \"" + link + "\"")
                .replaceFirst(" +# By default.*", ""),
            "link",
            link));
  }

  private static void wheel(Call call) throws IOException {
    Wheel wheel = Wheel.pack();
    if (!call.path("wheel").equals(wheel.fileName())) {
      throw new Refusal(
          Refusal.Kind.NOT_FOUND, Text.of("This lab's Python package is {0}.", wheel.fileName()));
    }
    call.bytes("application/zip", wheel.bytes().get());
  }

  private record ScriptOutlet(Conversation.Outlet out, View view) implements Scripts.Outlet {
    @Override
    public void send(Object message) {
      out.post(view.json(message));
    }

    @Override
    public void sendJson(byte[] message) {
      out.post(new String(message, UTF_8));
    }

    @Override
    public void refuse(Refusal refusal) {
      send(Map.of("type", "error", "problem", Problem.of(refusal)));
    }
  }
}
