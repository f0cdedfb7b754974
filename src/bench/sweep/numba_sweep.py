"""Half-hour Q-learning runs as one compiled scalar loop. Usage: numba_sweep.py RUNS

It allocates nothing per step, reads the beams only at decisions, and caches its machine code.
"""

import math

import model
import numpy as np
from model import (
    ALPHA,
    BEAM,
    EPSILON,
    GAMMA,
    MINUTES,
    MISS,
    RADIUS,
    REACH,
    REVERSED,
    SIDE,
    STEPS_PER_MINUTE,
)
from numba import njit

compiled = njit(cache=True, fastmath=True, error_model="numpy")
sees = compiled(model.sees)
drive = compiled(model.drive)


@compiled
def observe(x, y, heading):
    if REACH < x < SIDE - REACH and REACH < y < SIDE - REACH:
        return 0
    left = sees(x, y, heading + BEAM) and np.random.random() >= MISS
    right = sees(x, y, heading - BEAM) and np.random.random() >= MISS
    return left + 2 * right


@compiled
def choose(q, seen):
    if np.random.random() < EPSILON:
        return int(np.random.random() * 4)
    best, ties = 0, 1
    for action in range(1, 4):
        if q[seen, action] > q[seen, best]:
            best, ties = action, 1
        elif q[seen, action] == q[seen, best]:
            ties += 1
            if np.random.random() * ties < 1:
                best = action
    return best


@compiled
def run(seed):
    np.random.seed(seed)
    q = np.zeros((4, 4))
    curve = np.zeros(MINUTES)
    x, y = np.random.uniform(RADIUS, SIDE - RADIUS), np.random.uniform(RADIUS, SIDE - RADIUS)
    heading = np.random.uniform(-math.pi, math.pi)
    seen = observe(x, y, heading)
    for minute in range(MINUTES):
        for _ in range(STEPS_PER_MINUTE):
            action = choose(q, seen)
            x, y, heading, contact = drive(
                x, y, heading, action, np.random.random(), np.random.random()
            )
            reward = -20 * contact - REVERSED[action]
            after = observe(x, y, heading)
            future = max(q[after, 0], q[after, 1], q[after, 2], q[after, 3])
            q[seen, action] += ALPHA * (reward + GAMMA * future - q[seen, action])
            seen = after
            curve[minute] += reward
    return curve


if __name__ == "__main__":
    model.sweep(run)
