package roverlab.study.plan;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import roverlab.settings.Json;
import roverlab.settings.Names;

/** The plans that ship with the lab. */
public final class Presets {
  public static final List<String> NAMES =
      List.of("real-environment", "sensor-importance", "step-and-rate");

  private Presets() {}

  public static Optional<JsonNode> find(String name) {
    return Names.match(name, NAMES).map(Presets::read);
  }

  private static JsonNode read(String name) {
    try (InputStream in = Presets.class.getResourceAsStream("/presets/" + name + ".json")) {
      return Json.parse(Objects.requireNonNull(in).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
