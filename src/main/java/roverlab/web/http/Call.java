package roverlab.web.http;

import com.fasterxml.jackson.databind.JsonNode;
import gg.jte.output.WriterOutput;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;
import roverlab.access.Access;
import roverlab.access.Grant;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Health;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Durable;
import roverlab.store.Version;

/** One request that has passed the authorizer, and its reply. */
public final class Call {
  private static final String HTML = "text/html; charset=utf-8";
  private static final String BEARER = "bearer ";

  private final Context context;
  private final Capacity capacity;
  private final List<Runnable> held = new ArrayList<>();
  private View view;
  private @Nullable Grant grant;
  private @Nullable Map<String, List<String>> form;
  private @Nullable ReplyStream stream;

  public Call(Context context, Capacity capacity, Supplier<Health> health) {
    this.context = context;
    this.capacity = capacity;
    Language language =
        Language.ofTag(context.queryParam(Cookies.LANGUAGE_SWITCH))
            .or(() -> Language.ofTag(context.cookie(Cookies.LANGUAGE)))
            .orElseGet(() -> AcceptLanguage.best(context.header("Accept-Language")));
    view =
        new View(
            null,
            language,
            context.path(),
            Objects.requireNonNullElse(context.queryString(), ""),
            health);
  }

  public Person person() {
    return Objects.requireNonNull(view.person(), "This route needs no sign-in");
  }

  public View view() {
    return view;
  }

  /** The part of the path that the route names {@code {name}}. */
  public String path(String name) {
    return context.pathParam(name);
  }

  /** Null if it is absent or blank. */
  public @Nullable String query(String name) {
    String value = context.queryParam(name);
    return value == null || value.isBlank() ? null : value;
  }

  /** A whole number in the query; one out of range is refused. */
  public long query(String name, long absent, long min, long max) {
    String typed = query(name);
    return typed == null ? absent : whole(name, typed, min, max);
  }

  public static long whole(String name, String typed, long min, long max) {
    if (typed.matches("-?\\d{1,18}")
        && Long.parseLong(typed) >= min
        && Long.parseLong(typed) <= max) {
      return Long.parseLong(typed);
    }
    throw Refusal.badField(name, Text.of("must be a whole number from {0} to {1}", min, max));
  }

  /** True for {@code ?name}, {@code ?name=true} and {@code ?name=1}. */
  public boolean flag(String name) {
    String typed = context.queryParam(name);
    return typed != null && typed.matches("(?i)|true|1|on|yes");
  }

  public Map<String, List<String>> queries() {
    return fields(view.query());
  }

  /** The body as a checked settings record. */
  public <T> T body(Class<T> settings) throws IOException {
    return Settings.read(settings, body());
  }

  public JsonNode body() throws IOException {
    return Json.parse(document());
  }

  /** The fields of a posted form, in order. */
  public Map<String, List<String>> form() throws IOException {
    if (form == null) {
      form = fields(new String(document(), StandardCharsets.UTF_8));
    }
    return form;
  }

  /** One field of a posted form; empty if it is absent. */
  public String field(String name) throws IOException {
    return form().getOrDefault(name, List.of("")).getLast();
  }

  /** The raw body as it arrives; reading past the limit throws a refusal. */
  public InputStream upload(long limitBytes) throws IOException {
    return new LimitedInput(context.req(), limitBytes);
  }

  /** Before a request with no body reads a stored document: a large one waits as a body would. */
  public void willParse(long bytes) {
    if (bytes > Limits.SMALL_BODY_BYTES) {
      held.add(capacity.takeParsedBody(person(), bytes));
    }
  }

  /** Gathers a list of runs, in turn with others who do. */
  public <T> T gather(Supplier<T> list) {
    Runnable release = capacity.takeList(person());
    try {
      return list.get();
    } finally {
      release.run();
    }
  }

  /** Whether htmx asked, and so wants a part of a page. */
  public boolean fromHtmx() {
    return context.header("HX-Request") != null;
  }

  public Call status(int status) {
    context.status(status);
    return this;
  }

  public Call header(String name, String value) {
    context.header(name, value);
    return this;
  }

  public void json(Object value) {
    json(Route.JSON, value);
  }

  /** Renders {@code web/templates/NAME}, which is also given {@code view}. */
  public void render(String template, Map<String, ?> parameters) {
    // A long page is no download: a whole class may open it at once.
    SpillingReply out = new SpillingReply(() -> beginStream(HTML));
    try (Writer page = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8))) {
      Templates.render(template, view, parameters, new WriterOutput(page));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.held().ifPresent(whole -> bytes(HTML, whole));
  }

  public void bytes(String mediaType, byte[] content) {
    context.contentType(mediaType).result(content);
  }

  /** Sends the whole browser window there, whether a plain form or htmx asked. */
  public void redirect(String path) {
    if (fromHtmx()) {
      context.status(HttpStatus.OK).header("HX-Redirect", path);
    } else {
      context.status(HttpStatus.SEE_OTHER).header("Location", path);
    }
  }

  public void noContent() {
    context.status(HttpStatus.NO_CONTENT);
  }

  /** A reply of any length. Refuse before writing to it; the server closes it. */
  public OutputStream stream(String mediaType) {
    held.add(capacity.takeStream(person()));
    return beginStream(mediaType);
  }

  private OutputStream beginStream(String mediaType) {
    if (peer().local()) {
      context.disableCompression();
    }
    stream = new ReplyStream(context.contentType(mediaType));
    return stream;
  }

  /** A stream that browsers save as a file; the name may hold anything that a person typed. */
  public OutputStream download(String mediaType, String fileName) {
    context.header("Content-Disposition", FileNames.attachment(fileName));
    context.header("Roverlab-Version", Version.current());
    return stream(mediaType);
  }

  void json(String mediaType, Object value) {
    try {
      reply(mediaType, out -> view.language().write(value, out));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A reply of any length. One that is refused near its start has sent nothing. */
  public void reply(String mediaType, Durable.Content content) throws IOException {
    SpillingReply out = new SpillingReply(() -> stream(mediaType));
    content.writeTo(out);
    out.held().ifPresent(whole -> bytes(mediaType, whole));
  }

  /** Counts the request against its sender until it is answered. */
  void occupy() {
    held.add(capacity.takeRequest(person()));
  }

  boolean acceptsGzip() {
    return Objects.requireNonNullElse(context.header("Accept-Encoding"), "").contains("gzip");
  }

  void upgradeTo(Conversation conversation) {
    context.attribute(
        Sockets.ACCEPTED,
        new Socket.Accepted(
            conversation, Objects.requireNonNull(grant), view, peer(), !bearsToken()));
  }

  /** So that no link on the page repeats it. */
  void forgetQuery() {
    view = new View(view.person(), view.language(), view.path(), "", view.health());
  }

  void signInAs(Grant checked) {
    grant = checked;
    view = new View(checked.person(), view.language(), view.path(), view.query(), view.health());
  }

  public Peer peer() {
    return Peer.of(context.req());
  }

  /** A proxy's own Basic sign-in may come beside our cookie, and is no bearer token. */
  @Nullable String bearerToken() {
    String header = Objects.requireNonNullElse(context.header("Authorization"), "");
    return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        ? header.substring(BEARER.length()).strip()
        : null;
  }

  /** A token with which a script is whoever asks, for as long as they are signed in. */
  public String scriptToken() {
    String bearer = bearerToken();
    return Access.scriptToken(
        bearer == null
            ? Objects.requireNonNull(Cookies.session(context))
            : Access.sessionOf(bearer));
  }

  /** The scheme, host and port by which the request reached the lab. */
  public String origin() {
    return (peer().https() ? "https://" : "http://") + context.host();
  }

  boolean bearsToken() {
    return bearerToken() != null;
  }

  /** Whether a failure is best shown as a page rather than as JSON. */
  public boolean wantsPage() {
    if (view.path().startsWith("/api/")) {
      return context.header("Upgrade-Insecure-Requests") != null;
    }
    String accept = Objects.requireNonNullElse(context.header("Accept"), "");
    return accept.contains("text/html")
        || (context.method().equals(HandlerType.GET) && !fromHtmx() && !accept.contains("json"));
  }

  public boolean hasStreamed() {
    return stream != null && stream.begun();
  }

  /**
   * Javalin would send it after the handler has returned, and never if an upgrade was asked for.
   */
  public void sendNow() {
    try (InputStream result = context.resultInputStream()) {
      byte[] reply = result == null ? new byte[0] : result.readAllBytes();
      if (!context.res().isCommitted()) {
        context.res().setContentLength(reply.length);
        context.res().getOutputStream().write(reply);
      }
    } catch (IOException gone) {
      context.status(HttpStatus.BAD_REQUEST);
    }
  }

  public void finish() {
    held.forEach(Runnable::run);
  }

  /** A JSON or form body. Those who have not signed in may send only small ones. */
  private byte[] document() throws IOException {
    InputStream body = upload(grant == null ? Limits.SMALL_BODY_BYTES : Json.MAX_DOCUMENT_BYTES);
    byte[] start = body.readNBytes(Limits.SMALL_BODY_BYTES + 1);
    if (start.length <= Limits.SMALL_BODY_BYTES) {
      return start;
    }
    held.add(capacity.takeArrivingBody(person()));
    byte[] whole = new SequenceInputStream(new ByteArrayInputStream(start), body).readAllBytes();
    held.add(capacity.takeParsedBody(person(), whole.length));
    return whole;
  }

  public Context context() {
    return context;
  }

  private static Map<String, List<String>> fields(String encoded) {
    if (encoded.chars().filter(each -> each == '&').count() >= Limits.FORM_FIELDS) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of("A form can hold at most {0} values.", Limits.FORM_FIELDS));
    }
    Map<String, List<String>> fields = new LinkedHashMap<>();
    try {
      UrlEncoded.decodeUtf8To(
          encoded,
          0,
          encoded.length(),
          (name, value) -> fields.computeIfAbsent(name, _ -> new ArrayList<>()).add(value));
    } catch (RuntimeException malformed) {
      throw Refusal.badInput(Text.of("The form's fields are not URL-encoded UTF-8 text."));
    }
    return fields;
  }
}
