package roverlab.core;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sentence for people, kept apart from its values so that it can be translated later.
 *
 * @param words English with {0}, {1}, … for the values; also the key of its translations
 * @param verbatim true for a name or number, which is never translated or searched for slots
 */
public record Text(String words, boolean verbatim, List<Text> values) {
  private static final Pattern SLOT = Pattern.compile("\\{(\\d)}");

  /** Past this, a number is written with an exponent, since nobody can count its zeros. */
  private static final int MOST_PLACES = 20;

  public Text {
    Objects.requireNonNull(words);
    values = List.copyOf(values);
  }

  /** Pass {@code words} as one literal: that is how the translation check finds it. */
  public static Text of(String words, Object... values) {
    return new Text(words, false, Arrays.stream(values).map(Text::plain).toList());
  }

  /** A name or number as it stands; a {@code Text} is returned unchanged. */
  public static Text plain(Object value) {
    if (value instanceof Text text) {
      return text;
    }
    String words =
        value instanceof Double number && Double.isFinite(number)
            ? digits(number)
            : value.toString();
    return new Text(words, true, List.of());
  }

  private static String digits(double number) {
    BigDecimal exact = BigDecimal.valueOf(number).stripTrailingZeros();
    return Math.abs(exact.scale()) > MOST_PLACES
        ? exact.toString().replace("+", "").replace('E', 'e')
        : exact.toPlainString();
  }

  public String render(UnaryOperator<String> translation) {
    if (verbatim) {
      return words;
    }
    return SLOT.matcher(translation.apply(words))
        .replaceAll(
            slot -> {
              int index = Integer.parseInt(slot.group(1));
              return Matcher.quoteReplacement(
                  index < values.size() ? values.get(index).render(translation) : slot.group());
            });
  }

  @Override
  public String toString() {
    return render(UnaryOperator.identity());
  }
}
