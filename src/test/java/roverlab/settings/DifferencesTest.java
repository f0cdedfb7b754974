package roverlab.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DifferencesTest {
  private static List<String> labels(String... settings) {
    List<JsonNode> parsed =
        Stream.of(settings).map(json -> Json.parse(json.replace('\'', '"'))).toList();
    return Differences.labels(parsed).stream().map(Differences::join).toList();
  }

  @Test
  void onlyWhatDiffersIsNamedHoweverDeepItLies() {
    assertThat(
            labels(
                "{'alpha': 0.1, 'chassis': {'speed': 0.2, 'radius': 1}, 'arena': {'preset': 'hall'}}",
                "{'alpha': 0.1, 'chassis': {'speed': 0.3, 'radius': 1}, 'arena': {'preset': 'box'}}"))
        .containsExactly("chassis.speed=0.2 arena=hall", "chassis.speed=0.3 arena=box");
    assertThat(labels("{'walls': [{'x': 1}, {'x': 2}]}", "{'walls': [{'x': 1}]}"))
        .containsExactly("walls[1].x=2", "");
  }

  @Test
  void differentSettingsGetDifferentAndShortLabels() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      String[] settings = new String[2 + random.nextInt(4)];
      Arrays.setAll(
          settings,
          _ -> "{'list': " + random.ints(random.nextInt(12), 0, 2).boxed().toList() + "}");
      List<String> labels = labels(settings);
      assertThat(Set.copyOf(labels)).hasSameSizeAs(Set.copyOf(List.of(settings)));
      assertThat(labels).allMatch(label -> label.split(" ").length < 3 + settings.length);
    }
  }
}
