package roverlab.web.robot;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.control.RobotService;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Role;
import roverlab.robot.Drive;
import roverlab.robot.RobotStatus;
import roverlab.robot.camera.Camera;
import roverlab.settings.Setting;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;

/** Watching, stopping, arming and driving the robot. */
public final class RobotRoutes implements Routes.Group {
  private final RobotService robot;
  private final Camera camera = new Camera();

  /** One moment of driving by hand. */
  public record DriveRequest(
      @Setting(label = "Direction", help = "It lasts 0.45 s unless it is sent again.") Drive drive,
      @Setting(
              label = "Stamp",
              help =
                  "The stamp of the latest status. The 0.45 s count from then, so that a delayed command does nothing.",
              min = 0)
          @Nullable Long seen) {}

  public RobotRoutes(RobotService robot) {
    this.robot = robot;
  }

  @Override
  public void declare(Routes routes) {
    routes.get("/robot", Role.VIEWER, "The Robot page", this::page);
    routes
        .get(
            "/api/robot",
            Role.VIEWER,
            "The robot's latch, motors, sensors and battery",
            this::status)
        .replies(RobotStatus.class);
    routes
        .post(
            "/api/robot/stop",
            Role.VIEWER,
            "The emergency stop: cuts the motors and latches; the run ends as stopped",
            this::stop)
        .urgent()
        .replies(RobotStatus.class);
    routes
        .post("/api/robot/arm", Role.OWNER, "Releases the emergency stop; nothing moves", this::arm)
        .replies(RobotStatus.class);
    routes
        .post("/api/robot/drive", Role.OPERATOR, "Drives by hand for a moment", this::drive)
        .takes(DriveRequest.class)
        .replies(RobotStatus.class);
    routes
        .post(
            "/api/robot/placed",
            Role.OPERATOR,
            "Lets a run go on that waits for the robot to be put back",
            this::placed)
        .replies(RobotStatus.class);
    routes
        .post(
            "/api/robot/shutdown",
            Role.OWNER,
            "Latches the stop and shuts the Pi down",
            this::shutDown)
        .replies(RobotStatus.class);
    routes
        .get("/api/robot/camera.jpg", Role.VIEWER, "The camera's latest picture", this::picture)
        .repliesFile("image/jpeg");
  }

  private void page(Call call) {
    call.render(
        "robot/page.jte", Map.of("status", robot.status(), "connection", robot.connection()));
  }

  private void status(Call call) {
    call.json(robot.status());
  }

  private void stop(Call call) {
    robot.stop(call.person());
    status(call);
  }

  private void arm(Call call) {
    robot.arm(call.person());
    status(call);
  }

  private void drive(Call call) throws IOException {
    DriveRequest request = call.body(DriveRequest.class);
    robot.drive(request.drive(), request.seen(), call.person());
    status(call);
  }

  private void placed(Call call) {
    robot.placed(call.person());
    status(call);
  }

  private void shutDown(Call call) throws IOException, InterruptedException {
    robot.powerOff(call.person());
    status(call);
  }

  private void picture(Call call) {
    String address = robot.connection().wiring().camera();
    if (address == null) {
      throw new Refusal(Refusal.Kind.NOT_FOUND, Text.of("The wiring names no camera."));
    }
    call.bytes("image/jpeg", camera.picture(address));
  }
}
