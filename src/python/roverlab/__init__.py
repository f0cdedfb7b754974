"""A roverlab simulator or robot as the Gymnasium environment "roverlab/Task-v0"."""

import gymnasium

from roverlab._link import LabError
from roverlab.env import TaskEnv
from roverlab.vector import TaskVectorEnv

__all__ = ["LabError", "TaskEnv", "TaskVectorEnv"]

gymnasium.register(
    "roverlab/Task-v0",
    entry_point="roverlab.env:TaskEnv",
    vector_entry_point="roverlab.vector:TaskVectorEnv",
)
