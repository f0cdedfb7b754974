package roverlab.table;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;

/** What to fit, and what a file cannot always say for itself. */
public record TableOptions(
    @Setting(
            label = "Reward column",
            help = "The column that the others should explain.",
            max = 1000)
        String reward,
    @Setting(
            label = "Columns to leave out",
            help = "Such as a time or a row number.",
            initial = "[]",
            max = ColumnNames.MOST)
        List<String> ignore,
    @Setting(
            label = "Encoding",
            help = "Such as windows-1252, Shift_JIS or UTF-16, if the file is not UTF-8.",
            initial = "UTF-8",
            max = 100)
        String encoding,
    @Setting(
            label = "Decimal mark",
            help = "Needed only if every number reads both ways, as 1.234 does.")
        @Nullable Notation decimal,
    @Setting(
            label = "Order of rows",
            help = "Needed only if the answer says that the order is in doubt.")
        @Nullable RowOrder order) {
  public TableOptions {
    charsetNamed(encoding);
  }

  /** With every default. */
  public static TableOptions of(String reward) {
    return typed(reward, List.of(), null, null, null);
  }

  /** Checks options as they were typed; null for one that was not. */
  public static TableOptions typed(
      @Nullable String reward,
      List<String> ignore,
      @Nullable String encoding,
      @Nullable String decimal,
      @Nullable String order) {
    ObjectNode json =
        Json.MAPPER
            .createObjectNode()
            .put("reward", reward)
            .put("encoding", encoding)
            .put("decimal", decimal)
            .put("order", order);
    ignore.forEach(json.putArray("ignore")::add);
    return Settings.read(TableOptions.class, json);
  }

  Charset charset() {
    return charsetNamed(encoding);
  }

  static Charset charsetNamed(String name) {
    try {
      return Charset.forName(name.strip());
    } catch (IllegalArgumentException unknown) {
      throw Refusal.badField(
          "encoding",
          Text.of(
              "must name an encoding, such as UTF-8, windows-1252, Shift_JIS or UTF-16, not {0}",
              name));
    }
  }
}
