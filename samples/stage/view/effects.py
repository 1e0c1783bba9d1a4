"""The motion and the sound of each event."""

from typing import TYPE_CHECKING

from footlight import Color, Settings, Vector2

from ..cast import Voices
from ..rules.things import DEPTH, WIDTH, Event
from ..sounds import Sounds
from .bits import CREAM, GOLD, GREEN, RED, Bit
from .popups import WORDS
from .signs import CHEST

if TYPE_CHECKING:
    from .world import World

SOUNDS = {
    "swung": "swing", "swipe": "swing", "hit": "hit", "strong hit": "super_hit", "weak hit": "weak_hit",
    "hurt": "hurt", "blocked": "block", "dodged": "dodge", "perfect": "perfect", "returned": "heavy_hit",
    "warned": "warning", "revved": "charge", "fired": "shot", "assisted": "shot", "lobbed": "lob", "jumped": "jump",
    "landed": "land", "blinked": "spawn", "summoned": "spawn", "enraged": "boss", "bomb": "blast", "beam": "blast",
    "stomp": "slam", "ring": "blast", "wave": "blast", "strike": "blast", "special": "special", "ready": "ready",
    "defeated": "heavy_hit", "vanished": "defeat", "coin": "coin", "heart": "pickup", "healed": "heal",
}  # fmt: skip
LINES = {
    "hit": "hurt", "strong hit": "hurt", "weak hit": "hurt", "hurt": "hurt", "defeated": "defeat", "swung": "attack",
    "warned": "attack", "revved": "attack", "jumped": "attack", "lobbed": "attack", "enraged": "attack",
    "summoned": "hello", "cheered": "cheer",
}  # fmt: skip
SHAKES = {
    "hit": 3, "strong hit": 6, "weak hit": 1.5, "hurt": 11, "defeated": 8, "bomb": 9, "beam": 8, "stomp": 9,
    "ring": 15, "wave": 15, "strike": 15, "enraged": 14,
}  # fmt: skip
_URGENT = ("defeated", "cheered")
_BREATH = 0.45  # seconds before a character says the same line again
_DUST, _FIRE = Color(1, 0.97, 0.9, 0.7), Color("#ff8a2b")


class Effects:
    """Answers the arena's events. The attract mode has no sound."""

    def __init__(self, world: "World", sounds: Sounds, voices: Voices) -> None:
        self.world, self.sounds, self.voices = world, sounds, voices
        self.last_flash = -1.0
        self._spoke: dict[object, float] = {}

    def show(self, event: Event) -> None:
        """Shows and sounds one event."""
        world, kind = self.world, event.kind
        if event.who not in world.puppets:
            return
        middle = world.puppets[event.who].middle
        world.shake.jolt(SHAKES.get(kind, 0))
        if kind in WORDS:
            world.popups.say(WORDS[kind], middle - (0, event.who.radius + 30), GOLD)
        if kind in ("hit", "strong hit", "weak hit", "hurt"):
            self._hit(event, middle)
        elif kind in ("bomb", "stomp", "ring", "strike", "beam", "wave"):
            self._blast(event)
        else:
            self._flourish(event, middle)
        if world.is_heard:
            self._sound(event)

    def _may_flash(self) -> bool:
        tree = self.world.tree
        if Settings.of(tree).reduced_flashing and tree.time - self.last_flash < 0.34:
            return False
        self.last_flash = tree.time
        return True

    def _sound(self, event: Event) -> None:
        pan, now = ((event.x - self.world.arena.left) / WIDTH - 0.5) * 1.2, self.world.tree.time
        if event.kind in SOUNDS:
            self.sounds.play(SOUNDS[event.kind], pan=pan, vary=0.08)
        if event.kind == "special" and (player := self.world.player_of(event.who)):
            self.voices.say(player.companion, "attack", pan=pan)
        is_quiet = event.kind == "swung" and event.amount < 2
        has_breath = (
            now - self._spoke.get((event.who.who, LINES.get(event.kind)), -1) > _BREATH or event.kind in _URGENT
        )
        if event.kind in LINES and has_breath and not is_quiet:
            self._spoke[event.who.who, LINES[event.kind]] = now
            self.voices.say(event.who.who, LINES[event.kind], pan=pan, volume_db=-3)

    def _hit(self, event: Event, middle: Vector2) -> None:
        world, sparks, who = self.world, self.world.sparks, event.who
        color, size = {"hit": (CREAM, 0.75), "strong hit": (GOLD, 1.05), "weak hit": (Color("#b9b2d0"), 0.6)}.get(
            event.kind, (RED, 1.0)
        )
        rival = next((each for each in world.players if each.body is not who), None)
        tint, flash = Color(rival.companion.color) if rival else RED, self._may_flash()
        at = middle + Vector2(who.side_of(rival.body) * who.radius * 0.7 if rival else 0, 0)
        world.puppets[who].jolt(flash=flash)
        if flash:
            self.world.glows.flash(Bit.GLOW, at, (200 * size, 200 * size), Color(tint, 0.6), 0.16)
            sparks.flash(Bit.POW, at, (58 * size, 58 * size), tint.lightened(0.5), 0.15, growth=0.7, turn=event.amount)
        sparks.burst(Bit.STREAK, at, round(8 * size), 52, CREAM, 760)
        sparks.burst(Bit.SPARK, at, round(6 * size), 34, tint, 520, 700)
        world.popups.say(f"{max(round(event.amount), 1)}{'!' * (color == GOLD)}", middle - (0, who.radius), color, size)

    def _blast(self, event: Event) -> None:
        sparks, kind, at, reach = self.world.sparks, event.kind, Vector2(event.x, event.y), event.amount
        player = self.world.player_of(event.who)
        color = Color(player.companion.color) if player else {"bomb": _FIRE, "beam": RED}.get(kind, _DUST)
        light = Color(1, 1, 0.9, 0.9 if self._may_flash() else 0.0)
        if kind in ("beam", "wave"):
            self._sweep(event, color, light)
            return
        sparks.flash(Bit.RING, at, (reach, reach * DEPTH), color.lightened(0.5), 0.35, growth=1.4)
        if kind == "strike":
            self.world.glows.flash(Bit.GLOW, at - (0, 300), (190, 900), Color(color, 0.7 * light.a), 0.32, growth=0)
            for step in range(3):
                sparks.flash(Bit.BOLT, at - (-22 * step, 110 + 185 * step), (130, 230), CREAM, 0.3, growth=0.05)
        if kind != "stomp":
            self.world.glows.flash(Bit.GLOW, at - (0, 40), (reach * 3, reach * 2.4), Color(color, 0.8 * light.a), 0.35)
            sparks.burst(Bit.SPARK, at - (0, 40), 14, 44, color.lightened(0.5), reach * 5, 500)
        for step in range(10):
            way = Vector2.from_angle(step * 0.628) * (1, DEPTH) * reach
            shade, side = Color(color.lightened(step % 3 * 0.35), 0.8), 30 + step % 4 * 8
            sparks.flash(Bit.PUFF, at + way * 0.4, (side, side), shade, 0.4, turn=step, speed=way * 3.4, fall=-700)

    def _sweep(self, event: Event, color: Color, light: Color) -> None:
        sparks, rng, reach, way = self.world.sparks, self.world.tree.rng("sparks"), event.amount, event.who.facing
        at = Vector2(event.x, event.y - 34)
        self.world.glows.flash(Bit.GLOW, at, (reach * 3, 170), Color(color, 0.7 * light.a), 0.35, growth=0)
        if event.kind == "beam":
            sparks.flash(Bit.DISC, at, (reach * 3, 52), Color(color, 0.85), 0.28, growth=-0.25)
            sparks.flash(Bit.DISC, at, (reach * 3, 24), light, 0.24, growth=-0.25)
        for _ in range(round(reach / 45)):
            spot = at + Vector2(rng.randf_range(-reach, reach), rng.randf_range(-36, 36))
            tint, size, speed = color.lightened(rng.randf_range(0.1, 0.8)), rng.randf_range(60, 130), (1100 * way, -60)
            if event.kind == "wave":
                sparks.flash(Bit.SWOOSH, spot, (size * way, size), Color(tint, 0.85), size / 240, speed=speed)
            sparks.flash(
                Bit.SPARK, spot, (size / 3, size / 3), tint, 0.45, growth=-0.6, speed=(speed[0] / 3, -size * 3)
            )

    def _flourish(self, event: Event, middle: Vector2) -> None:
        world, sparks, who, feet = self.world, self.world.sparks, event.who, Vector2(event.x, event.y)
        size = who.radius * 2
        match event.kind:
            case "swung" | "swipe":
                is_uppercut, way = event.kind == "swung" and event.amount == 2, who.facing
                at, turn = middle + Vector2(way * (who.radius + 42), -24 * is_uppercut), -0.8 * way * is_uppercut
                sparks.flash(Bit.SWOOSH, at, (size * way, size * 1.25), _DUST, 0.17, turn=turn, speed=(way * 200, 0))
            case "landed" | "dodged" | "jumped":
                world.puppets[who].jolt()
                world.shake.jolt(12 * who.size.is_big)
                for side in (-1, 1):
                    sparks.flash(
                        Bit.PUFF, feet - (0, 8), (size / 2, size / 2), _DUST, 0.4, speed=(side * size * 3, -30)
                    )
            case "vanished" | "blinked":
                sparks.burst(Bit.PUFF, middle, 9, size * 0.8, CREAM, size * 3.5, -200)
                sparks.burst(Bit.STAR, middle, 5 * (event.kind == "vanished"), 32, Color.WHITE, size * 7, 1200)
            case "blocked" | "returned":
                at = middle + Vector2(who.facing * 56, 0)
                sparks.burst(Bit.SPARK, at, 7, 34, GOLD, 520)
                sparks.flash(Bit.RING, at, (50, 50), CREAM, 0.2, growth=1.4)
            case "defeated":
                sparks.burst(Bit.STREAK, middle, 12, size, CREAM, size * 12)
            case "perfect" | "ready" | "enraged" | "summoned":
                sparks.flash(Bit.RING, middle, (size, size), GOLD if who.style == "hero" else CREAM, 0.4, growth=2.2)
                sparks.burst(Bit.SPARK, middle, 9, 36, GOLD, size * 6)
            case "special" | "assisted":
                world.sidekicks[who].cheer()
            case "fired":
                sparks.burst(
                    Bit.SPARK, feet + Vector2(who.facing * who.radius * 1.5, -CHEST), 4, 28, Color("#ff9ad0"), 300
                )
            case "coin" | "heart":
                sparks.burst(Bit.SPARK, feet - (0, 30), 4, 26, GOLD if event.kind == "coin" else RED, 300)
            case "healed":
                sparks.burst(Bit.SPARK, middle, 8, 34, GREEN, 220, -700)
                world.popups.say(f"+{round(event.amount)}", middle - (0, who.radius), GREEN)
            case "cheered":
                sparks.burst(Bit.STAR, middle - (0, 90), 22, 36, Color.WHITE, 1000, 900)
