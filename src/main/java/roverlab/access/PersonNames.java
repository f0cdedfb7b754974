package roverlab.access;

import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;

/** The names that people join under. */
public final class PersonNames {
  public static final int LONGEST = 40;

  private PersonNames() {}

  /** On one line, with no marks that reorder what follows, and numbered if someone has it. */
  static String distinct(String typed, List<String> taken) {
    String name =
        typed.replaceAll("[\\p{Cc}\\p{Cs}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069]+", " ").strip();
    if (name.replaceAll("\\p{Cf}", "").isBlank()) {
      throw Refusal.badField(
          "name", Text.of("Enter your name, so that others can tell which runs are yours."));
    } else if (name.codePointCount(0, name.length()) > LONGEST) {
      throw Refusal.badField("name", Text.of("A name can have at most {0} characters.", LONGEST));
    }
    String free = name;
    for (int n = 2; taken.contains(free) || free.equalsIgnoreCase(Person.OWNER.name()); n++) {
      free = name + " (" + n + ")";
    }
    return free;
  }
}
