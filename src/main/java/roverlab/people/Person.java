package roverlab.people;

import java.util.Objects;
import roverlab.core.Text;
import roverlab.store.RunSetup;

/**
 * Someone who is signed in, or at the command line.
 *
 * @param id tells apart two people of the same name; it is no secret
 */
public record Person(String id, String name, Role role) {
  /** Every owner link, and the command line, stands for this one person. */
  public static final Person OWNER = new Person("owner", "Owner", Role.OWNER);

  private static final char ACCOUNT_END = '.';

  public Person {
    Objects.requireNonNull(id);
    Objects.requireNonNull(name);
    Objects.requireNonNull(role);
  }

  /**
   * What turns, cores and disk are counted against. A student who signs out and joins again gets a
   * new id, and so no right to the earlier runs, but keeps the account, and so gains nothing.
   */
  public static String accountOf(String personId) {
    int end = personId.indexOf(ACCOUNT_END);
    return end < 0 ? personId : personId.substring(0, end);
  }

  /** An id whose account is that of {@code earlierId}. */
  public static String idAfter(String earlierId, String unique) {
    return accountOf(earlierId) + ACCOUNT_END + unique;
  }

  public String account() {
    return accountOf(id);
  }

  /** What to call whoever asked for a run or study. */
  public static Text label(RunSetup.Owner starter) {
    return starter.id().equals(OWNER.id()) ? OWNER.label() : Text.plain(starter.name());
  }

  /** A student's own name; the owner and viewers have none, and go by their role. */
  public Text label() {
    return switch (role) {
      case OWNER -> Text.of("Owner");
      case VIEWER -> Text.of("Viewer");
      case OPERATOR -> Text.plain(name);
    };
  }

  /** Whether they may stop, change or delete what the person of that id started. */
  public boolean mayManage(String starterId) {
    return role == Role.OWNER || (role == Role.OPERATOR && id.equals(starterId));
  }
}
