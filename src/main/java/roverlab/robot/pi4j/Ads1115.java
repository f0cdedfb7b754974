package roverlab.robot.pi4j;

import com.pi4j.exception.Pi4JException;
import com.pi4j.io.i2c.I2C;
import roverlab.robot.Board;
import roverlab.robot.Clock;

/** An ADS1115, read one single-ended conversion at a time. */
final class Ads1115 implements Board.Converter {
  private static final int CONVERSION_REGISTER = 0;
  private static final int CONFIG_REGISTER = 1;

  /** Written, it starts a conversion; read, it says that none is under way. */
  private static final int START_OR_IDLE = 1 << 15;

  private static final int INPUT_SHIFT = 12;
  private static final int FIRST_SINGLE_ENDED_INPUT = 4;
  private static final int RANGE_4096_MILLIVOLTS = 1 << 9;
  private static final int SINGLE_SHOT = 1 << 8;
  private static final int RATE_475_PER_SECOND = 6 << 5;
  private static final int COMPARATOR_OFF = 3;
  private static final double VOLTS_PER_COUNT = 4.096 / 32768;

  /** One conversion, and the 10% by which the chip's clock may be slow. */
  private static final long CONVERSION_NANOS = Clock.nanos(1.1 / 475);

  private static final int MOST_WAITS = 3;

  private final I2C chip;
  private final Clock clock;

  Ads1115(I2C chip, Clock clock) {
    this.chip = chip;
    this.clock = clock;
  }

  @Override
  public double volts(int channel) {
    int input = (FIRST_SINGLE_ENDED_INPUT + channel) << INPUT_SHIFT;
    try {
      chip.writeRegisterWord(
          CONFIG_REGISTER,
          START_OR_IDLE
              | input
              | RANGE_4096_MILLIVOLTS
              | SINGLE_SHOT
              | RATE_475_PER_SECOND
              | COMPARATOR_OFF);
      for (int waits = 0; waits < MOST_WAITS; waits++) {
        clock.sleep(CONVERSION_NANOS);
        if ((chip.readRegisterWord(CONFIG_REGISTER) & START_OR_IDLE) != 0) {
          return (short) chip.readRegisterWord(CONVERSION_REGISTER) * VOLTS_PER_COUNT;
        }
      }
      return Double.NaN;
    } catch (Pi4JException e) {
      return Double.NaN;
    }
  }
}
