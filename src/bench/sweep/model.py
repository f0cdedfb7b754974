"""The default wall-avoidance model in 50 ms ticks, for both Python rivals."""

import math
import sys

import numpy as np

MINUTES, STEPS_PER_MINUTE, TICKS_PER_STEP, TICK = 30, 120, 10, 0.05
SIDE, RADIUS, TRACK, SPEED, SLIP = 1.5, 0.08, 0.13, 0.2, 0.05
REACH, MISS, BEAM, BLIND_COS = RADIUS + 0.15, 0.2, math.radians(30), math.cos(math.radians(70))
ALPHA, GAMMA, EPSILON = 0.1, 0.95, 0.1
# By action: forward, back, left, right.
LEFT, RIGHT, REVERSED = (1, -1, -1, 1), (1, -1, 1, -1), (0, 2, 1, 1)


def sees(x, y, angle):
    """Whether a beam meets a wall within its reach and its blind angle."""
    dx, dy = math.cos(angle), math.sin(angle)
    gap_x = SIDE - x if dx > 0 else x
    gap_y = SIDE - y if dy > 0 else y
    gap, cosine = (gap_x, abs(dx)) if gap_x * abs(dy) < gap_y * abs(dx) else (gap_y, abs(dy))
    return gap < REACH * cosine and cosine >= BLIND_COS


def drive(x, y, heading, action, left_draw, right_draw):
    """Holds an action for one step. Gives the new pose, and whether there was contact."""
    left = LEFT[action] * SPEED * (1 + SLIP * (2 * left_draw - 1))
    right = RIGHT[action] * SPEED * (1 + SLIP * (2 * right_draw - 1))
    turn = (right - left) / TRACK * TICK
    if LEFT[action] != RIGHT[action]:
        return x, y, heading + turn * TICKS_PER_STEP, False
    metres = (left + right) / 2 * TICK
    for _ in range(TICKS_PER_STEP):
        to_x, to_y = x + metres * math.cos(heading), y + metres * math.sin(heading)
        if not (RADIUS <= to_x <= SIDE - RADIUS and RADIUS <= to_y <= SIDE - RADIUS):
            return x, y, heading, True
        x, y, heading = to_x, to_y, heading + turn
    return x, y, heading, False


def sweep(run):
    """Prints each run's score per minute, and last the mean total score."""
    curves = np.array([run(seed) for seed in range(1, int(sys.argv[1]) + 1)])
    np.savetxt(sys.stdout, curves, fmt="%d", delimiter=",")
    print(curves.sum(axis=1).mean())
