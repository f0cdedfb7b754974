package roverlab.robot.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.robot.MotorLines;
import roverlab.robot.wiring.KernelPwm;

class UnitGuardTest {
  @TempDir Path pins;

  @Test
  void theUnitCountsOnlyWithAWatchdogAndEveryLineListed() throws IOException {
    Path list = pins.resolve("motor-pins");
    MotorLines lines = new MotorLines(List.of(23, 24), List.of(new KernelPwm(12, 1, 0)));
    UnitGuard unit = new UnitGuard(list, lines, true);
    assertThat(unit.problem()).asString().contains("gpio 23, gpio 24, pwm 1 0");

    Files.writeString(list, "gpio 23\ngpio 24\n");
    assertThat(unit.problem()).asString().contains("does not list pwm 1 0");

    Files.writeString(list, "gpio 23\ngpio 24\npwm 1 0\ngpio 9\n");
    assertThat(unit.problem()).isNull();
    assertThat(new UnitGuard(list, lines, false).problem()).asString().contains("WatchdogSec");
  }
}
