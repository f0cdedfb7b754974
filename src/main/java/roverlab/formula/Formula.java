package roverlab.formula;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import roverlab.core.Text;

/**
 * A checked formula: a list of operations on numbered cells, with no loops or jumps. The first
 * cells hold the values of its names, and the rest its numbers and partial results.
 */
public final class Formula {
  public static final int MOST_CHARACTERS = 4000;
  public static final int DEEPEST_NESTING = 40;

  /** The words with a meaning of their own, which cannot name a value. */
  public static final List<String> WORDS =
      List.of("abs", "min", "max", "exp", "sqrt", "if", "and", "or", "not");

  /** Cell {@code into} becomes the operation's result on cells a, b and c. */
  record Instruction(Operation operation, int into, int a, int b, int c) {}

  private final List<String> names;
  private final int[] used;
  private final double[] startingCells;
  private final Instruction[] instructions;
  private final int result;

  Formula(
      List<String> names, int[] used, double[] cells, List<Instruction> instructions, int result) {
    this.names = names;
    this.used = used;
    this.startingCells = cells;
    this.instructions = instructions.toArray(new Instruction[0]);
    this.result = result;
  }

  /**
   * Reads a formula that may use these names.
   *
   * @throws Mistake at the first thing that is wrong
   */
  public static Formula parse(String text, List<String> names) {
    if (text.length() > MOST_CHARACTERS) {
      throw new Mistake(
          MOST_CHARACTERS,
          text.length(),
          Text.of("a formula may have at most {0} characters", MOST_CHARACTERS));
    }
    return new Parser(text, names).formula();
  }

  /** The name as a formula reads it, if a formula can hold it at all. */
  public static Optional<String> asName(String typed) {
    return Optional.of(Normalizer.normalize(Token.narrowed(typed).strip(), Normalizer.Form.NFC))
        .filter(name -> name.matches(Token.NAME_PATTERN));
  }

  public boolean uses(String name) {
    return Arrays.stream(used).anyMatch(index -> names.get(index).equals(name));
  }

  /**
   * What computes it from {@code values}, one for each name, as they are when it is asked. It
   * allocates nothing, and is for one thread.
   */
  public DoubleSupplier on(double[] values) {
    double[] cells = startingCells.clone();
    return () -> {
      for (int name : used) {
        cells[name] = values[name];
      }
      for (Instruction step : instructions) {
        cells[step.into] = step.operation.apply(cells[step.a], cells[step.b], cells[step.c]);
      }
      return cells[result];
    };
  }
}
