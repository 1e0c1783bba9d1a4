"""A sound for each event."""

from pathlib import Path

from footlight import AudioStreamPlayer, child, move_toward
from footlight.scenes import SoundBank

from ..rules.far_end import Hatch
from ..rules.game import Phase
from ..rules.parts import Ghost
from .part import Part
from .scoreboard import HURRY_SECONDS

_FOLDER = Path(__file__).parents[1] / "sounds"
_JINGLES = {Phase.PLAY: "go", Phase.CLEARED: "cleared", Phase.WON: "won", Phase.LOST: "lost", Phase.RESET: "platform"}


class Speakers(Part):
    """Pans each sound to where it happens. The attract mode plays its tune alone."""

    fan = child("Fan", AudioStreamPlayer)
    magnet = child("Magnet", AudioStreamPlayer)

    _spin = 0.0
    _hole = -1

    def _ready(self) -> None:
        self.sounds = SoundBank(self.tree, _FOLDER)
        rules = self.rules
        rules.flow.changed.connect(self._on_phase)
        rules.round_started.connect(lambda _: self._play("boss_laugh" if rules.boss_is_up else "ready"))
        rules.ghost_caught.connect(lambda ghost: self._play("catch", ghost.x, speed=0.85 + 0.07 * ghost.number))
        rules.ghost_kicked.connect(lambda ghost: self._play("kick", ghost.x))
        rules.ghost_trapped.connect(lambda hatch, _: self._play("trap", hatch.x, speed=2 ** ((rules.streak - 1) / 6)))
        rules.hatch_timed_out.connect(lambda: self._play("timeout", volume_db=-3))
        rules.boss_hit.connect(lambda: self._play("boss_hit", volume_db=2))
        rules.second_passed.connect(self._on_second)
        rules.fan.scattered.connect(lambda: self._play("scatter", volume_db=-4))
        for hatch in rules.hatches:
            self._listen_to_hatch(hatch)
        for ghost in rules.ghosts:
            self._listen_to_ghost(ghost)

    def _process(self, delta: float) -> None:
        vacuum, heard = self.rules.vacuum, self.cabinet.in_play
        self._spin = move_toward(self._spin, float(vacuum.sucking and heard), 4 * delta)
        if self._spin:
            self.fan.pitch_scale, self.fan.volume_db = 0.6 + 0.5 * self._spin, -26 + 20 * self._spin
        for player, wanted in ((self.fan, self._spin > 0), (self.magnet, heard and vacuum.held is not None)):
            if player.playing != wanted:
                player.playing = wanted
        if self._hole != self.rules.fan.open_hole:
            self._hole = self.rules.fan.open_hole
            self._play("servo", self.rules.fan.blower.hole.x, volume_db=-13)

    def _play(self, name: str, x: float = 0.0, *, speed: float = 1.0, volume_db: float = 0.0) -> None:
        if self.cabinet.in_play:
            self.sounds.play(name, pan=x / 500, speed=speed, volume_db=volume_db)

    def _listen_to_hatch(self, hatch: Hatch) -> None:
        hatch.opened.connect(lambda: self._play("hatch_open", hatch.x, volume_db=-5))
        hatch.shut.connect(lambda: self._play("hatch_shut", hatch.x, volume_db=-6))

    def _listen_to_ghost(self, ghost: Ghost) -> None:
        def bump(other: object) -> None:
            force = min(ghost.linear_velocity.length() / 600, 1.0)
            if force > 0.12:
                self._play("bump", ghost.x, speed=0.9 + 0.05 * ghost.number, volume_db=-22 + 17 * force)

        ghost.body_entered.connect(bump)

    def _on_second(self, left: int) -> None:
        if left <= HURRY_SECONDS:
            self._play("tick", speed=1.5 - left / 20, volume_db=-3)

    def _on_phase(self, old: Phase, new: Phase) -> None:
        if new in _JINGLES:
            self._play(_JINGLES[new])
        tune = "music_title" if not self.cabinet.in_play else "music_boss" if self.rules.boss_is_up else "music_play"
        over = self.cabinet.in_play and new in (Phase.WON, Phase.LOST)
        self.tree.audio.play_music(None if over else self.sounds[tune], crossfade=0.6, volume_db=-4)
