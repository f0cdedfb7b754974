"""One simulated or real robot."""

import operator
from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from roverlab._drawing import Canvas
from roverlab._session import Session, Task


class TaskEnv(gymnasium.Env[NDArray[Any], Any]):
    """A lab's task. Each run is stored there, and can be watched as it goes.

    task: a task's settings, the name of a task or preset, or the path of a task file.
    link: a sign-in link; by default the variable ROVERLAB_LINK.
    name: what to call the learner. Runs of one name make one arm of a comparison.
    record: "summary" keeps one row of a study for each run, and no steps.
    levels: observe each sensor's level instead of its raw reading.
    step_seconds: the length of an action, where the task leaves that to the learner.
    patience_seconds: how long the robot waits for a silent script; 10 by default.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 5}  # noqa: RUF012

    def __init__(
        self,
        task: Task = "wall-avoidance",
        link: str | None = None,
        name: str | None = None,
        on: Literal["simulator", "robot"] = "simulator",
        record: Literal["steps", "summary"] = "steps",
        levels: bool = False,
        step_seconds: float | None = None,
        patience_seconds: float | None = None,
        render_mode: str | None = None,
    ):
        self._session = Session(
            link,
            task,
            levels,
            name=name,
            on=on,
            record=record,
            stepSeconds=step_seconds,
            patienceSeconds=patience_seconds,
            drawing=render_mode is not None,
        )
        opened = self._session.opened
        self.observation_space = self._session.observation_space
        self.action_space = self._session.action_space
        self.sensor_names: list[str] = [sensor["name"] for sensor in opened["sensors"]]
        self.action_names: list[str] = opened["actions"]
        self.metadata = {**self.metadata, "render_fps": max(1, round(1 / opened["stepSeconds"]))}
        self.render_mode = render_mode
        self._canvas = Canvas(opened["drawing"]) if render_mode else None
        self._pose: list[float] | None = None

    @property
    def run_id(self) -> str | None:
        """The id of the current run or, after close, of the last that was kept."""
        return self._session.latest("run")

    @property
    def study_id(self) -> str | None:
        """The study that holds the rows, where only summaries are kept."""
        return self._session.latest("study")

    @property
    def url(self) -> str | None:
        """The page of that run or study."""
        return self._session.url()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Begins an episode. With a seed, or once the run has ended, it begins a new run."""
        seed = None if seed is None else operator.index(seed)
        super().reset(seed=seed)
        return self._observe(self._session.reset(seed)), {}

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        answer = self._session.ask({"type": "step", "actions": [action]})
        info = {"score": answer["scores"][0], "contact": answer["contacts"][0]}
        ended = answer["terminated"][0], answer["truncated"][0]
        return self._observe(answer), answer["rewards"][0], *ended, info

    def _observe(self, answer: dict[str, Any]) -> NDArray[Any]:
        if self._canvas:
            self._pose = answer["poses"][0]
        return self._session.observations(answer["observations"][0])

    def render(self) -> NDArray[np.uint8] | None:  # type: ignore[override]
        return self._canvas.frame(self._pose) if self._canvas else None

    def close(self) -> None:
        self._session.close()
