package roverlab.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.MotorLines;
import roverlab.robot.wiring.Wiring;

@Command(
    name = "stop-motors",
    header = "Drives every motor line low and turns its PWM off.",
    description =
        "For when no server is running. A running one holds the lines: use its emergency stop, or end it.")
final class StopMotorsCommand implements Callable<Integer> {
  @Mixin private WiringOption robot = new WiringOption();
  @Mixin private DataOption data = new DataOption();

  @Override
  public Integer call() {
    Wiring wiring = robot.wiring(data.folder());
    try (Board board = robot.hardware(data.folder()).board(wiring)) {
      MotorLines lines = MotorLines.of(wiring.motors(), board);
      List<Refusal> causes = lines.turnOff(board).causes();
      if (!causes.isEmpty()) {
        causes.forEach(cause -> Terminal.complain(cause.text()));
        return 1;
      }
      String pins =
          lines.allPins().stream().sorted().map(String::valueOf).collect(Collectors.joining(", "));
      Terminal.say(Text.of("{0}: GPIO {1} are low.", wiring.name(), pins));
      return 0;
    }
  }
}
