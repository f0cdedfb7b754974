package roverlab.outside;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import roverlab.settings.Json;

/**
 * A task's scene as round-ended strokes, which any client can paint in a few lines.
 *
 * @param floor in metres from the bottom left corner, to be painted in order
 * @param robot about its centre, heading along x
 */
public record Drawing(double width, double depth, List<Stroke> floor, List<Stroke> robot) {
  private static final List<Integer> WALL = List.of(55, 65, 81);
  private static final List<Integer> TAPE = List.of(17, 24, 39);
  private static final List<Integer> GOAL = List.of(187, 230, 200);
  private static final List<Integer> BEAM = List.of(245, 190, 110);
  private static final List<Integer> BODY = List.of(37, 99, 235);
  private static final List<Integer> NOSE = List.of(255, 255, 255);

  /** Every point within {@code radius} of a segment; {@code colour} is red, green and blue. */
  public record Stroke(
      double x1, double y1, double x2, double y2, double radius, List<Integer> colour) {}

  static Drawing of(Map<String, Object> described) {
    JsonNode scene = Json.MAPPER.valueToTree(described);
    return scene.path("kind").asText().equals("grid") ? grid(scene) : arena(scene);
  }

  /** Poses count cells, from the middle of the first. */
  private static Drawing grid(JsonNode scene) {
    double far = scene.path("size").asInt() - 1;
    double target = scene.path("target").asDouble();
    Stroke goal =
        scene.path("wall").asText().equals("A")
            ? new Stroke(0, far - target, far, far - target, 0.5, GOAL)
            : new Stroke(target, 0, target, far, 0.5, GOAL);
    List<Stroke> floor = new ArrayList<>(List.of(goal));
    for (int x = 0; x <= far; x++) {
      for (int y = 0; y <= far; y++) {
        floor.add(new Stroke(x, y, x, y, 0.06, WALL));
      }
    }
    return new Drawing(far, far, floor, body(0.4));
  }

  private static Drawing arena(JsonNode scene) {
    double width = scene.path("width").asDouble();
    double depth = scene.path("depth").asDouble();
    double pen = Math.max(width, depth) / 250;
    List<Stroke> floor = new ArrayList<>();
    loop(scene.path("line"), scene.path("lineWidth").asDouble() / 2, TAPE, floor);
    loop(scene.path("outline"), pen, WALL, floor);
    for (JsonNode post : scene.path("posts")) {
      double x = post.path("x").asDouble();
      double y = post.path("y").asDouble();
      floor.add(new Stroke(x, y, x, y, post.path("radius").asDouble(), WALL));
    }
    scene.path("boxes").forEach(box -> loop(corners(box), pen, WALL, floor));

    double radius = scene.path("radius").asDouble();
    List<Stroke> robot = new ArrayList<>();
    for (JsonNode beam : scene.path("beams")) {
      double reach = radius + Math.min(beam.path("range").asDouble(), 2 * radius);
      double angle = beam.path("angle").asDouble();
      robot.add(new Stroke(0, 0, reach * Math.cos(angle), reach * Math.sin(angle), pen, BEAM));
    }
    robot.addAll(body(radius));
    return new Drawing(width, depth, floor, robot);
  }

  private static JsonNode corners(JsonNode box) {
    ArrayNode corners = Json.MAPPER.createArrayNode();
    for (int corner = 0; corner < 4; corner++) {
      corners
          .addArray()
          .add(box.path("x").asDouble() + box.path("width").asDouble() * (corner < 2 ? -0.5 : 0.5))
          .add(
              box.path("y").asDouble()
                  + box.path("depth").asDouble() * (corner % 3 == 0 ? -0.5 : 0.5));
    }
    return corners;
  }

  private static void loop(
      JsonNode corners, double radius, List<Integer> colour, List<Stroke> into) {
    for (int index = 0; index < corners.size(); index++) {
      JsonNode from = corners.get(index);
      JsonNode to = corners.get((index + 1) % corners.size());
      into.add(
          new Stroke(
              from.get(0).asDouble(),
              from.get(1).asDouble(),
              to.get(0).asDouble(),
              to.get(1).asDouble(),
              radius,
              colour));
    }
  }

  private static List<Stroke> body(double radius) {
    return List.of(
        new Stroke(0, 0, 0, 0, radius, BODY), new Stroke(0, 0, 0.75 * radius, 0, radius / 6, NOSE));
  }
}
