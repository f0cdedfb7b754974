"""Uses the package as a script would. Usage: features.py single STEPS, or vector ROBOTS

Prints the seconds from making the environment to closing it.
"""

import sys
import time

import gymnasium

import roverlab

TASK = "cover-floor"


def single(steps):
    with roverlab.TaskEnv(TASK) as env:
        env.reset(seed=1)
        for _ in range(steps):
            *_, terminated, truncated, _ = env.step(env.action_space.sample())
            if terminated or truncated:
                env.reset()


def vector(robots):
    envs = gymnasium.make_vec("roverlab/Task-v0", robots, task=TASK)
    envs.reset(seed=1)
    for _ in range(500):
        envs.step(envs.action_space.sample())
    envs.close()


began = time.perf_counter()
{"single": single, "vector": vector}[sys.argv[1]](int(sys.argv[2]))
print(time.perf_counter() - began)
