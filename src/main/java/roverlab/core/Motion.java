package roverlab.core;

import org.jspecify.annotations.Nullable;

/** What a body did over one action. Each call of {@link Body#drive} adds to it. */
public sealed class Motion permits Outcome {
  public double seconds;
  public boolean contact;

  /** Pushing counts once per half second. */
  public int contacts;

  /** Estimated from the calibrated speed on a real robot. */
  public double forwardMetres;

  /** Likewise, and never negative. */
  public double backMetres;

  /** Left positive; estimated on a real robot. */
  public double radians;

  /** How long after its due time a real robot got the decision. */
  public double lateSeconds;

  /** One word for something that the body did by itself, such as backing out of a stall. */
  public @Nullable String event;

  /** The run's length is up, and the robot has cut the action short. Drive no further. */
  public boolean timeUp;

  public void clear() {
    timeUp = false;
    seconds = 0;
    contact = false;
    contacts = 0;
    forwardMetres = 0;
    backMetres = 0;
    radians = 0;
    lateSeconds = 0;
    event = null;
  }

  public void copyMotion(Motion other) {
    seconds = other.seconds;
    contact = other.contact;
    contacts = other.contacts;
    forwardMetres = other.forwardMetres;
    backMetres = other.backMetres;
    radians = other.radians;
    lateSeconds = other.lateSeconds;
    event = other.event;
    timeUp = other.timeUp;
  }
}
