package roverlab.web;

import io.javalin.http.Context;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The two cookies: the session, and the language if the reader chose one. */
final class Cookies {
  static final String LANGUAGE = "roverlab-language";
  static final String LANGUAGE_SWITCH = "lang";

  /** The longest that browsers allow. Whether a session still counts is for the server to say. */
  private static final Duration KEPT = Duration.ofDays(400);

  private Cookies() {}

  static @Nullable String session(Context context) {
    return context.cookie(sessionName(context));
  }

  static void setSession(Context context, String secret) {
    set(context, sessionName(context), secret, KEPT);
  }

  static void endSession(Context context) {
    set(context, sessionName(context), "", Duration.ZERO);
  }

  static void setLanguage(Context context, Language language) {
    set(context, LANGUAGE, language.tag(), KEPT);
  }

  /** Browsers share cookies between a host's ports, so two labs on one machine need two names. */
  private static String sessionName(Context context) {
    return (context.req().isSecure() ? "__Host-" : "")
        + "roverlab-"
        + context.req().getServerPort();
  }

  /** Lax, as Strict would sign out whoever follows a link from a chat or a course page. */
  private static void set(Context context, String name, String value, Duration kept) {
    String secure = name.startsWith("__Host-") ? "; Secure" : "";
    String attributes =
        "; Path=/; Max-Age=" + kept.toSeconds() + "; HttpOnly; SameSite=Lax" + secure;
    context.res().addHeader("Set-Cookie", name + "=" + value + attributes);
  }
}
