package roverlab.robot.selftest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.wiring.Bridge;
import roverlab.robot.wiring.SensorWiring;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;

/** Works out from what a person saw how the wiring file must change, and what only they can fix. */
public final class Repairs {
  /** A name goes with the place, since tasks rely on both. */
  private static final List<String> PLACE_KEYS = List.of("name", "at", "angle", "ahead", "left");

  private final Wiring wiring;
  private final ObjectNode json;
  private final List<Finding> findings = new ArrayList<>();

  public Repairs(Wiring wiring, Observations seen) {
    this.wiring = wiring;
    this.json = Settings.write(wiring);
    if (seen.leftMotor() != null && seen.rightMotor() != null) {
      motors(seen.leftMotor(), seen.rightMotor());
    }
    sensors(seen.sensors());
    calibrate(
        "metresPerSecond", seen.metres() == null ? null : seen.metres() / SelfTest.MOVE_SECONDS);
    calibrate(
        "degreesPerSecond", seen.degrees() == null ? null : seen.degrees() / SelfTest.MOVE_SECONDS);
    calibrate("sensorMetres", seen.sensorMetres());
    if (seen.metres() != null || seen.degrees() != null || seen.sensorMetres() != null) {
      findings.add(
          Finding.fixed(
              Text.of("The measurements are saved in the wiring, and set the simulator preset.")));
    }
  }

  public List<Finding> findings() {
    return findings;
  }

  /** The repaired wiring file. */
  public ObjectNode json() {
    return json;
  }

  private void motors(Observations.Turned left, Observations.Turned right) {
    int before = findings.size();
    ObjectNode motors = json.withObjectProperty("motors");
    motor(wiring.motors().left(), left, motors.withObjectProperty("left"));
    motor(wiring.motors().right(), right, motors.withObjectProperty("right"));
    boolean bothTurned =
        left != Observations.Turned.NOTHING && right != Observations.Turned.NOTHING;
    if (bothTurned && left.left() == right.left()) {
      findings.add(
          Finding.fault(
              Text.of(
                  "Both motors turned the same wheel. Check the wires from GPIO {0} and from GPIO {1}.",
                  pins(wiring.motors().left()), pins(wiring.motors().right()))));
    } else if (bothTurned && right.left()) {
      JsonNode wasLeft = motors.get("left");
      motors.set("left", motors.get("right"));
      motors.set("right", wasLeft);
      findings.add(
          Finding.fixed(Text.of("The motors were swapped. They are now the right way round.")));
    }
    if (findings.size() == before) {
      findings.add(Finding.good(Text.of("Both motors are wired as the file says.")));
    }
  }

  private void motor(Bridge bridge, Observations.Turned turned, ObjectNode entry) {
    if (turned == Observations.Turned.NOTHING) {
      findings.add(
          Finding.fault(
              Text.of(
                  "The motor on GPIO {0} did not turn. Check its wires, the motor battery and its switch, or raise motors.power.",
                  pins(bridge))));
      if (!wiring.motors().kernelPwm().isEmpty()) {
        findings.add(
            Finding.advice(
                Text.of(
                    "A pin that any program has used as a plain pin gives no hardware PWM until the Pi restarts.")));
      }
    } else if (turned.backward()) {
      entry.put("invert", !bridge.invert());
      findings.add(
          Finding.fixed(
              Text.of("The motor on GPIO {0} ran backwards. It is now inverted.", pins(bridge))));
    }
  }

  private static String pins(Bridge bridge) {
    return bridge.pins().stream()
        .map(use -> String.valueOf(use.pin()))
        .collect(Collectors.joining(", "));
  }

  private void sensors(List<Observations.Reaction> reactions) {
    Set<Integer> found = new HashSet<>();
    for (Observations.Reaction reaction : reactions) {
      if (reaction.reacted() != null && !found.add(reaction.reacted())) {
        // Nothing is moved on evidence that contradicts itself.
        findings.add(
            Finding.fault(
                Text.of(
                    "{0} reacted in two places. Try them again, and trigger only one at a time.",
                    sensor(reaction.reacted()).label())));
        return;
      }
    }
    moveSensors(reactions);
    for (Observations.Reaction reaction : reactions) {
      SensorWiring asked = sensor(reaction.asked());
      Integer reacted = reaction.reacted();
      if (reacted == null) {
        findings.add(
            Finding.fault(
                Text.of(
                    "{0} did not react. Check its power, ground and signal wire, and its sensitivity.",
                    asked.label())));
        continue;
      }
      SensorWiring actual = sensor(reacted);
      if (reacted != reaction.asked()) {
        findings.add(
            Finding.fixed(
                Text.of(
                    "{0} is really in another place: {1}. The wiring now says so.",
                    actual.label(), asked.where())));
      }
      if (reaction.inverted() && actual instanceof SensorWiring.Switch toggle) {
        entry(reacted).put("activeLow", !toggle.activeLow());
        findings.add(
            Finding.fixed(
                Text.of(
                    "{0} read the wrong way round. Its activeLow is now flipped.",
                    actual.label())));
      } else if (reacted == reaction.asked()) {
        findings.add(Finding.good(Text.of("{0} works.", asked.label())));
      }
    }
  }

  /** Each takes the place where it reacted. Those that lose theirs take the places left over. */
  private void moveSensors(List<Observations.Reaction> reactions) {
    List<Integer> placeOf =
        new ArrayList<>(IntStream.range(0, wiring.sensors().size()).boxed().toList());
    List<ObjectNode> places =
        placeOf.stream().map(index -> entry(index).deepCopy().retain(PLACE_KEYS)).toList();
    for (Observations.Reaction reaction : reactions) {
      SensorWiring asked = sensor(reaction.asked());
      Integer reacted = reaction.reacted();
      if (reacted != null) {
        if (sensor(reacted) instanceof SensorWiring.Line != asked instanceof SensorWiring.Line) {
          throw Refusal.badInput(Text.of("A line sensor can change places only with another one."));
        }
        Collections.swap(placeOf, placeOf.indexOf(reaction.asked()), reacted);
      }
    }
    for (int index = 0; index < places.size(); index++) {
      entry(index).remove(PLACE_KEYS).setAll(places.get(placeOf.get(index)));
    }
  }

  private SensorWiring sensor(int index) {
    return Wiring.sensor(wiring.sensors(), index);
  }

  private ObjectNode entry(int index) {
    return (ObjectNode) json.get("sensors").get(index);
  }

  private void calibrate(String key, @Nullable Double value) {
    if (value != null) {
      json.withObjectProperty("calibration").put(key, value);
    }
  }
}
