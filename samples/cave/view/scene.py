"""The cave as it is seen."""

import math

import numpy as np

from footlight import (
    Camera2D,
    Color,
    MultiSprite2D,
    Node2D,
    PointLight2D,
    Settings,
    Sprite2D,
    child,
    export,
)
from footlight.scenes import Beam2D, ScreenShake

from ..rules.cave import Kind, Thing
from ..rules.flight import AHEAD, BEHIND, BOMB_REACH, BURN_TICKS, LASER_TICKS, TICKS
from ..rules.game import Rules
from ..rules.ship import SPEED
from .debris import Debris
from .sheet import BULLET, CRACKS, GEMS, GLOW, RING, RUBBLE, STAR, WHITE, Row, show
from .walls import Walls

GOLD, FIRE, ICE, RUBY, VIOLET, GREEN = map(Color, ("#ffd050", "#ff7a28", "#70e8ff", "#ff2850", "#d060ff", "#50ff98"))

_NOSE = 46  # from the ship's middle to the tip of its drill
_LOOKS = {  # each kind's scale, and the colour and scale of its glow
    Kind.COIN: (0.33, GOLD, 0.65),
    Kind.AMMO: (0.46, FIRE, 1.0),
    Kind.RUBY: (0.66, RUBY, 2.0),
    Kind.KIT: (0.46, GREEN, 1.2),
    Kind.MINE: (0.56, Color("#ff60c0"), 1.3),
    Kind.CRYSTAL: (0.76, ICE, 1.5),
    Kind.CANNON: (0.66, FIRE, 0.9),
}
_BURSTS = {  # each event's colour, sparks, size of flash, and pixels of shake
    "coin": (GOLD, 6, 0.0, 0),
    "ammo_taken": (FIRE, 12, 0.8, 0),
    "repair_kit": (GREEN, 16, 1.2, 0),
    "laser_started": (RUBY, 26, 2.4, 5),
    "sparked": (GOLD, 7, 0.0, 0),
    "cannon_fired": (FIRE, 6, 0.7, 0),
    "mine_destroyed": (VIOLET, 24, 1.6, 4),
    "crystal_destroyed": (ICE, 22, 1.5, 2),
    "shell_destroyed": (FIRE, 10, 0.7, 1),
    "cannon_destroyed": (FIRE, 24, 1.7, 4),
    "boulder_ignited": (FIRE, 14, 0.0, 2),
    "boulder_burst": (FIRE, 40, 3.0, 11),
    "shield_hit": (ICE, 20, 1.4, 10),
    "bombed": (GOLD, 50, 3.5, 13),
    "ghost_passed": (ICE, 20, 1.0, 0),
    "game_won": (GOLD, 70, 4.0, 4),
    "game_lost": (FIRE, 60, 3.6, 16),
}
_PIECES = {"boulder_burst": (RUBBLE, Color.WHITE, 22, 0.27), "crystal_destroyed": (GEMS, ICE, 8, 0.3)}
_PIECES |= {"cannon_destroyed": (RUBBLE, FIRE, 7, 0.14), "game_lost": (RUBBLE, GOLD, 14, 0.13)}


class CaveScene(Node2D):
    """Shows the flight in `rules`."""

    rules = export(Rules)
    camera = child("Camera", Camera2D)
    walls = child("Walls", Walls)
    things = child("Things", MultiSprite2D)
    glows = child("Glows", MultiSprite2D)
    ghost = child("Ghost", Sprite2D)
    ship = child("Ship", Node2D)
    hull = child("Ship/Hull", Sprite2D)
    flame = child("Ship/Hull/Flame", Sprite2D)
    bubble = child("Ship/Bubble", Sprite2D)
    beam = child("Ship/Beam", Beam2D)
    flash = child("Flash", PointLight2D)

    _last_flash = -math.inf

    def _ready(self) -> None:
        assert self.rules is not None
        self._rules, self._settings = self.rules, Settings.of(self.tree)
        self._shake = ScreenShake(self.tree, seconds=0.14)
        self._sparks, self._pieces = Debris(gravity=60, drag=3.2), Debris(gravity=800, drag=0.9)
        self._rules.started.connect(self._on_started)
        self._rules.happened.connect(self._on_event)

    def _on_started(self) -> None:
        self._sparks.clear()
        self._pieces.clear()
        self.beam.stop()
        self._place()
        self.reset_physics_interpolation()

    def _physics_process(self, delta: float) -> None:
        self._place()
        flight, beam = self._rules.flight, self.beam
        if flight.laser:
            beam.max_length = max(flight.beam_end - flight.ship.x - _NOSE, 0)
            beam.ends_in_sparks = flight.beam_end < flight.ship.x + AHEAD
            if flight.laser == LASER_TICKS:  # The beam's own tick follows this one, and takes one off.
                beam.fire((LASER_TICKS + 1) / TICKS)
        elif beam.seconds_left:
            beam.stop()
        if flight.shield > 0 and flight.ship.x % (SPEED * (5 - self._settings.quality)) == 0:
            tail = (flight.ship.x - 46, flight.ship.y + 3 - flight.ship.climb * 2)
            self._sparks.burst(tail, GLOW, FIRE, speed=26, size=0.2, growth=0.14, life=0.45)

    def _place(self) -> None:
        ship, ghost = self._rules.flight.ship, self._rules.ghost
        self.camera.position, self.ship.position = (ship.x - BEHIND, 0), (ship.x, ship.y)
        self.hull.rotation += (ship.climb * (0.012 if self._rules.flight.laser else 0.05) - self.hull.rotation) * 0.35
        self.ship.visible, self.ghost.visible = self._rules.flight.shield > 0, ghost is not None
        if ghost:
            self.ghost.position, self.ghost.rotation = (ghost.x, ghost.y - 3), ghost.climb * 0.05

    def _process(self, delta: float) -> None:
        flight, time = self._rules.flight, self.tree.time
        self.walls.follow(flight)
        things: list[Row] = []
        glows: list[Row] = []
        for thing in (*flight.coins, *flight.hazards, *flight.kits):
            if thing.x < flight.ship.x + AHEAD + 110:
                self._pose(thing, time, things, glows)
        for shell in flight.shells:
            things.append((shell.x, shell.y, Kind.SHELL, 0, 0.36, 0.36, *WHITE))
            glows.append((shell.x, shell.y, GLOW, 0, 0.7, 0.7, *FIRE))
        things += [(bullet.x, bullet.y, BULLET, 0, 0.5, 0.5, *WHITE) for bullet in flight.bullets]
        for boulder in flight.boulders:
            size, turn = boulder.radius / 52, boulder.y % 3 * 0.3 - 0.3
            things.append((boulder.x, boulder.y, Kind.BOULDER, turn, size, size, *WHITE))
            if boulder in flight.burning:
                heat = min(1.3 - flight.burning[boulder] / BURN_TICKS, 1)
                things.append((boulder.x, boulder.y, CRACKS, turn, size, size, 1, 0.9, 0.7, heat))
                glows.append((boulder.x, boulder.y, GLOW, 0, size * 2.4, size * 2.4, FIRE.r, FIRE.g, FIRE.b, heat))
        show(self.things, np.vstack([self.walls.plants, np.reshape(things, (-1, 10)), self._pieces.advance(delta)]))
        show(self.glows, np.vstack([np.reshape(glows, (-1, 10)), self._sparks.advance(delta)]))
        self._animate(delta, time)

    def _pose(self, thing: Thing, time: float, things: list[Row], glows: list[Row]) -> None:
        x, y, _, kind = thing
        size, color, glow = _LOOKS[kind]
        across, down, turn, wave = size, size, 0.0, math.sin(time * 3 + x * 0.02)
        bob = 0.0
        if kind is Kind.COIN:
            across *= 0.25 + 0.75 * abs(math.cos(time * 3.2 + x * 0.011))
        elif kind in (Kind.CRYSTAL, Kind.CANNON):
            top, bottom = self._rules.flight.cave.walls_at(x)
            down *= (-1 if y - top < bottom - y else 1) * (1 + 0.04 * wave * (kind is Kind.CANNON))
        else:
            bob, turn = 3 * wave, 0.14 * math.cos(time * 2.3 + x)
        things.append((x, y + bob, kind, turn, across, down, *WHITE))
        glows.append((x, y + bob, GLOW, 0, glow, glow, color.r, color.g, color.b, 0.42 + 0.1 * wave))
        if kind is Kind.RUBY:
            glows.append((x, y + bob, STAR, time, 1.1, 1.1, 1, 0.3, 0.4, 0.5))

    def _animate(self, delta: float, time: float) -> None:
        calm, grace = self._settings.reduced_flashing, self._rules.flight.grace
        self.flame.scale = (0.6 if calm else 0.6 + 0.07 * math.sin(time * 47), 0.2)
        if grace or self.bubble.visible:
            self.bubble.visible = grace > 0
            self.bubble.modulate = (ICE.r, ICE.g, ICE.b, min(grace / 30, 1))
        if self.flash.enabled:
            self.flash.energy = max(self.flash.energy - 9 * delta, 0)
            self.flash.enabled = self.flash.energy > 0
        self.camera.offset = self._shake.offset

    def _on_event(self, event: str, x: float, y: float) -> None:
        if event not in _BURSTS:
            return
        (color, sparks, flash, shake), at = _BURSTS[event], (x, y)
        plenty = (self._settings.quality + 2) / 4
        self._shake.jolt(shake)
        speed = 170 + 130 * flash
        self._sparks.burst(
            at, STAR, color, count=math.ceil(sparks * plenty), speed=speed, size=0.16, life=0.55, drift=90
        )
        if event in _PIECES:
            frame, tint, count, size = _PIECES[event]
            self._pieces.burst(at, frame, tint, count=math.ceil(count * plenty), speed=430, size=size, life=1.0)
        if flash:
            reach = BOMB_REACH / 62 if event == "bombed" else flash * 0.7
            self._sparks.burst(at, RING, color, size=0.2, growth=reach, life=0.4)
        if flash and (not self._settings.reduced_flashing or self.tree.time - self._last_flash > 1):
            self._last_flash = self.tree.time
            self._sparks.burst(at, GLOW, color.lerp(Color.WHITE, 0.4), size=flash, growth=flash * 0.4, life=0.28)
            light = self.flash
            light.position, light.color, light.energy, light.enabled = at, color, 1 + flash, True
            light.reset_physics_interpolation()
