package roverlab.web.people;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import roverlab.access.Access;
import roverlab.access.Grant;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.web.http.Authorizer;
import roverlab.web.http.Call;
import roverlab.web.http.Cookies;
import roverlab.web.http.Routes;

/** Signing out, with a warning if it would cost a student work; and being signed out. */
public final class SignOutRoutes implements Routes.Group {
  private static final String PATH = "/sign-out";
  private static final int NEWEST_STUDIES = 200;

  private final Lab lab;
  private final Access access;
  private final Authorizer authorizer;

  /** How much of a student's work would end if they left. */
  public record AtStake(boolean onRobot, long queued, long simulated, long studies) {
    static final AtStake NOTHING = new AtStake(false, 0, 0, 0);
  }

  public SignOutRoutes(Lab lab, Access access, Authorizer authorizer) {
    this.lab = lab;
    this.access = access;
    this.authorizer = authorizer;
  }

  @Override
  public void declare(Routes routes) {
    routes.get(
        PATH,
        Role.VIEWER,
        "What signing out would end",
        call -> call.render("signOut.jte", Map.of("stake", atStake(call.person()))));
    routes.post(PATH, Role.VIEWER, "End this browser's session", this::signOut);
    routes.socket(
        "/presence",
        Role.OPERATOR,
        "Says nothing, and closes when the sign-in ends",
        _ -> _ -> new CountDownLatch(1).await());
  }

  /** A student's session is theirs alone, so it ends. A link may be in use elsewhere, and stays. */
  private void signOut(Call call) throws IOException {
    if (!call.field("warn").isEmpty() && !atStake(call.person()).equals(AtStake.NOTHING)) {
      call.redirect(PATH);
      return;
    }
    Grant held = authorizer.session(call);
    Cookies.endSession(call.context());
    if (held != null && held.kind() == Grant.Kind.MEMBER) {
      Cookies.rememberSession(call.context());
      access.students().signOut(held);
    }
    call.redirect(SignInRoutes.JOIN);
  }

  private AtStake atStake(Person person) {
    if (person.role() != Role.OPERATOR) {
      return AtStake.NOTHING;
    }
    List<RunRecord> running =
        lab.runs().running().stream()
            .filter(run -> run.setup().owner().id().equals(person.id()))
            .toList();
    return new AtStake(
        running.stream().anyMatch(run -> run.setup().on() == Place.ROBOT),
        lab.queue().state().waiting().stream()
            .filter(waiting -> waiting.run().owner().id().equals(person.id()))
            .count(),
        running.stream()
            .filter(run -> run.setup().on() != Place.ROBOT && run.setup().study() == null)
            .count(),
        lab.studies().page(null, NEWEST_STUDIES, person).studies().stream()
            .filter(study -> !study.status().hasEnded() && study.owner().id().equals(person.id()))
            .count());
  }
}
