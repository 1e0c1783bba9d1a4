"""The map of a world: its ten stops, and what waits at the chosen one."""

import math
from itertools import pairwise

from footlight import (
    Color,
    Control,
    InputEvent,
    InputEventMouseButton,
    Label,
    MouseButton,
    Node2D,
    Sprite2D,
    Vector2,
    child,
)

from ..campaign.levels import SLOTS, Level
from ..cast import HERO, TYPES, Character, Face
from ..minigames import GAMES
from ..rules.progress import coins_for
from ..rules.things import advantage
from ..rules.tour import Tour
from ..view.batch import Batch
from ..view.bits import CREAM, GOLD, GREEN, INK, RED, Bit, picture
from ..worlds import WORLDS, Backdrop
from .coach import worded
from .gauge import Gauge

STOPS = [Vector2(104 + 119 * at, 556 + 52 * math.sin(at * 1.25 + 0.6)) for at in range(SLOTS)]
PIPS = [Vector2(640 + 30 * (at - 9.5), 136) for at in range(len(WORLDS))]
_ICONS = {"fight": Bit.GLOVE, "minigame": Bit.MASK, "guardian": Bit.HELMET, "boss": Bit.CROWN}
_KEYS = "{attack} play      {special} companion      {left} {right} level      {up} {down} world      {dodge} title"
_SHUT = Color("#5d5080")


class WorldMap(Control):
    """Shows the tour's cursor, and passes clicks on to it."""

    backdrop = child("Backdrop", Backdrop)
    road = child("Road", Batch)
    token = child("Token", Node2D)
    companion = child("Token/Companion", Face)
    lineup = child("Card/Lineup", Node2D)
    fame = child("Fame", Gauge)

    tour: Tour
    _shown: Level | None = None

    def open(self, tour: Tour) -> None:
        """Shows the map."""
        self.tour, self._shown = tour, None
        progress, rank = tour.progress, tour.progress.rank
        self.get_node("Token/Hero", Face).character = HERO
        self.companion.character = progress.companion or progress.companions[0]
        self.token.position = STOPS[tour.selected.slot - 1]
        self.fame.share = (progress.coins - coins_for(rank)) / (coins_for(rank + 1) - coins_for(rank))
        self._write(Rank=f"Rank {rank}", Coins=f"{progress.coins:,}", Stars=str(sum(progress.stars.values())))
        self._process(0)

    def _process(self, delta: float) -> None:
        level = self.tour.selected
        if level is not self._shown:
            self._shown = level
            self._describe(level)
            self._lay_road(level)
        self.token.position = self.token.position.lerp(STOPS[level.slot - 1], 1 - math.exp(-12 * delta))
        self.companion.y = -128 + 6 * math.sin(self.tree.time * 3)
        self.backdrop.scroll = self.token.x * 0.25
        self._write(Keys=worded(_KEYS, self.tree.input))

    def _gui_input(self, event: InputEvent) -> None:
        if not (isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MouseButton.LEFT):
            return
        tour, at = self.tour, event.position
        first = tour.cursor - tour.cursor % SLOTS
        stop = next((first + slot for slot, place in enumerate(STOPS) if place.distance_to(at) < 50), None)
        world = next((number for number, place in enumerate(PIPS) if place.distance_to(at) < 15), None)
        if at.distance_to(self.companion.global_position) < 34:
            tour.open_casting()
        elif stop == tour.cursor:
            tour.play(tour.selected)
        elif stop is not None or world is not None:
            tour.select(stop if stop is not None else (world or 0) * SLOTS)

    def _write(self, **texts: str) -> None:
        for name, text in texts.items():
            if (label := self.get_node(f"%{name}", Label)).text != text:
                label.text = text

    def _describe(self, level: Level) -> None:
        world, mine = level.world, self.companion.character
        if self.backdrop.world is not world:
            self.backdrop.world = world
        kind = f"On stage: {GAMES[level.game]}" if level.game else f"{mine.name} ({TYPES[mine.type].name}) against"
        self._write(World=f"{world.number}. {world.name}", Blurb=world.blurb, Level=level.name, Kind=kind)
        for node in self.lineup.get_children():
            node.free()
        for at, who in enumerate(level.opponents):
            self._introduce(who, mine, (at - (len(level.opponents) - 1) / 2) * 92, 36 if who is level.champion else 27)
        if level.game:
            self.lineup.add_child(Sprite2D(texture=picture(Bit.MASK), y=10))

    def _introduce(self, who: Character, mine: Character, x: float, radius: float) -> None:
        self.lineup.add_child(Face(character=who, radius=radius, x=x, y=27 - radius, expression="angry"))
        edge = advantage(mine.type, who.type)
        tag = Label(text=TYPES[who.type].name, position=(x - 45, 30), size=(90, 24), horizontal_alignment=1)
        tag.label_settings, tag.modulate = self.get_node("%Kind", Label).label_settings, Color(who.color)
        self.lineup.add_child(tag)
        if edge:
            arrow = Sprite2D(texture=picture(Bit.ARROW), position=(x + 30, 12), scale=(0.36, 0.36))
            arrow.rotation, arrow.modulate = -edge * math.pi / 2, GREEN if edge > 0 else RED
            self.lineup.add_child(arrow)

    def _lay_road(self, level: Level) -> None:
        road, progress, first = self.road, self.tour.progress, level.index - level.slot + 1
        for at, (start, end) in enumerate(pairwise(STOPS)):
            for share in (0.38, 0.5, 0.62):
                x, y = start.lerp(end, share)
                road.put(Bit.DISC, x, y, 17, 14, INK)
                road.put(Bit.DISC, x, y - 1, 11, 8, CREAM if first + at < progress.frontier else _SHUT)
        for at, (x, y) in enumerate(STOPS):
            stop, is_open = progress.campaign.levels[first + at], first + at <= progress.frontier
            stars, width = progress.stars.get(stop.id, 0), 80 if stop.kind == "fight" else 94
            color = (
                (GOLD if stop is level else Color(level.world.palette.accent) if stars else CREAM) if is_open else _SHUT
            )
            road.put(Bit.DISC, x, y + 5, width + 10, width * 0.55 + 20, INK)
            road.put(Bit.DISC, x, y + 9, width, width * 0.55, color.darkened(0.35))
            road.put(Bit.DISC, x, y, width, width * 0.55, color)
            if stop is not level:
                icon = _ICONS[stop.kind] if is_open or stop.kind != "fight" else Bit.LOCK
                size = 46 if stop.kind == "fight" else 68
                road.put(icon, x, y - size * 0.35, size, size)
            for star in range(3 * is_open):
                road.put(
                    Bit.STAR if star < stars else Bit.NO_STAR, x + 25 * (star - 1), y + 44 + 4 * (star == 1), 28, 28
                )
        for world, (x, y) in zip(WORLDS, PIPS, strict=True):
            size = 28 if world is level.world else 18
            road.put(Bit.DISC, x, y, size + 7, size + 7, CREAM if world is level.world else INK)
            is_open = (world.number - 1) * SLOTS <= progress.frontier
            road.put(Bit.DISC, x, y, size, size, Color(TYPES[world.type].color) if is_open else _SHUT)
        road.flush()
