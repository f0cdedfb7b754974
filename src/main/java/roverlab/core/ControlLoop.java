package roverlab.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one loop, for simulator, robot and replay. Its caller decides when to take each step. */
public final class ControlLoop {
  private final Environment environment;
  private final Learner learner;
  private final Importance importance;
  private final boolean updatesImportance;
  private final boolean learning;
  private final boolean continuous;
  private final Tally tally;
  private final Outcome outcome = new Outcome();
  private Readings before;
  private Readings after;
  private boolean inEpisode;
  private int episode;

  private int action;
  private boolean learnsQuietly;
  private List<Equation> update = List.of();

  /**
   * Joins a learner to an environment.
   *
   * @param fallbackImportance the measure to show for a learner that has none of its own
   * @param learning false to evaluate the learner's policy as it stands
   */
  public ControlLoop(
      Shape shape,
      Environment environment,
      Learner learner,
      Importance fallbackImportance,
      boolean learning) {
    Importance own = learner.importance();
    this.environment = environment;
    this.learner = learner;
    this.importance = own == null ? fallbackImportance : own;
    this.updatesImportance = own == null;
    this.learning = learning;
    this.learnsQuietly = learning;
    this.continuous = shape.continuous();
    this.tally = new Tally(shape);
    this.before = shape.newReadings();
    this.after = shape.newReadings();
  }

  /** Takes one step, without allocating; false once the run is over. */
  public boolean step() {
    if (environment.isOver()) {
      return false;
    }
    if (!inEpisode) {
      beginEpisode();
    }
    Readings now = after;
    Readings next = before;
    action = learner.choose(now, outcome);
    outcome.clear();
    outcome.performed = action;
    if (continuous) {
      outcome.wheels = learner.wheels();
    }
    environment.act(action, learner.actionLength(), outcome, next);
    // Swapped only now, so that an action cut short by a stop leaves the last readings intact.
    before = now;
    after = next;
    if (updatesImportance) {
      importance.observe(now, outcome);
    }
    if (learnsQuietly) {
      learner.learn(now, action, outcome, next);
    } else if (learning) {
      update = ((Explained) learner).learnAloud(now, action, outcome, next);
      learnsQuietly = true;
    }
    tally.add(outcome);
    inEpisode = outcome.ending == Outcome.Ending.NONE;
    return true;
  }

  /**
   * Sets up the next episode, whose first readings are then the {@link #lastReadings}. One that is
   * under way goes on: only the task ends an episode, or a learner could escape from bad luck.
   */
  public void beginEpisode() {
    if (!inEpisode) {
      environment.begin(after);
      outcome.clear();
      episode++;
      inEpisode = true;
    }
  }

  public boolean inEpisode() {
    return inEpisode;
  }

  public boolean isOver() {
    return environment.isOver();
  }

  /** The loop reuses it. */
  public Outcome lastOutcome() {
    return outcome;
  }

  public @Nullable Pose pose() {
    return environment.pose();
  }

  /** A lasting copy of the step just taken. */
  public Step lastStep() {
    int sensors = before.levels.length;
    double[] importances = new double[sensors];
    int[] states = new int[sensors];
    for (int sensor = 0; sensor < sensors; sensor++) {
      importances[sensor] = importance.of(sensor);
      states[sensor] = importance.states(sensor);
    }
    return new Step(
        tally.steps(),
        episode,
        before.copy(),
        action,
        outcome.copy(),
        inEpisode ? null : after.copy(),
        importances,
        states,
        environment.pose());
  }

  public Readings lastReadings() {
    return after;
  }

  /** Has the next step keep its sums for {@link #lastUpdate}, if the learner can give them. */
  public void explainNextStep() {
    learnsQuietly = learning && !(learner instanceof Explained);
  }

  /** The sums of the last step that was explained. */
  public List<Equation> lastUpdate() {
    return update;
  }

  public Learner learner() {
    return learner;
  }

  public Importance importance() {
    return importance;
  }

  public Tally tally() {
    return tally;
  }
}
