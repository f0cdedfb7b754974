package roverlab.script;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Text;

/**
 * A script's request, already checked.
 *
 * @param actions one number for each environment, or two wheel speeds for each; null for a reset
 * @param mask the environments to reset; null for all
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Request(double @Nullable [] actions, boolean @Nullable [] mask, Manner manner) {
  /** Of any message from a script: a task with every obstacle and tape corner fits. */
  public static final int MAX_BYTES = 1 << 17;

  /** When an environment whose episode has ended begins its next, as in Gymnasium. */
  public enum Autoreset {
    /** When the script resets. */
    NONE,
    /** At the next step, whose action is ignored. */
    NEXT_STEP,
    /** At once; the observation that ended the episode is sent apart. */
    SAME_STEP
  }

  /**
   * What holds for all of a script's requests.
   *
   * @param levels observations are levels, not raw readings
   * @param shortcut it may be offered a {@link Shortcut}
   */
  public record Manner(
      int environments, Autoreset autoreset, boolean levels, boolean poses, boolean shortcut) {}

  public static Request step(JsonNode message, Shape shape, Manner manner) {
    return new Request(
        Actions.read(message.path("actions"), shape, manner.environments), null, manner);
  }

  public static Request reset(JsonNode message, Manner manner) {
    if (!message.hasNonNull("mask")) {
      return new Request(null, null, manner);
    } else if (message.hasNonNull("seed")) {
      throw Refusal.badField("mask", Text.of("cannot go with a seed, which begins every run anew"));
    }
    JsonNode listed = message.path("mask");
    boolean[] mask = new boolean[manner.environments];
    for (int index = 0; index < mask.length; index++) {
      if (listed.size() != mask.length || !listed.path(index).isBoolean()) {
        throw Refusal.badField(
            "mask", Text.of("must be a list of {0}, each true or false", mask.length));
      }
      mask[index] = listed.get(index).asBoolean();
    }
    return new Request(null, mask, manner);
  }

  public boolean resetsAll() {
    return IntStream.range(0, manner.environments).allMatch(this::resets);
  }

  boolean resets(int environment) {
    return mask == null || mask[environment];
  }
}
