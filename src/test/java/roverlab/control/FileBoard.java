package roverlab.control;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.wiring.KernelPwm;
import roverlab.robot.wiring.Wiring;

/**
 * Pins that are files, for tests across processes. Like a Pi's, they keep their level when their
 * process dies, and nobody else can have them while it lives.
 */
record FileBoard(Path folder) implements Board {
  @Override
  public Output output(int pin) {
    try {
      RandomAccessFile file = new RandomAccessFile(folder.resolve("" + pin).toFile(), "rw");
      if (file.getChannel().tryLock() == null) {
        file.close();
        throw new Refusal(Refusal.Kind.CONFLICT, Text.plain("GPIO " + pin + " is busy"));
      }
      Output output = high -> write(file, high);
      output.set(false);
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(RandomAccessFile file, boolean high) {
    try {
      file.seek(0);
      file.write(high ? '1' : '0');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Pwm pwm(KernelPwm channel, int hertz) {
    Output output = output(channel.pin());
    return duty -> output.set(duty > 0);
  }

  @Override
  public Input input(int pin, boolean pullUp) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Converter converter(Wiring.Converter at) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<KernelPwm> kernelPwms() {
    return List.of(new KernelPwm(27, 0, 0));
  }

  @Override
  public void close() {}
}
