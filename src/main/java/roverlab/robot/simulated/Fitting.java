package roverlab.robot.simulated;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.wiring.PinUse;
import roverlab.robot.wiring.SensorMatch;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;

/** Adds to the simulated robot's wiring the sensors that a task needs and it lacks. */
public final class Fitting {
  private static final List<Integer> I2C_PINS = List.of(2, 3);
  private static final double USUAL_SONAR_METRES = 2;

  private final ObjectNode json;
  private final Deque<Integer> freePins = new ArrayDeque<>();

  private Fitting(Wiring wiring) {
    json = Settings.write(wiring);
    List<Integer> used = wiring.pins().stream().map(PinUse::pin).toList();
    IntStream.rangeClosed(0, PinUse.LAST)
        .filter(pin -> !used.contains(pin) && !I2C_PINS.contains(pin))
        .forEach(freePins::push);
  }

  /** The new wiring file. */
  public static ObjectNode of(Wiring wiring, List<Channel> needs) {
    Fitting fitting = new Fitting(wiring);
    Set<Channel> missing = new SensorMatch(wiring.sensors()).missing(needs).keySet();
    // A new line sensor may be nearer to another of the task's spots than that one's own is.
    boolean allLines = missing.stream().anyMatch(need -> need.kind() == Channel.Kind.LINE);
    for (Channel need : needs) {
      if (missing.contains(need) || (allLines && need.kind() == Channel.Kind.LINE)) {
        fitting.add(need);
      }
    }
    return fitting.json;
  }

  private void add(Channel need) {
    // With no name: the next task may use the same one for another direction.
    ObjectNode sensor = json.withArrayProperty("sensors").addObject();
    if (need.kind() == Channel.Kind.LINE) {
      sensor.put(Settings.TYPE, "line");
      sensor.put("ahead", need.ahead()).put("left", need.left()).put("pin", pin());
    } else if (need.kind() == Channel.Kind.CONTACT) {
      sensor.put(Settings.TYPE, "bumper").put("at", "front").put("pin", pin());
    } else if (need.kind() == Channel.Kind.OBSTACLE && need.range() == Channel.OWN_RANGE) {
      sensor.put(Settings.TYPE, "infrared").put("angle", need.angle()).put("pin", pin());
    } else {
      sensor.put(Settings.TYPE, "hc-sr04").put("angle", need.angle());
      sensor.put("trigger", pin()).put("echo", pin());
      sensor.put("maxMetres", Math.max(USUAL_SONAR_METRES, need.range()));
    }
  }

  private int pin() {
    if (freePins.isEmpty()) {
      throw Refusal.badInput(
          Text.of(
              "The robot has too few free pins for this task's sensors. Start afresh, or take some sensors out of its wiring."));
    }
    return freePins.pop();
  }
}
