package roverlab.web;

import java.util.ArrayList;
import java.util.List;

/** Every feature's routes. */
public final class RouteGroups {
  private RouteGroups() {}

  public static List<Routes.Group> of() {
    List<Routes.Group> groups = new ArrayList<>();
    return groups;
  }
}
