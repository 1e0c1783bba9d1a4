"""Plays sounds by name."""

from pathlib import Path

from footlight import AudioStream, Node, load
from footlight.scenes import SoundBank

# Every file is equally loud, so these decibels are the whole balance.
EFFECTS = {
    "swing": -10, "hit": -4, "heavy_hit": -1, "weak_hit": -8, "block": -6, "dodge": -9, "jump": -11, "land": -14,
    "shot": -9, "special": -1, "ready": -7, "pickup": -6, "heal": -5, "hurt": -3, "defeat": -5, "boss": 1,
    "warning": -8, "slam": -1, "wave": -5, "win": 0, "loss": -1,
    "super_hit": -1, "lob": -11, "blast": -3, "charge": -9, "spawn": -12,
    "focus": -16, "press": -9, "adjust": -15, "back": -11, "locked": -9, "unlock": -4, "coin": -9, "star": -5,
    "travel": -12,
    "flip": -9, "pair": -4, "wrong": -6, "note_1": -4, "note_2": -4, "note_3": -4, "note_4": -4, "beat": -6,
    "perfect": -6, "miss": -9, "catch": -6, "drop": -8, "pop": -10, "whack": -3, "shuffle": -11, "reveal": -5,
    "toss": -9, "target": -4, "slide": -11, "wobble": -10, "tick": -12, "go": -5, "curtain": -9, "drumroll": -6,
    "audience_flip": -14, "audience_pair": -7, "audience_wrong": -8, "audience_win": -2, "audience_loss": -5,
}  # fmt: skip
BPM = {
    "overture": 112, "showtime": 120, "showdown": 160, "stroll": 126, "shanty": 116, "mystery": 104, "caravan": 108,
    "crystal": 96, "carousel": 168, "circuit": 128, "furnace": 144,
}  # fmt: skip
MUSIC = tuple(BPM)

_FOLDER = Path(__file__).parent
_REST = 0.04  # seconds before a sound may start again, so that ten hits in a frame are not ten times as loud


class Sounds(Node):
    """Plays `EFFECTS` and `MUSIC`. The effects are preloaded when it enters the tree."""

    def _ready(self) -> None:
        self._effects = SoundBank(self.tree, _FOLDER / "effects")

    def play(self, name: str, *, volume_db: float = 0, pan: float = 0, speed: float = 1, vary: float = 0) -> None:
        """Plays an effect; `vary` is the share by which its speed may stray."""
        volume_db += EFFECTS.get(name, 0)
        self._effects.play(name, volume_db=volume_db, pan=pan, speed=speed, vary=vary, rest=_REST)

    def play_music(self, name: str | None, *, crossfade: float = 0.8) -> None:
        """Changes to a piece, unless it is playing; None fades out."""
        self.tree.audio.play_music(self._music(name) if name else None, crossfade=crossfade, volume_db=-4)

    def preload_music(self, *names: str) -> None:
        """Has pieces decoded on a worker, so that they start on time."""
        self.tree.audio.preload(*map(self._music, names))

    def _music(self, name: str) -> AudioStream:
        return load(_FOLDER / "music" / f"{name}.ogg", AudioStream)
