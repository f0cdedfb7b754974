package roverlab.table;

import com.fasterxml.jackson.core.io.NumberInput;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A way of writing numbers, named by its decimal mark. The other mark may group thousands. */
public enum Notation {
  POINT('.', ','),
  COMMA(',', '.');

  private static final int EXACT_DIGITS = 15;
  private static final int LONGEST_NUMBER = 64;
  private static final Pattern GAP =
      Pattern.compile(
          "(?i)|[-–—?.]|n/?a|null|none|<na>|[-+]?(nan|inf(inity)?|∞)|#[\\p{L}/0]+[!?]?");
  private static final Pattern UNSEEN_OR_CURRENCY = Pattern.compile("^'|\\p{Cf}|\\p{Sc}");
  private static final Pattern NEGATIVE = Pattern.compile("\\((.*)\\)|(.*[^eE])-");

  /** A bump switch is often logged in words, which a spreadsheet saves in its own language. */
  private static final Map<String, String> YES_AND_NO =
      Map.of(
          "true",
          "false",
          "yes",
          "no",
          "wahr",
          "falsch",
          "vrai",
          "faux",
          "verdadero",
          "falso",
          "vero",
          "falso",
          "verdadeiro",
          "falso",
          "waar",
          "onwaar",
          "истина",
          "ложь");

  private final char mark;
  private final Pattern grouped;

  Notation(char mark, char groupMark) {
    this.mark = mark;
    // Groups of two are India's.
    this.grouped =
        Pattern.compile(
            "([-+]?[1-9]\\d{0,2}([%s '’])(?:\\d{2,3}\\2)*\\d{3})([%s]\\d*)?"
                .formatted(groupMark, mark));
  }

  /** Whether a cell is empty, or says in some program's words that it has no value. */
  static boolean isGap(String cell) {
    return GAP.matcher(cell).matches();
  }

  /** NaN unless the cell is a finite number in this notation. */
  double read(String cell) {
    double quick = readShort(cell);
    if (!Double.isNaN(quick) || cell.length() > LONGEST_NUMBER) {
      return quick;
    }
    double value = isPlain(cell) ? parse(cell) : readDressed(cell);
    return Double.isFinite(value) ? value + 0.0 : Double.NaN;
  }

  /**
   * NaN unless it is a few digits, with at most a minus and the mark. Both sides of the division
   * are then exact, so the result is the nearest double.
   */
  private double readShort(String cell) {
    int length = cell.length();
    if (length == 0 || length > EXACT_DIGITS) {
      return Double.NaN;
    }
    boolean negative = cell.charAt(0) == '-';
    long digits = 0;
    long divisor = 0;
    boolean any = false;
    for (int at = negative ? 1 : 0; at < length; at++) {
      char each = cell.charAt(at);
      if (each >= '0' && each <= '9') {
        digits = 10 * digits + (each - '0');
        divisor *= 10;
        any = true;
      } else if (each == mark && divisor == 0) {
        divisor = 1;
      } else {
        return Double.NaN;
      }
    }
    return any
        ? (double) (negative ? -digits : digits) / (double) Math.max(1, divisor)
        : Double.NaN;
  }

  /** Digits with at most a sign, the decimal mark and an exponent: nearly every cell of a log. */
  boolean isPlain(String cell) {
    int start = afterSign(cell, 0);
    int end = afterDigits(cell, start);
    int digits = end - start;
    if (end < cell.length() && cell.charAt(end) == mark) {
      end = afterDigits(cell, end + 1);
      digits = end - start - 1;
    }
    if (digits > 0 && end < cell.length() && (cell.charAt(end) == 'e' || cell.charAt(end) == 'E')) {
      int exponent = afterSign(cell, end + 1);
      end = afterDigits(cell, exponent);
      digits = end - exponent;
    }
    return digits > 0 && end == cell.length();
  }

  private double parse(String plain) {
    return NumberInput.parseDouble(plain.replace(mark, '.'), true);
  }

  private double readDressed(String cell) {
    if (cell.codePoints().noneMatch(Character::isDigit)) {
      String word = cell.toLowerCase(Locale.ROOT);
      return YES_AND_NO.containsKey(word) ? 1 : YES_AND_NO.containsValue(word) ? 0 : Double.NaN;
    }
    String number = UNSEEN_OR_CURRENCY.matcher(inAscii(cell)).replaceAll("").strip();
    double divisor = 1;
    Matcher negative = NEGATIVE.matcher(number);
    if (negative.matches()) {
      number = (negative.group(1) == null ? negative.group(2) : negative.group(1)).strip();
      divisor = -1;
    }
    if (number.endsWith("%")) {
      number = number.substring(0, number.length() - 1).strip();
      divisor *= 100;
    }
    Matcher groups = grouped.matcher(number);
    if (groups.matches()) {
      number = groups.group(1).replace(groups.group(2), "") + number.substring(groups.end(1));
    }
    return isPlain(number) ? parse(number) / divisor : Double.NaN;
  }

  private String inAscii(String cell) {
    StringBuilder ascii = new StringBuilder();
    for (char each : Normalizer.normalize(cell, Normalizer.Form.NFKC).toCharArray()) {
      ascii.append(
          switch (each) {
            case '−', '–' -> '-';
            case '٫' -> mark;
            case '٬' -> ' ';
            default ->
                Character.isDigit(each) ? Character.forDigit(Character.digit(each, 10), 10) : each;
          });
    }
    return ascii.toString();
  }

  private static int afterSign(String cell, int at) {
    return at < cell.length() && (cell.charAt(at) == '-' || cell.charAt(at) == '+') ? at + 1 : at;
  }

  private static int afterDigits(String cell, int from) {
    int at = from;
    while (at < cell.length() && cell.charAt(at) >= '0' && cell.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
