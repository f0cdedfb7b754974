package roverlab.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.Pose;
import roverlab.core.Rng;
import roverlab.core.Wheels;
import roverlab.settings.Settings;

/** Holds arcs, beams, the tape and covered ground to plain models that go in tiny steps. */
class AnyWheelsTest {
  private static final double RADIUS = 0.08;
  private static final Chassis EXACT = Settings.read(Chassis.class, "{\"slip\": 0}");

  private static Arena arena(ArenaSettings.Preset preset) {
    return new ArenaSettings(preset, null, null, List.of(), List.of(), null, null).build();
  }

  private static Wheels anyWheels(Rng rng) {
    return new Wheels(2 * rng.nextDouble() - 1, 2 * rng.nextDouble() - 1);
  }

  @Property(tries = 300, seed = "1")
  void anySpeedsEndWhereTinyStepsDo(@ForAll ArenaSettings.Preset preset, @ForAll long seed) {
    Rng rng = Rng.learner(seed);
    Arena arena = arena(preset);
    SimulatedRover rover = new SimulatedRover(arena, EXACT, 0, seed, 60);
    Wheels wheels = anyWheels(rng);
    double speed = 0.2 * (wheels.left() + wheels.right()) / 2;
    double turnRate = 0.2 * (wheels.right() - wheels.left()) / 0.13;
    double x = rover.x();
    double y = rover.y();
    double heading = rover.heading();
    double tick = 0.001;
    int ticks = 0;
    for (; ticks < 8000 && arena.distance(x, y) > RADIUS; ticks++) {
      x += speed * tick * Math.cos(heading + turnRate * tick / 2);
      y += speed * tick * Math.sin(heading + turnRate * tick / 2);
      heading += turnRate * tick;
    }
    Motion motion = new Motion();
    rover.drive(wheels, 8, false, motion);

    assertThat(Math.hypot(rover.x() - x, rover.y() - y)).isLessThan(0.2 * tick);
    assertThat(motion.contact).isEqualTo(ticks < 8000);
    assertThat(motion.radians).isCloseTo(turnRate * tick * ticks, within(4 * tick));
    assertThat(motion.forwardMetres - motion.backMetres)
        .isCloseTo(speed * tick * ticks, within(0.2 * tick));
  }

  @Property(tries = 200, seed = "2")
  void aBeamEndsWhereWalkingAlongItMeetsSomething(
      @ForAll ArenaSettings.Preset preset, @ForAll long seed) {
    Rng rng = Rng.learner(seed);
    Arena arena = arena(preset);
    SimulatedRover rover = new SimulatedRover(arena, EXACT, 0, seed, 60);
    double angle = 360 * rng.nextDouble() - 180;
    double range = 0.01 + 2 * rng.nextDouble();
    DoubleSupplier distance =
        rover.sensor(new Channel("d", Channel.Kind.DISTANCE, angle, range, 0, 0));
    DoubleSupplier obstacle =
        rover.sensor(new Channel("o", Channel.Kind.OBSTACLE, angle, range / 2, 0, 0));
    for (int move = 0; move < 20; move++) {
      double direction = rover.heading() + Math.toRadians(angle);
      double walked = 0;
      for (double free = 1; free > 1e-12; walked += free) {
        free =
            arena.distance(
                rover.x() + walked * Math.cos(direction), rover.y() + walked * Math.sin(direction));
      }
      assertThat(Math.min(range, distance.getAsDouble()))
          .isCloseTo(Math.min(range, walked - RADIUS), within(1e-7));
      assertThat(obstacle.getAsDouble()).isEqualTo(walked - RADIUS <= range / 2 ? 1 : 0);
      rover.drive(anyWheels(rng), 3, false, new Motion());
    }
  }

  @Test
  void theRobotStartsAnywhereAlongTheTapeAndItsSensorsSeeTheEdge() {
    List<Corner> square = Arena.corners(0.25, 0.25, 1, 1);
    Arena arena =
        new ArenaSettings(
                ArenaSettings.Preset.SQUARE, null, null, List.of(), List.of(), square, null)
            .build();
    SimulatedRover rover = new SimulatedRover(arena, EXACT, 0, 1, 60);
    DoubleSupplier inside = rover.sensor(new Channel("a", Channel.Kind.LINE, 0, 0, 0, 0.0099));
    Set<String> sidesAndDirections = new HashSet<>();
    for (int start = 0; start < 200; start++) {
      rover.placeAnew();
      assertThat(inside.getAsDouble()).isEqualTo(1);
      boolean alongX = Math.abs(Math.sin(rover.heading())) < 1e-9;
      double side = alongX ? rover.y() : rover.x();
      assertThat(Math.abs(side - 0.75)).isCloseTo(0.5, within(1e-9));
      sidesAndDirections.add(
          Math.round(side)
              + " "
              + Math.round(Math.cos(rover.heading()) + 2 * Math.sin(rover.heading())));
    }
    assertThat(sidesAndDirections).hasSize(8);

    rover.startAt(new Pose(0.5, 0.75, Math.PI));
    for (double ahead : new double[] {0.2399, 0.2401, 0.2599, 0.2601}) {
      assertThat(rover.sensor(new Channel("b", Channel.Kind.LINE, 0, 0, ahead, 0)).getAsDouble())
          .isEqualTo(ahead > 0.24 && ahead < 0.26 ? 1 : 0);
    }
    assertThat(rover.sensor(new Channel("c", Channel.Kind.LINE, 0, 0, 0, 0.5)).getAsDouble())
        .isEqualTo(1);
  }

  @Test
  void newGroundIsTheAreaSweptForTheFirstTime() {
    SimulatedRover rover = new SimulatedRover(Arena.rectangle(3, 3), EXACT, 0, 1, 60);
    CoveredGround ground = rover.mapGround();
    rover.startAt(new Pose(1, 1, 0.3));
    rover.drive(Wheels.SPIN_LEFT, 0.1, false, new Motion());
    assertThat(ground.takeNew()).isZero();
    rover.drive(Wheels.FORWARD, 5, false, new Motion());
    assertThat(ground.takeNew()).isCloseTo(2 * RADIUS, within(0.001));
    rover.drive(Wheels.BACK, 5, false, new Motion());
    assertThat(ground.takeNew()).isLessThan(0.001);

    // Several laps of a circle of radius 0.195 m cover one ring, less where the robot stood.
    rover.awaitPlacement();
    rover.drive(new Wheels(0.5, 1), 30, false, new Motion());
    assertThat(ground.takeNew()).isCloseTo(Math.PI * RADIUS * (4 * 0.195 - RADIUS), within(0.002));
  }

  @Property(tries = 30, seed = "3")
  void aCrowdSearchedByClustersGivesWhatSearchingEverySurfaceDoes(@ForAll long seed) {
    Rng rng = Rng.learner(seed);
    List<Obstacle> boxes =
        Stream.generate(
                () ->
                    new Obstacle(
                        3 * rng.nextDouble(),
                        2 * rng.nextDouble(),
                        null,
                        0.3 * rng.nextDouble() + 0.01,
                        0.02))
            .limit(30)
            .toList();
    Arena arena =
        new ArenaSettings(ArenaSettings.Preset.HALL, null, null, boxes, List.of(), null, null)
            .build();
    Surfaces crowd = arena.surfaces();
    Surfaces each = Surfaces.some(List.of(crowd.walls), List.of(crowd.posts));
    for (int trial = 0; trial < 100; trial++) {
      Pose at = arena.startingPose(RADIUS, rng);
      Arc arc = new Arc();
      arc.x = at.x();
      arc.y = at.y();
      arc.dx = Math.cos(at.heading());
      arc.dy = Math.sin(at.heading());
      arc.curvature = 4 * rng.nextDouble() - 2;
      assertThat(crowd.distance(arc.x, arc.y)).isEqualTo(each.distance(arc.x, arc.y));
      assertThat(crowd.firstTouch(arc, RADIUS, 1)).isEqualTo(each.firstTouch(arc, RADIUS, 1));
      assertThat(crowd.beam(arc.x, arc.y, arc.dx, arc.dy, 1, 0.5))
          .isEqualTo(each.beam(arc.x, arc.y, arc.dx, arc.dy, 1, 0.5));
    }
  }
}
