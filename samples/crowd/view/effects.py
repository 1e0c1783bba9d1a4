"""Motion and light for each event."""

import math

import numpy as np

from footlight import Color, Font, MultiSprite2D, Settings, Vector2, child
from footlight.scenes import Chain

from ..rules.game import BLAST_RADIUS, Phase
from ..rules.guns import Shot
from .cast import CHEST
from .night import Night
from .part import Part
from .sparks import Shape, Sparks

INK, YELLOW = Color("#1d1730"), Color("#ffd83a")
_TRACERS = {"Railgun": "#3fe6ff", "Ricochet": "#ff5fa8"}
_MAX_NUMBERS = 12


class Effects(Part):
    """Tracers, gore, flames, flashes, and the count over each pin."""

    sparks = child("Sparks", Sparks)
    flames = child("Flames", MultiSprite2D)
    arrows = child("Arrows", MultiSprite2D)
    night = child("../Night", Night)

    font: Font

    def _ready(self) -> None:
        self._numbers: list[tuple[float, Vector2, str]] = []
        rules = self.rules
        rules.fired.connect(self._on_fired)
        rules.mob_killed.connect(self._on_killed)
        rules.exploded.connect(self._on_exploded)
        rules.spilled.connect(lambda at: self.sparks.burst(Shape.DROP, at, "#d9a521", 12, 20, 380))
        rules.player_hurt.connect(lambda: self._splash(rules.position, 10))
        rules.chains.pin.connect(self._on_pin)
        rules.chains.wall_slam.connect(self._on_wall_slam)
        rules.chains.strike.connect(self._on_strike)

    def _place(self, mob: int) -> Vector2:
        return Vector2(*self.rules.crowd.positions[mob].tolist()) + CHEST

    def _splash(self, at: Vector2, count: int, cone: tuple[float, float] = (0.0, math.pi)) -> None:
        self.sparks.burst(Shape.DROP, at, self.world.blood_color, count, 15, 360, cone=cone)

    def _on_fired(self, shot: Shot) -> None:
        rules, sparks, weapon = self.rules, self.sparks, shot.weapon
        color, width = _TRACERS.get(weapon.name, "#ffd25e"), weapon.cap / 40 / weapon.pellets**0.3 + 60 * shot.charge
        muzzle, bright = rules.position + CHEST / 2 + rules.aim * 40, self.may_flash()
        for start, end in shot.tracers:
            way, length = start.direction_to(end), start.distance_to(end) - 40 * (start == rules.position)
            if length > 0:
                tint, middle = Color(color).lerp(Color(0.8, 0.7, 0.5, 0.3), float(not bright)), end - way * length / 2
                sparks.add(
                    Shape.TRACER, middle + CHEST / 2, tint, (length, width), 0.1 + shot.charge / 5, turn=way.angle()
                )
        for point, heading in shot.chips:
            sparks.burst(Shape.STAR, point, "#fff3c4", 2, 13, 240, cone=((-heading).angle(), 1.0))
        for mob in dict.fromkeys(shot.mobs):
            self._splash(self._place(mob), 3, (rules.aim.angle(), 0.7))
        if bright:
            size = 24 + weapon.cap / 18
            sparks.add(
                Shape.MUZZLE, muzzle + rules.aim * size * 0.4, "#fff", (size, size), 0.07, turn=rules.aim.angle()
            )
            self.night.flash(muzzle, 0.6, 210)

    def _on_killed(self, kind: int, at: Vector2) -> None:
        self._splash(at, 6)
        toward = (self.rules.position - at) * 5.4
        self.sparks.add(Shape.NOTE, at, "#fff", (24, 24), 0.55, turn=at.x, velocity=toward, growth=-0.3)

    def _on_exploded(self, at: Vector2) -> None:
        sparks = self.sparks
        sparks.burst(Shape.PUFF, at, "#4a425cd0", 10, 56, 520, life=1.1, growth=0.7)
        sparks.add(Shape.RING, at, "#fff3c4", (BLAST_RADIUS * 0.6,) * 2, 0.3, growth=2.6)
        if self.may_flash():
            sparks.burst(Shape.PUFF, at, "#ff6a1f", 10, 64, 440, life=0.5, growth=0.2)
            sparks.burst(Shape.PUFF, at, "#ffd83a", 6, 58, 230, life=0.4, growth=0.2)
            sparks.burst(Shape.STAR, at, "#fffbe0", 12, 22, 950, life=0.5)
            self.night.flash(at, 1.5, 420)

    def _on_pin(self, chain: Chain, mob: int) -> None:
        at = self._place(mob)
        self.sparks.burst(Shape.STAR, at, YELLOW, 2, 22, 220)
        if len(chain.pins) <= self.rules.chains.strike_pins:
            self._numbers = [*self._numbers[1 - _MAX_NUMBERS :], (self.tree.time, at, str(len(chain.pins)))]

    def _on_wall_slam(self, mob: int, normal: Vector2) -> None:
        at = self._place(mob)
        self.sparks.burst(Shape.PUFF, at, "#fffaf0c0", 4, 20, 190, cone=(normal.angle(), 1.5), growth=0.6)
        self.sparks.add(Shape.RING, at, "#fff", (26, 26), 0.22, growth=1.8)

    def _on_strike(self, chain: Chain, mob: int) -> None:
        self.sparks.burst(Shape.NOTE, self._place(mob), "#fff", 22, 30, 700, life=1.0, growth=0)
        self.sparks.add(Shape.RING, self._place(mob), YELLOW, (60, 60), 0.4, growth=4)

    def _process(self, delta: float) -> None:
        self._show_fire()
        self._point_at_stragglers()
        if self._numbers:
            self._numbers = [number for number in self._numbers if self.tree.time - number[0] < 0.6]
            self.queue_redraw()

    def _show_fire(self) -> None:
        hazards = self.rules.hazards
        burning = hazards.fire > 0
        places, left = hazards.middles[burning], hazards.fire[burning]
        self.flames.visible, self.night.fire = bool(len(places)), (0, 0, 0, 0)
        if not len(places):
            return
        own = places @ (0.37, 0.91)
        flicker = self.tree.time * (7 if Settings.of(self.tree).reduced_flashing else 15) + own
        size = np.minimum(left / 60, 1) * (0.55 + 0.12 * np.sin(own * 3))
        self.flames.positions = places + 7 * np.stack([np.sin(own * 7), np.cos(own * 5) - 1], 1)
        self.flames.scales = np.stack([size, size * (1.15 + 0.25 * np.sin(flicker))], 1)
        self.flames.rotations, self.flames.frames = 0.13 * np.sin(flicker * 0.6), np.full(len(left), Shape.FLAME)
        weights = 1 / (np.hypot(*(places - self.rules.position).T) + 80) ** 4
        x, y = np.average(places, 0, weights).tolist()
        self.night.fire = x, y, 1 / 280, min(float(size.sum()) / 12, 0.9)

    def _point_at_stragglers(self) -> None:
        rules = self.rules
        few = rules.phase is Phase.WAVE and rules.mobs_left <= 8
        away = (rules.crowd.positions[: 8 * few] - rules.position) @ (1, 1j)
        turns = np.angle(away[np.abs(away) > 320])
        self.arrows.positions = np.stack([np.cos(turns), np.sin(turns)], 1) * 90 + rules.position
        self.arrows.rotations, self.arrows.frames = turns, np.full(len(turns), Shape.ARROW)
        self.arrows.scales = np.full((len(turns), 2), 0.4)

    def _draw(self) -> None:
        for born, at, text in self._numbers:
            age = self.tree.time - born
            self.draw_set_transform(at - Vector2(0, 24 + 50 * age), 0, Vector2.ONE * (0.8 + 0.6 * math.exp(-12 * age)))
            self.draw_string_outline(self.font, (-30, 0), text, 1, 60, 28, 12, INK)
            self.draw_string(self.font, (-30, 0), text, 1, 60, 28, YELLOW)
