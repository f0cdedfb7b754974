package roverlab.task;

import static roverlab.task.ReachWall.FAR;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Environment;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Rng;

/** The rules of reach-the-wall on any floor: starts, moves, sensors, reward and endings. */
final class ReachWallEpisodes implements Environment {
  private static final int TOP_REWARD = FAR + 1;

  private final ReachWall task;
  private final Floor floor;
  private final List<Move> moves;
  private final Rng noise;

  /** A stream of their own gives every learner the same starts, however many steps it takes. */
  private final Rng starts;

  private int ended;
  private int actions;

  ReachWallEpisodes(ReachWall task, Floor floor, long seed) {
    this.task = task;
    this.floor = floor;
    this.moves = task.moves();
    this.noise = Rng.world(seed);
    this.starts = Rng.world(noise.nextLong());
  }

  @Override
  public boolean isOver() {
    return ended >= task.episodes();
  }

  @Override
  public void begin(Readings into) {
    boolean near = task.target() == FAR || (task.target() > 0 && starts.nextInt(2) == 0);
    int distance = near ? 0 : FAR;
    if (task.wall() == ReachWall.Wall.A) {
      floor.start(distance, FAR);
    } else {
      floor.start(FAR, distance);
    }
    actions = 0;
    read(into);
  }

  @Override
  public void act(int action, ActionLength actionLength, Outcome outcome, Readings after) {
    Move move = moves.get(action);
    int wasOff = cellsFromGoal();
    // Each axis is clipped by itself, so a diagonal move slides along a wall.
    floor.moveTo(clip(floor.distanceA() + move.a()), clip(floor.distanceB() + move.b()), outcome);
    read(after);
    int off = cellsFromGoal();
    // Real wheels can overshoot by a cell, which is reaching the goal; a wild reading is not.
    boolean arrived = off == 0 || off * wasOff == -1;
    outcome.score = -1;
    if (arrived) {
      outcome.reward = TOP_REWARD;
    } else if (task.reward() == ReachWall.Reward.IMMEDIATE) {
      outcome.reward = TOP_REWARD - Math.abs(off);
    }
    if (++actions == task.maxActions() || arrived) {
      outcome.ending = arrived ? Outcome.Ending.GOAL : Outcome.Ending.CUT;
      ended++;
    }
  }

  private int goalDistance() {
    return task.wall() == ReachWall.Wall.A ? floor.distanceA() : floor.distanceB();
  }

  private int cellsFromGoal() {
    return goalDistance() - task.target();
  }

  private void read(Readings into) {
    int[] levels = into.levels;
    levels[0] = floor.distanceA();
    levels[1] = floor.distanceB();
    for (int extra = 2; extra < levels.length; extra++) {
      levels[extra] =
          task.extraKind() == ReachWall.ExtraKind.NOISE
              ? noise.nextInt(FAR + 1)
              : clip(goalDistance() + noise.nextInt(3) - 1);
    }
    for (int sensor = 0; sensor < levels.length; sensor++) {
      into.raw[sensor] = levels[sensor];
    }
    into.raw[0] *= task.scale();
  }

  private static int clip(int distance) {
    return Math.clamp(distance, 0, FAR);
  }

  @Override
  public @Nullable Pose pose() {
    return floor.pose();
  }
}
