"""A fighter on screen: a face with floating gloves and shoes."""

import math
from typing import NamedTuple

from footlight import Color, Node2D, Sprite2D, Vector2

from ..cast import Character, Face
from ..rules.things import Fighter, Pose, Size
from .bits import Bit, picture

RADIUS = 42  # of a face at scale 1
HEIGHT = 58  # of its middle above the soles
_SHOE = Color("#5b4a86")
_PROPS = {
    "shooter": Bit.WAND,
    "shield": Bit.SHIELD,
    "bomber": Bit.BOMB,
    "medic": Bit.KIT,
    "splitter": Bit.SCISSORS,
    "charger": Bit.HORN,
}


class Stance(NamedTuple):
    """Where a pose wants things, facing right. A hand is x, y, its turn and its size."""

    expression: str
    lean: float
    stretch: float
    front: tuple[float, float, float, float]
    back: tuple[float, float, float, float]


_GUARD = (50, 8, -0.7, 1), (-24, 24, -0.6, 1)
_UP = (44, -52, -1.3, 1), (-44, -52, -1.8, 1)
_STANCES = {
    Pose.IDLE: Stance("", 0, 1, *_GUARD),
    Pose.WALK: Stance("", 0.12, 1, *_GUARD),
    Pose.WIND_UP: Stance("angry", -0.32, 0.86, (-8, -52, -2.0, 1.25), (-52, 8, -0.6, 1)),
    Pose.JAB: Stance("angry", 0.16, 0.95, (100, -12, -0.16, 1.55), (-30, 22, -0.6, 1)),
    Pose.CROSS: Stance("angry", 0.26, 0.92, (34, 24, -0.9, 0.9), (104, -18, -0.26, 1.65)),
    Pose.UPPERCUT: Stance("angry", -0.2, 1.16, (84, -52, -1.1, 1.9), (-42, 28, 0.4, 1)),
    Pose.THROW: Stance("happy", 0.24, 1, (72, -16, -0.2, 1.15), (-46, 14, -0.6, 1)),
    Pose.RUSH: Stance("angry", 0.45, 0.88, (62, -22, -0.45, 1.3), (-56, 20, 2.8, 1)),
    Pose.LEAP: Stance("happy", 0, 1.14, *_UP),
    Pose.DODGE: Stance("happy", 0, 0.92, (34, 22, -1.5, 0.8), (-30, 24, -1.5, 0.8)),
    Pose.FADE: Stance("happy", 0, 1.25, *_UP),
    Pose.HURT: Stance("hurt", -0.45, 0.84, (56, -26, -1.0, 1), (-56, -10, -2.4, 1)),
    Pose.DIZZY: Stance("surprised", 0, 0.93, (48, 34, 1.2, 1), (-48, 34, 1.8, 1)),
    Pose.CHEER: Stance("happy", 0, 1.05, *_UP),
    Pose.DOWN: Stance("defeated", -1.2, 0.95, *_UP),
}


class Puppet(Node2D):
    """Follows a fighter. Its gloves have the colour of the type that it hits with, and its prop tells its style."""

    def __init__(self, fighter: Fighter, gloves: str) -> None:
        super().__init__(position=(fighter.x, fighter.y))
        self.fighter, self.bulk = fighter, fighter.radius / RADIUS
        self._shadow = self.add_child(_sprite(Bit.SHADOW, 1))
        self._frame = self.add_child(Node2D())
        self._shoes = [self._frame.add_child(_sprite(Bit.SHOE, 0.5, _SHOE)) for _ in range(2)]
        self._body = self._frame.add_child(Node2D())
        if fighter.style == "blinker":
            self._body.add_child(_sprite(Bit.CAPE, 0.85)).position = (-44, 16)
        for shoe in self._shoes if fighter.style == "hopper" else ():
            shoe.add_child(_sprite(Bit.SPRING, 0.8)).y = -34
        self.face = self._body.add_child(Face(character=fighter.who, radius=RADIUS, facing=0.8))
        self._hands = [self._body.add_child(_sprite(Bit.GLOVE, 0.46, Color(gloves))) for _ in range(2)]
        self._prop = self._body.add_child(_sprite(_PROPS[fighter.style], 0.62)) if fighter.style in _PROPS else None
        self._calm = "idle" if fighter.style == "hero" else "angry"
        self._now = [0.0, 1.0, *_GUARD[0], *_GUARD[1]]
        self._clock, self._flash, self._squash = fighter.x % 7, 0, 0.0

    @property
    def middle(self) -> Vector2:
        """The middle of its face."""
        return Vector2(self.fighter.x, self.fighter.y - self.fighter.z - HEIGHT * self.bulk)

    def jolt(self, *, flash: bool = False) -> None:
        """Squashes it, as by a blow or a landing."""
        self._squash, self._flash = 0.26 / math.sqrt(self.bulk), 4 * flash

    def follow(self, ticks: int) -> None:
        """Catches up with the fighter. It is called once a tick."""
        me, stance = self.fighter, _STANCES[self.fighter.pose]
        self._clock += 1 / 60
        age, clock = ticks - me.posed_at, self._clock
        if me.pose in (Pose.JAB, Pose.CROSS) and age > 8:
            stance = stance._replace(front=_GUARD[0], back=_GUARD[1])
        wanted = (stance.lean, stance.stretch, *stance.front, *stance.back)
        lean, stretch, *hands = self._now = [
            now + (goal - now) * 0.5 for now, goal in zip(self._now, wanted, strict=True)
        ]
        self._squash *= 0.82
        stretch += 0.025 * math.sin(clock * 5) - self._squash * math.cos(clock * 40)
        stride = 1.0 if me.pose in (Pose.WALK, Pose.RUSH) else 0.0
        hop = abs(math.sin(clock * 14)) * 7 * stride + abs(math.sin(clock * 7)) * 18 * (me.pose is Pose.CHEER)
        lean += {Pose.DODGE: age * math.tau / 19, Pose.DIZZY: 0.25 * math.sin(clock * 7)}.get(me.pose, 0.0)
        tremble = 2.5 * math.sin(clock * 70) * (me.pose is Pose.WIND_UP)

        self.position = me.x, me.y
        self._shadow.scale = Vector2(1.1, 0.36) * (self.bulk / (1 + me.z / 350))
        self._frame.position, self._frame.scale = (tremble, -me.z), (me.facing * self.bulk, self.bulk)
        self._body.y = -HEIGHT * stretch - hop - 12 * (me.style == "hopper") + 14 * (me.pose is Pose.DOWN)
        self._body.rotation, self._body.scale = lean, (2 - stretch, stretch)
        self.face.expression = stance.expression or self._calm
        for side, shoe in zip((-1, 1), self._shoes, strict=True):
            swing = clock * 14 + side * math.pi / 2
            shoe.position = side * 17 + 17 * stride * math.sin(swing), -9 - max(math.cos(swing), 0) * 10 * stride
        for at, glove in enumerate(self._hands):
            x, y, turn, size = hands[4 * at : 4 * at + 4]
            glove.position, glove.rotation = (x, y + 3 * math.sin(clock * 5 + at)), turn
            glove.scale = 0.48 * size, 0.48 * size
        if self._prop:
            self._prop.position = self._hands[0].position + ((8, 4) if me.style == "shield" else (14, -18))
        self._flash = max(self._flash - 1, 0)
        self._frame.modulate = self._tint(ticks, age)

    def _tint(self, ticks: int, age: int) -> Color:
        me = self.fighter
        if self._flash:
            return Color(2.6, 2.6, 2.6)
        if me.pose is Pose.FADE:
            return Color(1, 1, 1, max(1 - age / 24, 0))
        if me.style == "hero" and ticks < me.safe_until and me.pose in (Pose.IDLE, Pose.WALK, Pose.HURT):
            return Color(1.2, 0.85, 0.85, 0.8)
        return Color(1.15, 0.75, 0.72) if me.enraged else Color.WHITE


class Sidekick(Node2D):
    """A companion, which floats after its hero in a glow of its type."""

    def __init__(self, who: Character, hero: Fighter) -> None:
        super().__init__()
        self.hero, self._clock = hero, 0.0
        self.add_child(_sprite(Bit.SHADOW, 1)).scale = 0.55, 0.18
        self._body = self.add_child(Node2D())
        self._glow = self._body.add_child(_sprite(Bit.GLOW, 1.3, Color(who.color)))
        self.face = self._body.add_child(Face(character=who, radius=RADIUS * Size.HALF.radius / Size.COMMON.radius))
        self.position = self._place()

    def cheer(self) -> None:
        """Swells for a moment."""
        self._body.scale = 1.6, 1.6
        self.face.react("angry", 0.5)

    def follow(self, is_charged: bool) -> None:
        """Drifts toward its place. It is called once a tick."""
        self._clock += 1 / 60
        self.position = self.position.lerp(self._place(), 0.1)
        self._body.y, self._body.scale = -128 + 7 * math.sin(self._clock * 3.3), self._body.scale.lerp((1, 1), 0.1)
        self._glow.scale = Vector2.ONE * (2.2 + 0.3 * math.sin(self._clock * 6) if is_charged else 1.25)
        self.face.facing = 0.7 * self.hero.facing
        self.face.expression = "surprised" if not self.hero.health else "happy" if is_charged else "idle"

    def _place(self) -> Vector2:
        return Vector2(self.hero.x - 84 * self.hero.facing, self.hero.y - 6)


def _sprite(bit: Bit, scale: float, color: Color = Color.WHITE) -> Sprite2D:
    return Sprite2D(texture=picture(bit), scale=(scale, scale), self_modulate=color)
