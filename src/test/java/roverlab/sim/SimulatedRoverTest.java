package roverlab.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.Pose;
import roverlab.core.ReverseCap;
import roverlab.core.Rng;
import roverlab.core.Wheels;
import roverlab.settings.Settings;

class SimulatedRoverTest {
  private static final String EXACT = "'slip': 0";

  private final Motion motion = new Motion();

  private static <T> T read(Class<T> type, String members) {
    return Settings.read(type, "{" + members.replace('\'', '"') + "}");
  }

  private static Arena arena(ArenaSettings.Preset preset) {
    return new ArenaSettings(preset, null, null, List.of(), List.of(), null, null).build();
  }

  /** In a room of 2 by 1 metres, for a run of 100 s. */
  private static SimulatedRover at(
      double x, double y, double degrees, String chassis, double missRate) {
    SimulatedRover rover =
        new SimulatedRover(Arena.rectangle(2, 1), read(Chassis.class, chassis), missRate, 1, 100);
    rover.startAt(new Pose(x, y, Math.toRadians(degrees)));
    return rover;
  }

  private static Wheels anyDrive(Rng rng) {
    if (rng.nextInt(2) == 0) {
      return new Wheels(2 * rng.nextDouble() - 1, 2 * rng.nextDouble() - 1);
    }
    return rng.nextInt(3) == 0
        ? Wheels.FORWARD
        : List.of(Wheels.FORWARD, Wheels.BACK, Wheels.SPIN_LEFT, Wheels.SPIN_RIGHT, Wheels.STOP)
            .get(rng.nextInt(5));
  }

  private static int beams(SimulatedRover rover) {
    return (int)
        (rover.sensor(Channel.LEFT_BEAM).getAsDouble()
            + 2 * rover.sensor(Channel.RIGHT_BEAM).getAsDouble());
  }

  @Property(tries = 200, seed = "1")
  void aJumpEndsWhereMillisecondTicksDo(@ForAll ArenaSettings.Preset preset, @ForAll long seed) {
    Rng rng = Rng.learner(seed);
    Chassis chassis =
        read(
            Chassis.class,
            "'speed': 0.4, 'slip': 0.2, 'batterySag': 0.5, 'rearBumper': "
                + (seed % 2 == 0)
                + ", 'track': "
                + (seed % 3 == 0 ? 0.01 : 0.13));
    Arena arena = arena(preset);
    SimulatedRover jumping = new SimulatedRover(arena, chassis, 0.2, seed, 60);
    SimulatedRover ticking = new SimulatedRover(arena, chassis, 0.2, seed, 60);
    Motion jumped = new Motion();
    Motion ticked = new Motion();
    for (int action = 0; action < 20; action++) {
      Wheels wheels = anyDrive(rng);
      int millis = 1 + rng.nextInt(3000);
      jumping.drive(wheels, millis / 1000.0, false, jumped);
      for (int tick = 0; tick < millis; tick++) {
        ticking.drive(wheels, 0.001, false, ticked);
      }
      Pose pose = jumping.pose();
      assertThat(pose.x()).isCloseTo(ticking.pose().x(), within(1e-7));
      assertThat(pose.y()).isCloseTo(ticking.pose().y(), within(1e-7));
      assertThat(Math.cos(pose.heading() - ticking.pose().heading())).isCloseTo(1, within(1e-12));
      assertThat(beams(jumping)).isEqualTo(beams(ticking));
      assertThat(jumped.contacts).isEqualTo(ticked.contacts);
      assertThat(jumped.forwardMetres).isCloseTo(ticked.forwardMetres, within(1e-7));
    }
  }

  @Property(tries = 200, seed = "2")
  void waitingForAChangeStopsWhereLookingAtEveryPollDoes(
      @ForAll ArenaSettings.Preset preset, @ForAll long seed) {
    Chassis chassis = read(Chassis.class, "'slip': 0.2");
    SimulatedRover waiting = new SimulatedRover(arena(preset), chassis, 0.2, seed, 60);
    SimulatedRover polling = new SimulatedRover(arena(preset), chassis, 0.2, seed, 60);
    for (int action = 0; action < 60 && !motion.contact; action++) {
      int seen = beams(polling);
      Wheels wheels = seen == 0 ? Wheels.FORWARD : Wheels.SPIN_LEFT;
      waiting.drive(wheels, 5, true, motion);
      Motion polled = new Motion();
      for (int poll = 0; poll < 100 && beams(polling) == seen && !polled.contact; poll++) {
        polling.drive(wheels, 0.05, false, polled);
      }
      assertThat(motion.contact).isEqualTo(polled.contact);
      assertThat(polling.now() - waiting.now()).isBetween(0.0, polled.contact ? 0.05 : 0);
    }
    motion.clear();
  }

  @Property(tries = 300, seed = "3")
  void anArcAgreesWithTinyStraightStepsThatTestEveryWall(
      @ForAll ArenaSettings.Preset preset, @ForAll long seed) {
    Rng rng = Rng.learner(seed);
    Arena arena = arena(preset);
    Pose start = arena.startingPose(0.08, rng);
    double metres = 2 * rng.nextDouble() - 1;
    double radians = (2 * rng.nextDouble() - 1) * Disc.LARGEST_TURN;
    int ticks = 10_000;
    double x = start.x();
    double y = start.y();
    int made = 0;
    while (made < ticks && arena.distance(x, y) > 0.08) {
      double heading = start.heading() + radians * (made++ + 0.5) / ticks;
      x += Math.cos(heading) * metres / ticks;
      y += Math.sin(heading) * metres / ticks;
    }
    Disc disc = new Disc(arena, 0.08, 1);
    disc.place(start);

    assertThat(disc.move(metres, radians)).isCloseTo((double) made / ticks, within(1.01 / ticks));
    assertThat(Math.hypot(disc.pose().x() - x, disc.pose().y() - y)).isLessThan(1.01 / ticks);
  }

  @Property(tries = 100, seed = "4")
  void noRobotEverEntersAWall(@ForAll ArenaSettings.Preset preset, @ForAll long seed) {
    Rng rng = Rng.learner(seed);
    Arena arena = arena(preset);
    Chassis chassis =
        read(
            Chassis.class,
            "'speed': " + (0.1 + 4 * rng.nextDouble()) + ", 'slip': " + 0.9 * rng.nextDouble());
    SimulatedRover rover = new SimulatedRover(arena, chassis, 0, seed, 60);
    for (int action = 0; action < 2000; action++) {
      rover.drive(anyDrive(rng), rng.nextDouble(), rng.nextInt(2) == 0, new Motion());
      Pose pose = rover.pose();
      assertThat(
              arena.isFloor(pose.x(), pose.y()) && arena.distance(pose.x(), pose.y()) > 0.08 - 1e-9)
          .isTrue();
    }
  }

  @Test
  void aBlockedRobotStopsAtTheWallWithoutSlidingAndCountsEachHalfSecond() {
    SimulatedRover rover = at(1, 0.82, 30, EXACT, 0);
    rover.drive(Wheels.FORWARD, 2.2, false, motion);

    assertThat(rover.pose().x()).isCloseTo(1 + 0.1 * Math.sqrt(3), within(1e-12));
    assertThat(rover.pose().y()).isCloseTo(0.92, within(1e-12));
    assertThat(motion.forwardMetres).isCloseTo(0.2, within(1e-12));
    assertThat(motion.contacts).as("at 1, 1.5 and 2 s").isEqualTo(3);
    assertThat(rover.sensor(Channel.CONTACT).getAsDouble()).isEqualTo(1);
  }

  @Test
  void turningAgainstAWallIsNoContact() {
    SimulatedRover rover = at(1, 0.92, 0, EXACT, 0);
    rover.drive(Wheels.SPIN_LEFT, 0.5, false, motion);

    assertThat(rover.pose().heading()).isCloseTo(0.5 * 2 * 0.2 / 0.13, within(1e-9));
    assertThat(motion.contact).isFalse();
  }

  @Test
  void aBlindRobotReturnsAtTheMomentOfContact() {
    SimulatedRover rover = at(1.797, 0.5, 0, EXACT, 1);
    rover.drive(Wheels.FORWARD, 3, true, motion);

    assertThat(motion.seconds).isCloseTo(0.615, within(2e-6));
    assertThat(motion.contacts).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "0.81, 90, 3",
    "0.79, 90, 0",
    "0.8, 60, 1",
    "0.8, 120, 2",
    "0.92, -9, 1",
    "0.92, -11, 0"
  })
  void beamsSeeWallsWithinRangeAndUpTo70Degrees(double y, double degrees, int seen) {
    assertThat(beams(at(1, y, degrees, "'sensorRange': " + (y == 0.92 ? 0.5 : 0.15), 0)))
        .isEqualTo(seen);
  }

  @Test
  void eachBeamMissesByItselfForAQuarterSecondAtATime() {
    SimulatedRover rover = at(1, 0.9, 90, EXACT, 0.2);
    double[] shares = new double[4];
    for (int period = 0; period < 10_000; period++) {
      int seen = beams(rover);
      shares[seen] += 1e-4;
      rover.drive(Wheels.STOP, 0.24, false, motion);
      assertThat(beams(rover)).isEqualTo(seen);
      rover.drive(Wheels.STOP, 0.01, false, motion);
    }
    assertThat(shares).containsExactly(new double[] {0.04, 0.16, 0.16, 0.64}, within(0.015));
  }

  @Test
  void distancesRunFromTheRimAheadAndToTheLeft() {
    SimulatedRover rover = at(0.5, 0.3, 90, EXACT, 1);

    assertThat(rover.sensor(Channel.FRONT).getAsDouble()).isCloseTo(0.62, within(1e-12));
    assertThat(rover.sensor(Channel.SIDE).getAsDouble()).isCloseTo(0.42, within(1e-12));
  }

  @Test
  void aPostHidesTheWallBehindIt() {
    Arena arena =
        read(ArenaSettings.class, "'obstacles': [{'x': 1, 'y': 0.5, 'radius': 0.1}]").build();
    SimulatedRover rover = new SimulatedRover(arena, read(Chassis.class, ""), 0, 1, 60);
    rover.startAt(new Pose(0.3, 0.56, 0));

    assertThat(rover.sensor(Channel.FRONT).getAsDouble())
        .isCloseTo(0.7 - 0.08 - 0.08, within(1e-12));
  }

  @Test
  void aSaggingBatterySlowsTheRobotInProportionToTime() {
    SimulatedRover rover = at(1, 0.5, 0, EXACT + ", 'batterySag': 0.4", 0);
    rover.drive(Wheels.STOP, 50, false, motion);
    rover.drive(Wheels.FORWARD, 0.5, false, motion);

    assertThat(motion.forwardMetres).isCloseTo(0.5 * 0.2 * 0.8, within(1e-12));
  }

  @Test
  void slipSpreadsTheSpeedWithinItsBounds() {
    SimulatedRover rover = at(1, 0.5, 0, "'slip': 0.1", 0);
    List<Double> metres = new ArrayList<>();
    for (int period = 0; period < 500; period++) {
      motion.clear();
      rover.awaitPlacement();
      rover.drive(Wheels.FORWARD, 0.5, false, motion);
      metres.add(motion.forwardMetres);
    }
    assertThat(metres)
        .allMatch(m -> m > 0.09 && m < 0.11)
        .anyMatch(m -> m < 0.092)
        .anyMatch(m -> m > 0.108);
  }

  @Test
  void withNoRearBumperReversingIsCappedAndABumpIsScoredButNotFelt() {
    SimulatedRover free = at(1, 0.5, 0, EXACT + ", 'rearBumper': false", 0);
    free.drive(Wheels.BACK, 3, false, motion);
    assertThat(free.pose().x()).isCloseTo(0.8, within(1e-12));
    assertThat(motion.event).isEqualTo(ReverseCap.EVENT);

    at(0.2, 0.5, 0, EXACT + ", 'rearBumper': false", 0).drive(Wheels.BACK, 3, false, motion);
    assertThat(motion.contacts).isEqualTo(1);
    assertThat(motion.contact).isFalse();
  }

  @Test
  void aCalibratedChassisMovesAsMeasured() {
    SimulatedRover rover =
        new SimulatedRover(Arena.rectangle(2, 1), Chassis.calibrated(0.3, 2, 0.1), 0, 1, 60);

    assertThat(rover.metresPerSecond()).isEqualTo(0.3);
    assertThat(rover.radiansPerSecond()).isCloseTo(2, within(1e-12));
  }
}
