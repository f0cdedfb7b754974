package roverlab.control;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.process.Child;
import roverlab.process.Link;
import roverlab.robot.Clock;
import roverlab.robot.Limit;
import roverlab.robot.SystemClock;
import roverlab.robot.wiring.Wiring;
import roverlab.run.FollowedRun;
import roverlab.run.RunControl;
import roverlab.run.RunEvents;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;

/**
 * One life of the robot's process, as the server holds it. The server is its guard: if it dies or
 * freezes, this kills it, since a frozen process still holds its lines, and drives them low.
 */
final class RobotProcess implements AutoCloseable {
  private final Launch launch;
  private final @Nullable Child child;
  private final Link link;
  private final RobotControl control;
  private final Clock clock = new SystemClock();
  private final Heartbeats beats = Heartbeats.create();
  private final RobotWatch watch = new RobotWatch(beats, clock);
  private final Clock.@Nullable Loop guarding;
  private final CompletableFuture<Text> gone = new CompletableFuture<>();
  private final Set<FollowedRun> runs = ConcurrentHashMap.newKeySet();
  private volatile @Nullable MotorCutter cutter;
  private volatile boolean dismissed;

  RobotProcess(Launch launch, DataFolder data, RobotEvents events) {
    this.launch = launch;
    child = launch.start(data, beats);
    link = child == null ? inThisProcess(launch, data) : child.link();
    link.serve(LocalRobot.NAME, RobotEvents.class, events);
    control = link.remote(LocalRobot.NAME, RobotControl.class);
    link.open();
    guarding = child == null ? null : clock.repeat("robot-guard", this::guard);
    whenGone(why -> runs.forEach(run -> run.lost(new Refusal(Refusal.Kind.UNAVAILABLE, why))));
    var _ =
        link.closed()
            .thenRunAsync(() -> lose(Launch.LOST), task -> new Thread(task, "robot-lost").start());
  }

  private static Link inThisProcess(Launch launch, DataFolder data) {
    try {
      Pipe there = Pipe.open();
      Pipe back = Pipe.open();
      LocalRobot.serve(join(there, back), launch.hardware(), data, null);
      return join(back, there);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Link join(Pipe in, Pipe out) {
    return new Link(
        Channels.newInputStream(in.source()), Channels.newOutputStream(out.sink()), Launch.LOST);
  }

  RobotControl control() {
    return control;
  }

  /** The listener is told, on a thread of its own, once it has ended and the lines are low. */
  void whenGone(Consumer<Text> listener) {
    var _ = gone.thenAcceptAsync(listener, Thread::startVirtualThread);
  }

  /** Has it claim the pins of this wiring, latched for this reason. */
  void connect(Wiring wiring, Text latched) {
    watch.connecting();
    if (child != null && !launch.hardware().isSimulated()) {
      if (cutter != null) {
        control.disconnect();
      }
      replaceCutter(null);
      replaceCutter(new MotorCutter(launch.hardware(), wiring));
    }
    control.connect(Settings.write(wiring).toString());
    // This also loads all that a real stop needs.
    control.stop(latched);
    watch.connected(wiring.limits(), launch.hardware().isSimulated());
  }

  private synchronized void replaceCutter(@Nullable MotorCutter next) {
    MotorCutter old = cutter;
    cutter = next;
    if (old != null) {
      old.close();
    }
  }

  /** Has it conduct a queued run, whose end the server then hears of whatever happens. */
  RunControl conduct(String id, Text who, List<Limit> limits, FollowedRun run) {
    Runnable forget = link.serve(id, RunEvents.class, run);
    runs.add(run);
    Runnable over =
        () -> {
          forget.run();
          runs.remove(run);
        };
    try {
      control.begin(id, who, limits);
    } catch (RuntimeException e) {
      over.run();
      throw e;
    }
    var _ = run.whenEnded().thenRun(over);
    return link.remote(id, RunControl.class);
  }

  private long guard() {
    if (watch.isFrozen()) {
      lose(Text.of("The robot's process froze, so it was ended and its motors were cut."));
    }
    return gone.isDone() ? Long.MAX_VALUE : clock.now() + watch.pace();
  }

  private void lose(Text why) {
    if (!dismissed) {
      end(why);
    }
  }

  private synchronized void end(Text why) {
    if (gone.isDone()) {
      return;
    }
    try {
      if (child != null) {
        child.process().toHandle().destroyForcibly();
      }
      MotorCutter ready = cutter;
      if (ready != null) {
        ready.cut();
      }
      replaceCutter(null);
    } finally {
      if (child != null) {
        child.kill();
      }
      link.close();
      beats.unlink();
      gone.complete(why);
    }
  }

  /** Leaves the motor lines low, and no process behind. */
  @Override
  public void close() {
    try {
      control.disconnect();
      replaceCutter(null);
      dismissed = true;
      if (child != null) {
        child.close();
      }
    } catch (Refusal lost) {
      // Then the lines are cut from here, below.
    }
    end(Text.of("The robot was disconnected."));
    if (guarding != null) {
      guarding.close();
    }
  }
}
