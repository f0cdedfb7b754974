package roverlab.web.start;

import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * A first thing to try: it fills in the start form, and starts nothing.
 *
 * @param request as {@code POST /api/runs} takes it
 */
public record StartPreset(String id, Text title, Text about, String request) {
  public static final List<StartPreset> ALL =
      List.of(
          new StartPreset(
              "avoid-walls",
              Text.of("Learn to avoid walls"),
              Text.of("The first paper's best learner: half an hour of driving in 30 seconds."),
              """
              {"task": {"type": "wall-avoidance"}, "speed": 60,
               "learner": {"type": "smdp-sga", "motorCost": "per-second"}}"""),
          new StartPreset(
              "step-by-step",
              Text.of("Follow every decision"),
              Text.of("Five minutes of Q-learning in real time, slow enough to see why it turns."),
              """
              {"task": {"type": "wall-avoidance", "minutes": 5}, "learner": {"type": "q-learning"}}"""),
          new StartPreset(
              "which-sensor",
              Text.of("Find the sensor that matters"),
              Text.of(
                  "The second paper's method, in real time: watch the states of a useless sensor merge."),
              """
              {"task": {"type": "reach-wall", "episodes": 10}, "learner": {"type": "importance"}}"""),
          new StartPreset(
              "eight-sensors",
              Text.of("Add six useless sensors"),
              Text.of("The same method among noise. Then try the weighted average on it."),
              """
              {"task": {"type": "reach-wall", "extraSensors": 6}, "learner": {"type": "importance"},
               "speed": 60}"""));

  static StartPreset named(String id) {
    return ALL.stream()
        .filter(preset -> preset.id.equals(id))
        .findFirst()
        .orElseThrow(
            () -> new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no preset {0}.", id)));
  }
}
