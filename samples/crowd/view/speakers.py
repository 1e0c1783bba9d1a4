"""A sound for each event."""

from pathlib import Path

from footlight import Vector2, clamp
from footlight.scenes import Chain, SoundBank

from ..rules.game import Phase
from .part import Part

_FOLDER = Path(__file__).parents[1] / "sounds"
_JINGLES = {Phase.WAVE: "wave", Phase.SHOP: "shop", Phase.WON: "won", Phase.LOST: "lost"}
_TUNES = {Phase.WAVE: "music_fight", Phase.SHOP: "music_shop"}


class Speakers(Part):
    """Pans each sound to where it happens. The attract mode plays its tune alone."""

    _charging = False

    def _ready(self) -> None:
        self.sounds = SoundBank(self.tree, _FOLDER)
        rules, chains = self.rules, self.rules.chains
        rules.phase_changed.connect(self._on_phase)
        rules.fired.connect(lambda shot: self._play(rules.holding, -8 if shot.weapon.cap < 600 else -3, vary=0.06))
        rules.mob_killed.connect(lambda _, at: self._play("splat", -9, at, vary=0.25, rest=0.05))
        rules.exploded.connect(lambda at: self._play("blast", 1, at, vary=0.1, rest=0.08))
        rules.spilled.connect(lambda at: self._play("spill", -8, at, rest=0.1))
        rules.player_hurt.connect(lambda: self._play("hurt", 0, vary=0.08))
        rules.weapon_changed.connect(lambda: self._play("swap", -6))
        rules.browsed.connect(lambda: self._play("beep", -14))
        rules.bought.connect(lambda _: self._play("till", -2))
        rules.refused.connect(lambda: self._play("refused", -8))
        chains.ball_launched.connect(lambda _, mob: self._play("launch", -12, self._place(mob), vary=0.2, rest=0.12))
        chains.wall_slam.connect(lambda mob, _: self._play("slam", -5, self._place(mob), vary=0.15, rest=0.06))
        chains.pin.connect(self._on_pin)

    def click(self, kind: str) -> None:
        """Answers a menu."""
        self.sounds.play("beep", volume_db=-14, speed=1.5 if kind == "press" else 1.0)

    def _process(self, delta: float) -> None:
        rules = self.rules
        was, self._charging = self._charging, rules.trigger.charge(rules.weapon) > 0
        if self._charging and not was:
            self._play("charge", -12)
        if rules.hazards.fire.any():
            self._play("fire", -11, rest=0.55)
        if rules.crowd.count:
            self._play("groan", -15, self._place(0), vary=0.25, rest=3.7)

    def _place(self, mob: int) -> Vector2:
        return Vector2(*self.rules.crowd.positions[mob].tolist())

    def _play(self, name: str, db: float, at: Vector2 | None = None, *, vary: float = 0, rest: float = 0) -> None:
        if self.world.in_play:
            pan = 0.0 if at is None else clamp((at.x - self.rules.position.x) / 600, -0.8, 0.8)
            self.sounds.play(name, volume_db=db, pan=pan, vary=vary, rest=rest)

    def _on_pin(self, chain: Chain, mob: int) -> None:
        if (count := len(chain.pins)) <= 10:
            self._play(f"pin_{count}", 2 if count == 10 else -6, self._place(mob))
        else:
            self._play("slam", -12, self._place(mob), vary=0.3, rest=0.06)

    def _on_phase(self, phase: Phase) -> None:
        self._play(_JINGLES[phase], -3)
        tune = _TUNES.get(phase) if self.world.in_play else "music_shop"
        self.tree.audio.play_music(self.sounds[tune] if tune else None, crossfade=0.6, volume_db=-5)
