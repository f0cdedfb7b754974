package roverlab.table;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roverlab.core.Rng;

/** Seeded tables whose true sensors are known. Their columns are shuffled, and named s1, s2, … */
public final class KnownTables {
  /** Real sonar readings. They are kept beside the checkout, not in it. */
  public static final Path SONAR = Path.of("..", "shared", "data", "scitos-g5.csv");

  /** The first {@code causes} sensors that it draws are the true ones. */
  public record Kind(String name, int causes, Function<KnownTables, double[]> reward) {
    public Known draw(long seed) {
      KnownTables table = new KnownTables(Rng.hash(name.hashCode(), seed));
      return table.written(reward.apply(table), causes);
    }
  }

  public record Known(String csv, Set<String> causes) {
    /** The sensors that the analysis names, the most important first. */
    public List<String> named() {
      return Tables.analyse(csv).ranked().stream()
          .filter(sensor -> sensor.importance() > 0)
          .map(TableImportance.Sensor::name)
          .toList();
    }

    public boolean leads(List<String> named) {
      return Set.copyOf(named.subList(0, Math.min(causes.size(), named.size()))).equals(causes);
    }
  }

  private static final List<Kind> MADE_UP =
      List.of(
          new Kind("Independent, 15 rows", 0, t -> t.rows(15).white(2).noise()),
          new Kind("Independent, 30 rows", 0, t -> t.rows(30).white(4).noise()),
          new Kind("Independent, 24 sensors", 0, t -> t.white(24).noise()),
          new Kind(
              "Each follows its last value by 0.5", 0, t -> t.rows(200).slow(5, 0.5).drift(0.5)),
          new Kind(
              "Each follows its last value by 0.9", 0, t -> t.rows(300).slow(5, 0.9).drift(0.9)),
          new Kind("Each follows its last value by 0.98", 0, t -> t.slow(5, 0.98).drift(0.98)),
          new Kind("Each follows by 0.8, 40 rows", 0, t -> t.rows(40).slow(4, 0.8).drift(0.8)),
          new Kind("Random walks, 50 rows", 0, t -> t.rows(50).slow(4, 1).drift(1)),
          new Kind("Random walks", 0, t -> t.slow(4, 1).drift(1)),
          new Kind("Random walks under noise", 0, t -> t.noisyWalks(1000)),
          new Kind("Clock, battery and a learning curve", 0, KnownTables::learningCurve),
          new Kind("Rare events", 0, t -> t.rows(500).rare(5, 0.01).events(0.01)),
          new Kind("Heavy tails", 0, t -> t.rows(300).heavy(5).heavyNoise()),
          new Kind("Heavy tails, 60 rows", 0, t -> t.rows(60).heavy(5).heavyNoise()),
          new Kind("A line, 30 rows (r = 0.7)", 1, t -> t.rows(30).line(0.7)),
          new Kind("A line, 50 rows (r = 0.6)", 1, t -> t.rows(50).line(0.6)),
          new Kind("A line, 100 rows (r = 0.45)", 1, t -> t.rows(100).line(0.45)),
          new Kind("A U", 1, t -> t.rows(300).white(5).noisy(1, i -> 0.6 * t.x(0, i) * t.x(0, i))),
          new Kind(
              "A weak fast sensor among slow ones",
              1,
              t -> t.white(1).slow(4, 0.98).plus(t.drift(0.98), i -> 0.05 * t.x(0, i))),
          new Kind(
              "A slow sensor under slow noise",
              1,
              t -> t.slow(5, 0.95).plus(t.drift(0.95), i -> 0.5 * t.x(0, i))),
          new Kind("A smooth wave", 1, t -> t.rows(300).wave().white(3).noisy(0.5, i -> t.x(0, i))),
          new Kind("A delay of 1 to 5 rows", 1, t -> t.rows(500).white(5).delayed(0.5, 1)),
          new Kind(
              "A product beside a weak third",
              3,
              t -> t.white(6).noisy(0.5, i -> t.x(0, i) * t.x(1, i) + 0.15 * t.x(2, i))),
          new Kind(
              "An exclusive-or beside a weak third",
              3,
              t ->
                  t.rare(2, 0.5)
                      .white(4)
                      .noisy(0.3, i -> (t.x(0, i) == t.x(1, i) ? 0 : 1) + 0.1 * t.x(2, i))),
          new Kind("A sum with a noisy proxy", 2, KnownTables::sumAndProxy),
          new Kind("A rare event", 1, t -> t.rare(2, 0.015).white(3).noisy(1, i -> -5 * t.x(0, i))),
          new Kind(
              "2 of 24",
              2,
              t -> t.rows(500).white(24).noisy(1, i -> 0.5 * t.x(0, i) - 0.35 * t.x(1, i))),
          new Kind("Sorted by its reward", 1, t -> t.sortedBy(t.rows(300).line(0.6), -1)),
          new Kind("Sorted by the true sensor", 1, t -> t.sortedBy(t.rows(300).line(0.6), 0)));

  private static final List<Kind> ON_SONAR =
      List.of(
          new Kind("Sonar beside a drifting reward", 0, t -> t.sonar().drift(0.95)),
          new Kind("Sonar: a line", 1, t -> t.sonar().noisy(1, i -> t.x(0, i))),
          new Kind("Sonar: keeping a distance", 1, t -> t.sonar().keepingDistance()),
          new Kind(
              "Sonar: two lines under slow noise",
              2,
              t -> t.sonar().plus(t.drift(0.9), i -> t.x(0, i) - 0.7 * t.x(1, i))),
          new Kind("Sonar: a delay", 1, t -> t.sonar().delayed(1, 0.5)));

  /** Too slow to draw often. */
  public static final List<Kind> LONG =
      List.of(
          new Kind("Random walks under noise, 20,000 rows", 0, t -> t.noisyWalks(20_000)),
          new Kind("Random walks under noise, 100,000 rows", 0, t -> t.noisyWalks(100_000)));

  private static List<String[]> sonarRows;

  private final Random random;
  private final List<double[]> sensors = new ArrayList<>();
  private int rows = 1000;

  private KnownTables(long seed) {
    random = new Random(seed);
  }

  public static List<Kind> madeUp() {
    return MADE_UP;
  }

  public static List<Kind> onSonar() {
    return ON_SONAR;
  }

  private KnownTables rows(int count) {
    rows = count;
    return this;
  }

  private double x(int sensor, int row) {
    return sensors.get(sensor)[row];
  }

  private double[] column(IntToDoubleFunction value) {
    return IntStream.range(0, rows).mapToDouble(value).toArray();
  }

  private KnownTables add(int count, Function<KnownTables, double[]> sensor) {
    IntStream.range(0, count).forEach(_ -> sensors.add(sensor.apply(this)));
    return this;
  }

  private double[] noise() {
    return column(_ -> random.nextGaussian());
  }

  /** Of variance 1, or a random walk of unit steps if it follows its last value wholly. */
  private double[] drift(double follows) {
    double[] values = noise();
    double step = follows == 1 ? 1 : Math.sqrt(1 - follows * follows);
    for (int i = 1; i < rows; i++) {
      values[i] = follows * values[i - 1] + step * values[i];
    }
    return values;
  }

  private double[] events(double share) {
    return column(_ -> random.nextDouble() < share ? 1 : 0);
  }

  /** Cauchy's. */
  private double[] heavyNoise() {
    return column(_ -> Math.tan(Math.PI * random.nextDouble()));
  }

  private KnownTables white(int count) {
    return add(count, KnownTables::noise);
  }

  private KnownTables slow(int count, double follows) {
    return add(count, t -> t.drift(follows));
  }

  private KnownTables wave() {
    double period = 15 + 30 * random.nextDouble();
    return add(1, t -> t.column(i -> Math.sin(2 * Math.PI * i / period)));
  }

  private KnownTables rare(int count, double share) {
    return add(count, t -> t.events(share));
  }

  private KnownTables heavy(int count) {
    return add(count, KnownTables::heavyNoise);
  }

  private double[] plus(double[] noise, IntToDoubleFunction effect) {
    return column(i -> noise[i] + effect.applyAsDouble(i));
  }

  private double[] noisy(double deviation, IntToDoubleFunction effect) {
    return column(i -> deviation * random.nextGaussian() + effect.applyAsDouble(i));
  }

  private double[] line(double correlation) {
    return white(4).noisy(Math.sqrt(1 - correlation * correlation), i -> correlation * x(0, i));
  }

  private double[] delayed(double slope, double deviation) {
    int lag = 1 + random.nextInt(5);
    return noisy(deviation, i -> i < lag ? 0 : slope * x(0, i - lag));
  }

  private double[] noisyWalks(int count) {
    Function<KnownTables, double[]> walk =
        t -> {
          double[] level = t.drift(1);
          return t.noisy(Math.sqrt(count) / 5, i -> level[i]);
        };
    return walk.apply(rows(count).slow(2, 1).add(2, walk));
  }

  private double[] learningCurve() {
    rows(100 + random.nextInt(900));
    sensors.add(column(i -> 0.2 * i));
    sensors.add(noisy(0.02, i -> 8.4 - 1.2 * i / rows));
    double pace = 2 + 6 * random.nextDouble();
    return white(3).noisy(0.1 + 0.4 * random.nextDouble(), i -> 1 - Math.exp(-pace * i / rows));
  }

  private double[] sumAndProxy() {
    white(2).sensors.add(noisy(0.3, i -> x(0, i) + x(1, i)));
    return white(2).noisy(0.5, i -> x(0, i) + x(1, i));
  }

  /** By a sensor, or by the reward if that is -1. */
  private double[] sortedBy(double[] reward, int sensor) {
    double[] key = sensor < 0 ? reward : sensors.get(sensor);
    List<Integer> order =
        IntStream.range(0, rows).boxed().sorted(Comparator.comparingDouble(i -> key[i])).toList();
    sensors.replaceAll(values -> column(i -> values[order.get(i)]));
    return column(i -> reward[order.get(i)]);
  }

  /** All 24 sensors, each of mean 0 and variance 1, from a random place in the log. */
  private KnownTables sonar() {
    List<String[]> log = sonarRows();
    int start = random.nextInt(log.size() - rows);
    for (int sensor = 0; sensor < 24; sensor++) {
      int cell = sensor;
      double[] metres = column(i -> Double.parseDouble(log.get(start + i)[cell]));
      double mean = Arrays.stream(metres).average().orElseThrow();
      double deviation =
          Math.sqrt(Arrays.stream(metres).map(m -> (m - mean) * (m - mean)).sum() / rows);
      sensors.add(column(i -> (metres[i] - mean) / deviation));
    }
    Collections.shuffle(sensors, random);
    return this;
  }

  private double[] keepingDistance() {
    return noisy(0.3, i -> -Math.abs(x(0, i)));
  }

  private static synchronized List<String[]> sonarRows() {
    try {
      if (sonarRows == null) {
        sonarRows = Files.readAllLines(SONAR).stream().skip(1).map(row -> row.split(",")).toList();
      }
      return sonarRows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Known written(double[] reward, int causes) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, sensors.size()).boxed().toList());
    Collections.shuffle(order, random);
    StringBuilder csv =
        new StringBuilder(
            IntStream.rangeClosed(1, order.size())
                .mapToObj(place -> "s" + place)
                .collect(joining(",", "", ",reward\n")));
    for (int row = 0; row < rows; row++) {
      for (int sensor : order) {
        csv.append((float) x(sensor, row)).append(',');
      }
      csv.append((float) reward[row]).append('\n');
    }
    return new Known(
        csv.toString(),
        IntStream.range(0, causes)
            .mapToObj(sensor -> "s" + (order.indexOf(sensor) + 1))
            .collect(Collectors.toSet()));
  }
}
