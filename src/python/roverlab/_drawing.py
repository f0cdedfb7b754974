"""Paints the strokes that the lab gives for an arena and its robot."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

_PIXELS = 400
_MARGIN = 24


class Canvas:
    def __init__(self, drawing: dict[str, Any]):
        self._drawing = drawing
        self._scale = (_PIXELS - 2 * _MARGIN) / max(drawing["width"], drawing["depth"])
        self._floor = np.full((_PIXELS, _PIXELS, 3), 250, np.uint8)
        for stroke in drawing["floor"]:
            self._paint(self._floor, stroke, [0, 0, 0])

    def frame(self, pose: list[float] | None) -> NDArray[np.uint8]:
        """A real robot does not know where it is, and is drawn on a blank floor."""
        image = self._floor.copy() if pose else np.full_like(self._floor, 250)
        middle = [self._drawing["width"] / 2, self._drawing["depth"] / 2, math.pi / 2]
        for stroke in self._drawing["robot"]:
            self._paint(image, stroke, pose or middle)
        return image

    def _paint(self, image: NDArray[np.uint8], stroke: dict[str, Any], pose: list[float]) -> None:
        start, end = (self._pixel(stroke[f"x{n}"], stroke[f"y{n}"], pose) for n in (1, 2))
        radius = max(stroke["radius"] * self._scale, 0.75)
        top, left = np.clip(np.minimum(start, end) - radius, 0, _PIXELS).astype(int)
        bottom, right = np.clip(np.maximum(start, end) + radius + 1, 0, _PIXELS).astype(int)
        offsets = np.moveaxis(np.mgrid[top:bottom, left:right], 0, -1) - start
        along = end - start
        share = np.clip(offsets @ along / max(float(along @ along), 1e-9), 0, 1)
        distance = np.linalg.norm(offsets - share[..., None] * along, axis=-1)
        image[top:bottom, left:right][distance <= radius] = stroke["colour"]

    def _pixel(self, x: float, y: float, pose: list[float]) -> NDArray[np.float64]:
        cos, sin = math.cos(pose[2]), math.sin(pose[2])
        across = pose[0] + x * cos - y * sin - self._drawing["width"] / 2
        up = pose[1] + x * sin + y * cos - self._drawing["depth"] / 2
        return np.array([_PIXELS / 2 + self._scale * metres for metres in (-up, across)])
