package roverlab.table;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import roverlab.fit.effects.Sample;
import roverlab.table.Layout.Row;

/**
 * Reads a table into bounded memory: all of a short one, and stretches of a long one. Most are
 * evenly spaced. The rest are where the reward or a sensor jumps most, so that a rare event is not
 * lost. The two are judged apart, or jumps that meet by chance would be favoured.
 */
final class Stretches {
  private static final int MOST_ROWS = 1 << 15;
  private static final int MOST_CELLS = 1 << 22;
  private static final int LONGEST = 1024;
  private static final int LEAST_COUNT = 16;

  /** One in this many is kept for the reward's jumps, and as many for the sensors'. */
  private static final int STRETCHES_PER_JUMP = 8;

  private final Column reward;
  private final List<Column> sensors;
  private final long rows;
  private final long total;
  private final int even;
  private final int forJumps;
  private final Sample sample;
  private final Sample current;

  /** Each slot's greatest jump of the kind that it is kept for; the reward's for an even one. */
  private final double[] jumps;

  private final double[] last;
  private double rewardJump;
  private double sensorJump;
  private final int episodeColumn;
  private String episode = "";
  private long read;
  private int evenFilled;

  static Sample of(Survey survey, List<Column> sensors) throws IOException {
    Stretches stretches = new Stretches(survey, sensors);
    survey.readAgain(stretches::add);
    return stretches.weighted();
  }

  static boolean holdsAll(long rows, int sensors) {
    return rows <= mostRows(sensors);
  }

  private static int mostRows(int sensors) {
    return Math.min(MOST_ROWS, MOST_CELLS / Math.max(1, sensors));
  }

  private Stretches(Survey survey, List<Column> sensors) {
    this.reward = survey.reward;
    this.sensors = sensors;
    this.rows = survey.rows;
    this.episodeColumn = survey.episodeColumn().orElse(-1);
    int most = mostRows(sensors.size());
    boolean whole = holdsAll(rows, sensors.size());
    int length = whole ? (int) rows : Math.min(LONGEST, most / LEAST_COUNT);
    int slots = whole ? 1 : most / length;
    total = Math.ceilDiv(rows, length);
    forJumps = slots / STRETCHES_PER_JUMP;
    even = slots - 2 * forJumps;
    sample = new Sample(sensors.size(), slots, length);
    current = whole ? sample : new Sample(sensors.size(), 1, length);
    jumps = new double[slots];
    Arrays.fill(jumps, -1);
    last = new double[sensors.size() + 1];
  }

  private void add(Row row) {
    int at = (int) (read % sample.stretch);
    for (int sensor = 0; sensor < sensors.size(); sensor++) {
      Column column = sensors.get(sensor);
      double value = column.read(row);
      current.sensors[sensor][at] = column.sampled(value);
      sensorJump = Math.max(sensorJump, jump(column, sensor, value));
    }
    double value = reward.read(row);
    current.reward[at] = reward.sampled(value);
    rewardJump = Math.max(rewardJump, jump(reward, sensors.size(), value));
    current.position[at] = (float) read++;
    current.weight[at] = 1;
    String before = episode;
    episode = episodeColumn < 0 ? "" : row.cells().get(episodeColumn);
    if (at > 0) {
      current.endsEpisode[at - 1] = !episode.equals(before);
    }
    if (total > 1 && (at == sample.stretch - 1 || read == rows)) {
      keepIfWanted(at + 1);
    }
  }

  private double jump(Column column, int index, double value) {
    double before = last[index];
    last[index] = value;
    return read == 0 ? 0 : column.surprise(before, value);
  }

  private void keepIfWanted(int length) {
    long index = (read - 1) / sample.stretch;
    int forReward = weakest(even);
    int forSensors = weakest(even + forJumps);
    if ((index + 1) * even / total > index * even / total) {
      keep(evenFilled++, rewardJump, length);
    } else if (rewardJump > jumps[forReward]) {
      keep(forReward, rewardJump, length);
    } else if (sensorJump > jumps[forSensors]) {
      keep(forSensors, sensorJump, length);
    }
    rewardJump = 0;
    sensorJump = 0;
  }

  private int weakest(int first) {
    int weakest = first;
    for (int slot = first; slot < first + forJumps; slot++) {
      weakest = jumps[slot] < jumps[weakest] ? slot : weakest;
    }
    return weakest;
  }

  private void keep(int slot, double jump, int length) {
    jumps[slot] = jump;
    int at = slot * sample.stretch;
    for (int sensor = 0; sensor < sensors.size(); sensor++) {
      copy(current.sensors[sensor], sample.sensors[sensor], at, length, Float.NaN);
    }
    System.arraycopy(current.endsEpisode, 0, sample.endsEpisode, at, length);
    copy(current.reward, sample.reward, at, length, 0);
    copy(current.position, sample.position, at, length, 0);
    copy(current.weight, sample.weight, at, length, 0);
  }

  private void copy(float[] from, float[] into, int at, int length, float padding) {
    System.arraycopy(from, 0, into, at, length);
    Arrays.fill(into, at + length, at + sample.stretch, padding);
  }

  /** A stretch with one of the greatest jumps stands for itself, and the others for the rest. */
  private Sample weighted() {
    if (total > 1) {
      double usual = jumps[weakest(even)];
      long ordinary = Arrays.stream(jumps, 0, even).filter(jump -> jump <= usual).count();
      float weight = (float) (total - jumps.length + ordinary) / (float) ordinary;
      for (int row = 0; row < even * sample.stretch; row++) {
        sample.weight[row] *= jumps[row / sample.stretch] <= usual ? weight : 1;
      }
    }
    return sample;
  }
}
