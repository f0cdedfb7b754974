"""One conversation with the lab. The protocol is in docs/python.md."""

import json
import os
import sys
import weakref
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from websockets.exceptions import ConnectionClosed

from roverlab._link import LabError, Link
from roverlab._shortcut import Shortcut

Task = Mapping[str, Any] | str | os.PathLike[str]
Message = dict[str, Any]


class Session:
    """Sends one request at a time, and describes the task in Gymnasium's terms."""

    def __init__(self, link: str | None, task: Task, levels: bool, **options: Any):
        self._link = Link(link)
        self._opening = {"type": "open", "task": _task(task), "levels": levels, **options}
        self._opening["shortcut"] = True
        self.stored: list[tuple[str, str]] = []
        """The kind ("run" or "study") and id of all that this session has stored."""
        self.opened = self._connect()

        sensors = self.opened["sensors"]
        self.observation_space: spaces.Space[Any]
        if levels:
            self.observation_space = spaces.MultiDiscrete([each["levels"] for each in sensors])
        else:
            low, high = (np.array([s[end] for s in sensors], np.float32) for end in ("low", "high"))
            self.observation_space = spaces.Box(low, high, dtype=np.float32)
        listed = len(self.opened["actions"])
        self.action_space: spaces.Space[Any] = (
            spaces.Discrete(listed) if listed else spaces.Box(-1, 1, (2,), np.float32)
        )

    def _connect(self) -> Message:
        closing = ExitStack()
        self._socket = self._link.connect(closing)
        self._shortcut = Shortcut()
        closing.callback(self._shortcut.close)
        self._hang_up = weakref.finalize(self, closing.close)
        _sessions.add(self)
        try:
            self._answer()
            return self.ask(self._opening)
        except ConnectionClosed as closed:
            raise self._lost(closed) from None
        except BaseException:
            self._hang_up()
            raise

    def reset(self, seed: int | None, mask: Any = None) -> Message:
        """Connects again if need be, since libraries reset an environment that they have closed."""
        if not self._hang_up.alive:
            self._connect()
        return self.ask({"type": "reset", "seed": seed, "mask": mask})

    def ask(self, request: Message) -> Message:
        text = _encode(request)
        if not self._hang_up.alive:
            raise LabError(
                "This environment was closed, interrupted or copied by a fork. "
                "Reset it for a new run."
            )
        try:
            if line := self._shortcut.ask(text):
                answer: Message = json.loads(line)
                return answer
            self._socket.send(text)
            answer = self._answer()
            if "shortcut" in answer:
                self._shortcut.enter(answer["shortcut"])
            return answer
        except ConnectionClosed as closed:
            raise self._lost(closed) from None
        except LabError:
            raise
        except BaseException:
            # After Ctrl-C or a timeout, the answer would be taken for the next request's.
            # Hanging up also stops the robot.
            self._hang_up()
            raise

    def _answer(self) -> Message:
        while True:
            message: Message = json.loads(self._socket.recv())
            match message["type"]:
                case "error":
                    problem = message["problem"]
                    raise LabError(problem["detail"], problem["status"], problem.get("field"))
                case "waiting":
                    print(message["text"], file=sys.stderr, flush=True)
                case "run" | "study":
                    self.stored.append((message["type"], message["id"]))
                case "dropped":
                    self.stored.pop()
                case _:
                    return message

    def _lost(self, closed: ConnectionClosed) -> LabError:
        self._hang_up()
        said = closed.rcvd.reason if closed.rcvd else ""
        return LabError(said or f"The connection to the lab is closed: {closed}")

    def observations(self, rows: list[Any]) -> NDArray[Any]:
        return np.array(rows, self.observation_space.dtype)

    def latest(self, kind: str) -> str | None:
        return next((id for each, id in reversed(self.stored) if each == kind), None)

    def url(self) -> str | None:
        if not self.stored:
            return None
        kind, id = self.stored[-1]
        return f"{self._link.origin}/{'runs' if kind == 'run' else 'studies'}/{id}"

    def close(self) -> None:
        """Returns once the lab has stored the run."""
        try:
            if self._hang_up.alive:
                self.ask({"type": "close"})
        except LabError:
            pass  # Hanging up ends the run just the same.
        finally:
            self._hang_up()

    def disown(self) -> None:
        """Lets go of the sockets without a word, so that they serve another process alone."""
        if self._hang_up.detach():
            self._shortcut.close()
            self._socket.socket.close()


_sessions: weakref.WeakSet[Session] = weakref.WeakSet()


def _leave_to_the_parent() -> None:
    """A forked child could step or end its parent's run, or keep it going after a kill."""
    for session in _sessions:
        session.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_the_parent)


def _task(task: Task) -> Any:
    """A file goes as text, so that the lab reads it as it reads any task file."""
    if isinstance(task, Mapping):
        return dict(task)
    if not isinstance(task, str) or os.path.isfile(task) or task.lower().endswith(".json"):
        return Path(task).read_text(encoding="utf-8-sig")
    return task


def _plain(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError(f"{value!r} cannot be sent to the lab")
    return value.tolist()


_encode = json.JSONEncoder(default=_plain, separators=(",", ":")).encode
