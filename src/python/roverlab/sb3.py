"""The lab's simulated robots for Stable-Baselines3, which has a vector interface of its own."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from roverlab.vector import TaskVectorEnv


class LabVecEnv(VecEnv):
    """Steps all its robots in one round trip. The arguments are those of TaskVectorEnv."""

    def __init__(self, num_envs: int, **arguments: Any):
        self.lab = TaskVectorEnv(num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **arguments)
        super().__init__(num_envs, self.lab.single_observation_space, self.lab.single_action_space)
        self._actions: NDArray[Any] = np.empty(0)

    def reset(self) -> NDArray[Any]:
        observations, _ = self.lab.reset(seed=self._seeds[0])
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, extra = self.lab.step(self._actions)
        done = terminated | truncated
        infos: list[dict[str, Any]] = [
            {"score": score, "contact": contact}
            for score, contact in zip(
                extra["score"].tolist(), extra["contact"].tolist(), strict=True
            )
        ]
        for index in np.flatnonzero(done):
            infos[index]["terminal_observation"] = extra["final_obs"][index]
            infos[index]["TimeLimit.truncated"] = not terminated[index]
        return observations, rewards.astype(np.float32), done, infos

    def close(self) -> None:
        self.lab.close()

    def get_images(self) -> list[NDArray[Any] | None]:
        return list(self.lab.render() or ())

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.lab, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self.lab, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        raise NotImplementedError("The robots are in the lab, and have no methods of their own.")

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
