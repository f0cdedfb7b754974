package roverlab.access;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** The names that people join under. */
public final class PersonNames {
  public static final int LONGEST = 40;

  /** What the pages call those who are not students, in each language. */
  private static final List<String> RESERVED =
      List.of("Owner", "Viewer", "The lab itself", "管理者", "閲覧者", "ラボ（自動）");

  /** Formatting marks, variation selectors, and the letters and patterns that draw as nothing. */
  private static final String UNSEEN =
      "[\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u2800\\u3164\\uFE00-\\uFE0F"
          + "\\uFFA0\\x{E0100}-\\x{E01EF}]";

  /**
   * The rest of each group can pass for its first character: Cyrillic, Greek and Armenian letters
   * for Latin ones, and kanji for kana.
   */
  private static final List<String> ALIKE =
      List.of(
          ("aАаΑαɑ bВΒЬ cСсϹϲᴄ dԁ eЕеΕ gɡց hНһΗհ jЈјϳ kКкΚκ liI1|ıɩǀІіӀӏΙι mМмΜ nΝո o0ОоΟοσՕօᴏ〇"
                  + " pРрΡρ qԚԛ sЅѕꜱ tТтΤ uυս vνѵᴠ wԜԝѡᴡ xХхΧχ yУуҮүΥγ zΖᴢ"
                  + " カ力 エ工 ロ口 ニ二 ト卜 タ夕 ハ八 ヘへ ベべ ペぺ リり -ー一‐‒–—―− '’‘ʼ`")
              .split(" ", -1));

  private PersonNames() {}

  /**
   * On one line, with no marks that reorder what follows, and numbered if it looks like one that is
   * taken.
   */
  static String distinct(String typed, List<String> taken) {
    String name =
        typed.replaceAll("[\\p{Cc}\\p{Cs}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069]+", " ").strip();
    if (look(name).isEmpty()) {
      throw Refusal.badField(
          "name", Text.of("Enter your name, so that others can tell which runs are yours."));
    } else if (name.codePointCount(0, name.length()) > LONGEST) {
      throw Refusal.badField("name", Text.of("A name can have at most {0} characters.", LONGEST));
    }
    return numbered(name, taken);
  }

  static String numbered(String name, List<String> taken) {
    Set<String> looks =
        Stream.concat(RESERVED.stream(), taken.stream())
            .map(PersonNames::look)
            .collect(Collectors.toSet());
    String free = name;
    for (int n = 2; looks.contains(look(free)); n++) {
      free = name + " (" + n + ")";
    }
    return free;
  }

  /** The same for names that a reader could take for each other. */
  static String look(String name) {
    StringBuilder look = new StringBuilder();
    Normalizer.normalize(name.replaceAll(UNSEEN, ""), Normalizer.Form.NFKD)
        .codePoints()
        .filter(letter -> !Character.isWhitespace(letter))
        .map(PersonNames::plainest)
        .forEach(look::appendCodePoint);
    return look.toString().toLowerCase(Locale.ROOT).replace("rn", "m").replace("vv", "w");
  }

  private static int plainest(int letter) {
    for (String group : ALIKE) {
      if (group.indexOf(letter) >= 0) {
        return group.charAt(0);
      }
    }
    return letter;
  }
}
