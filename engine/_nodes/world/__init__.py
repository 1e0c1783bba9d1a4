"""Lines, paths, parallax, sub-viewports, and nodes that watch or steer others."""

from ..._resources.curve2d import Curve2D
from ..._tree.viewport import World2D
from .line import Line2D
from .notifier import VisibleOnScreenEnabler2D, VisibleOnScreenNotifier2D
from .parallax import Parallax2D, ParallaxBackground, ParallaxLayer
from .path import Path2D, PathFollow2D
from .remote import RemoteTransform2D
from .sub_viewport import SubViewport, SubViewportContainer

__all__ = [
    "Curve2D",
    "Line2D",
    "Parallax2D",
    "ParallaxBackground",
    "ParallaxLayer",
    "Path2D",
    "PathFollow2D",
    "RemoteTransform2D",
    "SubViewport",
    "SubViewportContainer",
    "VisibleOnScreenEnabler2D",
    "VisibleOnScreenNotifier2D",
    "World2D",
]
