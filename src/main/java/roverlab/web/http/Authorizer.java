package roverlab.web.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import roverlab.access.Access;
import roverlab.access.Access.Credential;
import roverlab.access.Address;
import roverlab.access.Grant;
import roverlab.access.RateLimit;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Departure.Cause;
import roverlab.people.Person;
import roverlab.people.Role;

/** Decides who is asking, and whether they may. Every request passes here before its handler. */
public final class Authorizer {
  private static final String TOKEN = "token";

  private final Access access;
  private final Address address;
  private final SameSite sameSite;
  private final RateLimit guestRequests;

  public Authorizer(Access access, Address address, InstantSource clock) {
    this.access = access;
    this.address = address;
    sameSite = new SameSite(address);
    guestRequests =
        new RateLimit(
            clock,
            Limits.GUEST_REQUEST_BURST,
            Duration.ofSeconds(1).dividedBy(Limits.GUEST_REQUESTS_A_SECOND));
  }

  /** Refuses, or answers a sign-in link itself; true if the route's handler is to go on. */
  public boolean admit(Route route, Call call) {
    Context context = call.context();
    sameSite.requireOwnHost(context);
    String link = route.method() == Route.Method.GET ? call.query(TOKEN) : null;
    if ((link != null || !isPublic(route)) && leadsToHttps(call)) {
      return false;
    }
    if (link != null) {
      exchange(link.strip(), call);
      return false;
    }
    Role least = route.least();
    boolean hasEffect = route.method() != Route.Method.GET;
    if (least == null) {
      if (hasEffect && context.header("Origin") != null) {
        sameSite.requireOwnOrigin(context);
      }
      return true;
    }
    Grant grant = identify(call, route.isUrgent());
    if (hasEffect && !call.bearsToken()) {
      sameSite.requireOwnOrigin(context);
    }
    if (!call.view().is(least)) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          least == Role.OWNER
              ? Text.of("Only the lab's owner may do that.")
              : Text.of("A viewer link only watches. Join with the class code to do that."));
    }
    if (!route.isUrgent()
        && !call.view().is(Role.OWNER)
        && !guestRequests.tryTake(grant.id() + call.peer().address())) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY, Text.of("Too many requests. Wait a second, then try again."));
    }
    if (!route.isUrgent()) {
      call.occupy();
    }
    return true;
  }

  /** For an address that no route has: strangers are not told which exist. */
  public boolean admitToNothing(Call call) {
    sameSite.requireOwnHost(call.context());
    if (leadsToHttps(call)) {
      return false;
    }
    identify(call, false);
    return true;
  }

  /** The grant of this browser's session, if it has one. */
  public @Nullable Grant session(Call call) {
    String cookie = Cookies.session(call.context());
    return cookie == null ? null : access.find(Credential.session(cookie));
  }

  /** Whether this role's secrets may travel the way that this request came. */
  boolean safeFor(Role role, Peer peer) {
    return peer.confidential() || (role != Role.OWNER && !access.httpsOnly());
  }

  private void requireSafeFor(Role role, Call call) {
    if (!safeFor(role, call.peer())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "The owner signs in over HTTPS only, at {0}. This token was sent in the clear: replace it with roverlab link --revoke-all.",
              secureAddress(call)));
    }
  }

  /**
   * Styles, scripts, the Python package and whether the server is up: they take no secret and give
   * none.
   */
  private static boolean isPublic(Route route) {
    return route.path().startsWith("/static/")
        || route.path().startsWith("/python/")
        || route.path().equals("/api/health");
  }

  /**
   * Answers plain HTTP from the network without using any secret that it carries, or repeating one:
   * a browser gets the page that leads to HTTPS, and anything else a refusal.
   */
  private boolean leadsToHttps(Call call) {
    if (safeFor(Role.VIEWER, call.peer())) {
      return false;
    }
    if (!address.offersHttps()) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "This lab takes HTTPS only, but its address has none. Its owner can serve it by HTTPS, or allow plain HTTP on the Class page."));
    }
    String token = Objects.requireNonNullElse(call.bearerToken(), "");
    Grant exposed =
        access.find(Credential.token(Objects.requireNonNullElse(call.query(TOKEN), token)));
    Context context = call.context();
    call.forgetQuery();
    if (exposed != null && exposed.kind() == Grant.Kind.OWNER_LINK) {
      requireSafeFor(Role.OWNER, call);
    }
    if (!call.wantsPage() || call.bearsToken()) {
      if (call.fromHtmx()) {
        call.header("HX-Refresh", "true");
      }
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of("This lab takes HTTPS only. Use {0}.", secureAddress(call)));
    }
    if (Cookies.session(context) != null) {
      Cookies.endSession(context);
    }
    boolean asksForPage = context.method().equals(HandlerType.GET);
    boolean bare = asksForPage && context.path().equals("/") && call.query(TOKEN) == null;
    call.status(bare ? 200 : 403)
        .render(
            "toHttps.jte",
            Map.of("secure", secureAddress(call) + (asksForPage ? context.path() : "/")));
    return true;
  }

  private String secureAddress(Call call) {
    return address.secureAt(call.context().req().getServerName());
  }

  /** What to tell someone whose secret signs nobody in. */
  private Text whyNot(Credential credential, Call call) {
    Cause cause = access.students().whyEnded(credential);
    if (cause == Cause.CLASS_ENDED || cause == Cause.CLASS_EXPIRED) {
      return Text.of("The class has ended. Your runs are kept; any that were going have stopped.");
    } else if (cause == Cause.REMOVED) {
      return Text.of("The lab's owner has signed you out.");
    } else if (cause == Cause.SIGNED_OUT) {
      return Text.of("You have signed out.");
    }
    return call.bearsToken()
        ? Text.of("That token is wrong, has expired or was revoked.")
        : Text.of("Your sign-in has expired or was revoked.");
  }

  private Grant identify(Call call, boolean urgent) {
    Credential credential = credentialOf(call);
    if (credential == null) {
      throw new NotSignedIn(null);
    }
    Grant grant = urgent ? access.findQuickly(credential) : access.find(credential);
    Person person = grant == null ? null : grant.person();
    if (grant == null || person == null) {
      throw new NotSignedIn(whyNot(credential, call));
    }
    requireSafeFor(person.role(), call);
    call.signInAs(grant);
    return grant;
  }

  private static @Nullable Credential credentialOf(Call call) {
    String token = call.bearerToken();
    if (token != null) {
      return Credential.token(token);
    }
    String cookie = Cookies.session(call.context());
    return cookie == null ? null : Credential.session(cookie);
  }

  /** Swaps a link's token for a cookie, and takes it out of the address bar. */
  private void exchange(String token, Call call) {
    Grant grant = access.find(Credential.token(token));
    Person person = grant == null ? null : grant.person();
    Grant held = session(call);
    Person already = held == null ? null : held.person();
    if (person != null) {
      requireSafeFor(person.role(), call);
      // A teacher who tries the viewer link must not lose their own sign-in by it.
      if (already == null || person.role().atLeast(already.role())) {
        Cookies.startSession(call.context(), token);
      }
    } else if (already == null) {
      throw new NotSignedIn(
          Objects.requireNonNullElse(
              access.damage(), Text.of("That link is incomplete, has expired or was revoked.")));
    }
    String query = call.view().queryWithout(TOKEN).collect(Collectors.joining("&"));
    call.redirect(call.view().path() + (query.isEmpty() ? "" : "?" + query));
  }
}
