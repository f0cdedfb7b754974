"""Tabular Sarsa learns to avoid walls."""

import gymnasium
import numpy as np

import roverlab  # noqa: F401 (importing it registers the environment)

LINK = None  # By default, the variable ROVERLAB_LINK.
ALPHA, GAMMA, EPSILON = 0.1, 0.9, 0.05

env = gymnasium.make(
    "roverlab/Task-v0",
    task={"type": "wall-avoidance", "minutes": 30},
    name="My Sarsa",
    levels=True,
    link=LINK,
)
rng = np.random.default_rng(1)
q = np.zeros((2, 2, 4))  # Two obstacle sensors, and four actions.


def choose(state: tuple[int, ...]) -> int:
    return int(rng.integers(4) if rng.random() < EPSILON else q[state].argmax())


observation, info = env.reset(seed=1)
state = tuple(observation)
action = choose(state)
truncated = False
while not truncated:
    observation, reward, terminated, truncated, info = env.step(action)
    next_state = tuple(observation)
    next_action = choose(next_state)
    target = float(reward) + GAMMA * q[next_state][next_action]
    q[state][action] += ALPHA * (target - q[state][action])
    state, action = next_state, next_action

env.close()
print("The run is at", env.get_wrapper_attr("url"))
