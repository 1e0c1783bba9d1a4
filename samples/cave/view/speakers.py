"""A sound for each event."""

from pathlib import Path

from footlight import AudioStreamPlayer, Node, export
from footlight.scenes import Beam2D, SoundBank

from ..rules.flight import AHEAD
from ..rules.game import Rules

_FOLDER = Path(__file__).parents[1] / "sounds"
_VOLUMES = {"coin": -9, "fired": -11, "fired_empty": -12, "sparked": -15, "cannon_fired": -7, "shell_destroyed": -6}
_SCALE = (0, 2, 4, 7, 9, 12)  # semitones: a row of coins climbs it
_ROW_GAP = 130  # pixels between two coins of one row


class Speakers(Node):
    """Pans each sound to where it happens. The attract mode plays its tune alone."""

    rules = export(Rules)
    beam = export(Beam2D)

    in_play = False
    _last_coin, _row = 0.0, 0

    def _ready(self) -> None:
        assert self.rules is not None
        self._rules = self.rules
        self.sounds = SoundBank(self.tree, _FOLDER)
        self._rules.started.connect(self._on_started)
        self._rules.happened.connect(self._on_event)

    def _on_started(self) -> None:
        assert self.beam is not None
        self.beam.hum_volume_db = -4.0 if self.in_play else -80.0
        self.tree.audio.play_music(self.sounds["music_flight" if self.in_play else "music_title"], volume_db=-4)

    def _on_event(self, event: str, x: float, y: float) -> None:
        if not self.in_play:
            return
        speed = 1.0
        if event == "coin":
            self._row, self._last_coin = self._row + 1 if 0 < x - self._last_coin < _ROW_GAP else 0, x
            speed = 2 ** (_SCALE[min(self._row, len(_SCALE) - 1)] / 12)
        name = "sector_reached" if event == "ghost_passed" else event
        pan = (x - self._rules.flight.ship.x) / AHEAD - 0.15
        self.sounds.play(name, pan=pan, speed=speed, volume_db=_VOLUMES.get(event, -2))

    def _on_feedback(self, kind: str) -> None:
        self.get_node("Press" if kind == "press" else "Move", AudioStreamPlayer).play()
