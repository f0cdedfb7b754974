package roverlab.lesson;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.settings.Settings;

/**
 * An assignment that comes with the lab. Its teacher's page is {@code docs/lessons/ID.md}.
 *
 * @param settings the rest of the assignment, as JSON
 */
public record ReadyLesson(String id, Text name, Text about, List<Text> brief, String settings) {
  private static final String BEAMS =
      """
      {"name": "left", "kind": "obstacle", "angle": 30, "range": 0.15},
      {"name": "right", "kind": "obstacle", "angle": -30, "range": 0.15}""";
  private static final String FOUR_MOVES =
      """
      {"name": "ahead", "left": 1, "right": 1}, {"name": "back", "left": -1, "right": -1},
      {"name": "spin-left", "left": -1, "right": 1}, {"name": "spin-right", "left": 1, "right": -1}""";
  private static final String LEARNER =
      """
      {"type": "q-learning", "gamma": 0.8, "epsilon": 0.05}""";

  public static final List<ReadyLesson> ALL = List.of(exploration(), reward(), sensors());

  public static ReadyLesson named(String id) {
    return ALL.stream()
        .filter(lesson -> lesson.id.equals(id))
        .findAny()
        .orElseThrow(
            () -> new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no lesson {0}.", id)));
  }

  /**
   * A name or a line of a brief. One that is still a ready lesson's is shown in each reader's
   * language, whatever else the owner has changed.
   */
  public static Text words(String line) {
    return ALL.stream()
        .flatMap(lesson -> Stream.concat(Stream.of(lesson.name), lesson.brief.stream()))
        .filter(text -> text.words().equals(line))
        .findAny()
        .orElse(Text.plain(line));
  }

  public Assignment assignment() {
    String lines = brief.stream().map(Text::words).collect(Collectors.joining("\n"));
    ObjectNode json = (ObjectNode) Json.parse(settings);
    return Settings.read(Assignment.class, json.put("name", name.words()).put("brief", lines));
  }

  private static ReadyLesson exploration() {
    return new ReadyLesson(
        "exploration",
        Text.of("Exploration and step length"),
        Text.of(
            "How often should a robot try something new, and how long should each action last?"),
        List.of(
            Text.of(
                "The robot earns 1 point a second and 10 a metre, and loses 15 for each second against a wall. It has 10 minutes to learn, by Q-learning. You choose how often it tries a random action (ε), how long each action lasts, and what it thinks an untried action is worth."),
            Text.of(
                "1. The given robot never explores. Try it a few times, and watch a run that scores near 600. What does it do? Find the reason in its learned values."),
            Text.of(
                "2. Move the slider to one of the first steps. Work out that step's update by hand, and compare it with the page."),
            Text.of(
                "3. Predict what ε = 0.02, 0.2 and 0.8 will score, then hand each in. Why is the best in between? Why does a mark differ from your own run's score?"),
            Text.of(
                "4. With ε = 0.2, try step lengths from 0.01 to 2 seconds. The robot drives 20 cm a second and sees 15 cm ahead. What goes wrong with long steps? Is shorter always better?"),
            Text.of(
                "5. Set ε back to 0, and the starting value to 10. Why does the robot now try everything, with no random actions at all?"),
            Text.of(
                "6. Take your best policy to the robot. Does it score as it does in the simulator? Name two things that could differ.")),
        """
        {"task": {"type": "custom", "stepSeconds": 0.3, "sensors": [%s], "actions": [%s],
                  "reward": "seconds + 10*metres - 15*contact*seconds"},
         "learner": {"type": "q-learning", "gamma": 0.8, "epsilon": 0},
         "open": ["learner.epsilon", "task.stepSeconds", "learner.initialValue"]}"""
            .formatted(BEAMS, FOUR_MOVES));
  }

  private static ReadyLesson reward() {
    return new ReadyLesson(
        "reward",
        Text.of("Designing a reward, and how it gets gamed"),
        Text.of("A learner does what it is paid for, which is not always what was meant."),
        List.of(
            Text.of(
                "You want a robot that drives far and touches nothing, and that is what the score counts. But the robot never sees the score. It sees only the reward that you write, and will take any way to get it."),
            Text.of(
                "A reward may use contact (0 or 1), metres (negative when backing), turned, leftWheel and rightWheel (−1 to 1), the beams left and right (1 when a wall is near), numbers, + - * /, abs, min and max."),
            Text.of(
                "1. The given reward only punishes contact. Predict what the robot will do, then watch. Has it learned badly, or well?"),
            Text.of(
                "2. Pay for effort: leftWheel + rightWheel. Where does the robot end up, and why is its reward high while its score is low?"),
            Text.of(
                "3. Pay for any movement: 10*abs(metres) - contact. Run it a few times. What trick does the robot find?"),
            Text.of(
                "4. Use the score itself as the reward. Then add 0.3 to it. Every policy gains the same, so why does the mark change? Look at the learned values."),
            Text.of(
                "5. Add a bonus that should help, such as one for turning near a wall. Can it be farmed? Can you beat the plain score by more than the interval?"),
            Text.of(
                "6. Take your best policy to the robot. The robot cannot measure metres, but works them out from its motors. How could a learner game that?")),
        """
        {"task": {"type": "custom", "stepSeconds": 0.3, "sensors": [%s], "actions": [%s],
                  "reward": "-contact", "score": "10*metres - 5*contact"},
         "learner": %s, "open": ["task.reward"]}"""
            .formatted(BEAMS, FOUR_MOVES, LEARNER));
  }

  private static ReadyLesson sensors() {
    return new ReadyLesson(
        "sensors",
        Text.of("Which sensors matter"),
        Text.of("Every sensor multiplies what a table has to learn. Which are worth it?"),
        List.of(
            Text.of(
                "The robot should drive far and touch nothing. It keeps a table with a row for each combination of its sensors' levels, and has 2,000 steps to fill it. You may remove, add and change sensors."),
            Text.of(
                "1. How many rows can the table have with the six given sensors? How many steps is that for each row and action?"),
            Text.of(
                "2. Open a run and read the sensors' importance. Which two tell the robot nothing? Remove one, then both, and hand each in."),
            Text.of(
                "3. The sensor side looks important. Try without it, and then with it alone. What does importance measure, and what does it not?"),
            Text.of(
                "4. Find the fewest sensors that do as well as any. Is there more than one answer?"),
            Text.of(
                "5. Keep only front, and give it 3 levels, then 20. Why can a finer sensor do worse?"),
            Text.of(
                "6. Take your best policy to the robot, using only sensors that it has. Which sensor would you buy next, and why?")),
        """
        {"task": {"type": "custom", "stepSeconds": 0.3, "sensors": [%s,
                    {"name": "front", "kind": "distance", "angle": 0, "range": 0.6, "levels": 3},
                    {"name": "side", "kind": "distance", "angle": 90, "range": 0.6, "levels": 3},
                    {"name": "dice1", "kind": "noise", "levels": 4},
                    {"name": "dice2", "kind": "noise", "levels": 4}],
                  "actions": [%s], "reward": "10*metres - 5*contact"},
         "learner": %s, "open": ["task.sensors"]}"""
            .formatted(BEAMS, FOUR_MOVES, LEARNER));
  }
}
