package roverlab.task;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.formula.Formula;

/**
 * The names that a custom task's formulas may use, for the task itself and for pages that edit it.
 */
public final class FormulaNames {
  /** One name, with a line of help. */
  public record Name(String name, Text help, boolean simulatorOnly) {}

  // Where each of the quantities below is among a formula's values. The sensors follow them.
  static final int CONTACT = 0;
  static final int METRES = 1;
  static final int TURNED = 2;
  static final int SECONDS = 3;
  static final int LEFT_WHEEL = 4;
  static final int RIGHT_WHEEL = 5;
  static final int X = 6;
  static final int Y = 7;
  static final int HEADING = 8;
  static final int NEW_GROUND = 9;
  static final int FIRST_SENSOR = 10;

  static final List<Name> QUANTITIES =
      List.of(
          new Name(
              "contact", Text.of("1 if the robot touched something in this step, else 0"), false),
          new Name(
              "metres", Text.of("Metres driven along the heading; negative when backing"), false),
          new Name("turned", Text.of("Radians turned, left positive"), false),
          new Name("seconds", Text.of("How long the step lasted"), false),
          new Name(
              "leftWheel", Text.of("The action's speed for the left wheel, from −1 to 1"), false),
          new Name(
              "rightWheel", Text.of("The action's speed for the right wheel, from −1 to 1"), false),
          new Name("x", Text.of("Metres from the arena's left edge"), true),
          new Name("y", Text.of("Metres from the arena's bottom edge"), true),
          new Name("heading", Text.of("Radians anticlockwise from the x axis, from −π to π"), true),
          new Name("newGround", Text.of("Square metres first covered in this step"), true));

  /** A downloaded history has a column for each sensor beside these. */
  private static final Pattern HISTORY_COLUMNS =
      Pattern.compile(
          "n|t|episode|action|performed|reward|reward_rate|score|contacts|ending|late|waited|event|(level|importance|states)_.*");

  private FormulaNames() {}

  /**
   * All that a formula may use in a task with sensors of these names. See also {@link
   * Formula#WORDS}.
   */
  public static List<Name> with(List<String> sensors) {
    return Stream.concat(
            QUANTITIES.stream(),
            sensors.stream()
                .map(
                    name ->
                        new Name(name, Text.of("The sensor's reading after the action"), false)))
        .toList();
  }

  /**
   * Reads a formula of such a task.
   *
   * @throws Mistake with its place in the text
   */
  public static Formula parse(String formula, List<String> sensors) {
    return Formula.parse(formula, with(sensors).stream().map(Name::name).toList());
  }

  /**
   * A sensor's name as formulas spell it. Refuses one that they, or a history, could not tell
   * apart.
   */
  static String ofSensor(String typed) {
    String name =
        Formula.asName(typed)
            .orElseThrow(
                () ->
                    Refusal.badField(
                        "name",
                        Text.of(
                            "must begin with a letter and have only letters, digits and _, as in front_left, so that formulas can use it")));
    if (Formula.WORDS.contains(name)
        || QUANTITIES.stream().anyMatch(known -> known.name().equals(name))) {
      throw Refusal.badField(
          "name", Text.of("cannot be “{0}”, which already means something in formulas", name));
    } else if (HISTORY_COLUMNS.matcher(name).matches()) {
      throw Refusal.badField(
          "name",
          Text.of("cannot be “{0}”, which would clash with a column of the run's history", name));
    }
    return name;
  }
}
