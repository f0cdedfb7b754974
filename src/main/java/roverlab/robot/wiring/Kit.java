package roverlab.robot.wiring;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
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
    return shipped(id());
  }

  /** A kit's file, or for null that of the usual simulated robot. */
  public static String rehearsalText(@Nullable Kit kit) {
    return kit == null ? shipped("simulated") : kit.text();
  }

  private static String shipped(String id) {
    try (InputStream file =
        Objects.requireNonNull(Kit.class.getResourceAsStream("/kits/" + id + ".json"))) {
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
              "The build in the manual: TB6612, two infrared sensors, bumpers, two HC-SR04s and a battery reading. Runs both papers' tasks.");
      case CAMJAM_EDUKIT_3 ->
          Text.of(
              "As boxed, with its line sensor. Its one HC-SR04 stands in for both obstacle sensors and the bumper. Turn SPI off.");
      case ALPHABOT2 ->
          Text.of(
              "Add a bump switch to run wall avoidance, but not on GPIO 4, which is its buzzer. Turn SPI off.");
      case POLOLU_DRV8835, TB6612 -> added();
      case L298N ->
          Text.of(
              "{0} Take off its ENA and ENB jumpers. The motors get about 2 V less than their supply.",
              added());
      case DRV8833 -> Text.of("{0} Its sleep pin must be high.", added());
    };
  }

  private static Text added() {
    return Text.of(
        "This motor driver, with a front bumper and two infrared sensors that you add. Power those from 3.3 V.");
  }
}
