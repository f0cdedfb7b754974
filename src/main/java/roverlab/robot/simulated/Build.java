package roverlab.robot.simulated;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import roverlab.robot.wiring.Kit;
import roverlab.robot.wiring.MotorWiring;
import roverlab.robot.wiring.SensorWiring;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;

/** How the simulated robot is really wired, which need not be what its wiring file says. */
record Build(MotorWiring motors, List<SensorWiring> sensors) {
  /** The kit that the file rehearses, and any sensor that the file adds on free pins. */
  static Build of(Wiring file) {
    Wiring.Rehearsed rehearsed = file.rehearsed();
    Wiring kit = Settings.read(Wiring.class, Kit.rehearsalText(rehearsed.kit()));
    Wiring built = rehearsed.miswired() ? miswired(kit) : kit;
    List<SensorWiring> sensors = new ArrayList<>(built.sensors());
    file.sensors().stream().filter(sensor -> isFree(sensor, built)).forEach(sensors::add);
    return new Build(built.motors(), sensors);
  }

  private static boolean isFree(SensorWiring sensor, Wiring built) {
    if (sensor instanceof SensorWiring.Analog analog) {
      return built.sensors().stream()
          .noneMatch(
              each -> each instanceof SensorWiring.Analog a && a.channel() == analog.channel());
    }
    return sensor.pins().stream()
        .noneMatch(use -> built.pins().stream().anyMatch(each -> each.pin() == use.pin()));
  }

  /**
   * The usual slips: the motors are swapped and one runs backwards, the infrared sensors are
   * swapped, and one switch works the wrong way round.
   */
  private static Wiring miswired(Wiring kit) {
    ObjectNode json = Settings.write(kit);
    ObjectNode motors = json.withObjectProperty("motors");
    swap(motors, "left", motors, "right");
    motors.withObjectProperty("left").put("invert", true);
    ArrayNode sensors = json.withArrayProperty("sensors");
    List<ObjectNode> infrared = ofType(sensors, "infrared");
    if (infrared.size() > 1) {
      swap(infrared.get(0), "pin", infrared.get(1), "pin");
    }
    List<ObjectNode> switches = new ArrayList<>(ofType(sensors, "bumper"));
    switches.addAll(ofType(sensors, "line"));
    if (!switches.isEmpty()) {
      switches.getFirst().put("activeLow", false);
    }
    return Settings.read(Wiring.class, json);
  }

  private static List<ObjectNode> ofType(ArrayNode sensors, String type) {
    return sensors
        .valueStream()
        .filter(sensor -> sensor.path(Settings.TYPE).asText().equals(type))
        .map(ObjectNode.class::cast)
        .toList();
  }

  private static void swap(ObjectNode one, String key, ObjectNode other, String otherKey) {
    JsonNode first = one.get(key);
    one.set(key, other.get(otherKey));
    other.set(otherKey, first);
  }
}
