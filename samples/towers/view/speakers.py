"""A sound for each event, and the music."""

from pathlib import Path

from footlight import AudioStream, Node, load

from ..play.session import Session
from ..rules.game import Phase
from ..rules.pieces import Happening

_FOLDER = Path(__file__).parents[1] / "sounds"
CUES = {  # for each happening: its sound, its decibels, and the seconds before that sound may start again
    "shot": ("", -11, 0.07),  # Each tower has its own.
    "hit": ("hit", -16, 0.07),
    "spawn": ("spawn", -19, 0.3),
    "enemy_killed": ("kill", -7, 0.06),
    "enemy_fell": ("fall", -3, 0.2),
    "leak": ("leak", 0, 0.4),
    "shield_broken": ("shield", -6, 0.1),
    "shove": ("shove", -13, 0.12),
    "gust": ("shove", -10, 0.12),
    "pull": ("pull", -10, 0.2),
    "launch": ("toss", -13, 0.2),
    "toss": ("toss", -13, 0.2),
    "landing": ("land", -11, 0.1),
    "slam": ("land", -6, 0.1),
    "splash": ("land", -9, 0.1),
    "topple": ("topple", -7, 0.2),
    "blast": ("blast", -5, 0.14),
    "bolt": ("bolt", -13, 0.14),
    "strike": ("strike", -12, 0.14),
    "crit": ("crit", -11, 0.14),
    "swap": ("swap", -9, 0.2),
    "aura": ("status", -17, 0.2),
    "shield": ("shield", -10, 0.1),
    "zone": ("zone", -11, 0.2),
    "boost": ("boost", -13, 0.3),
    "coins": ("coins", -11, 0.15),
    "heart": ("heart", -6, 0.3),
    "combo": ("combo", -12, 0.08),
    "reroll": ("reroll", -8, 0.3),
    "keepsake": ("draft", -8, 0.3),
    "card_fired": ("card", -19, 0.25),
    "tower_placed": ("drop", -2, 0.0),
    "tower_lifted": ("lift", -7, 0.0),
    "tower_dropped": ("drop", -4, 0.0),
    "towers_swapped": ("swap", -4, 0.0),
}
_JINGLES = {Phase.WAVE: "wave", Phase.DRAFT: "deal", Phase.WON: "won", Phase.LOST: "lost"}
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)  # semitones that a combo climbs


class Speakers(Node):
    """Pans each sound to its place on the table. The attract mode is silent but for its tune."""

    audible = False

    def listen_to(self, session: Session) -> None:
        """Loads the sounds, and follows a session's signals."""
        self.sounds = {file.stem: load(file, AudioStream) for file in sorted(_FOLDER.glob("*.ogg"))}
        self.tree.audio.preload(*self.sounds.values())
        self._session = session
        self._resting_until: dict[str, float] = {}
        session.phase_changed.connect(self._on_phase_changed)
        session.wave_cleared.connect(lambda _: self.play("cleared", -4))
        session.card_drafted.connect(lambda _: self.play("draft", -4))
        session.rerolled.connect(lambda: self.play("reroll", -4))
        session.refused.connect(lambda _: self.play("refused", -9))
        session.speed_changed.connect(lambda: self.play("tick", -6, speed=1.4 if session.fast else 0.9))
        session.hand.lifted.connect(lambda _: self.play("lift", -7, rest=0.1))
        session.hand.canceled.connect(lambda _: self.play("tick", -10, speed=0.7))

    def click(self, kind: str) -> None:
        """Answers a menu."""
        self.tree.audio.play(self.sounds["tick"], volume_db=-9, speed={"press": 1.3, "back": 0.8}.get(kind, 1.0))

    def notice(self, happening: Happening) -> None:
        """Sounds a happening."""
        name, db, rest = CUES[happening.kind]
        wobble, pan = (happening.x * 7 + happening.y) % 1 * 0.16, min(max(happening.x / 800 - 0.75, -0.8), 0.8)
        self.play(name or happening.name, db, rest=rest, pan=pan, speed=0.92 + wobble)
        if happening.kind == "enemy_killed" and (combo := self._session.game.combo) > 2:
            self.play("combo", -12, rest=0.08, speed=2 ** (_SCALE[min(combo - 3, len(_SCALE) - 1)] / 12))

    def play(self, name: str, db: float, *, rest: float = 0.0, pan: float = 0.0, speed: float = 1.0) -> None:
        """Starts a sound, unless it is resting: a hundred hits are not a hundred voices."""
        if self.audible and (now := self.tree.time) > self._resting_until.get(name, -1):
            self._resting_until[name] = now + rest
            self.tree.audio.play(self.sounds[name], volume_db=db, pan=pan, speed=speed)

    def _on_phase_changed(self, phase: Phase) -> None:
        game = self._session.game
        if phase in _JINGLES:
            self.play(_JINGLES[phase], -3)
        tune = f"music_{game.table.id}" if self.audible and game.wave else "music_title"
        self.tree.audio.play_music(None if game.over else self.sounds[tune], volume_db=-4)
