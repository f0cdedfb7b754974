package roverlab.core;

/** What a two-wheeled body may be able to sense. */
public enum Sense {
  /** 1 while an obstacle is seen ahead on the left, else 0. */
  LEFT,
  RIGHT,
  /** 1 while pushing on something, else 0. */
  CONTACT,
  /** Metres to the wall ahead. */
  FRONT,
  /** Metres to the wall on the left. */
  SIDE
}
