package roverlab.store;

import java.util.Objects;

/** The program's version, as records and exports carry it. */
public final class Version {
  private Version() {}

  public static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "development");
  }
}
