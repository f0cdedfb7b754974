package roverlab.formula;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import roverlab.core.Text;

/** A number, name or sign of a formula, in its plain spelling, and where it was written. */
record Token(Kind kind, String text, int start, int end) {
  enum Kind {
    NUMBER,
    NAME,
    SIGN,
    END
  }

  static final String NAME_PATTERN = "[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_]*+";

  private static final Pattern NEXT =
      Pattern.compile(
          "(?<number>(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?)|(?<name>"
              + NAME_PATTERN
              + ")|[<>=!]=|\\*\\*|&&|\\|\\||[^\\s\\p{Cf}]");

  /** As word processors and papers write them. */
  private static final Map<String, String> SIGNS =
      Map.of(
          "×", "*", "·", "*", "÷", "/", "≤", "<=", "≦", "<=", "≥", ">=", "≧", ">=", "≠", "!=", "、",
          ",");

  /** The last is always of the kind END. */
  static List<Token> split(String formula) {
    List<Token> tokens = new ArrayList<>();
    Matcher next = NEXT.matcher(narrowed(formula));
    while (next.find()) {
      Kind kind =
          next.group("number") != null
              ? Kind.NUMBER
              : next.group("name") != null ? Kind.NAME : Kind.SIGN;
      String text = Normalizer.normalize(next.group(), Normalizer.Form.NFC);
      tokens.add(new Token(kind, SIGNS.getOrDefault(text, text), next.start(), next.end()));
    }
    tokens.add(new Token(Kind.END, "", formula.length(), formula.length()));
    return tokens;
  }

  /** Full-width characters and dashes as their ASCII twins, one for one so that places are kept. */
  static String narrowed(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char typed = chars[i];
      if (typed >= '！' && typed <= '～') {
        chars[i] = (char) (typed - '！' + '!');
      } else if (typed == '−' || typed == '–') {
        chars[i] = '-';
      } else if (Character.isSpaceChar(typed)) {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  Mistake mistake(Text problem) {
    return new Mistake(start, end, problem);
  }
}
