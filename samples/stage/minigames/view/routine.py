"""What the views of all mini-games share."""

from typing import ClassVar, Generic

from footlight import Node, Node2D, Rect2
from footlight.scenes import Stage

from ...cast import Character, Face
from ...sounds import Sounds
from ..rules.act import Act, Event, Point, Sight
from .effects import Effects
from .props import picture

STAR_RADIUS = 44


class Routine(Node, Generic[Sight]):
    """Puts one game's props on the stage, and keeps them where its sight has them."""

    sound_of: ClassVar[dict[str, str]] = {}  # by kind of event
    music: ClassVar[str | None] = "showtime"
    mark: ClassVar[Point] = (240, 640)  # where the companion stands
    in_the_wings: ClassVar[tuple[str, ...]] = ()  # pictures that come on later, and must not be loaded in play

    def __init__(self, act: Act[Sight], companion: Character, stage: Stage, effects: Effects, sounds: Sounds) -> None:
        super().__init__(name="Routine")
        self.act, self.companion, self.stage, self.effects, self.sounds = act, companion, stage, effects, sounds

    def _ready(self) -> None:
        for name in ("spark", "puff", "quaver", "ring", *self.in_the_wings):
            picture(name)
        self.star = self.stand(self.mark, 88, 100)
        self.body = self.star.add_child(Node2D())  # hops and squashes about the feet
        self.face = self.body.add_child(
            Face(character=self.companion, radius=STAR_RADIUS, limbs=True, facing=1, y=-Face.FEET * STAR_RADIUS)
        )
        self.focus = self.stage.props.add_child(Node2D(position=(700, 600)))  # the middle spot follows this
        self._set_up(self.act.sight())
        self._show(self.act.sight())

    def _physics_process(self, delta: float) -> None:
        self._show(self.act.sight())

    def stand(self, feet: Point, width: float, height: float) -> Node2D:
        """Adds something that stands in the light and casts a shadow."""
        return self.stage.add_performer(Node2D(position=feet), body=Rect2(-width / 2, -height, width, height))

    def play(self, name: str, at: Point, *, speed: float = 1) -> None:
        """Sounds an effect from a place on the stage."""
        self.sounds.play(name, pan=(at[0] - 640) / 800, speed=speed)

    def perform(self, event: Event) -> None:
        """Shows and sounds what has just happened."""
        if event.kind in self.sound_of:
            rise = 1 + 0.04 * min(self.act.streak, 8) if event.kind in ("flip", "pair") else 1
            self.play(self.sound_of[event.kind], event.at, speed=rise)
        self._perform(event)

    def _set_up(self, sight: Sight) -> None:
        raise NotImplementedError

    def _show(self, sight: Sight) -> None:
        raise NotImplementedError

    def _perform(self, event: Event) -> None:
        raise NotImplementedError

    def _run_to(self, x: float, speed: float) -> None:
        """Moves the companion, whose legs go by the share of a full speed."""
        step, self.star.x = x - self.star.x, x
        self.face.walk = min(abs(step) / speed, 1)
        if abs(step) > 0.5:
            self.face.facing = 1 if step > 0 else -1
