"""Input events."""

from typing import Self

from .._core.transform import Transform2D
from .._resources.resource import Resource


class InputEvent(Resource):
    """Something that the player did."""

    def xformed_by(self, xform: Transform2D) -> Self:
        """The event with its positions carried into another space."""
        return self


class InputEventKey(InputEvent):
    """A key went down or up."""
