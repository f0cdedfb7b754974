package roverlab.robot;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.Wiring;

/**
 * The pins of a computer. Opening one that cannot be had is a refusal that names it and the fix.
 */
public interface Board extends AutoCloseable {
  /** A pin that starts low. */
  interface Output {
    void set(boolean high);
  }

  /** A pin that is read. */
  interface Input {
    boolean high();

    /** Calls the listener with the new level after an edge. Edges may be late or lost. */
    void onEdge(Consumer<Boolean> listener);
  }

  /** A kernel PWM channel that starts off. */
  interface Pwm {
    /** From 0, which turns it off, to 1. */
    void set(double duty);
  }

  /** An analog converter. */
  interface Converter {
    /** NaN when it does not answer. */
    double volts(int channel);
  }

  Output output(int pin);

  /** Pulled up, or else down. */
  Input input(int pin, boolean pullUp);

  Pwm pwm(KernelPwm channel, int hertz);

  Converter converter(Wiring.Converter at);

  /** The pins that the kernel has taken for its own software PWM. */
  List<KernelPwm> kernelPwms();

  /** The number of the Pi's own PWM controller; null while it is not turned on. */
  default @Nullable Integer hardwarePwmChip() {
    return null;
  }

  @Override
  void close();
}
