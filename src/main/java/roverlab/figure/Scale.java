package roverlab.figure;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * An axis from {@code low} to {@code high}, ticked at multiples of 1, 2 or 5 times a power of ten.
 */
record Scale(double low, double high, double step) {
  private static final int TICKS_WANTED = 6;
  private static final double ROUNDING = 1e-9;
  private static final double SMALLEST = 1e-100;

  /** Covers the finite values exactly; whole values get whole ticks. */
  static Scale covering(DoubleStream values) {
    double[] finite = values.filter(value -> Math.abs(value) < 1e300).toArray();
    if (finite.length == 0) {
      return new Scale(0, 1, 1);
    }
    DoubleSummaryStatistics range = DoubleStream.of(finite).summaryStatistics();
    double size = Math.abs(range.getMax());
    boolean flat = range.getMax() - range.getMin() < Math.max(SMALLEST, size * ROUNDING);
    double pad = flat ? Math.max(1, Math.ceil(size / 10)) : 0;
    double low = range.getMin() - pad;
    double high = range.getMax() + pad;
    double rough = (high - low) / TICKS_WANTED;
    double power = Math.pow(10, Math.floor(Math.log10(rough)));
    double step =
        power * (rough > 7 * power ? 10 : rough > 3 * power ? 5 : rough > 1.4 * power ? 2 : 1);
    boolean whole = DoubleStream.of(finite).allMatch(value -> value == Math.rint(value));
    return new Scale(low, high, whole ? Math.max(1, step) : step);
  }

  /** The same scale, widened to begin and end on a tick. */
  Scale toTicks() {
    return new Scale(
        Math.floor(low / step + ROUNDING) * step, Math.ceil(high / step - ROUNDING) * step, step);
  }

  List<Double> ticks() {
    return LongStream.rangeClosed(
            (long) Math.ceil(low / step - ROUNDING), (long) Math.floor(high / step + ROUNDING))
        .mapToObj(multiple -> multiple * step)
        .toList();
  }

  String label(double tick) {
    int decimals = (int) Math.max(0, -Math.floor(Math.log10(step) + ROUNDING));
    return Numbers.rounded(tick, decimals).replace('-', '−');
  }

  /** Where a value falls between two coordinates. */
  double place(double value, double from, double to) {
    return from + (to - from) * Math.clamp((value - low) / (high - low), -1000, 1000);
  }
}
