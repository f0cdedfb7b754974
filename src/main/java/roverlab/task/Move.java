package roverlab.task;

import java.util.List;
import roverlab.core.Text;

/**
 * An action of reach-the-wall: what it adds to the distances from walls A and B, in cells. Its name
 * is also its label.
 */
record Move(String name, int a, int b) {
  static final List<Move> COMPASS =
      List.of(
          new Move(Text.of("north").words(), -1, 0),
          new Move(Text.of("north-east").words(), -1, 1),
          new Move(Text.of("east").words(), 0, 1),
          new Move(Text.of("south-east").words(), 1, 1),
          new Move(Text.of("south").words(), 1, 0),
          new Move(Text.of("south-west").words(), 1, -1),
          new Move(Text.of("west").words(), 0, -1),
          new Move(Text.of("north-west").words(), -1, -1));

  static final List<Move> FORWARD_BACK =
      List.of(new Move(Text.of("forward").words(), -1, 0), new Move(Text.of("back").words(), 1, 0));
}
