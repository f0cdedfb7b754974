"""Ten-minute Q-learning runs of the preset among-posts, in 50 ms ticks. Usage: numba_sonars.py RUNS

The reward is the one that SweepBenchmark gives the preset.

One compiled scalar loop with a dense table. It allocates nothing per step, turns the eight beams
without trigonometry, reads them only at decisions, and caches its machine code.
"""

import math

import model
import numpy as np
from model import ALPHA, EPSILON, GAMMA, RADIUS, SLIP, SPEED, TICK, TRACK
from numba import njit

MINUTES, STEPS_PER_MINUTE, TICKS_PER_STEP, TICKS_PER_SLIP = 10, 300, 4, 10
WIDTH, DEPTH, RANGE, NOISE, LEVELS, SENSORS, ACTIONS = 2.0, 1.5, 0.5, 0.01, 3, 8, 5
POSTS = ((0.55, 0.5, 0.1), (1.4, 0.45, 0.08), (1.0, 1.0, 0.1), (1.6, 1.1, 0.07))
BEAMS = tuple((math.cos(i * math.pi / 4), math.sin(i * math.pi / 4)) for i in range(SENSORS))
LEFT, RIGHT = (1.0, 0.4, 1.0, -0.6, 0.6), (1.0, 1.0, 0.4, 0.6, -0.6)

compiled = njit(cache=True, fastmath=True, error_model="numpy")


@compiled
def is_free(x, y):
    free = RADIUS <= x <= WIDTH - RADIUS and RADIUS <= y <= DEPTH - RADIUS
    for post_x, post_y, radius in POSTS:
        free &= (x - post_x) ** 2 + (y - post_y) ** 2 >= (radius + RADIUS) ** 2
    return free


@compiled
def observe(x, y, heading):
    cos, sin = math.cos(heading), math.sin(heading)
    state = 0
    for beam_cos, beam_sin in BEAMS:
        dx, dy = cos * beam_cos - sin * beam_sin, sin * beam_cos + cos * beam_sin
        length = min((WIDTH - x if dx > 0 else x) / abs(dx), (DEPTH - y if dy > 0 else y) / abs(dy))
        for post_x, post_y, radius in POSTS:
            along = (post_x - x) * dx + (post_y - y) * dy
            half_chord_squared = radius**2 - ((post_x - x) * dy - (post_y - y) * dx) ** 2
            if half_chord_squared > 0 and along > 0:
                length = min(length, along - math.sqrt(half_chord_squared))
        reading = min(length - RADIUS, RANGE) + NOISE * np.random.randn()
        state = state * LEVELS + max(0, min(LEVELS - 1, int(reading / RANGE * LEVELS)))
    return state


@compiled
def choose(q, seen):
    if np.random.random() < EPSILON:
        return int(np.random.random() * ACTIONS)
    best, ties = 0, 1
    for action in range(1, ACTIONS):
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
    q = np.zeros((LEVELS**SENSORS, ACTIONS))
    curve = np.zeros(MINUTES)
    x = y = left_speed = right_speed = 0.0
    while not is_free(x, y):
        x, y = np.random.uniform(0, WIDTH), np.random.uniform(0, DEPTH)
    heading = np.random.uniform(-math.pi, math.pi)
    seen = observe(x, y, heading)
    for step in range(MINUTES * STEPS_PER_MINUTE):
        action = choose(q, seen)
        metres, turned, contact = 0.0, 0.0, False
        for tick in range(step * TICKS_PER_STEP, (step + 1) * TICKS_PER_STEP):
            if tick % TICKS_PER_SLIP == 0:
                left_speed = SPEED * (1 + SLIP * (2 * np.random.random() - 1))
                right_speed = SPEED * (1 + SLIP * (2 * np.random.random() - 1))
            left, right = LEFT[action] * left_speed, RIGHT[action] * right_speed
            turn = (right - left) / TRACK * TICK
            if LEFT[action] != -RIGHT[action]:
                ahead = (left + right) / 2 * TICK
                midway = heading + turn / 2
                to_x, to_y = x + ahead * math.cos(midway), y + ahead * math.sin(midway)
                if not is_free(to_x, to_y):
                    contact = True
                    continue
                x, y, metres = to_x, to_y, metres + ahead
            heading, turned = heading + turn, turned + turn
        reward = 25 * metres - 3 * contact - 2 * abs(turned)
        after = observe(x, y, heading)
        future = max(q[after, 0], q[after, 1], q[after, 2], q[after, 3], q[after, 4])
        q[seen, action] += ALPHA * (reward + GAMMA * future - q[seen, action])
        seen = after
        curve[step // STEPS_PER_MINUTE] += reward
    return curve


if __name__ == "__main__":
    model.sweep(run)
