package roverlab.core;

/**
 * The rule for when to decide again: all that sets fixed-step and event-driven learners apart.
 * Replay never calls it, so a learner must not learn from what this saw.
 */
public interface ActionLength {
  /** No action is shorter. */
  double SHORTEST_SECONDS = 0.01;

  /** For a learner that has no setting for it. */
  Fixed USUAL = new Fixed(0.5);

  /**
   * Asked at the start of an action, when the time last given has passed, and, if {@link
   * #watchesSensors}, whenever a reading changes or contact begins.
   *
   * @param contact whether there has been contact so far in this action
   * @return the most seconds to go on before asking again; 0 or less ends the action
   */
  double remaining(double elapsed, Readings now, boolean contact);

  /** If not, {@link #remaining} must not use the readings, which are then not kept up. */
  boolean watchesSensors();

  /** Every action lasts the same time. */
  record Fixed(double seconds) implements ActionLength {
    @Override
    public double remaining(double elapsed, Readings now, boolean contact) {
      return seconds - elapsed;
    }

    @Override
    public boolean watchesSensors() {
      return false;
    }
  }
}
