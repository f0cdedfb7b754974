package roverlab.access;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.access.Access.Credential;
import roverlab.access.Grant.Kind;
import roverlab.access.Grants.Leaver;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Departure.Cause;
import roverlab.people.Person;
import roverlab.people.Role;

/** Students joining a class, leaving it, and coming back. */
public final class Students {
  public static final int MAX_MEMBERS = 500;

  /** Room for several classes behind one router, while no one device can take every place. */
  public static final int MAX_MEMBERS_OF_AN_ADDRESS = 100;

  private static final Duration RETURN_CODE_LASTS = Duration.ofMinutes(15);

  private final Access access;

  /** The network address that each member joined from; it is never stored. */
  private final Map<String, String> joinedFrom = new HashMap<>();

  Students(Access access) {
    this.access = access;
  }

  /**
   * Makes an operator who lasts as long as the class code, and gives their token.
   *
   * @param earlier the ended sessions that their browser still holds
   */
  public synchronized String join(
      Grant classCode, String typedName, String address, Collection<Credential> earlier) {
    requireRoom(classCode, address);
    String name = PersonNames.distinct(typedName, present().map(Students::nameOf).toList());
    String unique = Secrets.newId();
    String id =
        formerSelf(classCode, typedName, earlier)
            .map(former -> Person.idAfter(former.id(), unique))
            .orElse(unique);
    joinedFrom.put(id, address);
    return admit(id, name, classCode);
  }

  public void signOut(Grant member) {
    access.end(member.id(), Cause.SIGNED_OUT);
  }

  /** Those who have left and can be given their identity back, the latest first. */
  public List<Person> former() {
    return left().flatMap(leaver -> Stream.ofNullable(leaver.grant().person())).toList();
  }

  /** Why that secret signs nobody in any more, if it was a student's. */
  public @Nullable Cause whyEnded(Credential credential) {
    return whyEnded(grant -> grant.hashes().contains(credential.hash())).orElse(null);
  }

  /** Someone who is in the lab or was lately. */
  public Person get(String id) {
    return Objects.requireNonNull(grantOf(id).person());
  }

  /** A code by which that student, on any device, becomes who they were. It replaces any other. */
  public synchronized Invitation newReturnCode(String id) {
    classFor(grantOf(id));
    dropReturnCode(id);
    return access.newCode(Kind.RETURN_CODE, id, RETURN_CODE_LASTS);
  }

  public @Nullable Invitation returnCode(String id) {
    return access.valid().filter(returns(id)).findAny().map(access::describe).orElse(null);
  }

  /**
   * Uses up a return code, and gives the student's new token. Their old device is signed out, and
   * their work goes on.
   *
   * @param held whom the new device was signed in as meanwhile, who is signed out
   */
  public synchronized String comeBack(Grant returnCode, @Nullable Grant held) {
    if (access.valid().noneMatch(returnCode::equals)) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("That code has been used already."));
    }
    Grant former = grantOf(Objects.requireNonNull(returnCode.through()));
    Grant classCode = classFor(former);
    if (held != null && held.kind() == Kind.MEMBER && !held.id().equals(former.id())) {
      access.change(grants -> grants.without(held::equals, Cause.SIGNED_OUT));
    }
    dropReturnCode(former.id());
    List<String> others =
        present().filter(other -> !other.id().equals(former.id())).map(Students::nameOf).toList();
    return admit(former.id(), PersonNames.numbered(nameOf(former), others), classCode);
  }

  Stream<Grant> present() {
    return access.valid().filter(grant -> grant.kind() == Kind.MEMBER);
  }

  Optional<Cause> whyEnded(Predicate<Grant> who) {
    return left().filter(leaver -> who.test(leaver.grant())).map(Leaver::cause).findFirst();
  }

  /**
   * Whoever left this class from the same browser, or else under the same name. The network address
   * says nothing, since a whole class may share one.
   */
  private Optional<Grant> formerSelf(Grant classCode, String name, Collection<Credential> earlier) {
    List<Grant> classmates =
        left().map(Leaver::grant).filter(grant -> classCode.id().equals(grant.through())).toList();
    String look = PersonNames.look(name);
    return Stream.concat(
            classmates.stream()
                .filter(grant -> earlier.stream().anyMatch(c -> grant.hashes().contains(c.hash()))),
            classmates.stream()
                .filter(
                    grant ->
                        PersonNames.look(nameOf(grant).replaceFirst(" \\(\\d+\\)$", ""))
                            .equals(look)))
        .findFirst();
  }

  private void requireRoom(Grant classCode, String address) {
    if (access.grants().closed().contains(classCode.id())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of("This class is closed to newcomers. Ask your teacher to let you in."));
    } else if (present().count() >= MAX_MEMBERS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY, Text.of("The lab is full: {0} people have joined.", MAX_MEMBERS));
    }
    joinedFrom.keySet().retainAll(access.validIds());
    if (Collections.frequency(joinedFrom.values(), address) >= MAX_MEMBERS_OF_AN_ADDRESS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "{0} people have joined from this address, which is the limit.",
              MAX_MEMBERS_OF_AN_ADDRESS));
    }
  }

  private String admit(String id, String name, Grant classCode) {
    String token = Secrets.newToken();
    Grant member =
        new Grant(
            id,
            Kind.MEMBER,
            new Person(id, name, Role.OPERATOR),
            classCode.id(),
            access.now(),
            classCode.expires(),
            Access.signingIn(token));
    // The class may have been ended since its code was looked up.
    access.change(grants -> grants.grants().contains(classCode) ? grants.with(member) : grants);
    return token;
  }

  /** Their own class while its code lasts, and after that the newest. */
  private Grant classFor(Grant member) {
    List<Grant> codes = access.valid().filter(grant -> grant.kind() == Kind.CLASS_CODE).toList();
    if (codes.isEmpty()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("No class code is going. The owner must make one first."));
    }
    return codes.stream()
        .filter(code -> code.id().equals(member.through()))
        .findAny()
        .orElse(codes.getLast());
  }

  private Grant grantOf(String id) {
    return Stream.concat(present(), left().map(Leaver::grant))
        .filter(grant -> grant.id().equals(id))
        .findFirst()
        .orElseThrow(
            () -> new Refusal(Refusal.Kind.NOT_FOUND, Text.of("The lab knows no such student.")));
  }

  private void dropReturnCode(String id) {
    access.change(grants -> grants.without(returns(id), Cause.REMOVED));
  }

  private Stream<Leaver> left() {
    return access.grants().leftAt(access.now());
  }

  private static Predicate<Grant> returns(String id) {
    return grant -> grant.kind() == Kind.RETURN_CODE && id.equals(grant.through());
  }

  private static String nameOf(Grant member) {
    return Objects.requireNonNull(member.person()).name();
  }
}
