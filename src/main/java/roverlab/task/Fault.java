package roverlab.task;

/** Something wrong with the robot that a learner is not told of. */
public enum Fault {
  NONE,
  /** The turn moves nothing and still costs. */
  LEFT_TURN_JAMMED,
  RIGHT_TURN_JAMMED,
  SENSORS_SWAPPED,
  LEFT_SENSOR_DEAD,
  /** The learner's actions map to the real ones in an order drawn from the seed. */
  ACTIONS_SHUFFLED
}
