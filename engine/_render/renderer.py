"""Draws one tree."""

from typing import Any

from .._resources.image import Image
from .._resources.texture import Texture2D
from .interpolation import Interpolation
from .store import Store
from .view import View


class Renderer:
    """The GL side of one tree."""

    def __init__(self, store: Store, interpolation: Interpolation) -> None:
        self.draw_calls = 0

    def draw(self, views: list[View], time: float) -> None:
        """Draws the views in order."""
        raise NotImplementedError

    def read(self, texture: Texture2D) -> Image:
        """The last picture of a view."""
        raise NotImplementedError

    def present(self, texture: Texture2D, window_size: tuple[int, int], area: Any, *, smooth: bool) -> None:
        """Copies a view's picture to `area` of the window, with black around it."""
        raise NotImplementedError
