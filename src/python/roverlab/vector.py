"""Many simulated robots in one round trip."""

import operator
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from roverlab._drawing import Canvas
from roverlab._session import Session, Task

_AUTORESET = {
    AutoresetMode.NEXT_STEP: "next-step",
    AutoresetMode.SAME_STEP: "same-step",
    AutoresetMode.DISABLED: "none",
}


class TaskVectorEnv(VectorEnv[NDArray[Any], Any, NDArray[Any]]):
    """Simulated robots whose runs are stored as one arm of a study.

    Robot i starts from the seed plus i. The arguments are those of TaskEnv.
    """

    def __init__(
        self,
        num_envs: int = 1,
        task: Task = "wall-avoidance",
        link: str | None = None,
        name: str | None = None,
        on: Literal["simulator"] = "simulator",
        record: Literal["steps", "summary"] = "summary",
        levels: bool = False,
        step_seconds: float | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ):
        mode = AutoresetMode(autoreset_mode)
        self._session = Session(
            link,
            task,
            levels,
            count=num_envs,
            name=name,
            on=on,
            record=record,
            stepSeconds=step_seconds,
            autoreset=_AUTORESET[mode],
            drawing=render_mode is not None,
        )
        self.num_envs = num_envs
        self.single_observation_space = self._session.observation_space
        self.single_action_space = self._session.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.metadata = {
            "autoreset_mode": mode,
            "render_modes": ["rgb_array"],
            "render_fps": max(1, round(1 / self._session.opened["stepSeconds"])),
        }
        self.render_mode = render_mode
        self._canvas = Canvas(self._session.opened["drawing"]) if render_mode else None
        self._poses: list[Any] = [None] * num_envs

    @property
    def study_id(self) -> str | None:
        """The id of the current study or, after close, of the last that was kept."""
        return self._session.latest("study")

    @property
    def url(self) -> str | None:
        """That study's page."""
        return self._session.url()

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Resets every robot, or those in options["reset_mask"]. A seed begins a new study."""
        first = None if seed is None else self._first(seed)
        super().reset(seed=first)
        return self._observe(self._session.reset(first, (options or {}).get("reset_mask"))), {}

    def _first(self, seed: Any) -> int:
        if np.ndim(seed) == 0:
            return operator.index(seed)
        first = operator.index(seed[0])
        if list(seed) != list(range(first, first + self.num_envs)):
            raise ValueError("Robot i has the first seed plus i: pass only the first.")
        return first

    def step(
        self, actions: Any
    ) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        answer = self._session.ask({"type": "step", "actions": actions})
        everyone = np.ones(self.num_envs, bool)
        infos = {
            "score": np.array(answer["scores"]),
            "_score": everyone,
            "contact": np.array(answer["contacts"]),
            "_contact": everyone,
        }
        for index, final in enumerate(answer.get("finals", ())):
            if final is not None:
                ended = {"final_obs": self._session.observations(final), "final_info": {}}
                infos = self._add_info(infos, ended, index)
        return (
            self._observe(answer),
            np.array(answer["rewards"]),
            np.array(answer["terminated"]),
            np.array(answer["truncated"]),
            infos,
        )

    def _observe(self, answer: dict[str, Any]) -> NDArray[Any]:
        if self._canvas:
            self._poses = answer["poses"]
        return self._session.observations(answer["observations"])

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override]
        canvas = self._canvas
        return tuple(canvas.frame(pose) for pose in self._poses) if canvas else None

    def close_extras(self, **kwargs: Any) -> None:
        self._session.close()
