package roverlab.web.form;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a list that was typed into one field. */
public final class TypedList {
  /** Every mark that cannot be part of a number. */
  private static final Pattern SEPARATOR = Pattern.compile("[\\s;、]+|(?<!\\d),|,(?!\\d)");

  /** Decimal commas and thousands marks: "1,5", "1,000,000", "1,000.5", "0,05,0,1". */
  private static final Pattern COMMA_IN_A_NUMBER =
      Pattern.compile("-?\\d+,\\d+|-?[1-9]\\d{0,2}(,\\d{3})++(\\.\\d+)?|.*,0\\d.*");

  private static final Pattern COMMA = Pattern.compile(",");
  private static final int MOST_ITEMS = SettingsForm.MOST_CONTROLS;

  private TypedList() {}

  /** What may be one number with a comma in it stays whole, to be refused rather than misread. */
  public static List<String> split(String typed) {
    List<String> items =
        SEPARATOR
            .splitAsStream(Normalizer.normalize(typed, Normalizer.Form.NFKC))
            .flatMap(
                part ->
                    COMMA_IN_A_NUMBER.matcher(part).matches()
                        ? Stream.of(part)
                        : COMMA.splitAsStream(part))
            .filter(item -> !item.isEmpty())
            .limit(MOST_ITEMS + 1)
            .toList();
    if (items.size() > MOST_ITEMS) {
      throw SettingsForm.tooMany(MOST_ITEMS);
    }
    return items;
  }
}
