"""SAC sets both wheel speeds, and learns to drive without bumping. Usage: sac.py [STEPS]"""

import sys

from stable_baselines3 import SAC

import roverlab

steps = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
task = {
    "type": "custom",
    "name": "Drive clear",
    "minutes": steps * 0.2 / 60,
    "sensors": [
        {"name": "left", "kind": "distance", "angle": 35, "range": 0.6},
        {"name": "front", "kind": "distance", "angle": 0, "range": 0.6},
        {"name": "right", "kind": "distance", "angle": -35, "range": 0.6},
    ],
    "actions": "wheels",
    "reward": "25*metres - 2*contact",
}

env = roverlab.TaskEnv(task, name="SAC")
SAC(
    "MlpPolicy", env, gamma=0.9, learning_rate=0.002, policy_kwargs={"net_arch": [64, 64]}, seed=1
).learn(steps)
env.close()
print("The run is at", env.url)
