package roverlab.robot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.wiring.Place;
import roverlab.robot.wiring.SensorWiring;

/**
 * The robot as everyone sees it.
 *
 * @param problem why it is not connected, though it should be
 * @param holder who or what is using it
 * @param awaitingPlacement its run waits for someone to put it back at the start
 * @param leftMotor from −1, full reverse, to 1
 * @param metresPerSecond estimated from the calibration
 * @param latenessSeconds the worst of the latest decisions' delays
 * @param overruns decisions over 20 ms late since it was connected
 * @param stamp to quote as {@code seen} when driving by hand
 * @param advice what its owner should do, though it can run
 * @param rehearsal only for the simulated robot
 */
public record RobotStatus(
    Kind kind,
    @Nullable String name,
    @Nullable Text problem,
    boolean latched,
    @Nullable Text latchReason,
    @Nullable Text holder,
    boolean drivenByHand,
    boolean awaitingPlacement,
    double leftMotor,
    double rightMotor,
    double metresPerSecond,
    double motorSeconds,
    List<Reading> sensors,
    @Nullable Double batteryVolts,
    @Nullable Text batteryProblem,
    @Nullable Double latenessSeconds,
    long overruns,
    boolean camera,
    long stamp,
    @Nullable Text advice,
    @Nullable Rehearsal rehearsal) {

  /** What is connected. */
  public enum Kind {
    NONE,
    SIMULATED,
    REAL
  }

  /**
   * One sensor, in the order of the wiring file.
   *
   * @param at null for a line sensor, and at an angle that has no name
   * @param echoLost its distance is a cautious guess, since it hears no echo
   * @param bumps how often contact has begun, so that one between two requests still shows
   */
  public record Reading(
      Text label,
      @Nullable String name,
      String type,
      @Nullable Place at,
      double angle,
      boolean obstacle,
      boolean contact,
      boolean onLine,
      boolean echoLost,
      long bumps,
      @Nullable Double metres,
      @Nullable Text problem) {
    static Reading of(Probe probe) {
      Text problem = probe.problem();
      return new Reading(
          probe.wiring().label(),
          probe.wiring().name(),
          probe.wiring().type(),
          probe.wiring() instanceof SensorWiring.Aimed aimed ? Place.of(aimed.degrees()) : null,
          probe.wiring().degrees(),
          probe.obstacle(),
          probe.touching(),
          probe.onLine(),
          probe.echoLost(),
          probe.bumps(),
          problem == null ? known(probe.metres()) : null,
          problem);
    }
  }

  public static RobotStatus none(@Nullable Text problem) {
    return new RobotStatus(
        Kind.NONE, null, problem, true, null, null, false, false, 0, 0, 0, 0, List.of(), null, null,
        null, 0, false, 0, null, null);
  }

  public static RobotStatus of(Rig rig, Hardware hardware, boolean awaitingPlacement) {
    Latch.State state = rig.latch().state();
    return new RobotStatus(
        hardware.isSimulated() ? Kind.SIMULATED : Kind.REAL,
        rig.wiring().name(),
        null,
        state.tripped() != null,
        state.tripped(),
        state.holder(),
        state.byHand(),
        awaitingPlacement,
        state.left(),
        state.right(),
        (state.left() + state.right()) / 2.0 * rig.wiring().calibration().metresPerSecond(),
        Math.rint(state.motorSeconds() * 10) / 10,
        rig.sensors().probes().stream().map(Reading::of).toList(),
        known(rig.sensors().batteryVolts()),
        rig.sensors().batteryProblem(),
        known(rig.lateness().worstRecentSeconds()),
        rig.lateness().overruns(),
        rig.wiring().camera() != null,
        rig.handDrive().stamp(),
        hardware.pwmAdvice(rig.toggledPins()),
        hardware.rehearsal());
  }

  public static @Nullable Double known(double value) {
    return Double.isNaN(value) ? null : Math.rint(value * 1e4) / 1e4;
  }
}
