package roverlab.queue;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import roverlab.core.Motion;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.robot.FakeClock;
import roverlab.robot.Latch;
import roverlab.robot.Limit;
import roverlab.robot.MockPi;
import roverlab.robot.Rig;
import roverlab.robot.RobotBody;
import roverlab.robot.wiring.Wiring;
import roverlab.run.FollowedRun;
import roverlab.run.Robot;
import roverlab.run.RunControl;
import roverlab.settings.Settings;
import roverlab.store.Status;
import roverlab.task.TaskSettings;

/** The real latch and body on mock pins, driven by stand-in learners on the test's one thread. */
final class ModelRobot implements Robot, AutoCloseable {
  /**
   * How a run behaves.
   *
   * @param length null if it is counted in episodes, and so never ends by itself
   * @param thinking seconds between two actions, with no command
   * @param rests whether it says so first, as an outside learner's run does
   */
  record Script(Double length, double step, double thinking, boolean rests, Double unwatched) {}

  final FakeClock clock = new FakeClock();
  final MockPi pi = new MockPi(clock);
  final Rig rig =
      pi.open(
          Settings.read(Wiring.class, MockPi.WIRING.replace("17}", "17, \"power\": 1}")), _ -> {});
  RobotBody body;
  private boolean clearing;
  private Runnable job;

  boolean moving() {
    return pi.high(17);
  }

  /** Lets time pass, and whatever has the robot drive it. */
  void runUntil(double seconds) {
    clock.after(seconds, () -> rig.latch().trip(RunEnded.stopped(Text.plain("The test is over."))));
    while (clock.seconds() < seconds) {
      Runnable next = job;
      job = null;
      if (next == null) {
        clock.advance(0.01);
      } else {
        next.run();
      }
    }
  }

  void begin(Script script, Text who, List<Limit> limits, BiConsumer<Status, Text> ended) {
    RobotBody own = take(who, limits, false);
    if (script.length != null) {
      own.finishAfter(script.length);
    }
    job =
        () -> {
          try (own) {
            for (Motion motion = new Motion(); !motion.timeUp; ) {
              own.drive(Wheels.FORWARD, script.step, false, motion);
              think(script, own);
            }
          } catch (RunEnded e) {
            ended.accept(e.isFailure() ? Status.FAILED : Status.STOPPED, e.reason());
            return;
          }
          ended.accept(Status.FINISHED, Text.plain(""));
        };
  }

  private void think(Script script, RobotBody own) {
    if (script.rests) {
      own.rest();
    }
    for (double until = clock.seconds() + script.thinking; clock.seconds() < until; ) {
      own.grip().check();
      clock.advance(0.02);
    }
  }

  private RobotBody take(Text who, List<Limit> limits, boolean toClear) {
    body = rig.take(who, List.of());
    body.grip().limit(limits);
    clearing = toClear;
    return body;
  }

  @Override
  public void moveClear(List<Limit> limits, Consumer<Text> done) {
    RobotBody own = take(Text.plain("clearing"), limits, true);
    job =
        () -> {
          Text trouble = null;
          try (own) {
            own.drive(Wheels.FORWARD, 1, false, new Motion());
          } catch (RunEnded e) {
            trouble = e.reason();
          }
          done.accept(trouble);
        };
  }

  @Override
  public void limit(List<Limit> limits) {
    body.grip().limit(limits);
  }

  @Override
  public void release() {
    if (clearing) {
      body.close();
    }
    rig.handDrive().release();
  }

  @Override
  public Text unready() {
    Text tripped = rig.latch().state().tripped();
    return tripped == null ? null : Latch.latched(tripped);
  }

  @Override
  public boolean isFree() {
    return rig.latch().state().holder() == null;
  }

  @Override
  public Double batteryVolts() {
    return null;
  }

  @Override
  public String label() {
    return "model";
  }

  @Override
  public void check(TaskSettings task) {}

  @Override
  public RunControl conduct(String id, Text who, List<Limit> limits, FollowedRun events) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    rig.close();
  }
}
