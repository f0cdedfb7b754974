package roverlab.formula;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import roverlab.core.Text;
import roverlab.settings.Names;

/**
 * Reads one formula by recursive descent. From the loosest: or, and, not, comparisons, + and −, ×
 * and ÷, signs. Each method returns the cell that will hold the value of what it read.
 */
final class Parser {
  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
  private static final List<String> FUNCTIONS = List.of("abs", "min", "max", "exp", "sqrt", "if");
  private static final List<String> NOT_ELSEWHERE = List.of("!", "NOT", "Not");
  private static final int LONGEST_SHOWN = 40;

  private final List<Token> tokens;
  private final List<String> names;
  private final BitSet used = new BitSet();
  private final List<Double> cells;
  private final List<Formula.Instruction> instructions = new ArrayList<>();
  private final int zero;
  private final int one;
  private int position;
  private int depth;

  Parser(String text, List<String> names) {
    this.tokens = Token.split(text);
    this.names = List.copyOf(names);
    cells = new ArrayList<>(Collections.nCopies(names.size(), 0.0));
    zero = cell(0);
    one = cell(1);
  }

  Formula formula() {
    int result = either();
    if (next().kind() != Token.Kind.END) {
      throw unexpected();
    }
    double[] starting = cells.stream().mapToDouble(Double::doubleValue).toArray();
    return new Formula(names, used.stream().toArray(), starting, instructions, result);
  }

  private int either() {
    int value = both();
    while (take("or")) {
      value = emit(Operation.IF, value, one, truth(both()));
    }
    return value;
  }

  private int both() {
    int value = negation();
    while (take("and")) {
      value = emit(Operation.IF, value, truth(negation()), zero);
    }
    return value;
  }

  private int negation() {
    return take("not") ? emit(Operation.IF, nested(this::negation), zero, one) : comparison();
  }

  private int truth(int value) {
    return emit(Operation.IF, value, one, zero);
  }

  private int comparison() {
    int left = sum();
    String sign = next().text();
    if (!COMPARISONS.contains(sign)) {
      return left;
    }
    position++;
    int right = sum();
    if (COMPARISONS.contains(next().text())) {
      throw next().mistake(Text.of("comparisons cannot be chained; write a < b and b < c"));
    }
    return switch (sign) {
      case "<" -> emit(Operation.LESS, left, right);
      case "<=" -> emit(Operation.AT_MOST, left, right);
      case ">" -> emit(Operation.LESS, right, left);
      case ">=" -> emit(Operation.AT_MOST, right, left);
      case "==" -> emit(Operation.EQUAL, left, right);
      default -> emit(Operation.UNEQUAL, left, right);
    };
  }

  private int sum() {
    int value = product();
    for (boolean plus = take("+"); plus || take("-"); plus = take("+")) {
      value = emit(plus ? Operation.ADD : Operation.SUBTRACT, value, product());
    }
    return value;
  }

  private int product() {
    int value = signed();
    for (boolean times = take("*"); times || take("/"); times = take("*")) {
      value = emit(times ? Operation.MULTIPLY : Operation.DIVIDE, value, signed());
    }
    return value;
  }

  private int signed() {
    if (take("-")) {
      return emit(Operation.NEGATE, nested(this::signed), zero);
    }
    return take("+") ? nested(this::signed) : value();
  }

  private int value() {
    Token token = next();
    if (take("(")) {
      int inner = nested(this::either);
      close(token);
      return inner;
    } else if (token.kind() == Token.Kind.NUMBER) {
      position++;
      double number = Double.parseDouble(token.text());
      if (Double.isInfinite(number)) {
        throw token.mistake(Text.of("the number is too large"));
      }
      return cell(number);
    } else if (FUNCTIONS.contains(token.text())) {
      position++;
      return call(token);
    } else if (NOT_ELSEWHERE.contains(token.text()) && !names.contains(token.text())) {
      throw token.mistake(Text.of("write {0} here", "not"));
    } else if (token.text().equals("not")) {
      throw token.mistake(Text.of("“not” needs brackets around it here, as in 5*(not contact)"));
    } else if (token.kind() == Token.Kind.NAME && !Formula.WORDS.contains(token.text())) {
      position++;
      return name(token);
    }
    throw token.mistake(
        token.kind() == Token.Kind.END
            ? Text.of("the formula ends where a number or name should be")
            : Text.of("a number or name should be here, not “{0}”", shown(token)));
  }

  private int name(Token token) {
    int index = names.indexOf(token.text());
    if (index >= 0) {
      used.set(index);
      return index;
    } else if (next().text().equals("(")) {
      throw token.mistake(
          Text.of(
              "“{0}” is not a function; the nearest is {1}",
              shown(token), nearest(token, FUNCTIONS)));
    }
    throw token.mistake(
        Text.of(
            "“{0}” is not a known name; the nearest is {1}", shown(token), nearest(token, names)));
  }

  private int call(Token function) {
    String name = function.text();
    Token open = next();
    if (!take("(")) {
      throw function.mistake(Text.of("{0} needs its values in brackets, as in {0}(…)", name));
    }
    List<Integer> values = new ArrayList<>();
    do {
      values.add(nested(this::either));
    } while (take(","));
    close(open);
    if (name.equals("min") || name.equals("max")) {
      if (values.size() < 2) {
        throw function.mistake(Text.of("{0} takes two or more values", name));
      }
      Operation operation = name.equals("min") ? Operation.MIN : Operation.MAX;
      return values.stream().reduce((a, b) -> emit(operation, a, b)).orElseThrow();
    } else if (name.equals("if")) {
      if (values.size() != 3) {
        throw function.mistake(
            Text.of("if takes three values, as in if(condition, then, otherwise)"));
      }
      return emit(Operation.IF, values.get(0), values.get(1), values.get(2));
    } else if (values.size() != 1) {
      throw function.mistake(Text.of("{0} takes one value", name));
    }
    return emit(Operation.valueOf(name.toUpperCase(Locale.ROOT)), values.getFirst(), zero);
  }

  private void close(Token open) {
    if (!take(")")) {
      throw next().kind() == Token.Kind.END
          ? open.mistake(Text.of("this bracket is never closed"))
          : unexpected();
    }
  }

  private int nested(IntSupplier part) {
    if (++depth > Formula.DEEPEST_NESTING) {
      throw tokens
          .get(position - 1)
          .mistake(Text.of("a formula may be nested at most {0} deep", Formula.DEEPEST_NESTING));
    }
    int value = part.getAsInt();
    depth--;
    return value;
  }

  /** For what follows a whole value and cannot. */
  private Mistake unexpected() {
    Token token = next();
    return token.mistake(
        switch (token.text()) {
          case ")" -> Text.of("this bracket was never opened");
          case "," ->
              Text.of("a comma only parts a function's values; write decimals with a point");
          case "^", "**", "²" -> Text.of("there are no powers; write a*a for a square");
          case "=" -> Text.of("write {0} here", "==");
          case "&&", "&", "AND", "And" -> Text.of("write {0} here", "and");
          case "||", "|", "OR", "Or" -> Text.of("write {0} here", "or");
          default ->
              token.kind() == Token.Kind.SIGN && !token.text().equals("(")
                  ? Text.of("“{0}” has no meaning in a formula", token.text())
                  : Text.of("a sign such as * or + is missing before “{0}”", shown(token));
        });
  }

  private static String nearest(Token token, List<String> known) {
    return Names.nearest(token.text(), known).orElse("-");
  }

  private static String shown(Token token) {
    String text = token.text();
    return text.length() <= LONGEST_SHOWN ? text : text.substring(0, LONGEST_SHOWN) + "…";
  }

  private Token next() {
    return tokens.get(position);
  }

  private boolean take(String text) {
    boolean there = next().text().equals(text);
    position += there ? 1 : 0;
    return there;
  }

  private int emit(Operation operation, int a, int b) {
    return emit(operation, a, b, zero);
  }

  private int emit(Operation operation, int a, int b, int c) {
    int into = cell(0);
    instructions.add(new Formula.Instruction(operation, into, a, b, c));
    return into;
  }

  private int cell(double value) {
    cells.add(value);
    return cells.size() - 1;
  }
}
