package roverlab.robot.pi4j;

import com.pi4j.Pi4J;
import com.pi4j.boardinfo.definition.BoardModel;
import com.pi4j.boardinfo.util.BoardInfoHelper;
import com.pi4j.context.Context;
import com.pi4j.context.ContextBuilder;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.io.i2c.I2C;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalInputProvider;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalOutputProvider;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2CProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.Wiring;

/** A board on Pi4J's providers. They are named here, never detected: detection may pick a mock. */
public final class Pi4jBoard implements Board {
  private static final Path PWM_FOLDER = Path.of("/sys/class/pwm");

  private final Context pins;
  private final PwmChips pwmChips;
  private final Clock clock;

  /**
   * Wraps any providers.
   *
   * @param pwmFolder laid out as {@code /sys/class/pwm}
   */
  public Pi4jBoard(Context pins, Path pwmFolder, Clock clock) {
    this.pins = pins;
    this.pwmChips = new PwmChips(pwmFolder);
    this.clock = clock;
  }

  /**
   * Opens this computer's GPIO chip.
   *
   * @param chip null for the header's
   * @param wanted the pins that a refusal should name
   */
  public static Pi4jBoard open(@Nullable String chip, List<Integer> wanted, Clock clock) {
    String named = wanted.stream().sorted().map(String::valueOf).collect(Collectors.joining(", "));
    // Pi4J loads its native code only on a revision that it lists, and new ones keep coming.
    if (!BoardInfoHelper.runningOnRaspberryPi()
        && BoardInfoHelper.getBoardName().startsWith("Raspberry Pi")) {
      BoardInfoHelper.current().setBoardModel(BoardModel.GENERIC);
    }
    if (!BoardInfoHelper.runningOnRaspberryPi()) {
      throw unavailable(
          Text.of(
              "GPIO {0} cannot be opened: this computer is not a Raspberry Pi. Use --robot simulated to rehearse without one.",
              named));
    }
    ContextBuilder builder =
        Pi4J.newContextBuilder()
            .add(
                GpioDDigitalInputProvider.newInstance(),
                GpioDDigitalOutputProvider.newInstance(),
                LinuxFsI2CProvider.newInstance());
    if (chip != null) {
      builder.setGpioChipName(chip);
    }
    try {
      Context pins = builder.build();
      // Pi4J only logs a provider that fails to start; asking for the chip again throws the cause.
      com.pi4j.library.gpiod.internal.GpioDContext.getInstance().initialize();
      return new Pi4jBoard(pins, PWM_FOLDER, clock);
    } catch (RuntimeException | LinkageError e) {
      throw unavailable(
          Text.of(
              "GPIO {0} cannot be opened ({1}). The user needs permission for /dev/gpiochip*: run sudo usermod -aG gpio {2}, then sign in again.",
              named, cause(e), user()));
    }
  }

  @Override
  public Output output(int pin) {
    DigitalOutput output =
        claim(
            pin,
            () ->
                pins.create(
                    DigitalOutput.newConfigBuilder(pins)
                        .id(id(pin))
                        .address(pin)
                        .initial(DigitalState.LOW)
                        .shutdown(DigitalState.LOW)));
    return high -> output.state(DigitalState.getState(high));
  }

  @Override
  public Input input(int pin, boolean pullUp) {
    // Pi4J's default debounce swallows pulses under 10 ms, and delays the rest by as much.
    DigitalInput input =
        claim(
            pin,
            () ->
                pins.create(
                    DigitalInput.newConfigBuilder(pins)
                        .id(id(pin))
                        .address(pin)
                        .pull(pullUp ? PullResistance.PULL_UP : PullResistance.PULL_DOWN)
                        .debounce(0L)));
    return new Input() {
      @Override
      public boolean high() {
        return input.isHigh();
      }

      @Override
      public void onEdge(Consumer<Boolean> listener) {
        input.addListener(event -> listener.accept(event.state().isHigh()));
      }
    };
  }

  @Override
  public Pwm pwm(KernelPwm at, int hertz) {
    try {
      return new PwmChannel(pwmChips.chip(at.chip()), at.channel(), hertz, clock);
    } catch (IOException e) {
      throw unavailable(
          Text.of(
              "PWM on GPIO {0} (pwmchip{1}, channel {2}) cannot be opened ({3}). Check its dtoverlay line in config.txt, and that user {4} is in the gpio group.",
              at.pin(), at.chip(), at.channel(), e, user()));
    }
  }

  @Override
  public Converter converter(Wiring.Converter at) {
    try {
      return new Ads1115(
          pins.create(
              I2C.newConfigBuilder(pins).id("ads1115").bus(at.bus()).device(at.address().number)),
          clock);
    } catch (RuntimeException | LinkageError e) {
      throw unavailable(
          Text.of(
              "I2C bus {0} (GPIO 2 and 3) cannot be opened ({1}). Turn I2C on with sudo raspi-config nonint do_i2c 0, and run sudo usermod -aG i2c {2}.",
              at.bus(), cause(e), user()));
    }
  }

  @Override
  public List<KernelPwm> kernelPwms() {
    return pwmChips.software();
  }

  @Override
  public @Nullable Integer hardwarePwmChip() {
    return pwmChips.hardware();
  }

  @Override
  public void close() {
    pins.shutdown();
  }

  private <T> T claim(int pin, Supplier<T> line) {
    if (kernelPwms().stream().anyMatch(pwm -> pwm.pin() == pin)) {
      throw unavailable(
          Text.of(
              "The kernel still holds GPIO {0} for PWM, as an earlier wiring asked. Restart the Pi. If that does not help, take its dtoverlay line out of config.txt.",
              pin));
    }
    try {
      return line.get();
    } catch (RuntimeException e) {
      throw unavailable(
          Text.of(
              "GPIO {0} cannot be claimed ({1}). Run gpioinfo to see what holds it: stop that program, or turn that interface (SPI, I2C, serial) off.",
              pin, cause(e)));
    }
  }

  /** Also the name that {@code gpioinfo} shows for the line's user. */
  private static String id(int pin) {
    return "roverlab-" + pin;
  }

  private static String cause(Throwable failure) {
    return failure.getCause() == null
        ? String.valueOf(failure.getMessage())
        : cause(failure.getCause());
  }

  private static String user() {
    return System.getProperty("user.name");
  }

  private static Refusal unavailable(Text why) {
    return new Refusal(Refusal.Kind.CONFLICT, why);
  }
}
