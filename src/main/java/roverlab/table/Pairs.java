package roverlab.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which one line gives names and their values. */
enum Pairs {
  /** JSON Lines. The keys of nested values, and places in arrays, are joined by dots. */
  JSON,
  /** As in {@code front:0.34, side=42 cm}, which serial plotters read. */
  LABELS;

  record Pair(String name, String value) {}

  /** Python writes NaN and Infinity, and prints a dictionary with single quotation marks. */
  private static final JsonFactory RECORDS =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(20).maxNameLength(200).build())
          .build();

  private static final String NAME = "\\d{0,3}[\\p{L}_/][^:=,;|\\t\"{}]{0,80}?";

  /**
   * A unit after a space is told from the next name's first word by the separator after it, or by
   * being a common one.
   */
  private static final Pattern LABELLED =
      Pattern.compile(
          "\\G[ \\t>]*+(%s) *+[:=][ \\t]*+([^\\s:=,;|]*+(?:,\\d++(?!\\p{L}++ ?[:=]))?+(?: [^\\s\\d:=,;|]{1,12}+(?= *+(?:[,;|\\t]|$))| (?:[cm]?m|m/s|ms|mA|m?V|deg)(?= ++\\p{L}))?+)(?: *+[,;|\\t]| |$)[ \\t]*+"
              .formatted(NAME));

  /** As in {@code Step 12: front=0.34}. */
  private static final Pattern LEAD_IN = Pattern.compile("^[^=]{1,80}: (?=[\\w/.]++ ?=)");

  /** None if the line is not wholly of this kind. */
  List<Pair> of(String line) {
    if (this == JSON) {
      return ofJson(line);
    }
    List<Pair> whole = ofLabels(line);
    return whole.isEmpty() ? ofLabels(LEAD_IN.matcher(line).replaceFirst("")) : whole;
  }

  private static List<Pair> ofLabels(String line) {
    List<Pair> pairs = new ArrayList<>();
    Matcher pair = LABELLED.matcher(line);
    int end = 0;
    while (pairs.size() <= ColumnNames.MOST && pair.find()) {
      pairs.add(new Pair(pair.group(1), pair.group(2)));
      end = pair.end();
    }
    boolean whole = end == line.length() || pairs.size() > ColumnNames.MOST;
    return whole && pairs.stream().anyMatch(Pairs::isReading) ? pairs : List.of();
  }

  private static boolean isReading(Pair pair) {
    return Units.isQuantity(pair.value) || (!pair.value.isEmpty() && Notation.isGap(pair.value));
  }

  private static List<Pair> ofJson(String line) {
    List<Pair> pairs = new ArrayList<>();
    if (!line.stripLeading().startsWith("{")) {
      return pairs;
    }
    try (JsonParser parser = RECORDS.createParser(line)) {
      do {
        JsonToken token = parser.nextToken();
        if (token.isScalarValue()) {
          String value = token == JsonToken.VALUE_NULL ? "null" : parser.getText().strip();
          pairs.add(new Pair(path(parser.getParsingContext()), value));
        }
      } while (!parser.getParsingContext().inRoot() && pairs.size() <= ColumnNames.MOST);
      boolean another = line.indexOf('{', (int) parser.currentLocation().getCharOffset()) >= 0;
      return another && pairs.size() <= ColumnNames.MOST ? List.of() : pairs;
    } catch (IOException broken) {
      return List.of();
    }
  }

  private static String path(JsonStreamContext at) {
    String own = at.inArray() ? String.valueOf(at.getCurrentIndex()) : at.getCurrentName();
    return at.getParent().inRoot() ? own : path(at.getParent()) + "." + own;
  }
}
