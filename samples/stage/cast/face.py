"""A character on screen."""

import math
from typing import Any

from footlight import Node2D, export

from . import looks
from .characters import HERO, Character

EXPRESSIONS = tuple(looks.EXPRESSIONS)

_TALK = ("ah", None, "oh", "ah", "gasp", None)  # mouths, eleven a second
_BLINK_SECONDS, _PUNCH_SECONDS = 0.12, 0.22


def _to_character(value: Any) -> Character:
    if not isinstance(value, Character):
        raise TypeError(f"expected a Character, not {value!r}. Look one up with character(key)")
    return value


def _to_expression(value: Any) -> str:
    if value not in EXPRESSIONS:
        raise ValueError(f"{value!r} is not one of {', '.join(EXPRESSIONS)}")
    return str(value)


class _Layer(Node2D):
    """Pieces that move together."""

    pieces: looks.Pieces = ()

    def put(self, pieces: looks.Pieces) -> None:
        if pieces is not self.pieces:
            self.pieces = pieces
            self.queue_redraw()

    def _draw(self) -> None:
        sheet = looks.sheet()
        for target, source, color in self.pieces:
            self.draw_texture_rect_region(sheet, target, source, color)


class Face(Node2D):
    """A round face about the node's origin, which blinks, talks and pulls faces. All come from one sheet."""

    FEET = 1.25  # radii from the origin down to the soles

    character = export(HERO, convert=_to_character, changed="_dress")
    radius = export(50.0, changed="_turn")
    facing = export(0.0, changed="_turn")  # from -1 (left) through 0 (front) to 1
    expression = export("idle", convert=_to_expression, changed="_express")
    talking = export(False, changed="_express")  # moves the mouth, whatever the expression
    limbs = export(False, changed="_dress")
    walk = export(0.0)  # how far the limbs swing, from 0 to 1

    _rig: Node2D | None = None
    _limbs: tuple[_Layer, ...] = ()
    _reaction = "idle"
    _clock = _reacting_until = _punching_until = 0.0
    _posed = False

    @staticmethod
    def preload() -> None:
        """Decodes the sheet of parts, which takes a few frames' time."""
        looks.sheet()
        looks.parts()

    def react(self, expression: str, seconds: float = 0.4) -> None:
        """Shows an expression for a while, and then `expression` again."""
        self._reaction, self._reacting_until = _to_expression(expression), self._clock + seconds
        self._express()

    def punch(self) -> None:
        """Throws the leading hand."""
        self._punching_until = self._clock + _PUNCH_SECONDS

    def _enter_tree(self) -> None:
        if self._rig is None:
            self._rig = self.add_child(Node2D(use_parent_material=True))
            self._rig.texture_filter = Node2D.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
            self._head, self._marks, self._features, self._wear = (self._layer() for _ in range(4))
            self._dress()
            self._turn()

    def _layer(self, **properties: Any) -> _Layer:
        assert self._rig
        return self._rig.add_child(_Layer(use_parent_material=True, **properties))

    def _dress(self) -> None:
        if self._rig is None:
            return
        member = self.character
        self._head.put(looks.fixed(member, "behind", "side", "head"))
        self._marks.put(looks.fixed(member, "mark", "neck", "hat"))
        self._wear.put(looks.fixed(member, "wear", "nose"))
        if self.limbs and not self._limbs:
            self._limbs = tuple(self._layer(show_behind_parent=behind) for behind in (True, True, False, False))
            self._pose()
        for limb, name in zip(self._limbs, ("foot", "foot", "hand", "hand"), strict=False):
            limb.put(looks.part(member, name))
            limb.visible = self.limbs
        self._express()

    def _turn(self) -> None:
        if self._rig is not None:
            size, turn = self.radius / 100, min(abs(self.facing), 1)
            self._rig.scale = (-size if self.facing < 0 else size, size)
            self._marks.x, self._features.x, self._wear.x = 5 * turn, 13 * turn, 14 * turn

    def _express(self) -> None:
        if self._rig is None:
            return
        clock, number = self._clock, self.character.number
        shown = self._reaction if clock < self._reacting_until else self.expression
        # Each character blinks at a pace of its own, and none in its first second.
        blinking = -clock % (2.2 + number * 0.618 % 1 * 2.4) < _BLINK_SECONDS and clock > 1
        talk = _TALK[int(clock * 11) % len(_TALK)] if self.talking or shown == "talking" else None
        self._features.put(looks.features(self.character, shown, blinking, talk))

    def _pose(self) -> None:
        swing, lift = self.walk * math.sin(self._clock * 15), self.walk * math.cos(self._clock * 15)
        reach = math.sin(math.pi * max(self._punching_until - self._clock, 0) / _PUNCH_SECONDS)
        back_foot, front_foot, back_hand, front_hand = self._limbs
        back_foot.position = (-42 + 26 * swing, 108 - 14 * max(lift, 0))
        front_foot.position = (38 - 26 * swing, 108 - 14 * max(-lift, 0))
        back_hand.position = (-100 - 18 * swing, 62)
        front_hand.position = (102 + 18 * swing + 80 * reach, 62 - 40 * reach)

    def _process(self, delta: float) -> None:
        self._clock += delta
        self._express()
        moving = bool(self.walk) or self._clock < self._punching_until
        if self._limbs and (moving or self._posed):
            self._pose()
        self._posed = moving
