package roverlab.control;

import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.robot.RobotBody;

/** Moves a robot away from the walls between unattended runs, by whatever sensors it has. */
final class Clearing {
  private static final int MOST_TRIES = 16;
  private static final double TURN_RADIANS = Math.PI / 4;
  private static final double BACK_METRES = 0.06;
  private static final double AWAY_METRES = 0.25;

  /** Infrared sensors miss, so it looks for a while before it believes that the way is clear. */
  private static final int LOOKS = 6;

  private static final double LOOK_SECONDS = 0.1;

  private final Body body;
  private final Motion motion = new Motion();

  Clearing(Body body) {
    this.body = body;
  }

  /** Moves clear and frees the robot. Returns what went wrong, or null. */
  static @Nullable Text attempt(RobotBody body) {
    try (body) {
      new Clearing(body).moveClear();
      return null;
    } catch (RunEnded e) {
      return e.reason();
    } catch (RuntimeException e) {
      LoggerFactory.getLogger(Clearing.class).error("Moving clear of the walls failed", e);
      return Text.of("The program failed: {0}", e);
    }
  }

  /** It is clear once it has driven some way without contact and still sees nothing. */
  void moveClear() {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      motion.clear();
      if (!seesWall()) {
        advance();
        if (!motion.contact && !seesWall()) {
          return;
        }
      }
      if (motion.contact) {
        body.drive(Wheels.BACK, BACK_METRES / body.metresPerSecond(), false, motion);
      }
      body.drive(Wheels.SPIN_LEFT, TURN_RADIANS / body.radiansPerSecond(), false, motion);
    }
    throw RunEnded.failed(
        Text.of("The robot found no way clear of the walls. Put it in the open."));
  }

  private void advance() {
    body.drive(Wheels.FORWARD, AWAY_METRES / body.metresPerSecond(), true, motion);
  }

  private boolean seesWall() {
    for (int look = 0; look < LOOKS; look++) {
      if (body.sensor(Channel.LEFT_BEAM).getAsDouble()
              + body.sensor(Channel.RIGHT_BEAM).getAsDouble()
          > 0) {
        return true;
      }
      body.drive(Wheels.STOP, LOOK_SECONDS, false, motion);
    }
    return body.sensor(Channel.FRONT).getAsDouble() < AWAY_METRES;
  }
}
