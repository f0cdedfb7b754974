package roverlab.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** Reads single values, and words what is wrong with them. */
final class Scalars {
  private static final int LONGEST_SHOWN = 60;

  /** Whole numbers beyond this would be changed by JavaScript and spreadsheets. */
  private static final double LARGEST_EXACT = 0x1p53 - 1;

  private Scalars() {}

  static Number number(Field field, JsonNode json) {
    boolean whole = field.form() == Field.Form.WHOLE_NUMBER;
    boolean wide = field.type() == long.class || field.type() == Long.class;
    double limit = !whole ? Double.POSITIVE_INFINITY : wide ? LARGEST_EXACT : Integer.MAX_VALUE;
    double min = field.list() ? -limit : Math.max(field.declared().min(), -limit);
    double max = field.list() ? limit : Math.min(field.declared().max(), limit);
    double value = json.isNumber() ? json.doubleValue() : typed(json.asText());
    if (!Double.isFinite(value)
        || value < min
        || value > max
        || (whole && value != Math.rint(value))) {
      Text hint =
          json.asText().contains(",")
              ? Text.of(" (write decimals with a point, and no commas)")
              : Text.plain("");
      throw Refusal.badInput(
          Text.of("must be {0}, not {1}{2}", range(whole, min, max), shown(json), hint));
    }
    if (!whole) {
      return value;
    }
    return wide ? (Number) (long) value : (Number) (int) value;
  }

  /** A Japanese keyboard types full-width digits, which mean the same. */
  private static double typed(String text) {
    if (text.length() > LONGEST_SHOWN) {
      return Double.NaN;
    }
    try {
      return new BigDecimal(
              Normalizer.normalize(text, Normalizer.Form.NFKC).strip().replace('−', '-'))
          .doubleValue();
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static Text range(boolean whole, double min, double max) {
    if (whole) {
      return Text.of("a whole number from {0} to {1}", min, max);
    } else if (Double.isFinite(min) && Double.isFinite(max)) {
      return Text.of("a number from {0} to {1}", min, max);
    } else if (Double.isFinite(min)) {
      return Text.of("a number of at least {0}", min);
    }
    return Double.isFinite(max)
        ? Text.of("a number of at most {0}", max)
        : Text.of("a finite number");
  }

  static String string(Field field, JsonNode json) {
    if (!json.isValueNode() || json.isNull()) {
      throw Refusal.badInput(Text.of("must be text, not {0}", shown(json)));
    }
    String text = json.asText();
    if (!field.list() && text.codePointCount(0, text.length()) > field.declared().max()) {
      throw Refusal.badInput(
          Text.of("must be at most {0} characters long", field.declared().max()));
    }
    return text;
  }

  static int choice(List<String> choices, JsonNode json) {
    String typed = json.isNumber() ? Text.plain(json.doubleValue()).toString() : json.asText();
    return Names.match(typed, choices)
        .map(choices::indexOf)
        .orElseThrow(
            () ->
                Refusal.badInput(
                    Text.of(
                        "must be one of {0}, not {1}", String.join(", ", choices), shown(json))));
  }

  static String shown(JsonNode json) {
    return shortened(json.toString());
  }

  static String shortened(String text) {
    return text.length() <= LONGEST_SHOWN ? text : text.substring(0, LONGEST_SHOWN) + "…";
  }
}
