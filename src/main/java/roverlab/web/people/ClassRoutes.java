package roverlab.web.people;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.access.Access;
import roverlab.access.Address;
import roverlab.access.Grant;
import roverlab.access.Invitation;
import roverlab.people.AuditLog;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.web.http.Call;
import roverlab.web.http.Peer;
import roverlab.web.http.Routes;

/** Sharing the lab: the owner's Class page, the same by API, and the log of who moved the robot. */
public final class ClassRoutes implements Routes.Group {
  private static final String PAGE = "/class";
  private static final int USUAL_LOG_ENTRIES = 100;
  private static final int MOST_LOG_ENTRIES = 1000;

  private final Access access;
  private final Address address;
  private final AuditLog audit;

  /** Whom an invitation is for. */
  public enum Guest {
    OPERATOR,
    VIEWER
  }

  /** An invitation as the owner asks for it. */
  public record Invite(
      @Setting(
              label = "Role",
              help =
                  "A class code lets students in, with the role operator; a viewer link only watches.",
              initial = "operator")
          Guest role,
      @Setting(
              label = "Lasts for",
              help = "Everyone who came in by it is signed out then.",
              initial = "2",
              min = 0.001,
              max = 8760,
              unit = "hours")
          double hours) {}

  /**
   * An invitation with the addresses to hand out.
   *
   * @param address where a student types the code
   * @param bareAddress the shortest address that leads there
   * @param link for a QR code or a message; like {@code code} and {@code token}, null after a
   *     restart
   */
  public record Shared(
      String id,
      Guest role,
      long secondsLeft,
      String address,
      String bareAddress,
      @Nullable String code,
      @Nullable String link,
      @Nullable String token,
      boolean closed,
      List<Person> members) {}

  /** What may be changed about a class code. */
  public record Change(
      @Setting(
              label = "Closed to newcomers",
              help = "Those who have joined stay.",
              initial = "false")
          boolean closed) {}

  /** {@code left} are the latest students to have left, who can be given a return code. */
  record Invitations(List<Shared> invitations, List<Person> left) {}

  record Log(List<AuditLog.Entry> entries) {}

  public ClassRoutes(Access access, Address address, AuditLog audit) {
    this.access = access;
    this.address = address;
    this.audit = audit;
  }

  @Override
  public void declare(Routes routes) {
    routes
        .get(
            "/api/invitations",
            Role.OWNER,
            "The class codes and viewer links that have not ended",
            call -> call.json(new Invitations(all(call), access.students().former())))
        .replies(Invitations.class);
    routes
        .post(
            "/api/invitations",
            Role.OWNER,
            "Make a class code or a viewer link",
            call -> call.status(201).json(shared(invite(call.body(Invite.class)), call)))
        .takes(Invite.class)
        .replies(201, Shared.class);
    routes.delete(
        "/api/invitations/{id}",
        Role.OWNER,
        "End a code, a link or one member's sign-in, and close their sockets",
        this::revoke);
    routes
        .patch(
            "/api/invitations/{id}",
            Role.OWNER,
            "Close a class code to newcomers, or open it again",
            call -> {
              access.setClosed(call.path("id"), call.body(Change.class).closed());
              call.noContent();
            })
        .takes(Change.class);
    routes
        .post(
            "/api/students/{id}/return-code",
            Role.OWNER,
            "Make a code that gives a student their identity back on another device",
            call ->
                call.status(201)
                    .json(shared(access.students().newReturnCode(call.path("id")), call)))
        .replies(201, Shared.class);
    routes
        .get("/api/audit", Role.VIEWER, "Who moved or stopped the robot, newest first", this::log)
        .query("limit", int.class, "Entries at most: 100 unless given, up to 1,000.")
        .replies(Log.class);
    routes.get(PAGE, Role.OWNER, "The Class page", this::page);
    routes.get(
        PAGE + "/members/{id}",
        Role.OWNER,
        "Who has joined by a code, if that has changed",
        this::members);
    routes.post(
        PAGE + "/invite", Role.OWNER, "Make a class code or a viewer link", this::inviteByForm);
    routes.post(
        PAGE + "/end/{id}", Role.OWNER, "End a code, a link or a sign-in", this::revokeByForm);
    routes.post(
        PAGE + "/close/{id}", Role.OWNER, "Close a class code to newcomers", this::closeByForm);
    routes.get(PAGE + "/students/{id}", Role.OWNER, "A student's return code", this::student);
    routes.post(
        PAGE + "/students/{id}", Role.OWNER, "Make a student's return code", this::returnByForm);
    routes.post(
        PAGE + "/https", Role.OWNER, "Choose whether guests may use plain HTTP", this::chooseHttps);
  }

  private Invitation invite(Invite asked) {
    return access.invite(
        asked.role() == Guest.VIEWER ? Role.VIEWER : Role.OPERATOR,
        Duration.ofSeconds(Math.round(asked.hours() * 3600)));
  }

  private void revoke(Call call) {
    access.revoke(call.path("id"));
    call.noContent();
  }

  private void log(Call call) throws IOException {
    call.json(
        new Log(audit.recent((int) call.query("limit", USUAL_LOG_ENTRIES, 1, MOST_LOG_ENTRIES))));
  }

  private void page(Call call) throws IOException {
    call.render(
        "sharing/page.jte",
        Map.of(
            "invitations",
            all(call),
            "address",
            address,
            "httpsOnly",
            access.httpsOnly(),
            "left",
            access.students().former(),
            "log",
            audit.recent(USUAL_LOG_ENTRIES)));
  }

  /** Polled by the page. A list that has not changed is left alone, so that it keeps the focus. */
  private void members(Call call) {
    Shared code =
        all(call).stream().filter(one -> one.id().equals(call.path("id"))).findFirst().orElse(null);
    if (code == null) {
      call.redirect(PAGE);
    } else if (String.valueOf(code.members().size()).equals(call.query("shown"))) {
      call.noContent();
    } else {
      call.render("sharing/members.jte", Map.of("code", code));
    }
  }

  private void inviteByForm(Call call) throws IOException {
    invite(
        Settings.read(
            Invite.class,
            Json.MAPPER
                .createObjectNode()
                .put("role", call.field("role"))
                .put("hours", call.field("hours"))));
    call.redirect(PAGE);
  }

  private void revokeByForm(Call call) {
    access.revoke(call.path("id"));
    call.redirect(PAGE);
  }

  private void closeByForm(Call call) throws IOException {
    access.setClosed(call.path("id"), !call.field("closed").isEmpty());
    call.redirect(PAGE);
  }

  private void student(Call call) {
    Map<String, Object> page = new HashMap<>();
    page.put("student", access.students().get(call.path("id")));
    Invitation code = access.students().returnCode(call.path("id"));
    if (code != null && code.code() != null) {
      page.put("code", shared(code, call));
    }
    call.render("sharing/student.jte", page);
  }

  private void returnByForm(Call call) {
    access.students().newReturnCode(call.path("id"));
    call.redirect(PAGE + "/students/" + call.path("id"));
  }

  private void chooseHttps(Call call) throws IOException {
    access.setHttpsOnly(!call.field("httpsOnly").isEmpty());
    call.redirect(PAGE);
  }

  private List<Shared> all(Call call) {
    return access.invitations().stream().map(invitation -> shared(invitation, call)).toList();
  }

  private Shared shared(Invitation invitation, Call call) {
    String reachedAt = call.context().req().getLocalAddr();
    boolean typeable = !Peer.isLoopback(reachedAt) && !reachedAt.contains(":");
    String name = typeable ? reachedAt : null;
    String base = address.forGuests(access.httpsOnly(), name);
    boolean viewer = invitation.kind() == Grant.Kind.VIEWER_LINK;
    String token = invitation.token();
    String path = viewer ? "/runs?token=" : SignInRoutes.JOIN + "?" + SignInRoutes.INVITE + "=";
    return new Shared(
        invitation.id(),
        viewer ? Guest.VIEWER : Guest.OPERATOR,
        invitation.secondsLeft(),
        base,
        address.forGuests(false, name).replaceFirst("^http://", ""),
        invitation.code(),
        token == null ? null : base + path + token,
        viewer ? token : null,
        invitation.closed(),
        invitation.members());
  }
}
