"""The room, the table on its plane, and everything on the table."""

import math
from collections import Counter

from footlight import Node2D, PerspectivePlane, Settings, Sprite2D, Texture2D, Vector2, child, load
from footlight.scenes import FloatingLabels

from ..play import lens
from ..play.session import Session
from ..rules.game import Game, Phase
from ..rules.pieces import Happening, Tower
from .air import Air
from .effects import Effects
from .figures import Figures
from .ground import Ground
from .speakers import Speakers
from .terrain import Terrain

_CALM_SECONDS = 0.35
_MOST_OF_A_KIND = 4  # of happenings that get sparks and sound in a frame; the toys still react to all
_MARK_REST = 0.1  # seconds between two marks on the table


class World(Node2D):
    """The root of world.tscn. Each frame it hands out what happened, and has its parts fill their arrays."""

    session = child("../Session", Session)

    room = child("Room", Sprite2D)
    plane = child("Table/Plane", PerspectivePlane)
    terrain = child("Table/Plane/Terrain", Terrain)
    ground = child("Table/Plane/Ground", Ground)
    figures = child("Table/Plane/Figures", Figures)
    air = child("Table/Air", Air)
    labels = child("Labels", FloatingLabels)
    speakers = child("Speakers", Speakers)

    pointed_tower: Tower | None = None
    last_flash = -math.inf
    _table = child("Table", Node2D)
    _shake = _marked_at = 0.0

    @property
    def game(self) -> Game:
        """The game that is shown."""
        return self.session.game

    def _ready(self) -> None:
        plane = self.plane
        plane.position, plane.camera_target, plane.camera_pitch = lens.CENTER, lens.TARGET, lens.PITCH
        plane.camera_distance, plane.focal_length = lens.DISTANCE, lens.FOCAL_LENGTH
        self.effects = Effects(self)
        self.speakers.listen_to(self.session)
        self.session.game_started.connect(self._on_game_started)

    def may_flash(self) -> bool:
        """Whether something may flash now. With reduced flashing, the whole view flashes under three times a second."""
        now = self.tree.time
        if self._calm and 0 < now - self.last_flash < _CALM_SECONDS:
            return False
        self.last_flash = now
        return True

    def shake(self, pixels: float) -> None:
        """Jolts the table."""
        self._shake = max(self._shake, pixels)

    def mark(self, kind: str, where: Happening, radius: float, opacity: float) -> None:
        """Stains the table for the rest of the game."""
        if self.tree.time - self._marked_at >= _MARK_REST:
            self._marked_at = self.tree.time
            self.terrain.stamp(kind, where.x, where.y, radius, opacity)

    def pointed_place(self) -> tuple[float, float, float]:
        """The place on the table that is under the pointer."""
        point, table = self.session.hand.position, self.game.table
        z = lens.ground(table, lens.cell_under(table, point))
        x, y = lens.to_table(point, z)
        return x, y, z

    def _on_game_started(self) -> None:
        table = self.game.table
        self.room.texture = load(f"../art/{table.id}_room.webp", Texture2D)
        for part in (self.terrain, self.ground, self.figures):
            part.lay(table)
        self.air.lay()
        self.labels.clear()

    def _process(self, delta: float) -> None:
        session, game, now, settings = self.session, self.game, self.tree.time, Settings.of(self.tree)
        self._calm = settings.reduced_flashing
        counts: Counter[str] = Counter()
        for happening in game.happenings:
            self.figures.notice(happening, now)
            counts[happening.kind] += 1
            if counts[happening.kind] <= _MOST_OF_A_KIND or happening.kind == "card_fired":
                self.effects.show(happening)
                self.speakers.notice(happening)
        game.happenings.clear()
        idle = session.hand.carried is None and game.phase is not Phase.DRAFT and session.hand.follows_mouse
        self.pointed_tower = session.tower_near(session.hand.position) if idle else None
        enemies = game.enemy_arrays()
        self.figures.show_toys(enemies, now, delta)
        self.ground.show_marks(self.figures.rows, now)
        self.air.show_air(enemies, self.figures.rows, now)
        self._shake = self._shake * math.exp(-12 * delta) if self._shake > 0.1 else 0.0
        jolt = Vector2(math.sin(now * 67), math.cos(now * 49)) * self._shake * settings.screen_shake
        if jolt != self._table.position:
            self._table.position = jolt
        # The room is painted for this window's pixels, and needs no smoothing unless the window is another size.
        plain = self.tree.root.size == (1280, 720) or settings.quality == Settings.QUALITY_LOW
        if self.room.texture_filter != (
            smoothing := self.TEXTURE_FILTER_NEAREST if plain else self.TEXTURE_FILTER_LINEAR
        ):
            self.room.texture_filter = smoothing
