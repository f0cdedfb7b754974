package roverlab.study.plan;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import roverlab.run.RunRequest;
import roverlab.settings.Differences;
import roverlab.settings.Names;
import roverlab.settings.Settings;

/** Names arms by the settings in which they differ. */
public final class ArmNames {
  /** Leaves room in a run's name for the numbers that follow it. */
  private static final int LONGEST = RunRequest.LONGEST_NAME - 20;

  private ArmNames() {}

  /** A name such as {@code sga alpha=0.1 gamma=0.9}. */
  public static String of(String group, Map<String, String> varied) {
    String name = varied.isEmpty() ? group : group + " " + Differences.join(varied);
    return name.codePointCount(0, name.length()) <= LONGEST
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST)) + "…";
  }

  /** Arms that share a name gain what sets them apart, or a number if nothing does. */
  public static List<Arm> toldApart(List<Arm> arms) {
    Map<String, Iterator<Map<String, String>>> labels = new HashMap<>();
    arms.stream()
        .collect(Collectors.groupingBy(Arm::name))
        .forEach(
            (name, alike) -> {
              if (alike.size() > 1) {
                labels.put(
                    name,
                    Differences.labels(alike.stream().map(ArmNames::settings).toList()).iterator());
              }
            });
    Set<String> taken = new HashSet<>();
    List<Arm> named = new ArrayList<>();
    for (Arm arm : arms) {
      Iterator<Map<String, String>> apart = labels.get(arm.name());
      String name = apart == null ? arm.name() : of(arm.name(), apart.next());
      String unique = name;
      for (int copy = 2; !taken.add(unique); copy++) {
        unique = name + " (" + copy + ")";
      }
      named.add(arm.named(unique));
    }
    return List.copyOf(named);
  }

  private static JsonNode settings(Arm arm) {
    // A task's description changes nothing, and is too long for a name.
    return Differences.together(
            Settings.write(arm.learner()), Settings.write(arm.task()).without("about"))
        .put("on", Names.of(arm.on()))
        .put("from", arm.from())
        .put("learning", arm.learning());
  }
}
