package roverlab.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static roverlab.learn.ReachRun.learner;
import static roverlab.learn.ReachRun.start;
import static roverlab.learn.ReachRun.steps;
import static roverlab.learn.ReachRun.task;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.Pose;
import roverlab.core.RunEnded;
import roverlab.core.RunningCost;
import roverlab.core.Step;
import roverlab.core.Wheels;
import roverlab.sim.Arena;
import roverlab.sim.SimulatedRover;

class WheeledFloorTest {
  /** A simulated robot that counts how often a person would have had to put it back. */
  private static class Watched implements Body {
    final SimulatedRover rover;
    int placements;

    Watched(SimulatedRover rover) {
      this.rover = rover;
    }

    @Override
    public void awaitPlacement() {
      placements++;
      rover.awaitPlacement();
    }

    @Override
    public double now() {
      return rover.now();
    }

    @Override
    public DoubleSupplier sensor(Channel channel) {
      return rover.sensor(channel);
    }

    @Override
    public void drive(Wheels wheels, double seconds, boolean untilChange, Motion motion) {
      rover.drive(wheels, seconds, untilChange, motion);
    }

    @Override
    public void allowReversing() {
      rover.allowReversing();
    }

    @Override
    public double metresPerSecond() {
      return rover.metresPerSecond();
    }

    @Override
    public double radiansPerSecond() {
      return rover.radiansPerSecond();
    }

    @Override
    public Pose pose() {
      return rover.pose();
    }
  }

  private static List<Step> run(ReachWall task, Body body, String learner) {
    return steps(start(task.shape(), task.on(body, 1, RunningCost.PER_STEP), learner(learner), 1));
  }

  @ParameterizedTest
  @CsvSource({
    "forward-back, A, 0, true, 1000, 0",
    "forward-back, A, 5, true, 500, 0",
    "forward-back, A, 0, false, 1000, 0",
    "forward-back, A, 5, false, 500, 0",
    "eight-moves, A, 0, true, 1000, 100",
    "eight-moves, B, 5, true, 500, 100"
  })
  void theScriptTakesAsFewActionsAsOnTheGrid(
      String form, String wall, int target, boolean rearBumper, int actions, int placements) {
    ReachWall task =
        task(
            "'form': '%s', 'wall': '%s', 'target': %d, 'chassis': {'rearBumper': %b}"
                .formatted(form, wall, target, rearBumper));
    Watched robot = new Watched(task.simulatedRover(1));
    assertThat(run(task, robot, "scripted"))
        .hasSize(actions)
        .noneMatch(step -> step.outcome.contact);
    assertThat(robot.placements).isEqualTo(placements);
  }

  @Test
  void twoHoursOfRandomMovesLeaveItInLaneAndFacingTheWall() {
    ReachWall task = task("'form': 'forward-back'");
    Watched robot = new Watched(task.simulatedRover(1));
    double lane = robot.pose().x();
    for (Step step : run(task, robot, "random")) {
      assertThat(step.pose.heading()).isCloseTo(Math.PI / 2, within(0.3));
      assertThat(step.pose.x()).isCloseTo(lane, within(0.3));
      assertThat(step.outcome.contacts).isZero();
    }
    assertThat(robot.now()).isGreaterThan(6000);
    assertThat(robot.placements).isZero();
  }

  @Test
  void aRobotSlowerThanItsCalibrationStillArrives() {
    ReachWall task = task("'form': 'forward-back', 'episodes': 10");
    Body tired =
        new Watched(task.simulatedRover(1)) {
          @Override
          public double metresPerSecond() {
            return 1.5 * rover.metresPerSecond();
          }
        };
    assertThat(run(task, tired, "scripted")).hasSize(100);
  }

  @ParameterizedTest
  @CsvSource({"forward-back, 0", "forward-back, 5", "eight-moves, 5"})
  void autoLearnsThroughNoisyReadingsAndLostEchoes(String form, int target) {
    ReachWall task = task("'form': '%s', 'target': %d".formatted(form, target));
    Random noise = new Random(1);
    Watched robot =
        new Watched(task.simulatedRover(1)) {
          @Override
          public DoubleSupplier sensor(Channel channel) {
            DoubleSupplier exact = rover.sensor(channel);
            return () ->
                noise.nextDouble() < 0.02 ? 4 : exact.getAsDouble() + 0.005 * noise.nextGaussian();
          }
        };
    List<Step> steps = run(task, robot, "auto");
    assertThat(steps.size()).isLessThan(130 * (10 - target));
    assertThat(steps.stream().filter(step -> step.outcome.contact).count()).isZero();
    assertThat(robot.placements).isEqualTo(form.equals("forward-back") ? 0 : 100);
    assertThat(steps)
        .filteredOn(step -> step.next != null)
        .allMatch(step -> Math.abs(step.next.levels[0] - target) <= 1);
  }

  @Test
  void aRobotThatIsKnockedAsideAsksToBePutBack() {
    ReachWall task = task("'form': 'forward-back', 'episodes': 1");
    Watched robot =
        new Watched(task.simulatedRover(1)) {
          @Override
          public void drive(Wheels wheels, double seconds, boolean untilChange, Motion motion) {
            boolean stuck = placements == 0 && now() > 2;
            rover.drive(stuck ? Wheels.STOP : wheels, seconds, untilChange, motion);
          }
        };
    assertThat(run(task, robot, "scripted"))
        .hasSizeLessThan(25)
        .filteredOn(step -> "placed-again".equals(step.outcome.event))
        .hasSize(1);
  }

  @Test
  void aRoomTooSmallEndsTheRunWithTheSpaceThatItNeeds() {
    ReachWall task = task("'form': 'forward-back'");
    SimulatedRover rover = new SimulatedRover(Arena.rectangle(0.8, 0.8), task.chassis(), 0, 1, 60);
    rover.startAt(new Pose(0.4, 0.4, Math.PI / 2));
    assertThatThrownBy(() -> run(task, rover, "scripted"))
        .isInstanceOf(RunEnded.class)
        .hasMessageContaining("1.4 m of clear floor");
    assertThat(rover.now()).isLessThan(30);
  }
}
