package roverlab.control;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.AuditLog;
import roverlab.people.Person;
import roverlab.queue.RobotQueue;
import roverlab.robot.Drive;
import roverlab.robot.HandDrive;
import roverlab.robot.Latch;
import roverlab.robot.Limit;
import roverlab.robot.RobotStatus;
import roverlab.robot.selftest.Finding;
import roverlab.robot.selftest.Observations;
import roverlab.robot.selftest.Repairs;
import roverlab.robot.selftest.SelfTest;
import roverlab.robot.simulated.Fitting;
import roverlab.robot.wiring.Wiring;
import roverlab.run.FollowedRun;
import roverlab.run.Labels;
import roverlab.run.Robot;
import roverlab.run.RunControl;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.task.TaskSettings;

/** What people and runs may do with the robot. Whoever moves or stops it goes in the audit log. */
public final class RobotService implements Robot, AutoCloseable {
  private final AuditLog audit;
  private final RobotQueue queue;
  private final Connection connection;
  private final SharedStatus status = new SharedStatus(this::fetchStatus);
  private final AtomicReference<@Nullable Consumer<@Nullable Text>> clearing =
      new AtomicReference<>();
  private final Object refreshing = new Object();
  private volatile @Nullable Text latchReason = Latch.AT_START;

  /** Starts with no robot, and no process. */
  public RobotService(DataFolder data, AuditLog audit, RobotQueue queue) {
    this.audit = audit;
    this.queue = queue;
    this.connection = new Connection(data, new Listener());
  }

  private final class Listener implements Connection.Listener {
    @Override
    public void tripped(Text why) {
      audit.record(why);
      noteLatch();
    }

    @Override
    public void cleared(@Nullable Text trouble) {
      Consumer<@Nullable Text> done = clearing.getAndSet(null);
      if (done != null) {
        done.accept(trouble);
      }
    }

    @Override
    public void changed() {
      noteLatch();
      cleared(Text.of("The robot was disconnected."));
    }

    @Override
    public void lost(Text why) {
      LoggerFactory.getLogger(RobotService.class).error("{}", why);
      audit.record(why);
      cleared(why);
    }
  }

  /** Keeps whether it is armed, so that reading the queue never waits for the robot. */
  private void noteLatch() {
    boolean latched;
    synchronized (refreshing) {
      RobotStatus now = status();
      latched = now.latched();
      latchReason = latched ? Objects.requireNonNullElse(now.latchReason(), Launch.LOST) : null;
    }
    if (latched) {
      queue.latched();
    }
  }

  public Connection connection() {
    return connection;
  }

  public RobotStatus status() {
    return connection.isConnected() ? status.get() : RobotStatus.none(connection.state().problem());
  }

  private RobotStatus fetchStatus() {
    try {
      return connection.control().status();
    } catch (Refusal lost) {
      return RobotStatus.none(lost.text());
    }
  }

  /** The emergency stop. The motors are off before it returns, and before anything else is done. */
  public void stop(Person by) {
    if (latch(Text.of("{0} pressed the emergency stop.", by.label()))) {
      audit.record(by, Text.of("Pressed the emergency stop"));
    }
  }

  /** Cuts the motors until the robot is armed again; false if there is no robot. */
  public boolean latch(Text why) {
    try {
      connection.control().stop(why);
    } catch (Refusal none) {
      // A process that was lost has its motors cut from here.
      return false;
    }
    noteLatch();
    return true;
  }

  public void arm(Person by) {
    try {
      connection.control().arm();
    } finally {
      noteLatch();
    }
    audit.record(by, Text.of("Armed the robot"));
  }

  /** Drives for a moment. */
  public void drive(Drive drive, @Nullable Long seen, Person by) {
    // Standing still claims nothing, and so cannot keep the robot from others.
    if (drive != Drive.STOP) {
      queue.takeByHand(by);
    } else if (!queue.isDrivenBy(by)) {
      return;
    }
    if (connection.control().drive(by.id(), HandDrive.label(by.label()), drive, seen)) {
      audit.record(by, Text.of("Drove the robot by hand"));
    }
  }

  /** Lets a run go on that waits for the robot to be put back at its start. */
  public void placed(Person by) {
    connection.control().placed();
    audit.record(by, Text.of("Placed the robot, and let its run go on"));
  }

  public void rewire(byte[] file, Person by) {
    connection.rewire(file);
    audit.record(by, Text.of("Changed the wiring"));
  }

  public void forgetWiring(Person by) {
    connection.forget();
    audit.record(by, Text.of("Removed the wiring"));
  }

  /** One move of the self-test; returns when it is over. */
  public void move(SelfTest.Move move, Person by) {
    queue.takeByHand(by);
    audit.record(by, Text.of("Ran the motors in the self-test"));
    connection.control().move(move);
  }

  /** Stores what the self-test can fix in the file, which reconnects the robot and latches it. */
  public List<Finding> repair(Observations seen, Person by) {
    Wiring wiring = connection.wiring();
    Repairs repairs = new Repairs(wiring, seen);
    if (!repairs.json().equals(Settings.write(wiring))) {
      connection.rewire((repairs.json().toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8));
      audit.record(by, Text.of("Changed the wiring in the self-test"));
    }
    return repairs.findings();
  }

  /** Gives the simulated robot the sensors that it lacks for this task. */
  public void fitSensors(TaskSettings task, Person by) {
    if (!connection.state().hardware().isSimulated()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("Only the simulated robot can be handled from the page."));
    }
    String fitted = Fitting.of(connection.wiring(), task.forRobot().needs()).toPrettyString();
    rewire((fitted + "\n").getBytes(StandardCharsets.UTF_8), by);
  }

  /** Latches the robot and shuts its Pi down, for a change of battery. */
  public void powerOff(Person by) throws IOException, InterruptedException {
    Connection.State now = connection.state();
    if (!latch(Text.of("{0} shut the robot down.", by.label()))) {
      throw new Refusal(Refusal.Kind.CONFLICT, connection.absence());
    }
    audit.record(by, Text.of("Asked the Pi to shut down"));
    now.hardware().powerOff();
  }

  /** The worst delay of the latest decisions, while something uses the robot. */
  public @Nullable Double latenessSeconds() {
    RobotStatus status = status();
    return status.holder() == null ? null : status.latenessSeconds();
  }

  @Override
  public @Nullable Double batteryVolts() {
    return status().batteryVolts();
  }

  @Override
  public String label() {
    Connection.State now = connection.state();
    String name = connection.wiring().name();
    return now.hardware().isSimulated() ? Labels.SIMULATED_ROBOT : name;
  }

  @Override
  public void check(TaskSettings task) {
    connection.wiring().require(task.needs());
  }

  @Override
  public @Nullable Text unready() {
    Text cause = latchReason;
    return !connection.isConnected()
        ? connection.absence()
        : cause == null ? null : Latch.latched(cause);
  }

  @Override
  public boolean isFree() {
    return status().holder() == null;
  }

  @Override
  public RunControl conduct(String id, Text who, List<Limit> limits, FollowedRun events) {
    return connection.process().conduct(id, who, limits, events);
  }

  @Override
  public void moveClear(List<Limit> limits, Consumer<@Nullable Text> done) {
    clearing.set(done);
    try {
      connection.control().moveClear(limits);
    } catch (RuntimeException e) {
      // If its loss has been reported meanwhile, the queue hears of it that way.
      if (clearing.getAndSet(null) != null) {
        throw e;
      }
    }
  }

  @Override
  public void limit(List<Limit> limits) {
    ifConnected(robot -> robot.limit(limits));
  }

  @Override
  public boolean awaitsPlacement() {
    return status().awaitingPlacement();
  }

  @Override
  public void release() {
    ifConnected(RobotControl::release);
  }

  private void ifConnected(Consumer<RobotControl> call) {
    try {
      call.accept(connection.control());
    } catch (Refusal gone) {
      // Then nothing is moving.
    }
  }

  @Override
  public void close() {
    connection.close();
  }
}
