"""A look for each kind of happening."""

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING

from footlight import Color, Texture2D, Vector2

from ..cards import pool
from ..play import lens
from ..rules.pieces import Happening
from .air import BOOST_SIGNS, STATUS_SIGNS
from .sign_sheet import SYMBOLS, family_color, sign

if TYPE_CHECKING:
    from .world import World

_CHEST = 22.0
_LABEL_REST = 3.0  # seconds before a card that keeps firing is named again
_GOLD, _DUST, _FIRE, _SKY, _VIOLET = map(Color, ("#ffd84a", "#fff0d8b0", "#ff9a30", "#9fe4ff", "#c8a0ff"))
_GLARE, _SMOKE = Color("#ffd890c0"), Color("#584858c0")
_PLASTIC = {
    "soldier": Color("#e8322f"),
    "racer": Color("#12b5e8"),
    "knight": Color("#9a6cf0"),
    "stack": Color("#1fb86a"),
    "robot": Color("#5fc2c0"),
    "doll": Color("#f0357c"),
    "dolly": Color("#ff8a1f"),
    "dino": Color("#46c23c"),
}
_SPLINTERS = {"pea": Color("#a8f060"), "glue": Color("#fff6b0"), "candle": _FIRE, "catapult": _SKY}
_TOKENS = {"coins": "coin", "heart": "heart", "combo": "note", "reroll": "dice", "keepsake": "key", "shield": "shield"}

Look = Callable[[Happening, Vector2], None]  # from a happening, and the point on the screen just above its place


class Effects:
    """Turns happenings into sparks, rings, marks, labels and jolts of the table."""

    def __init__(self, world: "World") -> None:
        self._world, self._air, self._ground = world, world.air, world.ground
        self._icons: dict[str, Texture2D] = {name: sign(name) for name in SYMBOLS}
        self._named_at: dict[str, float] = {}
        self._last_label = -1.0
        self.looks: dict[str, Look] = {name[4:]: getattr(self, name) for name in dir(self) if name.startswith("_on_")}
        self.looks |= dict.fromkeys(_TOKENS, self._token)
        self.looks |= dict.fromkeys(("tower_placed", "tower_dropped", "tower_lifted", "spawn", "topple"), self._dust)
        self.looks |= {"gust": self._on_shove, "launch": self._on_toss, "towers_swapped": self._on_swap}

    def show(self, happening: Happening) -> None:
        """Starts a happening's look."""
        self.looks[happening.kind](happening, lens.to_screen(happening.x, happening.y, happening.z, up=_CHEST))

    def _other_end(self, happening: Happening) -> Vector2:
        return lens.to_screen(*(happening.to or (happening.x, happening.y)), happening.z, up=_CHEST)

    def _glare(self, at: Vector2, size: float) -> None:
        if self._world.may_flash():
            self._air.add("glow", at, size, 0.22, _GLARE)

    def _dust(self, happening: Happening, at: Vector2) -> None:
        self._air.burst("puff", at + Vector2(0, 18), 5, 17, 95, _DUST, life=0.35)

    def _token(self, happening: Happening, at: Vector2) -> None:
        self._air.add(_TOKENS[happening.kind], at, 22, 0.8, velocity=(0, -70), growth=0.5)
        self._air.burst("twinkle", at, 4, 15, 90, _GOLD)

    def _on_shot(self, happening: Happening, at: Vector2) -> None:
        target = self._other_end(happening)
        if happening.name == "glove":
            self._air.add_line(at, target, 22, 0.16, _DUST)
            self._air.add("pow", target, 26, 0.22, _GOLD, growth=0.8, spin=3)
        elif happening.name != "mine":
            way = at.direction_to(target)
            self._air.add("puff", at + way * 26, 10, 0.22, _DUST, velocity=way * 70, growth=1)

    def _on_hit(self, happening: Happening, at: Vector2) -> None:
        self._air.burst("twinkle", at, 3, 15, 130, _SPLINTERS.get(happening.name, _GOLD), life=0.25)
        if happening.name == "glue":
            self._world.mark("glue", happening, 9, 0.4)

    def _on_enemy_killed(self, happening: Happening, at: Vector2) -> None:
        boss = happening.name == "dino"
        self._air.add("puff", at, 26 + 30 * boss, 0.3, _DUST, growth=1)
        self._air.burst(
            "chip", at, 24 if boss else 6, 13, 130 + 130 * boss, _PLASTIC[happening.name], weight=800, life=0.6
        )
        self._air.burst("spring", at, 1, 16, 90, weight=800, life=0.7)
        self._air.add("coin", at, 17, 0.6, velocity=(0, -210), weight=420)
        self._world.mark("paint", happening, 30 if boss else 10, 0.55)
        self._world.shake(10 * boss)

    def _on_enemy_fell(self, happening: Happening, at: Vector2) -> None:
        self._air.burst("star", at, 5, 16, 110, weight=300, life=0.7)
        self._air.add("coin", at, 22, 0.7, velocity=(0, -230), weight=420)
        self._world.labels.show_text("Off the edge!", at - Vector2(0, 30), color=_GOLD)

    def _on_leak(self, happening: Happening, at: Vector2) -> None:
        self._air.burst("heart", at, 2 + int(happening.size), 24, 130, weight=600, life=0.8)
        self._ground.add_wave(happening.x, happening.y, 20, 90, Color.RED)
        self._world.shake(7)

    def _on_shield_broken(self, happening: Happening, at: Vector2) -> None:
        self._air.burst("shield", at, 1, 30, 130, weight=900, life=0.7)
        self._air.burst("gem", at, 6, 13, 170, _SKY, weight=500)

    def _on_shove(self, happening: Happening, at: Vector2) -> None:
        way = at.direction_to(self._other_end(happening)) * (-1 if happening.kind == "gust" else 1)
        for side in (-9, 0, 9):
            start = at + Vector2(-way.y, way.x) * side
            self._air.add_line(start - way * (24 - abs(side)), start + way * 18, 8, 0.3, _DUST)
        self._air.add("puff", at + Vector2(0, 16), 16, 0.35, _DUST, velocity=way * 110, growth=0.7)

    def _on_pull(self, happening: Happening, at: Vector2) -> None:
        self._air.add("hoop", at, 56, 0.35, _VIOLET, velocity=(self._other_end(happening) - at) * 2, growth=-0.8)

    def _on_toss(self, happening: Happening, at: Vector2) -> None:
        self._air.add_line(at + Vector2(0, 20), at - Vector2(0, 40), 20, 0.3, _DUST)
        self._dust(happening, at)

    def _on_landing(self, happening: Happening, at: Vector2) -> None:
        self._dust(happening, at)
        if happening.size > 20:
            self._ground.add_wave(happening.x, happening.y, 10, 36, _DUST)

    def _on_slam(self, happening: Happening, at: Vector2) -> None:
        self._air.burst("star", at, 4, 15, 130, weight=500)
        self._world.shake(2)

    def _on_splash(self, happening: Happening, at: Vector2) -> None:
        self._ground.add_wave(
            happening.x, happening.y, 12, happening.size, _SKY if happening.name == "catapult" else _GOLD
        )
        self._air.burst("marble" if happening.name == "catapult" else "star", at, 5, 12, 150, weight=800)
        self._world.shake(1.5)

    def _on_blast(self, happening: Happening, at: Vector2) -> None:
        self._ground.add_wave(happening.x, happening.y, 12, happening.size, _FIRE)
        self._air.burst("puff", at, 4, 26, happening.size * 1.5, _SMOKE, weight=-120, life=0.55)
        self._air.burst("fire", at, 6, 22, happening.size * 2.6, life=0.35)
        self._air.add("pow", at, happening.size * 0.4, 0.22, _FIRE, growth=1.2, spin=2)
        self._glare(at, happening.size * 2)
        self._world.mark("scorch", happening, min(happening.size * 0.4, 34), 0.3)
        self._world.shake(happening.size / 25)

    def _on_bolt(self, happening: Happening, at: Vector2) -> None:
        end = self._other_end(happening)
        aside = (end - at).orthogonal() * 0.16
        corners = [at, at.lerp(end, 0.35) + aside, at.lerp(end, 0.6) - aside, end]
        for start, stop in pairwise(corners):
            self._air.add_line(start, stop, 13, 0.2 if self._world.may_flash() else 0.5, _SKY)
        self._air.add("bolt", end, 22, 0.3, growth=0.4)

    def _on_strike(self, happening: Happening, at: Vector2) -> None:
        self._air.add_line(at - Vector2(0, 70), at, 17, 0.25, _GOLD)
        self._air.add("pow", at, 18, 0.25, growth=0.9, spin=-3)

    def _on_crit(self, happening: Happening, at: Vector2) -> None:
        self._air.add("pow", at, 26, 0.3, _GOLD, growth=0.9, spin=2)
        self._air.add("pow", at, 14, 0.3, Color.RED, growth=0.9, spin=-2)

    def _on_swap(self, happening: Happening, at: Vector2) -> None:
        end = self._other_end(happening)
        self._air.add_line(at, end, 14, 0.35, _VIOLET)
        self._air.add("swap", at.lerp(end, 0.5), 26, 0.5, growth=0.4)
        for point in (at, end):
            self._air.add("hoop", point, 26, 0.4, _VIOLET, growth=1.2)

    def _on_aura(self, happening: Happening, at: Vector2) -> None:
        self._air.add("hoop", at, 22, 0.3, _SKY, growth=1.2)
        if happening.name in STATUS_SIGNS:
            self._air.burst(STATUS_SIGNS[happening.name][0], at, 2, 14, 70, weight=-80)

    def _on_boost(self, happening: Happening, at: Vector2) -> None:
        self._air.add(BOOST_SIGNS.get(happening.name, "star"), at, 20, 0.6, velocity=(0, -80), growth=0.4)
        self._ground.add_wave(happening.x, happening.y, 12, 36, _GOLD)

    def _on_zone(self, happening: Happening, at: Vector2) -> None:
        self._ground.add_wave(happening.x, happening.y, 12, happening.size + 12, _DUST)
        if mark := {"fire": "scorch", "glue": "glue"}.get(happening.name):
            self._world.mark(mark, happening, happening.size * 0.5, 0.25)

    def _on_card_fired(self, happening: Happening, at: Vector2) -> None:
        card, now = pool()[happening.name], self._world.tree.time
        if now - self._named_at.get(card.id, -_LABEL_REST) >= _LABEL_REST and now > self._last_label:  # One a frame.
            color = family_color(card.family).lerp(Color.WHITE, 0.35)
            if self._world.labels.show_text(card.name, at - Vector2(0, 62), color=color, icon=self._icons[card.icon]):
                self._named_at[card.id] = self._last_label = now
