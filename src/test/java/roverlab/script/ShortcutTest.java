package roverlab.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.task.TaskSettings;

class ShortcutTest implements Replies {
  private static final Request STEP =
      new Request(
          new double[0], null, new Request.Manner(0, Request.Autoreset.NONE, false, false, true));

  private final Exchange exchange =
      new Exchange(
          Settings.read(TaskSettings.class, Json.parse("{\"type\": \"wall-avoidance\"}")).shape(),
          List.of());
  private final Inbox inbox = new Inbox();
  private Path offered;

  @Test
  void aDiskThatFailsDuringTheWaitIsNotTakenForTheScriptsMistake() {
    Queue<Refusal> failures = new ArrayDeque<>();
    Runnable sync =
        () -> {
          if (!failures.isEmpty()) {
            throw failures.remove();
          }
        };
    try (Shortcut shortcut = new Shortcut(inbox, this, sync, Runnable::run)) {
      step(shortcut);
      failures.add(new Refusal(Refusal.Kind.STORAGE, Text.plain("No space left")));
      assertThatThrownBy(() -> step(shortcut)).hasMessageContaining("No space left");
    }
    assertThat(offered.getParent()).doesNotExist();
  }

  @Test
  @Timeout(30)
  void anOfferThatIsNotTakenLeavesNoFileWhileTheScriptIsAway() {
    Runnable returnOnceItIsGone =
        () -> {
          if (offered != null && !Files.exists(offered.getParent())) {
            inbox.request(STEP);
          }
        };
    try (Shortcut shortcut = new Shortcut(inbox, this, returnOnceItIsGone, Runnable::run)) {
      step(shortcut);
      assertThat(offered).exists();
      shortcut.answerNext(exchange, () -> false);
      assertThat(offered).isNull();
    }
  }

  private void step(Shortcut shortcut) {
    inbox.request(STEP);
    shortcut.answerNext(exchange, () -> false);
  }

  @Override
  public void reply(byte[] json, boolean last) {
    String path = Json.parse(json).path("shortcut").textValue();
    offered = path == null ? null : Path.of(path);
  }

  @Override
  public void decline(Text why) {
    throw new AssertionError(why);
  }
}
