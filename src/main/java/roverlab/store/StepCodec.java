package roverlab.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.settings.Json;

/** Steps to lines of JSON and back. What a learner saw survives exactly. */
public final class StepCodec {
  private static final ObjectWriter WRITER = Json.MAPPER.writerFor(StoredStep.class);
  private static final ObjectReader READER =
      Json.MAPPER.readerFor(StoredStep.class).with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final Shape shape;
  private final List<String> sensors;

  public StepCodec(Shape shape) {
    this.shape = shape;
    this.sensors = shape.sensors().stream().map(Sensor::name).toList();
  }

  public byte[] encode(Step step) {
    try {
      return WRITER.writeValueAsBytes(stored(step));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public StoredStep stored(Step step) {
    Outcome outcome = step.outcome;
    Readings next = step.next;
    Pose pose = step.pose;
    return new StoredStep(
        step.n,
        Digits.micro(outcome.endsAt),
        outcome.seconds,
        step.episode,
        rawOf(step.sensors),
        levelsOf(step.sensors),
        shape.actions().get(step.action),
        outcome.performed == step.action ? null : shape.actions().get(outcome.performed),
        outcome.wheels,
        outcome.reward,
        unlessZero(outcome.rewardRate),
        outcome.contact,
        Digits.micro(outcome.score),
        outcome.contacts == 0 ? null : outcome.contacts,
        unlessZero(Digits.four(outcome.metres)),
        outcome.ending == Outcome.Ending.NONE ? null : outcome.ending,
        next == null ? null : rawOf(next),
        next == null ? null : levelsOf(next),
        this.<@Nullable Double>bySensor(sensor -> Digits.fourOrNull(step.importance[sensor])),
        bySensor(sensor -> step.states[sensor]),
        pose == null
            ? null
            : new Pose(Digits.four(pose.x()), Digits.four(pose.y()), Digits.four(pose.heading())),
        unlessZero(Digits.micro(outcome.lateSeconds)),
        unlessZero(Digits.micro(outcome.waitedSeconds)),
        outcome.event);
  }

  /** Fails unless the line is step {@code n} of a run of this shape. */
  public Step decode(byte[] line, long n) throws IOException {
    StoredStep stored = READER.readValue(line);
    if (stored == null || stored.n() != n || !(stored.t() >= 0 && stored.t() < 1e8)) {
      throw new IOException("its number or time is wrong");
    }
    Outcome outcome = new Outcome();
    outcome.endsAt = stored.t();
    outcome.seconds = stored.seconds();
    outcome.performed = actionOf(stored.performed() == null ? stored.action() : stored.performed());
    if (shape.continuous() != (stored.wheels() != null)) {
      throw new IOException("its wheel speeds do not fit the task");
    }
    outcome.wheels = stored.wheels();
    outcome.reward = Objects.requireNonNullElse(stored.reward(), Double.NaN);
    outcome.rewardRate = Objects.requireNonNullElse(stored.rewardRate(), 0.0);
    outcome.contact = stored.contact();
    outcome.score = stored.score();
    outcome.contacts = Objects.requireNonNullElse(stored.contacts(), 0);
    outcome.metres = Objects.requireNonNullElse(stored.metres(), 0.0);
    outcome.ending = Objects.requireNonNullElse(stored.ending(), Outcome.Ending.NONE);
    outcome.lateSeconds = Objects.requireNonNullElse(stored.late(), 0.0);
    outcome.waitedSeconds = Objects.requireNonNullElse(stored.waited(), 0.0);
    outcome.event = stored.event();
    double[] importance = new double[sensors.size()];
    int[] states = new int[sensors.size()];
    for (int sensor = 0; sensor < states.length; sensor++) {
      importance[sensor] = valueOf(stored.importance(), sensor);
      states[sensor] = (int) valueOf(stored.states(), sensor);
    }
    return new Step(
        n,
        stored.episode(),
        readings(stored.sensors(), stored.levels()),
        actionOf(stored.action()),
        outcome,
        stored.next() == null ? null : readings(stored.next(), stored.nextLevels()),
        importance,
        states,
        stored.pose());
  }

  Map<String, Number> rawOf(Readings readings) {
    return bySensor(
        sensor -> {
          double raw = readings.raw[sensor];
          return raw == (int) raw ? (Number) (int) raw : (Number) raw;
        });
  }

  @Nullable Map<String, Integer> levelsOf(Readings readings) {
    for (int sensor = 0; sensor < sensors.size(); sensor++) {
      if (readings.raw[sensor] != readings.levels[sensor]) {
        return bySensor(each -> readings.levels[each]);
      }
    }
    return null;
  }

  Readings readings(Map<String, Number> raw, @Nullable Map<String, Integer> levels)
      throws IOException {
    Readings readings = shape.newReadings();
    for (int sensor = 0; sensor < sensors.size(); sensor++) {
      readings.raw[sensor] = valueOf(raw, sensor);
      double level = levels == null ? readings.raw[sensor] : valueOf(levels, sensor);
      if (level != (int) level || level < 0 || level >= shape.sensors().get(sensor).levels()) {
        throw new IOException("the level of " + sensors.get(sensor) + " is out of range");
      }
      readings.levels[sensor] = (int) level;
    }
    return readings;
  }

  private double valueOf(@Nullable Map<String, ? extends @Nullable Number> values, int sensor)
      throws IOException {
    String name = sensors.get(sensor);
    if (values == null || !values.containsKey(name)) {
      throw new IOException("a value for " + name + " is missing");
    }
    Number value = values.get(name);
    return value == null ? Double.NaN : value.doubleValue();
  }

  private int actionOf(@Nullable String name) throws IOException {
    int action = name == null ? -1 : shape.actions().indexOf(name);
    if (action < 0) {
      throw new IOException("its action is unknown");
    }
    return action;
  }

  private <T extends @Nullable Object> Map<String, T> bySensor(IntFunction<T> value) {
    Map<String, T> values = LinkedHashMap.newLinkedHashMap(sensors.size());
    for (int sensor = 0; sensor < sensors.size(); sensor++) {
      values.put(sensors.get(sensor), value.apply(sensor));
    }
    return values;
  }

  private static @Nullable Double unlessZero(double value) {
    return value == 0 ? null : value;
  }
}
