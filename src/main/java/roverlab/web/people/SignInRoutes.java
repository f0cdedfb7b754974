package roverlab.web.people;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.access.Access;
import roverlab.access.Access.Credential;
import roverlab.access.Grant;
import roverlab.access.RateLimit;
import roverlab.access.Students;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.web.http.Authorizer;
import roverlab.web.http.Call;
import roverlab.web.http.Cookies;
import roverlab.web.http.Limits;
import roverlab.web.http.Peer;
import roverlab.web.http.Problem;
import roverlab.web.http.Route.Method;
import roverlab.web.http.Routes;

/** The sign-in page, where a student joins with the class code or comes back with a return code. */
public final class SignInRoutes implements Routes.Group {
  static final String JOIN = "/join";
  static final String INVITE = "invite";

  private final Access access;
  private final Authorizer authorizer;
  private final RateLimit wrongCodes;

  /**
   * What the page shows.
   *
   * @param invite the secret from the class's QR code, which stands in for typing the code
   */
  public record Form(String code, String invite, String name, @Nullable Text problem) {}

  public SignInRoutes(Access access, Authorizer authorizer) {
    this.access = access;
    this.authorizer = authorizer;
    wrongCodes = new RateLimit(access.clock(), Limits.WRONG_CODE_BURST, Limits.WRONG_CODE_INTERVAL);
  }

  @Override
  public void declare(Routes routes) {
    routes.open(Method.GET, JOIN, "The sign-in page", this::page);
    routes.open(Method.POST, JOIN, "Join with a class code and a name", this::join);
    routes
        .get(
            "/api/me",
            Role.VIEWER,
            "Whom the token or cookie signs in",
            call -> call.json(call.person()))
        .replies(Person.class);
  }

  /** The sign-in page stands in for whichever page was asked for. */
  public static void turnAway(Call call, @Nullable Text why) {
    call.status(401).header("WWW-Authenticate", "Bearer");
    if (call.wantsPage()) {
      show(call, new Form("", "", "", why));
      return;
    }
    if (call.fromHtmx()) {
      call.header("HX-Refresh", "true");
    }
    Text how =
        Text.of(
            "Sign in first: run roverlab link on the lab's machine, then open its link or send its token as a bearer token.");
    Problem.of(401, Objects.requireNonNullElse(why, how)).sendTo(call);
  }

  private void page(Call call) {
    String invite = Objects.requireNonNullElse(call.query(INVITE), "");
    Grant code = code(Credential.token(invite));
    if (code != null && hasJoined(call, code)) {
      call.redirect("/");
    } else if (code == null && !invite.isEmpty()) {
      show(call.status(401), new Form("", "", "", ended()));
    } else if (code != null && code.kind() == Grant.Kind.RETURN_CODE) {
      Person student = access.students().get(Objects.requireNonNull(code.through()));
      call.render("comeBack.jte", Map.of("invite", invite, "name", student.name()));
    } else {
      show(call, new Form("", invite, "", null));
    }
  }

  private void join(Call call) throws IOException {
    String typed = call.field("code");
    String invite = call.field(INVITE);
    String name = call.field("name");
    try {
      Grant code = invite.isEmpty() ? typed(typed, call.peer()) : code(Credential.token(invite));
      if (code == null) {
        show(call.status(401), new Form(typed, "", name, ended()));
        return;
      }
      if (!hasJoined(call, code)) {
        Cookies.startSession(call.context(), enter(code, name, call));
      }
      call.redirect("/");
    } catch (Refusal refusal) {
      show(
          call.status(Problem.of(refusal).status()),
          new Form(typed, invite, name, refusal.problem()));
    }
  }

  private String enter(Grant code, String name, Call call) {
    Students students = access.students();
    return code.kind() == Grant.Kind.RETURN_CODE
        ? students.comeBack(code, authorizer.session(call))
        : students.join(code, name, call.peer().address(), Cookies.sessions(call.context()));
  }

  /**
   * Only wrong codes count, and only against their own address. Links and QR codes are too long to
   * guess, so they are never held up: nobody can lock out the class or the owner.
   */
  private @Nullable Grant typed(String code, Peer peer) {
    if (!wrongCodes.tryTake(peer.address())) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "Too many wrong codes came from this address. Wait two seconds, or scan the QR code."));
    }
    Grant found = code(Credential.code(code));
    if (found != null) {
      wrongCodes.giveBack(peer.address());
    }
    return found;
  }

  private @Nullable Grant code(Credential credential) {
    Grant grant = access.find(credential);
    return grant != null && grant.person() == null ? grant : null;
  }

  /** Scanning the code again must not cost anyone their runs, or the owner their sign-in. */
  private boolean hasJoined(Call call, Grant classCode) {
    Grant held = authorizer.session(call);
    return held != null
        && (held.kind() == Grant.Kind.OWNER_LINK || classCode.id().equals(held.through()));
  }

  private static Text ended() {
    return Text.of("That class code is wrong or has ended. Check it with your teacher.");
  }

  private static void show(Call call, Form form) {
    call.render("signIn.jte", Map.of("form", form));
  }
}
