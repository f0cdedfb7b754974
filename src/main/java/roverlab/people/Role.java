package roverlab.people;

/** What a person may do; each role includes those before it. */
public enum Role {
  /** Watches, and may press the emergency stop. */
  VIEWER,
  /** Also starts runs, and stops or deletes their own. */
  OPERATOR,
  /** Also arms the robot, invites people, and stops or deletes anyone's runs. */
  OWNER;

  public boolean atLeast(Role least) {
    return compareTo(least) >= 0;
  }
}
