package roverlab.store;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;

/** How fast a simulated run goes. */
public enum Speed {
  REAL_TIME(1),
  SIXTY_TIMES(60),
  MAX(Double.POSITIVE_INFINITY);

  private final double factor;

  Speed(double factor) {
    this.factor = factor;
  }

  @JsonCreator
  static Speed of(Object json) {
    return Arrays.stream(values())
        .filter(speed -> speed.json().equals(json))
        .findAny()
        .orElseThrow();
  }

  /** Robot seconds per real second. */
  public double factor() {
    return factor;
  }

  @JsonValue
  Object json() {
    return this == MAX ? "max" : Integer.valueOf((int) factor);
  }

  @Override
  public String toString() {
    return json().toString();
  }
}
