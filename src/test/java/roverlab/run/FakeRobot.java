package roverlab.run;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import roverlab.core.Body;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.robot.Limit;
import roverlab.settings.Settings;
import roverlab.sim.ArenaSettings;
import roverlab.sim.Chassis;
import roverlab.sim.SimulatedRover;
import roverlab.store.RunStore;
import roverlab.task.TaskSettings;

/** The simulator as a robot that makes each move only when the test allows one. */
public final class FakeRobot implements Robot {
  public final Semaphore moves = new Semaphore(0);
  public final AtomicInteger leases = new AtomicInteger();
  public final AtomicInteger clearings = new AtomicInteger();
  public final AtomicBoolean held = new AtomicBoolean();
  public volatile Double volts = 7.4;
  public volatile RuntimeException fault;

  /** Runs as each run is about to be stored for the queue. */
  public volatile Runnable onReserving = () -> {};

  private final RunStore store;

  private FakeRobot(Lab lab) {
    store = new RunStore(lab.data());
  }

  public static FakeRobot in(Lab lab) {
    FakeRobot robot = new FakeRobot(lab);
    lab.runs().useRobot(robot);
    return robot;
  }

  public FakeRobot unhindered() {
    moves.release(1_000_000);
    return this;
  }

  @Override
  public String label() {
    onReserving.run();
    return "fake robot";
  }

  @Override
  public void check(TaskSettings task) {}

  @Override
  public Double batteryVolts() {
    return volts;
  }

  @Override
  public Text unready() {
    return null;
  }

  @Override
  public boolean isFree() {
    return !held.get();
  }

  @Override
  public RunControl conduct(String id, Text who, List<Limit> limits, FollowedRun events) {
    if (held.getAndSet(true)) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.plain("busy"));
    }
    leases.incrementAndGet();
    LiveRun run = RobotRun.begin(store, id, new FakeLease(), volts, events);
    Thread.ofPlatform().daemon().start(run::run);
    return run;
  }

  @Override
  public void moveClear(List<Limit> limits, Consumer<Text> done) {
    clearings.incrementAndGet();
    Thread.startVirtualThread(() -> done.accept(null));
  }

  @Override
  public void limit(List<Limit> limits) {}

  @Override
  public void release() {}

  private final class FakeLease implements RobotRun.Lease {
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
    public void stop(RunEnded why) {
      stop = why;
    }

    @Override
    public void close() {
      held.set(false);
    }
  }
}
