package roverlab.run;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import roverlab.core.Body;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.settings.Settings;
import roverlab.sim.ArenaSettings;
import roverlab.sim.Chassis;
import roverlab.sim.SimulatedRover;
import roverlab.task.TaskSettings;

/** The simulator as a robot that makes each move only when the test allows one. */
public final class FakeRobot implements Robot {
  public final Semaphore moves = new Semaphore(0);
  public final AtomicInteger leases = new AtomicInteger();
  public final AtomicInteger clearings = new AtomicInteger();
  public final AtomicBoolean held = new AtomicBoolean();
  public volatile Double volts = 7.4;
  public volatile RuntimeException fault;

  public static FakeRobot in(Lab lab) {
    FakeRobot robot = new FakeRobot();
    lab.runs().useRobot(robot);
    return robot;
  }

  public FakeRobot unhindered() {
    moves.release(1_000_000);
    return this;
  }

  @Override
  public String label() {
    return "fake robot";
  }

  @Override
  public void check(TaskSettings task) {}

  @Override
  public Double batteryVolts() {
    return volts;
  }

  @Override
  public Lease lease(Person by, TaskSettings task) {
    if (held.getAndSet(true)) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.plain("busy"));
    }
    leases.incrementAndGet();
    return new FakeLease();
  }

  private final class FakeLease implements Lease {
    private volatile RunEnded stop;

    @Override
    public Body body() {
      Body real =
          new SimulatedRover(
              Settings.defaults(ArenaSettings.class).build(),
              Settings.defaults(Chassis.class),
              0.2,
              99,
              1800);
      return (Body)
          Proxy.newProxyInstance(
              Body.class.getClassLoader(),
              new Class<?>[] {Body.class},
              (_, method, arguments) -> {
                if (method.getName().equals("drive")) {
                  awaitMove();
                }
                try {
                  return method.invoke(real, arguments);
                } catch (InvocationTargetException e) {
                  throw e.getCause();
                }
              });
    }

    private void awaitMove() throws InterruptedException {
      while (true) {
        if (stop != null || fault != null) {
          throw stop != null ? stop : fault;
        } else if (moves.tryAcquire()) {
          return;
        }
        Thread.sleep(2);
      }
    }

    @Override
    public void moveClear() {
      clearings.incrementAndGet();
    }

    @Override
    public void stop(RunEnded why) {
      stop = why;
    }

    @Override
    public void close() {
      held.set(false);
    }
  }
}
