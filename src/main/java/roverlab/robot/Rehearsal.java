package roverlab.robot;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Pose;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Setting;

/**
 * What someone standing over the simulated robot sees. It comes from the simulator, not from the
 * pins, so it shows what the robot really does however it is wired. No task can read it.
 *
 * @param scene its arena, as in a run's record
 * @param from where its latest move began
 * @param metres from there, in a straight line
 * @param degrees turned since then, left positive
 * @param wallMetres from its rim to whatever is straight ahead
 */
public record Rehearsal(
    Map<String, Object> scene,
    Pose pose,
    Wheel leftWheel,
    Wheel rightWheel,
    Pose from,
    double metres,
    double degrees,
    double wallMetres,
    List<Spot> sensors) {

  /**
   * One wheel; both figures are negative backwards.
   *
   * @param speed as a share of full speed
   * @param metres rolled in the latest move
   */
  public record Wheel(double speed, double metres) {}

  /**
   * One sensor, where it really is.
   *
   * @param type as in the wiring file
   * @param metres how far its beam reaches now; 0 for a bumper or line sensor
   * @param covered someone's hand is on it
   */
  public record Spot(
      String type,
      double angle,
      double ahead,
      double left,
      double metres,
      boolean triggered,
      boolean covered) {}

  /** What a person would do to a real robot with their hands. */
  public record Hand(
      @Setting(
              label = "Sensor",
              help = "Triggers whatever is in the place of this sensor of the wiring file, from 0.",
              min = 0,
              max = Wiring.MOST_SENSORS - 1)
          @Nullable Integer sensor,
      @Setting(
              label = "Distance to the wall",
              help = "Puts the robot this far from a wall, facing it.",
              min = 0,
              max = 1.2,
              unit = "m")
          @Nullable Double wallMetres) {
    public Hand {
      if ((sensor == null) == (wallMetres == null)) {
        throw Refusal.badInput(Text.of("Give either sensor or wallMetres."));
      }
    }
  }
}
