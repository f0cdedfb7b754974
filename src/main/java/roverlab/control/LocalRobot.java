package roverlab.control;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.process.Link;
import roverlab.robot.Drive;
import roverlab.robot.Guard;
import roverlab.robot.Hardware;
import roverlab.robot.Limit;
import roverlab.robot.MotorLines;
import roverlab.robot.Rehearsal;
import roverlab.robot.Rig;
import roverlab.robot.RobotBody;
import roverlab.robot.RobotStatus;
import roverlab.robot.selftest.Checkup;
import roverlab.robot.selftest.Finding;
import roverlab.robot.selftest.Observations;
import roverlab.robot.selftest.SelfTest;
import roverlab.robot.wiring.Wiring;
import roverlab.run.RunRequest;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.RunStore;
import roverlab.task.TaskSettings;

/** The robot, in the process that holds its pins. */
final class LocalRobot implements RobotControl {
  static final String NAME = "robot";

  private final Link link;
  private final Hardware hardware;
  private final RunStore store;
  private final @Nullable Heartbeats beats;
  private final RobotEvents server;

  /** So that no thread of the robot's waits for the server. */
  private final Executor telling =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("robot-events").daemon().factory());

  private volatile @Nullable Rig rig;
  private volatile @Nullable RobotBody lent;
  private volatile @Nullable RobotBody clearing;
  private volatile boolean abandoned;

  private LocalRobot(Link link, Hardware hardware, DataFolder data, @Nullable Heartbeats beats) {
    this.link = link;
    this.hardware = hardware;
    this.beats = beats;
    store = new RunStore(data);
    server = link.remote(NAME, RobotEvents.class);
  }

  /**
   * Answers on this link from now on.
   *
   * @param beats null if this is the server's own process
   */
  static LocalRobot serve(
      Link link, Hardware hardware, DataFolder data, @Nullable Heartbeats beats) {
    LocalRobot robot = new LocalRobot(link, hardware, data, beats);
    link.serve(NAME, RobotControl.class, robot);
    link.open();
    return robot;
  }

  /** The process is ending, and no server is left to hear how a run did. */
  void abandon() {
    abandoned = true;
    stop(Text.of("The robot was disconnected."));
    disconnect();
  }

  private void tell(Runnable event) {
    var _ = CompletableFuture.runAsync(event, telling);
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
    Wiring read = Settings.read(Wiring.class, wiring);
    rig =
        Rig.open(
            read,
            hardware.board(read),
            lines -> guard(read, lines),
            hardware.clock(),
            why -> tell(() -> server.tripped(why.reason())));
  }

  private Guard guard(Wiring wiring, MotorLines lines) {
    Guard outer = hardware.guard(wiring, lines);
    return beats == null
        ? outer
        : new ServerWatch(outer, beats, hardware.clock(), wiring.limits().freezeSeconds());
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

  @Override
  public void begin(String id, Text who, List<Limit> limits) {
    RunRequest request = RunRequest.repeating(store.get(id));
    TaskSettings task = request.task();
    RobotBody body = take(who, task, limits);
    LocalRun run = new LocalRun(body, request, () -> abandoned);
    run.start(store, id, status().batteryVolts(), link);
  }

  @Override
  public void moveClear(List<Limit> limits) {
    RobotBody body = take(Text.of("It is moving clear of the walls."), null, limits);
    clearing = body;
    Thread.ofPlatform()
        .name("move-clear")
        .daemon()
        .start(
            () -> {
              Text trouble = Clearing.attempt(body);
              tell(() -> server.cleared(trouble));
            });
  }

  @Override
  public void limit(List<Limit> limits) {
    RobotBody body = lent;
    if (body != null) {
      body.grip().limit(limits);
    }
  }

  @Override
  public void release() {
    RobotBody body = clearing;
    if (body != null) {
      body.close();
    }
    rig().handDrive().release();
  }

  private RobotBody take(Text who, @Nullable TaskSettings task, List<Limit> limits) {
    RobotBody body = rig().take(who, task == null ? List.of() : task.needs());
    body.grip().limit(limits);
    if (task != null && hardware.isSimulated()) {
      hardware.prepareFor(task);
      body.settle();
    }
    lent = body;
    return body;
  }
}
