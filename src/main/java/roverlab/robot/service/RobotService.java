package roverlab.robot.service;

import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.Drive;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.AuditLog;
import roverlab.people.Person;
import roverlab.robot.Rig;
import roverlab.robot.RobotBody;
import roverlab.run.Robot;
import roverlab.store.DataFolder;
import roverlab.task.TaskSettings;

/** What people and runs may do with the robot. Whoever moves or stops it goes in the audit log. */
public final class RobotService implements Robot, AutoCloseable {
  private final AuditLog audit;
  private final Connection connection;
  private volatile @Nullable RobotBody lent;

  /**
   * Starts with no robot.
   *
   * @param onConnected given this service whenever a robot has been connected
   */
  public RobotService(DataFolder data, AuditLog audit, Consumer<Robot> onConnected) {
    this.audit = audit;
    this.connection =
        new Connection(data, why -> audit.record(why.reason()), () -> onConnected.accept(this));
  }

  public Connection connection() {
    return connection;
  }

  public RobotStatus status() {
    Connection.State now = connection.state();
    RobotBody body = lent;
    return now.rig() == null
        ? RobotStatus.none(now.problem())
        : RobotStatus.of(
            now.rig(), now.hardware().isSimulated(), body != null && body.isAwaitingPlacement());
  }

  /** The emergency stop. The motors are off before it returns, and before anything else is done. */
  public void stop(Person by) {
    if (latch(Text.of("{0} pressed the emergency stop.", by.label()))) {
      audit.record(by, Text.of("Pressed the emergency stop"));
    }
  }

  /** Cuts the motors until the robot is armed again; false if there is no robot. */
  public boolean latch(Text why) {
    Rig rig = connection.state().rig();
    if (rig != null) {
      rig.latch().trip(RunEnded.stopped(why));
    }
    return rig != null;
  }

  public void arm(Person by) {
    connection.rig().arm();
    audit.record(by, Text.of("Armed the robot"));
  }

  /** Drives for a moment; see {@link HandDrive}. */
  public void drive(Drive drive, @Nullable Long seen, Person by) {
    if (connection
        .rig()
        .handDrive()
        .drive(by.id(), Text.of("{0} is driving by hand.", by.label()), drive, seen)) {
      audit.record(by, Text.of("Drove the robot by hand"));
    }
  }

  /** Lets a run go on that waits for the robot to be put back at its start. */
  public void placed(Person by) {
    RobotBody body = lent;
    if (body == null || !body.isAwaitingPlacement()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("No run is waiting for the robot to be placed."));
    }
    connection.state().hardware().placed();
    body.placed();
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

  public SelfTest selfTest(Person by) {
    return new SelfTest(connection, audit, by);
  }

  /** Latches the robot and shuts its Pi down, for a change of battery. */
  public void powerOff(Person by) throws IOException, InterruptedException {
    Connection.State now = connection.state();
    Connection.rigOf(now)
        .latch()
        .trip(RunEnded.stopped(Text.of("{0} shut the robot down.", by.label())));
    audit.record(by, Text.of("Asked the Pi to shut down"));
    now.hardware().powerOff();
  }

  /** The worst delay of the latest decisions, while something uses the robot. */
  public @Nullable Double latenessSeconds() {
    Rig rig = connection.state().rig();
    return rig == null || rig.latch().state().holder() == null
        ? null
        : RobotStatus.known(rig.lateness().worstRecentSeconds());
  }

  @Override
  public @Nullable Double batteryVolts() {
    Rig rig = connection.state().rig();
    return rig == null ? null : RobotStatus.known(rig.sensors().batteryVolts());
  }

  @Override
  public String label() {
    Connection.State now = connection.state();
    String name = Connection.rigOf(now).wiring().name();
    return now.hardware().isSimulated() ? "simulated robot" : name;
  }

  @Override
  public void check(TaskSettings task) {
    connection.rig().wiring().require(task.needs());
  }

  @Override
  public Lease lease(Person by, @Nullable TaskSettings task) {
    Connection.State now = connection.state();
    RobotBody body;
    if (task == null) {
      body = Connection.rigOf(now).take(Text.of("It is moving clear of the walls."), Set.of());
      audit.record(Text.of("Moved the robot clear of the walls"));
    } else {
      body =
          Connection.rigOf(now)
              .take(Text.of("A run that {0} started is going.", by.label()), task.needs());
      now.hardware().prepareFor(task);
      audit.record(by, Text.of("Started a run on the robot"));
    }
    lent = body;
    return new Lease() {
      @Override
      public Body body() {
        return body;
      }

      @Override
      public void moveClear() {
        new Clearing(body).moveClear();
      }

      @Override
      public void stop(RunEnded why) {
        body.end(why);
      }

      @Override
      public void close() {
        body.close();
      }
    };
  }

  @Override
  public void close() {
    connection.close();
  }
}
