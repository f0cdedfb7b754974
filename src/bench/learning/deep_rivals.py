"""Runs Stable-Baselines3's DQN and PPO on a lab's simulator, and keeps each run's total score.

    ROVERLAB_LINK=... python src/bench/learning/deep_rivals.py SEEDS TASK.json...

The totals go to deep_rivals.json beside this file. Runs that it already holds are not repeated.
"""

import json
import sys
from pathlib import Path

import gymnasium
import torch
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.base_class import BaseAlgorithm

import roverlab  # noqa: F401 (registers the environment)

TOTALS = Path(__file__).with_suffix(".json")
STEPS = 3000


def learner(name: str, env: gymnasium.Env, seed: int) -> BaseAlgorithm:
    """Set for 3,000 steps: both learn early and often, where the defaults would hardly start."""
    if name == "dqn":
        return DQN(
            "MlpPolicy",
            env,
            seed=seed,
            gamma=0.9,
            learning_rate=2e-3,
            learning_starts=50,
            batch_size=64,
            train_freq=1,
            target_update_interval=50,
            exploration_fraction=0.1,
            exploration_final_eps=0.02,
        )
    return PPO(
        "MlpPolicy",
        env,
        seed=seed,
        gamma=0.9,
        gae_lambda=0.8,
        learning_rate=3e-3,
        n_steps=100,
        batch_size=50,
        n_epochs=10,
    )


def total(task: Path, name: str, seed: int) -> float:
    """The score of one run of the task's length."""
    scores: list[float] = []

    def keep(local: dict, _: dict) -> bool:
        scores.append(local["infos"][0]["score"])
        return True

    with gymnasium.make("roverlab/Task-v0", task=str(task), name=name) as env:
        low, high = env.observation_space.low, env.observation_space.high
        scaled = gymnasium.wrappers.TransformObservation(
            env,
            lambda raw: 4 * (raw - low) / (high - low) - 2,
            gymnasium.spaces.Box(-2, 2, low.shape),
        )
        learner(name, scaled, seed).learn(STEPS, callback=keep)
    return round(sum(scores[:STEPS]), 2)


def main() -> None:
    torch.set_num_threads(1)
    totals = json.loads(TOTALS.read_text()) if TOTALS.exists() else {}
    for seed in range(1, int(sys.argv[1]) + 1):
        for task in map(Path, sys.argv[2:]):
            for name in ("dqn", "ppo"):
                runs = totals.setdefault(task.stem, {}).setdefault(name, [])
                if len(runs) < seed:
                    runs.append(total(task, name, seed))
                    TOTALS.write_text(json.dumps(totals) + "\n")


if __name__ == "__main__":
    main()
