"""PPO learns to follow a wall on eight simulated robots. Usage: ppo.py [STEPS]"""

import sys

from stable_baselines3 import PPO

from roverlab.sb3 import LabVecEnv

steps = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000

env = LabVecEnv(8, task="follow-wall", name="PPO")
PPO("MlpPolicy", env, n_steps=256, gamma=0.95, seed=1).learn(steps)
env.close()
print("The runs are at", env.lab.url)
