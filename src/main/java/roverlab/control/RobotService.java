package roverlab.control;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.AuditLog;
import roverlab.people.Person;
import roverlab.robot.Drive;
import roverlab.robot.RobotBody;
import roverlab.robot.RobotStatus;
import roverlab.robot.selftest.Finding;
import roverlab.robot.selftest.Observations;
import roverlab.robot.selftest.Repairs;
import roverlab.robot.selftest.SelfTest;
import roverlab.robot.wiring.Wiring;
import roverlab.run.Robot;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.task.TaskSettings;

/** What people and runs may do with the robot. Whoever moves or stops it goes in the audit log. */
public final class RobotService implements Robot, AutoCloseable {
  private final AuditLog audit;
  private final Connection connection;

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
    return connection.isConnected()
        ? connection.control().status()
        : RobotStatus.none(connection.state().problem());
  }

  /** The emergency stop. The motors are off before it returns, and before anything else is done. */
  public void stop(Person by) {
    if (latch(Text.of("{0} pressed the emergency stop.", by.label()))) {
      audit.record(by, Text.of("Pressed the emergency stop"));
    }
  }

  /** Cuts the motors until the robot is armed again; false if there is no robot. */
  public boolean latch(Text why) {
    boolean connected = connection.isConnected();
    if (connected) {
      connection.control().stop(why);
    }
    return connected;
  }

  public void arm(Person by) {
    connection.control().arm();
    audit.record(by, Text.of("Armed the robot"));
  }

  /** Drives for a moment. */
  public void drive(Drive drive, @Nullable Long seen, Person by) {
    if (connection
        .control()
        .drive(by.id(), Text.of("{0} is driving by hand.", by.label()), drive, seen)) {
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
    RobotControl control = connection.control();
    audit.record(by, Text.of("Ran the motors in the self-test"));
    control.move(move);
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

  /** Latches the robot and shuts its Pi down, for a change of battery. */
  public void powerOff(Person by) throws IOException, InterruptedException {
    Connection.State now = connection.state();
    connection.control().stop(Text.of("{0} shut the robot down.", by.label()));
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
    return now.hardware().isSimulated() ? "simulated robot" : name;
  }

  @Override
  public void check(TaskSettings task) {
    connection.wiring().require(task.needs());
  }

  @Override
  public Lease lease(Person by, @Nullable TaskSettings task) {
    RobotBody body;
    if (task == null) {
      body = connection.local().take(Text.of("It is moving clear of the walls."), null);
      audit.record(Text.of("Moved the robot clear of the walls"));
    } else {
      body = connection.local().take(Text.of("A run that {0} started is going.", by.label()), task);
      audit.record(by, Text.of("Started a run on the robot"));
    }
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
