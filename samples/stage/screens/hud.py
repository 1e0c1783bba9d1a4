"""What is shown over a bout."""

import math

from footlight import Color, Control, Label, Node2D, Tween, Vector2, child

from ..cast import TYPES
from ..rules.bout import Bout
from ..rules.duel import Duel
from ..rules.fight import Fight
from ..view.popups import WORDS, Popup
from .coach import LESSONS, Coach, worded
from .corner import Corner
from .gauge import Gauge

_DUEL_KEYS = "{0}:  {{{1}up}} {{{1}left}} {{{1}down}} {{{1}right}}   punch {{{1}attack}}   roll {{{1}dodge}}"
_HEADLINES = "Wave Round 123456789 Bravo! Booed off! Brawl! A draw! takes it!"


class Hud(Control):
    """The root of hud.tscn."""

    left = child("Left", Corner)
    right = child("Right", Corner)
    place = child("Place", Label)
    count = child("Count", Label)
    purse = child("Purse", Control)
    coins = child("Purse/Coins", Label)
    streak = child("Streak", Label)
    champion = child("Champion", Gauge)
    champion_name = child("Champion/Name", Label)
    banner = child("Banner", Label)
    hint = child("Hint", Label)
    onward = child("Onward", Node2D)
    rehearsal = child("Rehearsal", Node2D)

    bout: Bout | None = None
    _tween: Tween | None = None

    def _ready(self) -> None:
        self.coach = Coach()

    def present(self, bout: Bout) -> None:
        """Gets ready for a bout."""
        self.bout, self.banner.modulate = bout, Color(1, 1, 1, 0)
        self.right.visible, self.purse.visible = isinstance(bout, Duel), isinstance(bout, Fight)
        self.hint.text = ""
        self.hint.position = 0, 120 if isinstance(bout, Fight) else 622
        self.place.text = f"{bout.level.id}  {bout.level.name}" if isinstance(bout, Fight) else ""
        if isinstance(bout, Fight) and (who := bout.level.champion):
            self.champion_name.text, self.champion.color = f"{who.name} ({TYPES[who.type].name})", Color(who.color)
        self._follow(bout)

    def rehearse(self, bout: Bout) -> None:
        """Draws every letter that the bout can need, unseen, so that none is first rasterised in the thick of it."""
        input, digits = self.tree.input, "0123456789"
        texts = {
            self.banner: " ".join([_HEADLINES, *(who.name for who in bout.cast)]),
            self.hint: " ".join([*(worded(lesson, input) for lesson in LESSONS.values()), self._duel_keys(bout)]),
            self.left.special: " ".join(map(self.left.caption, bout.players)),
            self.streak: f"{digits} hits",
            self.count: f"{digits} Wave of Guardian Boss Round :",
            self.coins: digits,
            self.place: self.place.text + digits,
            self.champion_name: self.champion_name.text,
        }
        for node in self.rehearsal.get_children():
            node.free()
        for label, text in texts.items():
            self.rehearsal.add_child(Label(text=text, label_settings=label.label_settings))
        self.rehearsal.add_child(Popup()).text = " ".join([*WORDS.values(), digits, "+!"])
        self.rehearsal.show()

    def announce(self, text: str) -> None:
        """Throws up a headline."""
        if self._tween:
            self._tween.kill()
        self.banner.text, self.banner.modulate = text, Color.WHITE
        tween = self._tween = self.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        tween.tween_property(self.banner, "scale", (1, 1), 0.3).from_((0.3, 0.3))
        tween.tween_property(self.banner, "modulate:a", 0, 0.3).set_trans(Tween.TRANS_LINEAR).set_delay(0.8)

    def _process(self, delta: float) -> None:
        if self.bout and self.visible:
            self._follow(self.bout)
            self.streak.scale = self.streak.scale.lerp(Vector2.ONE, 1 - math.exp(-14 * delta))

    def _follow(self, bout: Bout) -> None:
        for corner, player in zip((self.left, self.right), bout.players, strict=False):
            corner.follow(player)
        self.onward.visible, self.onward.x = bout.arena.travelling, 1130 + 16 * math.sin(self.tree.time * 7)
        streak, hint, champion = 0, "", None
        if isinstance(bout, Fight):
            level, streak, champion = bout.level, bout.player.streak, bout.champion
            hint = self.coach.hint(bout, self.tree.input)
            _write(self.count, level.kind.title() if champion else f"Wave {bout.wave + 1} of {len(level.waves)}")
            _write(self.coins, str(bout.arena.coins))
        elif isinstance(bout, Duel):
            _write(self.place, f"{bout.wins[0]} : {bout.wins[1]}")
            _write(self.count, str(math.ceil(bout.ticks_left / 60)))
            hint = (self.hint.text or self._duel_keys(bout)) if bout.arena.ticks < 300 else ""
        self.champion.visible = champion is not None
        if champion and self.champion.share != champion.health / champion.full:
            self.champion.share = champion.health / champion.full
        _write(self.hint, hint)
        if _write(self.streak, f"{streak} hits" if streak >= 5 else ""):
            self.streak.scale = 1.3, 1.3

    def _duel_keys(self, bout: Bout) -> str:
        keys = (_DUEL_KEYS.format(each.body.who.name, each.actions["up"].removesuffix("up")) for each in bout.players)
        return worded("\n".join(keys), self.tree.input)


def _write(label: Label, text: str) -> bool:
    if is_new := label.text != text:
        label.text = text
    return is_new
