package roverlab.robot.simulated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.NullSource;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.Pose;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.robot.Board;
import roverlab.robot.FakeClock;
import roverlab.robot.Probe;
import roverlab.robot.Rehearsal;
import roverlab.robot.Rig;
import roverlab.robot.RobotBody;
import roverlab.robot.selftest.Observations;
import roverlab.robot.selftest.Repairs;
import roverlab.robot.selftest.SelfTest;
import roverlab.robot.wiring.Kit;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.task.TaskSettings;

class SimulatedHardwareTest {
  private final FakeClock clock = new FakeClock();
  private final SimulatedHardware robot = new SimulatedHardware(clock);
  private final Motion motion = new Motion();
  private Rig rig;

  private static Wiring wiring(Kit kit, boolean miswired) {
    return Settings.read(
        Wiring.class, SimulatedHardware.wiringText(new Wiring.Rehearsed(kit, miswired)));
  }

  private void connect(Wiring wiring) {
    disconnect();
    rig = robot.open(wiring, _ -> {});
    rig.arm();
  }

  @AfterEach
  void disconnect() {
    if (rig != null) {
      rig.close();
    }
  }

  private Observations.Turned run(SelfTest.Move move) {
    clock.advance(0.5);
    new SelfTest(rig, clock).move(move);
    double left = robot.rehearsal().leftWheel().metres();
    double right = robot.rehearsal().rightWheel().metres();
    assertThat(left * right).isZero();
    assertThat(Math.abs(left + right)).isCloseTo(0.2, within(0.01));
    return Observations.Turned.valueOf(
        (left != 0 ? "LEFT" : "RIGHT") + (left + right > 0 ? "_FORWARD" : "_BACKWARD"));
  }

  private Observations selfTest() {
    Observations.Turned left = run(SelfTest.Move.LEFT_MOTOR);
    Observations.Turned right = run(SelfTest.Move.RIGHT_MOTOR);
    robot.lendAHand(new Rehearsal.Hand(null, 0.8));
    List<Observations.Reaction> reactions = new ArrayList<>();
    for (int i = 0; i < rig.wiring().sensors().size(); i++) {
      Rehearsal.Hand hand = new Rehearsal.Hand(i, null);
      clock.advance(1.5);
      clock.after(0.5, () -> robot.lendAHand(hand));
      reactions.add(new SelfTest(rig, clock).watch(i));
    }
    return new Observations(left, right, reactions, null, null, null);
  }

  @ParameterizedTest
  @NullSource
  @EnumSource
  void oneSelfTestRepairsAnyMiswiredKit(Kit kit) {
    Wiring shipped = wiring(kit, true);
    connect(shipped);

    Wiring repaired = Settings.read(Wiring.class, new Repairs(shipped, selfTest()).json());
    connect(repaired);

    assertThat(repaired.motors()).isNotEqualTo(shipped.motors());
    assertThat(repaired.sensors()).isNotEqualTo(shipped.sensors());
    Observations again = selfTest();
    assertThat(again.leftMotor()).isEqualTo(Observations.Turned.LEFT_FORWARD);
    assertThat(again.rightMotor()).isEqualTo(Observations.Turned.RIGHT_FORWARD);
    assertThat(again.sensors())
        .allMatch(each -> Integer.valueOf(each.asked()).equals(each.reacted()) && !each.inverted());
  }

  @Test
  void aBumperBouncesAndLosesEdgesButEachPressCountsOnce() {
    List<Boolean> edges = new ArrayList<>();
    List<Integer> edgesPerPress = new ArrayList<>();
    Wiring wiring = wiring(null, false);
    Board board = robot.board(wiring);
    board.input(4, true).onEdge(edges::add);
    rig = Rig.open(wiring, board, lines -> robot.guard(wiring, lines), clock, _ -> {});
    Probe bumper = rig.sensors().probes().get(2);

    for (int press = 0; press < 40; press++) {
      edges.clear();
      robot.lendAHand(new Rehearsal.Hand(2, null));
      clock.advance(1.2);
      edgesPerPress.add(edges.size());
    }

    assertThat(edgesPerPress).contains(0).anyMatch(count -> count > 2);
    assertThat(bumper.bumps()).isEqualTo(40);
  }

  @Test
  void aSonarLosesSlantedWallsYetPushingOnThemDoesNotScoreAsDriving() {
    connect(wiring(Kit.CAMJAM_EDUKIT_3, false));
    Random random = new Random(1);
    double driven = 0;
    double credited = 0;
    int blindSteps = 0;
    int steps = 0;

    try (RobotBody body = rig.take(Text.plain("A test"), List.of(Channel.CONTACT))) {
      for (int leg = 0; leg < 8; leg++) {
        body.drive(Wheels.SPIN_LEFT, random.nextDouble(0.5, 1.5), false, motion);
        for (int step = 0; step < 150; step++, steps++) {
          Pose before = robot.rehearsal().pose();
          motion.clear();
          body.drive(Wheels.FORWARD, 0.1, false, motion);
          Pose after = robot.rehearsal().pose();
          if (motion.event == null) {
            credited += motion.forwardMetres;
            driven += Math.hypot(after.x() - before.x(), after.y() - before.y());
          }
          blindSteps += rig.sensors().probes().getFirst().echoLost() ? 1 : 0;
        }
      }
    }

    assertThat(blindSteps).isGreaterThan(steps / 10);
    assertThat(driven).isLessThan(steps * 0.1 * 0.2 / 2);
    assertThat(credited).isLessThan(driven * 1.25);
  }

  @Test
  void steeringByTheLineSensorsKeepsToTheTapeForALap() {
    TaskSettings task = Settings.read(TaskSettings.class, "\"follow-line\"");
    connect(wiring(null, false));
    robot.prepareFor(task);
    clock.advance(0.1);

    try (RobotBody body = rig.take(Text.plain("A test"), task.needs())) {
      List<DoubleSupplier> line = task.needs().subList(0, 3).stream().map(body::sensor).toList();
      while (Math.abs(robot.rehearsal().degrees()) < 360) {
        assertThat(line).anyMatch(sensor -> sensor.getAsDouble() == 1);
        assertThat(body.now()).isLessThan(90);
        Wheels wheels =
            new Wheels(
                0.6 - 0.5 * line.get(0).getAsDouble(), 0.6 - 0.5 * line.get(2).getAsDouble());
        body.drive(wheels, 0.1, false, motion);
      }
    }

    assertThat(motion.forwardMetres).isGreaterThan(2.5);
  }

  @Test
  void aSensorAddedToTheFileIsFittedAtItsAngle() {
    ObjectNode json = Settings.write(wiring(null, false));
    json.withArrayProperty("sensors")
        .add(Json.parse("{\"type\": \"hc-sr04\", \"angle\": -20, \"trigger\": 20, \"echo\": 21}"));
    connect(Settings.read(Wiring.class, json));
    clock.advance(0.5);

    assertThat(rig.sensors().probes().getLast().metres())
        .isCloseTo(0.88 / Math.cos(Math.toRadians(20)) - 0.08, within(0.01));
  }
}
