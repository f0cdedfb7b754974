package roverlab.task;

import java.util.List;

/** An action of reach-the-wall: what it adds to the distances from walls A and B, in cells. */
record Move(String name, int a, int b) {
  static final List<Move> COMPASS =
      List.of(
          new Move("north", -1, 0),
          new Move("north-east", -1, 1),
          new Move("east", 0, 1),
          new Move("south-east", 1, 1),
          new Move("south", 1, 0),
          new Move("south-west", 1, -1),
          new Move("west", 0, -1),
          new Move("north-west", -1, -1));

  static final List<Move> FORWARD_BACK =
      List.of(new Move("forward", -1, 0), new Move("back", 1, 0));
}
