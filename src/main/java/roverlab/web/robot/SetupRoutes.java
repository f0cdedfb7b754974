package roverlab.web.robot;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import roverlab.control.RobotService;
import roverlab.people.Role;
import roverlab.robot.Rehearsal;
import roverlab.robot.RobotStatus;
import roverlab.robot.selftest.Finding;
import roverlab.robot.selftest.Observations;
import roverlab.robot.selftest.SelfTest;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.task.TaskSettings;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;

/** Wiring the robot and testing that wiring. */
public final class SetupRoutes implements Routes.Group {
  private final RobotService robot;

  /** What the self-test found. */
  public record Report(List<Finding> findings) {}

  /** One move of the self-test. */
  public record MoveRequest(
      @Setting(label = "Move", help = "What the motors do for one second.") SelfTest.Move move) {}

  /** One sensor of the self-test. */
  public record WatchRequest(
      @Setting(
              label = "Sensor",
              help = "Its number in the wiring file, from 0.",
              min = 0,
              max = Wiring.MOST_SENSORS - 1)
          int sensor) {}

  /** A task to rehearse. */
  public record FitRequest(
      @Setting(label = "Task", help = "The task whose sensors the robot is to have.")
          TaskSettings task) {}

  public SetupRoutes(RobotService robot) {
    this.robot = robot;
  }

  @Override
  public void declare(Routes routes) {
    routes.delete(
        "/api/robot/wiring",
        Role.OWNER,
        "Disconnects the robot, and renames its wiring file to end in .before; or ends a rehearsal",
        this::forget);
    routes
        .get("/api/robot/wiring", Role.OWNER, "The wiring file as written", this::wiring)
        .repliesFile("text/plain");
    routes
        .put(
            "/api/robot/wiring",
            Role.OWNER,
            "Stores the wiring file and connects by it, latched",
            this::rewire)
        .takes(Wiring.class)
        .replies(RobotStatus.class);
    routes
        .post(
            "/api/robot/simulate",
            Role.OWNER,
            "Stands the simulator in for a robot that is not there, until the server restarts",
            this::simulate)
        .takes(Wiring.Rehearsed.class)
        .replies(RobotStatus.class);
    routes
        .post(
            "/api/robot/simulate/sensors",
            Role.OWNER,
            "Adds to the simulated robot the sensors that a task needs",
            this::fit)
        .takes(FitRequest.class)
        .replies(RobotStatus.class);
    routes
        .post(
            "/api/robot/simulate/hand",
            Role.OWNER,
            "Triggers a sensor of the simulated robot, or puts it before a wall",
            this::lendAHand)
        .takes(Rehearsal.Hand.class)
        .replies(RobotStatus.class);
    routes
        .post(
            "/api/robot/selftest/check",
            Role.OWNER,
            "Checks the sensors, battery and guard; nothing moves",
            this::check)
        .replies(Report.class);
    routes
        .post("/api/robot/selftest/move", Role.OWNER, "Runs the motors for one second", this::move)
        .takes(MoveRequest.class);
    routes
        .post(
            "/api/robot/selftest/watch",
            Role.OWNER,
            "Waits up to six seconds for someone to trigger a sensor",
            this::watch)
        .takes(WatchRequest.class)
        .replies(Observations.Reaction.class);
    routes
        .post(
            "/api/robot/selftest/apply",
            Role.OWNER,
            "Fixes the wiring from what was seen",
            this::apply)
        .takes(Observations.class)
        .replies(Report.class);
    routes
        .get(
            "/api/robot/preset.json",
            Role.VIEWER,
            "A plan file that simulates this robot as the self-test measured it",
            this::preset)
        .repliesFile("application/json");
  }

  private void wiring(Call call) {
    call.bytes(
        "text/plain; charset=utf-8", robot.connection().text().getBytes(StandardCharsets.UTF_8));
  }

  private void rewire(Call call) throws IOException {
    robot.rewire(call.upload(Json.MAX_DOCUMENT_BYTES).readAllBytes(), call.person());
    call.json(robot.status());
  }

  private void forget(Call call) {
    robot.forgetWiring(call.person());
    call.noContent();
  }

  private void simulate(Call call) throws IOException {
    byte[] body = call.upload(Json.MAX_DOCUMENT_BYTES).readAllBytes();
    Wiring.Rehearsed rehearsed =
        body.length == 0
            ? Wiring.Rehearsed.USUAL
            : Settings.read(Wiring.Rehearsed.class, Json.parse(body));
    robot.connection().simulate(rehearsed);
    call.json(robot.status());
  }

  private void fit(Call call) throws IOException {
    TaskSettings task = call.body(FitRequest.class).task();
    robot.fitSensors(task, call.person());
    call.json(robot.status());
  }

  private void lendAHand(Call call) throws IOException {
    robot.connection().control().lendAHand(call.body(Rehearsal.Hand.class));
    call.json(robot.status());
  }

  private void check(Call call) {
    call.json(new Report(robot.connection().control().check()));
  }

  private void move(Call call) throws IOException {
    robot.move(call.body(MoveRequest.class).move(), call.person());
    call.noContent();
  }

  private void watch(Call call) throws IOException {
    call.json(robot.connection().control().watch(call.body(WatchRequest.class).sensor()));
  }

  private void apply(Call call) throws IOException {
    call.json(new Report(robot.repair(call.body(Observations.class), call.person())));
  }

  private void preset(Call call) {
    String plan = SelfTest.preset(robot.connection().wiring()).toPrettyString();
    call.bytes("application/json", plan.getBytes(StandardCharsets.UTF_8));
  }
}
