"""What the tree tells the renderer about a viewport."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .._core.color import Color
from .._core.transform import Transform2D
from .._core.vector import Vector2i
from .._resources.texture import Texture2D

ALL_LAYERS = 0xFFFFFFFF


@dataclass(frozen=True)
class View:
    """One picture to draw."""

    texture: Texture2D  # stands for the result
    size: Vector2i  # pixels
    background: Color | None  # None keeps the last picture
    canvases: list[tuple[int, Transform2D]]  # from the back: each one's slot, and the way from it to pixels
    filter: int  # for items that inherit theirs, numbered as on CanvasItem
    repeat: int
    snap: bool  # whether items stand on whole units
    finishers: list[Callable[[Any, Any], None]]  # each is given the Painter and the finished Target, to change it
    cull_mask: int = ALL_LAYERS  # the visibility layers that it shows
