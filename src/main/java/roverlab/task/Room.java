package roverlab.task;

import static roverlab.task.ReachWall.FAR;

import java.util.Map;
import roverlab.core.Pose;
import roverlab.sim.Arena;
import roverlab.sim.SimulatedRover;

/** The square room in which reach-the-wall is simulated on wheels: just big enough for the grid. */
record Room(ReachWall task) {
  /** Spare floor on the two sides that no sensor watches. */
  private static final double SPARE_CELLS = 1.4;

  SimulatedRover rover(long seed) {
    SimulatedRover rover =
        new SimulatedRover(arena(), task.chassis(), 0, seed, task.expectedSeconds());
    double lane = task.form() == ReachWall.Form.EIGHT_MOVES ? FAR : FAR / 2.0;
    rover.startAt(new Pose(fromWall(lane), size() - fromWall(FAR), Math.PI / 2));
    return rover;
  }

  Map<String, Object> scene() {
    Map<String, Object> scene = rover(0).scene();
    scene.put(
        "goal",
        Map.of(
            "wall", task.wall().name(),
            "nearMetres", fromWall(task.target() - 0.5),
            "farMetres", fromWall(task.target() + 0.5)));
    return scene;
  }

  private Arena arena() {
    return Arena.rectangle(size(), size());
  }

  private double size() {
    return fromWall(FAR) + fromWall(SPARE_CELLS);
  }

  /** How far the robot's centre is from a wall that is so many cells away. */
  private double fromWall(double cells) {
    return task.chassis().radius() + WheeledFloor.CLEARANCE_METRES + cells * task.cellMetres();
  }
}
