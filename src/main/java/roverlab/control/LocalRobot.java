package roverlab.control;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.robot.Drive;
import roverlab.robot.Hardware;
import roverlab.robot.Rehearsal;
import roverlab.robot.Rig;
import roverlab.robot.RobotBody;
import roverlab.robot.RobotStatus;
import roverlab.robot.selftest.Checkup;
import roverlab.robot.selftest.Finding;
import roverlab.robot.selftest.Observations;
import roverlab.robot.selftest.SelfTest;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;
import roverlab.task.TaskSettings;

/** The robot, in the process that holds its pins. */
final class LocalRobot implements RobotControl {
  private final Hardware hardware;
  private final Consumer<RunEnded> onTrip;
  private volatile @Nullable Rig rig;
  private volatile @Nullable RobotBody lent;

  LocalRobot(Hardware hardware, Consumer<RunEnded> onTrip) {
    this.hardware = hardware;
    this.onTrip = onTrip;
  }

  private Rig rig() {
    Rig connected = rig;
    if (connected == null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("The robot was disconnected."));
    }
    return connected;
  }

  @Override
  public synchronized void connect(String wiring) {
    disconnect();
    rig = hardware.open(Settings.read(Wiring.class, wiring), onTrip);
  }

  @Override
  public synchronized void disconnect() {
    Rig old = rig;
    if (old != null) {
      // Closed first: once it is forgotten, no stop can reach it.
      old.close();
      rig = null;
    }
  }

  @Override
  public RobotStatus status() {
    Rig connected = rig;
    RobotBody body = lent;
    return connected == null
        ? RobotStatus.none(null)
        : RobotStatus.of(connected, hardware, body != null && body.isAwaitingPlacement());
  }

  @Override
  public void stop(Text why) {
    Rig connected = rig;
    if (connected != null) {
      connected.latch().trip(RunEnded.stopped(why));
    }
  }

  @Override
  public void arm() {
    rig().arm();
  }

  @Override
  public boolean drive(String driverId, Text who, Drive drive, @Nullable Long seen) {
    return rig().handDrive().drive(driverId, who, drive, seen);
  }

  @Override
  public void placed() {
    RobotBody body = lent;
    if (body == null || !body.isAwaitingPlacement()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("No run is waiting for the robot to be placed."));
    }
    hardware.placed();
    body.placed();
  }

  @Override
  public List<Finding> check() {
    return Checkup.of(rig(), hardware);
  }

  @Override
  public void move(SelfTest.Move move) {
    new SelfTest(rig(), hardware.clock()).move(move);
  }

  @Override
  public Observations.Reaction watch(int sensor) {
    return new SelfTest(rig(), hardware.clock()).watch(sensor);
  }

  @Override
  public void lendAHand(Rehearsal.Hand hand) {
    Text holder = rig().latch().state().holder();
    if (holder != null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("The robot is in use: {0}", holder));
    }
    hardware.lendAHand(hand);
  }

  RobotBody take(Text who, @Nullable TaskSettings task) {
    RobotBody body = rig().take(who, task == null ? List.of() : task.needs());
    if (task != null) {
      hardware.prepareFor(task);
    }
    lent = body;
    return body;
  }
}
