"""Half-hour Q-learning runs with a Gymnasium environment and a NumPy table.

Usage: gymnasium_sweep.py RUNS. The environment is used bare, with no wrappers or checks.
"""

import math

import gymnasium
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


class WallAvoidance(gymnasium.Env):
    observation_space = gymnasium.spaces.Discrete(4)
    action_space = gymnasium.spaces.Discrete(4)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.x, self.y = self.np_random.uniform(RADIUS, SIDE - RADIUS, 2).tolist()
        self.heading = self.np_random.uniform(-math.pi, math.pi)
        self.steps = 0
        return self.observe(), {}

    def step(self, action):
        draw = self.np_random.random
        self.x, self.y, self.heading, contact = model.drive(
            self.x, self.y, self.heading, action, draw(), draw()
        )
        self.steps += 1
        truncated = self.steps == MINUTES * STEPS_PER_MINUTE
        return self.observe(), -20 * contact - REVERSED[action], False, truncated, {}

    def observe(self):
        if REACH < self.x < SIDE - REACH and REACH < self.y < SIDE - REACH:
            return 0
        left = model.sees(self.x, self.y, self.heading + BEAM) and self.np_random.random() >= MISS
        right = model.sees(self.x, self.y, self.heading - BEAM) and self.np_random.random() >= MISS
        return left + 2 * right


def choose(values, rng):
    if rng.random() < EPSILON:
        return int(rng.integers(4))
    (tied,) = (values == values.max()).nonzero()
    return int(tied[0] if len(tied) == 1 else rng.choice(tied))


def run(seed):
    environment = WallAvoidance()
    rng = np.random.default_rng([seed, 1])
    q = np.zeros((4, 4))
    curve = np.zeros(MINUTES)
    seen, _ = environment.reset(seed=seed)
    for step in range(MINUTES * STEPS_PER_MINUTE):
        action = choose(q[seen], rng)
        after, reward, *_ = environment.step(action)
        q[seen, action] += ALPHA * (reward + GAMMA * q[after].max() - q[seen, action])
        seen = after
        curve[step // STEPS_PER_MINUTE] += reward
    return curve


if __name__ == "__main__":
    model.sweep(run)
