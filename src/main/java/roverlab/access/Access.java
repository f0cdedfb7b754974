package roverlab.access;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.access.Grant.Kind;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Departure.Cause;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.DataFolder;

/** Hands out links and codes, says whom a secret signs in, and takes them back. */
public final class Access {
  public static final int MAX_INVITATIONS = 50;

  private final GrantFile file;
  private final InstantSource steady;
  private final LabClock clock;
  private final Students students = new Students(this);
  private final Map<String, Shown> shown = new ConcurrentHashMap<>();
  private volatile Runnable changed = () -> {};

  private record Shown(@Nullable String code, String token) {}

  /** A secret as it came with a request. */
  public record Credential(String hash) {
    public static Credential token(String token) {
      return new Credential(Secrets.tokenHash(token));
    }

    public static Credential session(String cookie) {
      return new Credential(Secrets.sessionHash(cookie));
    }

    public static Credential code(String typed) {
      return new Credential(Secrets.codeHash(typed));
    }
  }

  public Access(DataFolder data, InstantSource steady) {
    this(data, steady, InstantSource.system());
  }

  Access(DataFolder data, InstantSource steady, InstantSource wall) {
    this.file = new GrantFile(new AccessFolder(data));
    this.steady = steady;
    clock = new LabClock(steady, wall, file.current().clock());
  }

  /** One that does not jump when the machine's clock is set. */
  public static InstantSource steadyClock() {
    Instant start = Instant.now();
    long startNanos = System.nanoTime();
    return () -> start.plusNanos(System.nanoTime() - startNanos);
  }

  public InstantSource clock() {
    return steady;
  }

  public Students students() {
    return students;
  }

  /** The cookie that this token is exchanged for. */
  public static String sessionOf(String token) {
    return Secrets.sessionOf(token);
  }

  /** What a script bears to act as the holder of this cookie. */
  public static String scriptToken(String session) {
    return Secrets.tokenOf(session);
  }

  public @Nullable Grant find(Credential credential) {
    return find(file.current(), credential);
  }

  /** Never waits for the disk if the credential was good a moment ago. */
  public @Nullable Grant findQuickly(Credential credential) {
    Grant grant = find(file.remembered(), credential);
    return grant != null ? grant : find(credential);
  }

  public Stream<Grant> valid() {
    return file.current().validAt(now());
  }

  public Set<String> validIds() {
    return valid().map(Grant::id).collect(Collectors.toSet());
  }

  /** Gives the token of a new link, which lasts until it is revoked. */
  public String newOwnerLink() {
    String token = Secrets.newToken();
    Grant link =
        new Grant(
            Secrets.newId(), Kind.OWNER_LINK, Person.OWNER, null, now(), null, signingIn(token));
    // It clears away nothing that has expired: this process's clock may not be the server's.
    file.change(grants -> grants.with(link));
    return token;
  }

  /** Refuses unless every change so far is on the disk, where other processes see it. */
  public void requireSaved() {
    file.requireSaved(false);
  }

  /** Sets aside the room that storing a new link will take once the disk is full. */
  public void reserveRoom() {
    file.reserveRoom();
  }

  /** Ends every link, code and session; it also replaces a file that cannot be read. */
  public void revokeAll() {
    file.change(grants -> grants.without(_ -> true, Cause.REVOKED));
    file.requireSaved(true);
  }

  /** A class code for operators, or a link for viewers. */
  public synchronized Invitation invite(Role role, Duration lasting) {
    if (invitations().size() >= MAX_INVITATIONS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("There are {0} codes and links already. End one first.", MAX_INVITATIONS));
    } else if (role != Role.VIEWER) {
      return newCode(Kind.CLASS_CODE, null, lasting);
    }
    String id = Secrets.newId();
    String token = Secrets.newToken();
    Person viewer = new Person(id, "Viewer", Role.VIEWER);
    long now = now();
    Grant link =
        new Grant(
            id, Kind.VIEWER_LINK, viewer, null, now, now + lasting.toSeconds(), signingIn(token));
    shown.put(id, new Shown(null, token));
    add(link);
    return describe(link);
  }

  public List<Invitation> invitations() {
    return valid()
        .filter(grant -> grant.kind() == Kind.CLASS_CODE || grant.kind() == Kind.VIEWER_LINK)
        .map(this::describe)
        .toList()
        .reversed();
  }

  /** Ends a class code with all who joined by it, one of those people, or a viewer link. */
  public void revoke(String id) {
    end(id, requireValid(id).kind() == Kind.MEMBER ? Cause.REMOVED : Cause.CLASS_ENDED);
  }

  /** Whether a class code is to refuse newcomers. Those who have joined stay. */
  public void setClosed(String id, boolean closed) {
    requireValid(id);
    changeOrWarn(grants -> grants.withClosed(id, closed));
  }

  public boolean httpsOnly() {
    return !file.remembered().plainHttp();
  }

  public void setHttpsOnly(boolean httpsOnly) {
    changeOrWarn(grants -> grants.withPlainHttp(!httpsOnly));
  }

  public @Nullable Text damage() {
    return file.damage();
  }

  Invitation newCode(Kind kind, @Nullable String through, Duration lasting) {
    String token = Secrets.newToken();
    String code = Secrets.newCode();
    List<String> hashes = List.of(Secrets.tokenHash(token), Secrets.codeHash(code));
    long now = now();
    Grant grant =
        new Grant(Secrets.newId(), kind, null, through, now, now + lasting.toSeconds(), hashes);
    shown.put(grant.id(), new Shown(code, token));
    add(grant);
    return describe(grant);
  }

  /** Works on a full disk too, until the server restarts: people must still get in to clear it. */
  void add(Grant grant) {
    change(grants -> grants.with(grant));
  }

  /** As {@link #add} does, it clears away what has expired and holds even if it is not stored. */
  void change(UnaryOperator<Grants> change) {
    LabClock.Reading reading = clock.read();
    file.change(grants -> change.apply(grants.withoutExpired(reading.lab()).withClock(reading)));
    changed.run();
  }

  void end(String id, Cause cause) {
    shown.remove(id);
    changeOrWarn(
        grants ->
            grants.without(grant -> id.equals(grant.id()) || id.equals(grant.through()), cause));
  }

  /** Stores how the clocks stand, when that matters to what a restart would find. */
  void noteTime() {
    Grants grants = file.remembered();
    if (clock.hasOutdated(grants.clock())
        && grants.grants().stream().anyMatch(grant -> grant.expires() != null)) {
      change(UnaryOperator.identity());
    }
  }

  void onChange(Runnable listener) {
    changed = listener;
  }

  Grants grants() {
    return file.current();
  }

  long now() {
    return clock.now();
  }

  Invitation describe(Grant grant) {
    Shown secrets = shown.get(grant.id());
    Grants grants = file.remembered();
    List<Person> members =
        grants
            .validAt(now())
            .filter(member -> grant.id().equals(member.through()))
            .flatMap(member -> Stream.ofNullable(member.person()))
            .toList();
    return new Invitation(
        grant.id(),
        grant.kind(),
        Objects.requireNonNullElse(grant.expires(), 0L) - now(),
        secrets == null ? null : secrets.code(),
        secrets == null ? null : secrets.token(),
        grants.closed().contains(grant.id()),
        members);
  }

  /** The hashes of a token that signs someone in, and of the cookie that it is exchanged for. */
  static List<String> signingIn(String token) {
    return List.of(Secrets.tokenHash(token), Secrets.sessionHash(Secrets.sessionOf(token)));
  }

  private Grant requireValid(String id) {
    return valid()
        .filter(grant -> grant.id().equals(id))
        .findAny()
        .orElseThrow(
            () ->
                new Refusal(
                    Refusal.Kind.NOT_FOUND,
                    Text.of("That code, link or person has ended already.")));
  }

  /** Taking access away is different: whoever does it must hear that a restart would undo it. */
  private void changeOrWarn(UnaryOperator<Grants> change) {
    boolean stored = file.change(change);
    changed.run();
    if (!stored) {
      throw new Refusal(
          Refusal.Kind.STORAGE,
          Text.of("Done, but it cannot be stored, so it holds only until the lab restarts."));
    }
  }

  private @Nullable Grant find(Grants grants, Credential credential) {
    return grants
        .validAt(now())
        .filter(grant -> grant.hashes().contains(credential.hash()))
        .findFirst()
        .orElse(null);
  }
}
