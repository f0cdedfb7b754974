package roverlab.cli;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import roverlab.robot.Clock;
import roverlab.robot.Hardware;
import roverlab.robot.Rig;
import roverlab.robot.selftest.Checkup;
import roverlab.robot.selftest.Finding;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Names;

@Command(
    name = "selftest",
    header = "Checks a wiring file, its pins, its sensors and the guard. Nothing moves.",
    description =
        "Stop the server first, as it holds the pins. The Robot page has the guided test, which turns the wheels and applies fixes.")
final class SelfTestCommand implements Callable<Integer> {
  @Mixin private WiringOption robot = new WiringOption();
  @Mixin private DataOption data = new DataOption();

  @Override
  public Integer call() {
    Wiring wiring = robot.wiring(data.folder());
    System.out.println(wiring.name());
    wiring
        .pins()
        .forEach(use -> System.out.printf(Locale.ROOT, "  GPIO %2d  %s%n", use.pin(), use.key()));
    Hardware hardware = robot.hardware(data.folder());
    try (Rig rig = hardware.open(wiring, _ -> {})) {
      // Gives a distance sensor that missed its first ping some more.
      hardware.clock().sleep(Clock.nanos(0.5));
      List<Finding> findings = Checkup.of(rig, hardware);
      findings.forEach(
          finding ->
              System.out.printf(
                  Locale.ROOT,
                  "%-7s %s%n",
                  Names.of(finding.verdict()),
                  Terminal.render(finding.text())));
      return findings.stream().anyMatch(finding -> finding.verdict() == Finding.Verdict.FAULT)
          ? 1
          : 0;
    }
  }
}
