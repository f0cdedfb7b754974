package roverlab.access;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashMap;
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
  public static final int MAX_MEMBERS = 500;

  /** Room for several classes behind one router, while no one device can take every place. */
  public static final int MAX_MEMBERS_OF_AN_ADDRESS = 100;

  private final GrantFile file;
  private final InstantSource clock;
  private final Map<String, Shown> shown = new ConcurrentHashMap<>();

  /** The network address that each member joined from; it is never stored. */
  private final Map<String, String> joinedFrom = new HashMap<>();

  private final Map<String, Cause> endedBy = new ConcurrentHashMap<>();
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

  public Access(DataFolder data, InstantSource clock) {
    this.file = new GrantFile(new AccessFolder(data));
    this.clock = clock;
  }

  /** A Pi sets its clock whenever it finds a network; a lesson's code must not end when it does. */
  public static InstantSource steadyClock() {
    Instant start = Instant.now();
    long startNanos = System.nanoTime();
    return () -> start.plusNanos(System.nanoTime() - startNanos);
  }

  public InstantSource clock() {
    return clock;
  }

  /** The cookie that this token is exchanged for. */
  public static String sessionOf(String token) {
    return Secrets.sessionOf(token);
  }

  public @Nullable Grant find(Credential credential) {
    return find(file.current(), credential);
  }

  /** Never waits for the disk if the credential was good a moment ago. */
  public @Nullable Grant findQuickly(Credential credential) {
    Grant grant = find(file.remembered(), credential);
    return grant != null ? grant : find(credential);
  }

  public Set<String> validIds() {
    return valid(file.current()).map(Grant::id).collect(Collectors.toSet());
  }

  /** Gives the token of a new link, which lasts until it is revoked. */
  public String newOwnerLink() {
    String token = Secrets.newToken();
    Grant link =
        new Grant(Secrets.newId(), Kind.OWNER_LINK, Person.OWNER, null, now(), null, hashes(token));
    // It clears away nothing that has expired: this process's clock may not be the server's.
    file.change(grants -> grants.with(link));
    return token;
  }

  /** Refuses unless every change so far is on the disk, where other processes see it. */
  public void requireSaved() {
    file.requireSaved(false);
  }

  /** Ends every link, code and session; it also replaces a file that cannot be read. */
  public void revokeAll() {
    file.change(grants -> grants.without(_ -> true));
    file.requireSaved(true);
  }

  /** A class code for operators, or a link for viewers. */
  public synchronized Invitation invite(Role role, Duration lasting) {
    if (invitations().size() >= MAX_INVITATIONS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("There are {0} codes and links already. End one first.", MAX_INVITATIONS));
    }
    String id = Secrets.newId();
    String token = Secrets.newToken();
    long now = now();
    long expires = now + lasting.toSeconds();
    Grant grant;
    if (role == Role.VIEWER) {
      Person viewer = new Person(id, "Viewer", Role.VIEWER);
      grant = new Grant(id, Kind.VIEWER_LINK, viewer, null, now, expires, hashes(token));
      shown.put(id, new Shown(null, token));
    } else {
      String code = Secrets.newCode();
      grant =
          new Grant(
              id,
              Kind.CLASS_CODE,
              null,
              null,
              now,
              expires,
              List.of(Secrets.tokenHash(token), Secrets.codeHash(code)));
      shown.put(id, new Shown(code, token));
    }
    add(grant);
    return describe(grant);
  }

  public List<Invitation> invitations() {
    return valid(file.current())
        .filter(grant -> grant.kind() == Kind.CLASS_CODE || grant.kind() == Kind.VIEWER_LINK)
        .map(this::describe)
        .toList()
        .reversed();
  }

  /** Makes an operator who lasts as long as the class code, and gives their token. */
  public synchronized String join(Grant classCode, String typedName, String address) {
    List<String> taken = people(Kind.MEMBER).map(Person::name).toList();
    if (taken.size() >= MAX_MEMBERS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY, Text.of("The lab is full: {0} people have joined.", MAX_MEMBERS));
    }
    joinedFrom.keySet().retainAll(validIds());
    if (Collections.frequency(joinedFrom.values(), address) >= MAX_MEMBERS_OF_AN_ADDRESS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "{0} people have joined from this address, which is the limit.",
              MAX_MEMBERS_OF_AN_ADDRESS));
    }
    Person member =
        new Person(Secrets.newId(), PersonNames.distinct(typedName, taken), Role.OPERATOR);
    String token = Secrets.newToken();
    add(
        new Grant(
            member.id(),
            Kind.MEMBER,
            member,
            classCode.id(),
            now(),
            classCode.expires(),
            hashes(token)));
    joinedFrom.put(member.id(), address);
    changed.run();
    return token;
  }

  /** Ends a class code with all who joined by it, one of those people, or a viewer link. */
  public void revoke(String id) {
    end(id, Cause.REMOVED);
  }

  public void signOut(Grant member) {
    end(member.id(), Cause.SIGNED_OUT);
  }

  void onChange(Runnable listener) {
    changed = listener;
  }

  Set<Grant> members() {
    return valid(file.current()).filter(g -> g.kind() == Kind.MEMBER).collect(Collectors.toSet());
  }

  Cause whyEnded(Grant member) {
    if (endedBy.containsKey(member.through())) {
      return Cause.CLASS_ENDED;
    }
    return endedBy.getOrDefault(
        member.id(), member.validAt(now()) ? Cause.REVOKED : Cause.CLASS_EXPIRED);
  }

  private synchronized void end(String id, Cause cause) {
    if (!validIds().contains(id)) {
      throw new Refusal(
          Refusal.Kind.NOT_FOUND, Text.of("That code, link or person has ended already."));
    }
    shown.remove(id);
    endedBy.put(id, cause);
    try {
      changeOrWarn(
          grants -> grants.without(grant -> id.equals(grant.id()) || id.equals(grant.through())));
    } finally {
      changed.run();
    }
  }

  public boolean httpsOnly() {
    return file.remembered().httpsOnly();
  }

  public void setHttpsOnly(boolean httpsOnly) {
    changeOrWarn(grants -> new Grants(grants.format(), httpsOnly, grants.grants()));
  }

  public @Nullable Text damage() {
    return file.damage();
  }

  private Invitation describe(Grant grant) {
    Shown secrets = shown.get(grant.id());
    List<Person> members =
        valid(file.remembered())
            .filter(member -> grant.id().equals(member.through()))
            .flatMap(member -> Stream.ofNullable(member.person()))
            .toList();
    return new Invitation(
        grant.id(),
        grant.kind(),
        Objects.requireNonNullElse(grant.expires(), 0L) - now(),
        secrets == null ? null : secrets.code(),
        secrets == null ? null : secrets.token(),
        members);
  }

  /** Works on a full disk too, until the server restarts: people must still get in to clear it. */
  private void add(Grant grant) {
    long now = now();
    file.change(grants -> grants.without(old -> !old.validAt(now)).with(grant));
  }

  /** Taking access away is different: whoever does it must hear that a restart would undo it. */
  private void changeOrWarn(UnaryOperator<Grants> change) {
    if (!file.change(change)) {
      throw new Refusal(
          Refusal.Kind.STORAGE,
          Text.of("Done, but it cannot be stored, so it holds only until the lab restarts."));
    }
  }

  private @Nullable Grant find(Grants grants, Credential credential) {
    return valid(grants)
        .filter(grant -> grant.hashes().contains(credential.hash()))
        .findFirst()
        .orElse(null);
  }

  private Stream<Person> people(Kind kind) {
    return valid(file.current())
        .filter(grant -> grant.kind() == kind)
        .flatMap(grant -> Stream.ofNullable(grant.person()));
  }

  private Stream<Grant> valid(Grants grants) {
    long now = now();
    return grants.grants().stream().filter(grant -> grant.validAt(now));
  }

  private long now() {
    return clock.instant().getEpochSecond();
  }

  private static List<String> hashes(String token) {
    return List.of(Secrets.tokenHash(token), Secrets.sessionHash(Secrets.sessionOf(token)));
  }
}
