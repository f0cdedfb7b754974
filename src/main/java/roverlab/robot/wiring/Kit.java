package roverlab.robot.wiring;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import roverlab.core.Text;
import roverlab.settings.Names;
import roverlab.settings.Settings;

/** The wiring files that ship in the jar, under {@code kits/}. */
public enum Kit {
  REFERENCE,
  CAMJAM_EDUKIT_3,
  ALPHABOT2,
  POLOLU_DRV8835,
  TB6612,
  L298N,
  DRV8833;

  public String id() {
    return Names.of(this);
  }

  /** The file as shipped, with its comments. */
  public String text() {
    try (InputStream file =
        Objects.requireNonNull(Kit.class.getResourceAsStream("/kits/" + id() + ".json"))) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Wiring wiring() {
    return Settings.read(Wiring.class, text());
  }

  public Text about() {
    return switch (this) {
      case REFERENCE ->
          Text.of(
              "The build in the manual: TB6612, two infrared sensors, bumpers, two HC-SR04s and a battery reading. Runs every task.");
      case CAMJAM_EDUKIT_3 ->
          Text.of(
              "As boxed. Its one HC-SR04 stands in for both obstacle sensors and the bumper. Turn SPI off.");
      case ALPHABOT2 ->
          Text.of("As boxed it drives by hand only. Add a bump switch to run wall avoidance.");
      case POLOLU_DRV8835, TB6612, L298N, DRV8833 ->
          Text.of("This motor driver, with two infrared sensors and a front bumper that you add.");
    };
  }
}
