package roverlab.robot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.robot.wiring.HardwarePwm;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.MotorWiring;
import roverlab.robot.wiring.PinUse;

/** Every line that can make a motor turn: all that something outside the server must know. */
public record MotorLines(List<Integer> pins, List<KernelPwm> pwms) {
  private static final int ANY_HERTZ = 100;

  /** A hardware channel that the kernel does not offer is left out: nothing can turn it on. */
  public static MotorLines of(MotorWiring motors, Board board) {
    Map<Integer, KernelPwm> offered = new HashMap<>();
    Set<Integer> hardwarePins = new HashSet<>();
    for (HardwarePwm wanted : motors.kernelPwm()) {
      hardwarePins.add(wanted.pin());
      Integer found = wanted.isPiPin() ? board.hardwarePwmChip() : null;
      Integer chip = found != null ? found : wanted.chip();
      if (chip != null) {
        offered.put(wanted.pin(), new KernelPwm(wanted.pin(), chip, wanted.channel()));
      }
    }
    board.kernelPwms().forEach(pwm -> offered.put(pwm.pin(), pwm));
    List<Integer> pins = new ArrayList<>();
    List<KernelPwm> pwms = new ArrayList<>();
    for (PinUse use : motors.pins()) {
      KernelPwm pwm = offered.get(use.pin());
      if (pwm != null) {
        pwms.add(pwm);
      } else if (!hardwarePins.contains(use.pin())) {
        pins.add(use.pin());
      }
    }
    return new MotorLines(List.copyOf(pins), List.copyOf(pwms));
  }

  public List<Integer> allPins() {
    return Stream.concat(pins.stream(), pwms.stream().map(KernelPwm::pin)).toList();
  }

  /**
   * Claims each line and so turns it off. One that cannot be had does not keep the rest on.
   *
   * @return the lines that could not be had, and why
   */
  public Left turnOff(Board board) {
    List<Refusal> causes = new ArrayList<>();
    List<KernelPwm> pwmsLeft = new ArrayList<>();
    List<Integer> pinsLeft = new ArrayList<>();
    for (KernelPwm pwm : pwms) {
      try {
        board.pwm(pwm, ANY_HERTZ).set(0);
      } catch (Refusal refusal) {
        causes.add(refusal);
        pwmsLeft.add(pwm);
      }
    }
    // Enable pins come last in the list, and go low first.
    for (int pin : pins.reversed()) {
      try {
        board.output(pin).set(false);
      } catch (Refusal refusal) {
        causes.add(refusal);
        pinsLeft.addFirst(pin);
      }
    }
    return new Left(new MotorLines(pinsLeft, pwmsLeft), causes);
  }

  /** Lines that may still be on. */
  public record Left(MotorLines lines, List<Refusal> causes) {}
}
