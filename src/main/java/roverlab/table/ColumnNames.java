package roverlab.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Names;
import roverlab.store.History;

/** The names of a table's columns, in order. One with no name has an empty one. */
record ColumnNames(List<String> all) {
  static final int MOST = 2000;
  private static final int MOST_LISTED = 30;
  private static final int LONGEST_SHOWN = 60;
  private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\p{Z}]+");

  private static final Pattern OPEN_BRACKET = Pattern.compile("[(\\[][^(\\[)\\]]*+$");

  /** One line, with nothing in it that a terminal would act on. */
  static String tidy(String text) {
    return BLANKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ").strip();
  }

  /** A cell or name, fit to quote in a message. */
  static String shown(String text) {
    String tidy = tidy(text);
    return tidy.length() <= LONGEST_SHOWN ? tidy : tidy.substring(0, LONGEST_SHOWN) + "…";
  }

  /** The first of some names, fit to quote in a message. */
  static String listed(List<String> names) {
    return names.stream()
        .limit(MOST_LISTED)
        .map(ColumnNames::shown)
        .collect(Collectors.joining(", ", "", names.size() > MOST_LISTED ? ", …" : ""));
  }

  /** A quick test of whether a cell may be this name. */
  static boolean mentions(String cell, String name) {
    String text = cell.strip();
    return text.regionMatches(true, text.length() - name.length(), name, 0, name.length());
  }

  int size() {
    return all.size();
  }

  String get(int column) {
    return all.get(column);
  }

  List<String> named() {
    return all.stream().filter(name -> !name.isEmpty()).toList();
  }

  boolean areWords() {
    return 2 * Units.quantities(all) < Math.min(named().size(), MOST);
  }

  /** As when the separator has cut cov[0,0] in two. */
  boolean hasOpenBracket() {
    return all.stream().anyMatch(OPEN_BRACKET.asPredicate());
  }

  Optional<Integer> indexOf(String typed) {
    return Names.match(tidy(typed), all).map(all::indexOf);
  }

  int require(String typed) {
    return indexOf(typed).orElseThrow(() -> noSuchColumn(typed));
  }

  /** For each name, its column among the others, or -1. No column is given twice. */
  int[] placesIn(ColumnNames others) {
    List<String> free = new ArrayList<>(others.lowerCase());
    return lowerCase().stream()
        .limit(MOST + 1)
        .mapToInt(
            name -> {
              int place = free.indexOf(name);
              if (place >= 0) {
                free.set(place, "\n");
              }
              return place;
            })
        .toArray();
  }

  private List<String> lowerCase() {
    return all.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
  }

  /** Whether a row says what was done, so that the next may show what came of it. */
  boolean hasActions() {
    return lowerCase().contains("action");
  }

  /** In a run's history, the columns that are not readings; in any other table, none. */
  List<String> bookkeeping() {
    // As spelled first, since a sensor named T differs from the column t only in case.
    List<String> spelled = History.bookkeeping(all);
    if (!spelled.isEmpty()) {
      return spelled;
    }
    List<String> own = History.bookkeeping(lowerCase());
    return all.stream().filter(name -> own.contains(name.toLowerCase(Locale.ROOT))).toList();
  }

  Refusal noSuchColumn(String typed) {
    List<String> known = named().stream().limit(MOST).map(ColumnNames::shown).toList();
    return Refusal.badInput(
        Text.of(
            "There is no column named {0}; the nearest is {1}. The columns are: {2}",
            shown(typed), Names.nearest(typed, known).orElse("-"), listed(known)));
  }
}
