"""Every character's own voice, from a few shared clips."""

from functools import cached_property
from pathlib import Path

from footlight import AudioStream, Node, Signal, export, load
from footlight.audio import Cast
from footlight.audio import Character as Speaker

from .characters import Character, character

LINES = ("hello", "attack", "hurt", "defeat", "cheer")
SYLLABLES = ("ba", "di", "mo")

# Semitones. Each type has a register of its own, and the eleven chosen pitches lie beyond them all.
REGISTERS = {
    "shade": (-12.0, -8.05),
    "ember": (-8.0, -4.05),
    "tide": (-4.0, -0.05),
    "leaf": (0.0, 3.95),
    "frost": (4.0, 7.95),
    "spark": (8.0, 11.95),
}
CHOSEN = {
    "zombie": -15.0,
    "the_abominable": -14.5,
    "thunderhead": -14.0,
    "magmadon": -13.5,
    "grandfather_clock": -13.0,
    "king_toadstool": -12.5,
    "minnow": 13.0,
    "skeeter": 13.5,
    "wisp": 14.0,
    "the_diva": 14.5,
    "ghost": 15.0,
}

_FOLDER = Path(__file__).parents[1] / "sounds" / "voices"


class Voices(Node):
    """Speaks for the cast. `voice_played` is emitted whether or not anything can be heard."""

    voice_played = Signal[Character, str]()  # and the line

    preloading = export(True)  # without it a line is pitched when it is first said

    def enlist(self, *characters: Character) -> None:
        """Gives these characters their ids in the mixer's cast, which starts pitching their lines on a worker."""
        for member in characters:
            self.speaker(member)

    def speaker(self, member: Character) -> Speaker:
        """The character's voice and clips; it is enlisted if it was not."""
        if member not in self._speakers:
            self._speakers[member] = self._cast.character(member.type, member.id, preload=self.preloading)
        return self._speakers[member]

    def say(self, member: Character, line: str, *, pan: float = 0.0, volume_db: float = 0.0) -> None:
        """Plays one of `LINES` in the character's voice."""
        self.speaker(member).say(line, pan=pan, volume_db=volume_db - 3)
        self.voice_played.emit(member, line)

    @cached_property
    def _speakers(self) -> dict[Character, Speaker]:
        return {}

    @cached_property
    def _cast(self) -> Cast:
        lines = {name: load(_FOLDER / f"{name}.ogg", AudioStream) for name in (*LINES, *SYLLABLES)}
        chosen = {(character(key).type, character(key).id): pitch for key, pitch in CHOSEN.items()}
        return Cast(self.tree.audio, lines, ranges=REGISTERS, overrides=chosen)
