"""Learns in the simulator, then goes on learning on the robot. Usage: to_the_robot.py [MINUTES]"""

import sys
from typing import Literal

import numpy as np

import roverlab

rng = np.random.default_rng(1)
q = np.zeros((2, 2, 4))


def learn(on: Literal["simulator", "robot"], minutes: float, epsilon: float) -> None:
    task = {"type": "wall-avoidance", "minutes": minutes}
    with roverlab.TaskEnv(task, name="Q-learning from Python", levels=True, on=on) as env:
        observation, _ = env.reset(seed=1)
        truncated = False
        while not truncated:
            values = q[tuple(observation)]
            action = rng.integers(4) if rng.random() < epsilon else values.argmax()
            observation, reward, _, truncated, _ = env.step(action)
            values[action] += 0.1 * (reward + 0.9 * q[tuple(observation)].max() - values[action])
        print(f"On the {on}: {env.url}")


learn("simulator", minutes=30, epsilon=0.1)
learn("robot", minutes=float(sys.argv[1]) if len(sys.argv) > 1 else 1, epsilon=0)
