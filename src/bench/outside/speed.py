"""Times the Python package beside plain Python. Usage: speed.py PART ECHO_URL

Prints our seconds and the peer's for the same work. PART is single, vector or ppo.
With "-remote" after it, steps go through the server, as those from another computer do.
"""

import statistics
import sys
import time

import gymnasium
import numpy as np
from gymnasium_sweep import WallAvoidance
from websockets.sync.client import connect

import roverlab
from roverlab._shortcut import Shortcut

LONG_RUN = {"type": "wall-avoidance", "minutes": 10_000}
ROUNDS = 5


class PlainModel(WallAvoidance):
    """With the package's observations, so that PPO builds the same networks for both."""

    observation_space = gymnasium.spaces.Box(0, 1, (2,), np.float32)

    def observe(self):
        seen = super().observe()
        return np.array([seen & 1, seen >> 1], np.float32)


def seconds(step, count):
    began = time.perf_counter()
    for n in range(count):
        step(n)
    return time.perf_counter() - began


def in_turn(ours, theirs, count):
    """Medians, after one round of each that is not counted."""
    rounds = [(seconds(ours, count), seconds(theirs, count)) for _ in range(1 + ROUNDS)]
    return [statistics.median(times) / count for times in zip(*rounds[1:], strict=True)]


def single():
    with (
        roverlab.TaskEnv(LONG_RUN) as env,
        connect(sys.argv[2], compression=None, proxy=None) as echo,
    ):
        env.reset(seed=1)

        def round_trip(_):
            echo.send('{"type": "step", "actions": [0]}')
            echo.recv()

        return in_turn(lambda n: env.step(n % 4), round_trip, 10_000)


def vector():
    actions = np.random.default_rng(1).integers(4, size=(100, 256))
    ours = gymnasium.make_vec("roverlab/Task-v0", 256, task="wall-avoidance")
    theirs = gymnasium.vector.SyncVectorEnv([PlainModel] * 256)
    ours.reset(seed=1)
    theirs.reset(seed=1)
    times = in_turn(
        lambda n: ours.step(actions[n % 100]), lambda n: theirs.step(actions[n % 100]), 720
    )
    ours.close()
    return times


def ppo():
    from stable_baselines3 import PPO
    from stable_baselines3.common.vec_env import DummyVecEnv

    from roverlab.sb3 import LabVecEnv

    def learn(env, steps):
        learner = PPO("MlpPolicy", env, seed=1)
        took = seconds(lambda _: learner.learn(steps), 1)
        env.close()
        return took

    learn(DummyVecEnv([PlainModel]), 1)
    return learn(LabVecEnv(8), 100_000), learn(DummyVecEnv([PlainModel] * 8), 100_000)


part, _, remote = sys.argv[1].partition("-")
if remote:
    Shortcut.enter = lambda *_: None
print(*{"single": single, "vector": vector, "ppo": ppo}[part]())
