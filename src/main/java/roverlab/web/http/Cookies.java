package roverlab.web.http;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.access.Access;
import roverlab.access.Access.Credential;
import roverlab.language.Language;

/** The cookies: the session, a student's last ended one, and the language if one was chosen. */
public final class Cookies {
  static final String LANGUAGE = "roverlab-language";
  public static final String LANGUAGE_SWITCH = "lang";

  /** Browsers send a cookie so named over HTTPS alone, and let plain HTTP overwrite none. */
  private static final String SECURE_PREFIX = "__Host-";

  /** The longest that browsers allow. Whether a session still counts is for the server to say. */
  private static final Duration KEPT = Duration.ofDays(400);

  private static final String EARLIER = "-earlier";

  private Cookies() {}

  static @Nullable String session(Context context) {
    return context.cookie(sessionName(context));
  }

  public static void startSession(Context context, String token) {
    set(context, sessionName(context), Access.sessionOf(token), KEPT);
  }

  public static void endSession(Context context) {
    set(context, sessionName(context), "", Duration.ZERO);
  }

  /** Keeps the session that is ending, by which the lab knows this browser if it joins again. */
  public static void rememberSession(Context context) {
    set(context, sessionName(context) + EARLIER, Objects.requireNonNull(session(context)), KEPT);
  }

  /** The sessions that this browser has had. */
  public static List<Credential> sessions(Context context) {
    return Stream.of(session(context), context.cookie(sessionName(context) + EARLIER))
        .filter(Objects::nonNull)
        .map(Credential::session)
        .toList();
  }

  public static void setLanguage(Context context, Language language) {
    set(context, LANGUAGE, language.tag(), KEPT);
  }

  /** Browsers share cookies between a host's ports, so two labs on one machine need two names. */
  private static String sessionName(Context context) {
    return (Peer.of(context.req()).https() ? SECURE_PREFIX : "")
        + "roverlab-"
        + context.req().getServerPort();
  }

  /** Lax, as Strict would sign out whoever follows a link from a chat or a course page. */
  private static void set(Context context, String name, String value, Duration kept) {
    String secure = name.startsWith(SECURE_PREFIX) ? "; Secure" : "";
    String attributes =
        "; Path=/; Max-Age=" + kept.toSeconds() + "; HttpOnly; SameSite=Lax" + secure;
    context.res().addHeader("Set-Cookie", name + "=" + value + attributes);
  }
}
