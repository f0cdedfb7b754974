package roverlab.formula;

/** What a formula can compute. A condition holds if it is not 0. */
enum Operation {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  NEGATE,
  LESS,
  AT_MOST,
  EQUAL,
  UNEQUAL,
  ABS,
  MIN,
  MAX,
  EXP,
  SQRT,
  IF;

  /** Each of these is exactly specified by Java, so the result is the same on every processor. */
  double apply(double a, double b, double c) {
    return switch (this) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case NEGATE -> -a;
      case LESS -> a < b ? 1 : 0;
      case AT_MOST -> a <= b ? 1 : 0;
      case EQUAL -> a == b ? 1 : 0;
      case UNEQUAL -> a != b ? 1 : 0;
      case ABS -> Math.abs(a);
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case EXP -> StrictMath.exp(a);
      case SQRT -> Math.sqrt(a);
      // A condition that is not a number is neither true nor false, and must not be hidden.
      case IF -> Double.isNaN(a) ? a : a != 0 ? b : c;
    };
  }
}
