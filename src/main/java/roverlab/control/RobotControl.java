package roverlab.control;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.process.Inline;
import roverlab.robot.Drive;
import roverlab.robot.Limit;
import roverlab.robot.Rehearsal;
import roverlab.robot.RobotStatus;
import roverlab.robot.selftest.Finding;
import roverlab.robot.selftest.Observations;
import roverlab.robot.selftest.SelfTest;

/**
 * All that the server asks of the robot. Each call crosses to the robot's own process, so only
 * records, enums, numbers and text pass. {@link LocalRobot} answers.
 */
public interface RobotControl {
  /** Lets go of any pins that it has, and claims those of this wiring file, latched. */
  void connect(String wiring);

  /** Leaves the motor lines low, and lets go of every pin. */
  void disconnect();

  RobotStatus status();

  /** Cuts the motors until it is armed again. */
  @Inline
  void stop(Text why);

  void arm();

  /** Drives by hand for a moment, and says whether this began the driver's turn. */
  @Inline
  boolean drive(String driverId, Text who, Drive drive, @Nullable Long seen);

  /** Starts a queued run, whose events and control go by its id. */
  void begin(String id, Text who, List<Limit> limits);

  /** Sets off to where no wall is near; {@link RobotEvents#cleared} follows. */
  void moveClear(List<Limit> limits);

  /** Replaces the limits of the run or move that has the robot. */
  void limit(List<Limit> limits);

  /** Ends driving by hand, or moving clear. */
  void release();

  /** Lets a run go on that waits for the robot to be put back at its start. */
  @Inline
  void placed();

  /** The self-test's checks that move nothing. */
  List<Finding> check();

  /** One move of the self-test; returns when it is over. */
  void move(SelfTest.Move move);

  /** Waits some seconds for a person to trigger a sensor. */
  Observations.Reaction watch(int sensor);

  /** Triggers a sensor of the simulated robot, or puts it before a wall. */
  void lendAHand(Rehearsal.Hand hand);
}
