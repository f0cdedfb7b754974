package roverlab.table;

/** A cell's value in each notation, before its column's is known; NaN where it is no number. */
record Cell(double withPoint, double withComma) {
  static Cell of(String text) {
    // The quick way for nearly all cells: a plain number reads otherwise only if like 1.234.
    if (Notation.POINT.isPlain(text)) {
      double value = Notation.POINT.read(text);
      return new Cell(value, inOtherNotation(text, '.', value));
    } else if (Notation.COMMA.isPlain(text)) {
      double value = Notation.COMMA.read(text);
      return new Cell(inOtherNotation(text, ',', value), value);
    }
    return new Cell(Notation.POINT.read(text), Notation.COMMA.read(text));
  }

  private static double inOtherNotation(String plain, char mark, double value) {
    int at = plain.indexOf(mark);
    if (at < 0) {
      return value;
    }
    int start = plain.charAt(0) == '-' || plain.charAt(0) == '+' ? 1 : 0;
    boolean oneGroup =
        at == plain.length() - 4
            && at > start
            && at - start <= 3
            && plain.charAt(start) != '0'
            && plain.indexOf('e') < 0
            && plain.indexOf('E') < 0;
    return oneGroup ? Math.rint(1000 * value) : Double.NaN;
  }

  boolean isNumber() {
    return !Double.isNaN(withPoint) || !Double.isNaN(withComma);
  }
}
