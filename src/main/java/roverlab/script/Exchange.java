package roverlab.script;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.ControlLoop;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.core.Wheels;
import roverlab.learn.outside.OutsideLearner;
import roverlab.settings.Json;

/** Carries out a script's requests on its environments, and writes what came of them. */
public final class Exchange {
  private final List<? extends Slot> slots;
  private final Shape shape;
  private final boolean continuous;
  private final Outcome[] outcomes;
  private final boolean[] truncated;

  /** Where an episode ended and the next began in one step: its last readings. */
  private final @Nullable Readings[] finals;

  public Exchange(Shape shape, List<? extends Slot> slots) {
    this.slots = slots;
    this.shape = shape;
    continuous = shape.continuous();
    outcomes = Stream.generate(Outcome::new).limit(slots.size()).toArray(Outcome[]::new);
    truncated = new boolean[slots.size()];
    finals = new Readings[slots.size()];
  }

  Shape shape() {
    return shape;
  }

  /**
   * Carries it out, or declines.
   *
   * @param shortcut the path of a {@link Shortcut} to offer
   * @param last is asked once the request has been carried out
   */
  public void answer(Request request, @Nullable String shortcut, Replies to, BooleanSupplier last) {
    double[] actions = request.actions();
    if (actions == null) {
      for (int index = 0; index < slots.size(); index++) {
        if (request.resets(index)) {
          reset(slots.get(index));
        }
      }
    } else if (declines(request)) {
      to.decline(Text.of("The episode has ended. Reset before the next step."));
      return;
    } else {
      for (int index = 0; index < slots.size(); index++) {
        step(index, actions, request.manner().autoreset());
      }
    }
    to.reply(write(request, shortcut), last.getAsBoolean());
  }

  boolean declines(Request request) {
    return request.actions() != null
        && request.manner().autoreset() == Request.Autoreset.NONE
        && slots.stream().anyMatch(Exchange::isDone);
  }

  private static boolean isDone(Slot slot) {
    return !slot.loop().inEpisode() || slot.loop().isOver();
  }

  private static void reset(Slot slot) {
    if (slot.loop().isOver()) {
      slot.renew();
    }
    slot.loop().beginEpisode();
  }

  private void step(int index, double[] actions, Request.Autoreset autoreset) {
    Slot slot = slots.get(index);
    finals[index] = null;
    if (isDone(slot)) {
      reset(slot);
      outcomes[index].clear();
      truncated[index] = false;
      return;
    }
    ControlLoop loop = slot.loop();
    ((OutsideLearner) loop.learner())
        .decide(
            continuous ? 0 : (int) actions[index],
            continuous ? new Wheels(actions[2 * index], actions[2 * index + 1]) : null);
    slot.step();
    outcomes[index].copyFrom(loop.lastOutcome());
    truncated[index] = outcomes[index].ending == Outcome.Ending.CUT || loop.isOver();
    if (autoreset == Request.Autoreset.SAME_STEP && isDone(slot)) {
      finals[index] = loop.lastReadings().copy();
      reset(slot);
    }
  }

  private byte[] write(Request request, @Nullable String shortcut) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
    try (JsonGenerator out = Json.MAPPER.getFactory().createGenerator(bytes)) {
      out.writeStartObject();
      out.writeStringField("type", request.actions() == null ? "reset" : "step");
      list(out, "observations", at -> readings(out, slots.get(at).loop().lastReadings(), request));
      if (request.actions() != null) {
        list(out, "rewards", at -> out.writeNumber(outcomes[at].totalReward()));
        list(out, "terminated", at -> out.writeBoolean(outcomes[at].ending == Outcome.Ending.GOAL));
        list(out, "truncated", at -> out.writeBoolean(truncated[at]));
        list(out, "scores", at -> out.writeNumber(outcomes[at].score));
        list(out, "contacts", at -> out.writeBoolean(outcomes[at].contact));
        if (Arrays.stream(finals).anyMatch(Objects::nonNull)) {
          list(out, "finals", at -> readings(out, finals[at], request));
        }
      }
      if (request.manner().poses()) {
        list(out, "poses", at -> pose(out, slots.get(at).loop().pose()));
      }
      if (shortcut != null) {
        out.writeStringField("shortcut", shortcut);
      }
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private interface Item {
    void write(int slot) throws IOException;
  }

  private void list(JsonGenerator out, String name, Item item) throws IOException {
    out.writeArrayFieldStart(name);
    for (int slot = 0; slot < slots.size(); slot++) {
      item.write(slot);
    }
    out.writeEndArray();
  }

  private static void readings(JsonGenerator out, @Nullable Readings readings, Request request)
      throws IOException {
    if (readings == null) {
      out.writeNull();
    } else if (request.manner().levels()) {
      out.writeArray(readings.levels, 0, readings.levels.length);
    } else {
      out.writeArray(readings.raw, 0, readings.raw.length);
    }
  }

  private static void pose(JsonGenerator out, @Nullable Pose pose) throws IOException {
    if (pose == null) {
      out.writeNull();
    } else {
      out.writeArray(new double[] {pose.x(), pose.y(), pose.heading()}, 0, 3);
    }
  }
}
