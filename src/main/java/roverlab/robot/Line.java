package roverlab.robot;

/** One motor pin with a duty from 0 to 1, made by the kernel or by toggling the pin. */
interface Line {
  long NEVER = Long.MAX_VALUE;

  /** Returns the time of the next edge, when it must be called again. */
  long apply(double duty, long now);

  /** Writes the pin whatever it is believed to be. */
  void cut();

  /** The kernel keeps the pulses going. */
  final class Kernel implements Line {
    private final Board.Pwm pwm;
    private double applied;

    Kernel(Board.Pwm pwm) {
      this.pwm = pwm;
    }

    @Override
    public long apply(double duty, long now) {
      if (duty != applied) {
        applied = duty;
        pwm.set(duty);
      }
      return NEVER;
    }

    @Override
    public void cut() {
      applied = 0;
      pwm.set(0);
    }
  }

  /** The motor loop makes each edge. */
  final class Toggled implements Line {
    private final Board.Output output;
    private final long period;
    private double applied;
    private long since;
    private boolean high;

    Toggled(Board.Output output, int hertz) {
      this.output = output;
      this.period = Clock.nanos(1.0 / hertz);
    }

    @Override
    public long apply(double duty, long now) {
      if (duty != applied) {
        // A new period starts at once, so that a decision does not wait out the old one.
        applied = duty;
        since = now;
      }
      long phase = (now - since) % period;
      long width = Math.round(duty * period);
      if (high != (phase < width)) {
        high = !high;
        output.set(high);
      }
      return width == 0 || width == period ? NEVER : now - phase + (high ? width : period);
    }

    @Override
    public void cut() {
      applied = 0;
      high = false;
      output.set(false);
    }
  }
}
