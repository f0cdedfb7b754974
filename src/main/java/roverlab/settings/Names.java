package roverlab.settings;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** How names are spelled in files, and how what people type is matched to them. */
public final class Names {
  private static final int LONGEST_COMPARED = 64;

  private Names() {}

  /**
   * {@code PER_SECOND} is {@code per-second}, unless the enum has a {@code toString} of its own.
   */
  public static String of(Enum<?> constant) {
    String name = constant.name();
    return constant.toString().equals(name) && name.length() > 1
        ? name.toLowerCase(Locale.ROOT).replace('_', '-')
        : constant.toString();
  }

  /**
   * The known name that was meant, whatever the letter case or width, hyphens, underscores or
   * spaces.
   */
  public static Optional<String> match(String typed, Collection<String> known) {
    if (known.contains(typed)) {
      return Optional.of(typed);
    }
    String folded = fold(typed);
    return known.stream().filter(name -> fold(name).equals(folded)).findFirst();
  }

  public static Optional<String> nearest(String typed, Collection<String> known) {
    String folded = fold(typed.substring(0, Math.min(typed.length(), LONGEST_COMPARED)));
    return known.stream().min(Comparator.comparingInt(name -> editDistance(folded, fold(name))));
  }

  private static String fold(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("(?<=\\p{L})[-_ ]+", "")
        .strip();
  }

  private static int editDistance(String from, String to) {
    int[] row = new int[to.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
