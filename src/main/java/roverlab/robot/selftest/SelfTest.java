package roverlab.robot.selftest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import roverlab.core.Text;
import roverlab.robot.Clock;
import roverlab.robot.Probe;
import roverlab.robot.Rig;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.sim.Chassis;

/**
 * The guided self-test: the robot does one thing, a person says what they saw, the file follows.
 */
public final class SelfTest {
  static final double MOVE_SECONDS = 1;
  private static final long WATCH_NANOS = Clock.nanos(6);
  private static final long LOOK_NANOS = Clock.nanos(0.05);

  /** A hand before a distance sensor brings its reading under this share of what it was. */
  private static final double COVERED_SHARE = 0.6;

  /** One second of motion. */
  public enum Move {
    LEFT_MOTOR(1, 0),
    RIGHT_MOTOR(0, 1),
    FORWARD(1, 1),
    TURN(-1, 1);

    private final int left;
    private final int right;

    Move(int left, int right) {
      this.left = left;
      this.right = right;
    }
  }

  private final Rig rig;
  private final Clock clock;

  public SelfTest(Rig rig, Clock clock) {
    this.rig = rig;
    this.clock = clock;
  }

  /** Returns when the move is over. */
  public void move(Move move) {
    rig.pulse(Text.of("The self-test is running."), move.left, move.right, MOVE_SECONDS);
  }

  /**
   * Watches for some seconds while a person triggers one sensor and lets go. A hand sets off its
   * neighbours too, so another sensor counts only if this one stays still and they are of a kind.
   */
  public Observations.Reaction watch(int asked) {
    Class<?> kind = Wiring.sensor(rig.wiring().sensors(), asked).getClass();
    List<Probe> probes = rig.sensors().probes();
    List<Baseline> before = probes.stream().map(Baseline::new).toList();
    Integer reacted = null;
    for (long end = clock.now() + WATCH_NANOS; clock.now() < end; clock.sleep(LOOK_NANOS)) {
      for (int i = 0; i < probes.size(); i++) {
        if (kind.isInstance(probes.get(i).wiring())
            && before.get(i).reacted()
            && (reacted == null || i == asked)) {
          reacted = i;
        }
      }
      // One that began triggered is watched until it is so again, which shows it to be inverted.
      if (reacted != null
          && reacted == asked
          && (!before.get(asked).triggered() || probes.get(asked).isOn())) {
        break;
      }
    }
    boolean inverted =
        reacted != null && before.get(reacted).triggered() && probes.get(reacted).isOn();
    return new Observations.Reaction(asked, reacted, inverted);
  }

  /** A plan file whose simulated robot has what the self-test measured on this one. */
  public static ObjectNode preset(Wiring wiring) {
    Wiring.Calibration measured = wiring.calibration();
    ObjectNode chassis =
        Settings.write(
                Chassis.calibrated(
                    measured.metresPerSecond(),
                    Math.toRadians(measured.degreesPerSecond()),
                    measured.sensorMetres()))
            .put("rearBumper", wiring.feelsBehind())
            .put("maxReverseSeconds", wiring.limits().reverseSeconds());
    ObjectNode plan = Json.MAPPER.createObjectNode().put("name", wiring.name());
    plan.putObject("task").put(Settings.TYPE, "wall-avoidance").set("chassis", chassis);
    plan.putArray("arms").addObject().putObject("learner").put(Settings.TYPE, "auto");
    return plan;
  }

  private record Baseline(Probe probe, long changes, double metres, boolean triggered) {
    Baseline(Probe probe) {
      this(probe, probe.changes(), probe.metres(), probe.isOn());
    }

    boolean reacted() {
      return probe.changes() != changes || probe.metres() < metres * COVERED_SHARE;
    }
  }
}
