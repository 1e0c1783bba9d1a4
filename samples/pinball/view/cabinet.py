"""The cabinet as a whole: its camera, the mouse, and the shake."""

from footlight import (
    InputEvent,
    InputEventMouseMotion,
    Node2D,
    PerspectivePlane,
    child,
    export,
)
from footlight.scenes import ScreenShake

from ..rules import layout
from ..rules.game import Rules
from . import camera


class Cabinet(Node2D):
    """Shows the game in `rules`."""

    rules = export(Rules)
    body = child("Body", Node2D)
    plane = child("%Plane", PerspectivePlane)

    in_play = False  # False in the attract mode, which is quiet and ignores the mouse

    def _enter_tree(self) -> None:
        camera.aim(self.plane)

    def _ready(self) -> None:
        assert self.rules is not None
        self._shake = ScreenShake(self.tree, seconds=0.12)
        self.rules.ghost_kicked.connect(lambda _: self._shake.jolt(4))
        self.rules.ghost_trapped.connect(lambda *_: self._shake.jolt(3))
        self.rules.boss_hit.connect(lambda: self._shake.jolt(11))

    def _unhandled_input(self, event: InputEvent) -> None:
        aims = isinstance(event, InputEventMouseMotion) and self.in_play and not self.tree.autopilot
        if aims and self.rules and (point := self.plane.get_flat_mouse_position()):
            self.rules.vacuum.mouse_angle = layout.bearing(point)

    def _process(self, delta: float) -> None:
        if self.body.position != (offset := self._shake.offset):
            self.body.position = offset
