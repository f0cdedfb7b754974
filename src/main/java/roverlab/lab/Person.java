package roverlab.lab;

import java.util.Objects;

/**
 * Someone who is signed in, or at the command line.
 *
 * @param id tells apart two people of the same name; it is no secret
 */
public record Person(String id, String name, Role role) {
  /** Every owner link, and the command line, stands for this one person. */
  public static final Person OWNER = new Person("owner", "Owner", Role.OWNER);

  public Person {
    Objects.requireNonNull(id);
    Objects.requireNonNull(name);
    Objects.requireNonNull(role);
  }

  /** Whether they may stop, change or delete what the person of that id started. */
  public boolean mayManage(String starterId) {
    return role == Role.OWNER || (role == Role.OPERATOR && id.equals(starterId));
  }
}
