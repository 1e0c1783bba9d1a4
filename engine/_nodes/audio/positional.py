"""Sound that comes from a place."""

import math
import weakref

from ..._core.properties import export, to_bool
from ..._core.scalars import clamp
from ..._tree.viewport import Viewport
from ..canvas.node2d import Node2D
from .player import Player, linear_to_db

_listeners: "weakref.WeakKeyDictionary[Viewport, weakref.ref[AudioListener2D]]" = weakref.WeakKeyDictionary()


def _listener_of(viewport: Viewport) -> "AudioListener2D | None":
    reference = _listeners.get(viewport)
    return reference() if reference else None


class AudioListener2D(Node2D):
    """While current, the place from which positional sounds are heard, in place of the centre of the view."""

    _fl_wanted = False

    @property
    def current(self) -> bool:
        """Whether its viewport hears from here."""
        return _listener_of(self.get_viewport()) is self if self.is_inside_tree() else self._fl_wanted

    @current.setter
    def current(self, current: bool) -> None:
        self._fl_wanted = to_bool(current)
        if self.is_inside_tree():
            if current:
                _listeners[self.get_viewport()] = weakref.ref(self)
            elif self.current:
                del _listeners[self.get_viewport()]

    def make_current(self) -> None:
        """Takes over the viewport's hearing."""
        self.current = True

    def clear_current(self) -> None:
        """Gives hearing back to the centre of the view."""
        self.current = False

    def is_current(self) -> bool:
        """The same as `current`."""
        return self.current

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self.current = self._fl_wanted

    def _fl_exit(self) -> None:
        wanted, self.current = self.current, False
        self._fl_wanted = wanted
        super()._fl_exit()


class AudioStreamPlayer2D(Player, Node2D):
    """Plays a sound that is panned by its place in the view, and fades out to nothing at `max_distance` pixels."""

    max_distance = export(2000.0, range=(1e-6, math.inf))
    attenuation = export(1.0, range=(0.0, math.inf))  # the exponent of the fade
    panning_strength = export(1.0, range=(0.0, 1000.0))
    area_mask = export(1)  # areas do not redirect sound

    def _fl_place(self) -> tuple[float, float]:
        viewport = self.get_viewport()
        size, here = viewport.get_visible_rect().size, self.global_position
        if listener := _listener_of(viewport):
            ear = listener.global_position
            sideways = viewport.canvas_transform.x.length() * (here - ear).rotated(-listener.global_rotation).x
        else:
            to_view = viewport.canvas_transform
            ear, sideways = to_view.affine_inverse() * (size / 2), (to_view * here).x - size.x / 2
        nearness = 1 - here.distance_to(ear) / self.max_distance
        if nearness <= 0:
            return -math.inf, 0.0
        # Godot shares the level between the speakers linearly, so each gets half at the centre.
        right = clamp(0.5 + clamp(sideways / max(size.x, 1), -1, 1) * self.panning_strength / 4, 0, 1)
        gain = nearness**self.attenuation * math.hypot(1 - right, right) / math.sqrt(2)
        return linear_to_db(gain), clamp(math.atan2(right, 1 - right) * 4 / math.pi - 1, -1, 1)

    def _fl_process(self, delta: float) -> None:
        self._fl_push_sound()
        super()._fl_process(delta)
