package roverlab.robot.wiring;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Names;

/**
 * Which of a robot's sensors answer a task's: the one of the same name, or else those of its kind
 * that point the same way.
 */
public final class SensorMatch {
  private static final double SAME_WAY_DEGREES = 10;

  /** Wall avoidance asks only for an obstacle ahead on one side, so straight ahead serves both. */
  private static final double AHEAD_ON_ONE_SIDE_DEGREES = 30;

  private static final double SAME_SPOT_ASIDE_METRES = 0.015;
  private static final double SAME_SPOT_AHEAD_METRES = 0.05;

  private final List<SensorWiring> sensors;

  public SensorMatch(List<SensorWiring> sensors) {
    this.sensors = sensors;
  }

  /** Empty when the robot has none. Several give an obstacle or contact together. */
  public List<SensorWiring> of(Channel channel) {
    if (channel.kind() == Channel.Kind.CONTACT) {
      return all(sensor -> sensor.feelsContact() && sensor.leads(1));
    }
    // The papers' tasks leave the range to the robot, and rely on directions whatever the names.
    boolean byName = channel.kind() == Channel.Kind.LINE || channel.range() != Channel.OWN_RANGE;
    List<SensorWiring> named =
        all(sensor -> byName && isOfKind(sensor, channel) && channel.name().equals(sensor.name()));
    if (!named.isEmpty()) {
      return named;
    } else if (channel.kind() == Channel.Kind.OBSTACLE && channel.range() == Channel.OWN_RANGE) {
      return all(
          sensor -> isOfKind(sensor, channel) && off(sensor, channel) <= AHEAD_ON_ONE_SIDE_DEGREES);
    }
    return all(sensor -> isOfKind(sensor, channel) && isAlike(sensor, channel)).stream()
        .sorted(
            Comparator.comparing((SensorWiring sensor) -> isTooShort(sensor, channel))
                .thenComparingDouble(sensor -> off(sensor, channel))
                .thenComparing(SensorWiring.Ranger.class::isInstance))
        .limit(1)
        .toList();
  }

  private List<SensorWiring> all(Predicate<SensorWiring> test) {
    return sensors.stream().filter(test).toList();
  }

  private static boolean isOfKind(SensorWiring sensor, Channel channel) {
    return switch (channel.kind()) {
      case DISTANCE -> sensor instanceof SensorWiring.Ranger;
      case OBSTACLE ->
          sensor.seesObstacles()
              || (sensor instanceof SensorWiring.Ranger && channel.range() != Channel.OWN_RANGE);
      case LINE -> sensor instanceof SensorWiring.Line;
      case CONTACT -> sensor.feelsContact();
    };
  }

  private static boolean isTooShort(SensorWiring sensor, Channel channel) {
    return sensor instanceof SensorWiring.Ranger ranger && channel.range() > ranger.maxMetres();
  }

  private static boolean isAlike(SensorWiring sensor, Channel channel) {
    return sensor instanceof SensorWiring.Line line
        ? Math.abs(line.left() - channel.left()) <= SAME_SPOT_ASIDE_METRES
            && Math.abs(line.ahead() - channel.ahead()) <= SAME_SPOT_AHEAD_METRES
        : off(sensor, channel) <= SAME_WAY_DEGREES;
  }

  /** Degrees; or for a line sensor metres, where any on the wrong side is worse than the rest. */
  private static double off(SensorWiring sensor, Channel channel) {
    return sensor instanceof SensorWiring.Line line
        ? Math.hypot(line.left() - channel.left(), line.ahead() - channel.ahead())
            + Math.abs(Math.signum(line.left()) - Math.signum(channel.left()))
        : Place.between(sensor.degrees(), channel.angle());
  }

  /** Refuses a task whose sensors this robot lacks, naming all of them. */
  public void require(List<Channel> needs) {
    Optional<Text> lacking =
        missing(needs).values().stream().reduce((a, b) -> Text.of("{0}; {1}", a, b));
    if (lacking.isPresent()) {
      throw Refusal.badInput(
          Text.of(
              "This task needs sensors that the wiring file does not have: {0}.", lacking.get()));
    }
  }

  /** Each need that the robot cannot meet, and what would meet it. */
  public Map<Channel, Text> missing(List<Channel> needs) {
    Map<Channel, Text> missing = new LinkedHashMap<>();
    Map<SensorWiring, Channel> spots = new HashMap<>();
    for (Channel channel : needs) {
      SensorWiring found = of(channel).stream().findFirst().orElse(null);
      if (found == null || isTaken(found, channel, spots)) {
        missing.put(channel, describe(channel));
      } else if (found instanceof SensorWiring.Ranger ranger && isTooShort(ranger, channel)) {
        missing.put(
            channel,
            Text.of(
                "for {0}, one that sees {1} m, where {2} has a maxMetres of {3}",
                channel.name(), channel.range(), ranger.label(), ranger.maxMetres()));
      }
    }
    return missing;
  }

  /** One line sensor cannot watch two spots. */
  private static boolean isTaken(
      SensorWiring sensor, Channel channel, Map<SensorWiring, Channel> spots) {
    Channel first = channel.kind() == Channel.Kind.LINE ? spots.putIfAbsent(sensor, channel) : null;
    return first != null && (first.left() != channel.left() || first.ahead() != channel.ahead());
  }

  private static Text describe(Channel channel) {
    Place place = Place.of(channel.angle());
    Text at = place == null ? Text.of("{0}°", channel.angle()) : Text.plain(Names.of(place));
    return switch (channel.kind()) {
      case CONTACT ->
          Text.of("a contact sensor at front (a bumper, or a distance sensor with contactMetres)");
      case OBSTACLE ->
          Text.of(
              "for {0}, an obstacle sensor at {1} (infrared, or a distance sensor with obstacleMetres)",
              channel.name(), at);
      case DISTANCE ->
          Text.of("for {0}, a distance sensor at {1} (hc-sr04 or analog)", channel.name(), at);
      case LINE ->
          Text.of(
              "for {0}, a line sensor of its own with ahead {1} and left {2}",
              channel.name(), channel.ahead(), channel.left());
    };
  }
}
