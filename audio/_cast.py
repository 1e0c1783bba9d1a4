"""A voice for every character, worked out from its type and id."""

import hashlib
import itertools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from ._base import SoundError, within
from ._clip import Clip, Voice
from ._mixer import Mixer
from ._playback import Playback

# Steps that no fraction is close to, so each new id lands in a wide gap between the earlier ones. Hashes would collide.
_PITCH_STEP, _FORMANT_STEP, _TEMPO_STEP = (5**0.5 - 1) / 2, 2**0.5 - 1, 3**0.5 - 1
_CLEARANCE = 0.101  # semitones that computed pitches keep from chosen ones


@dataclass(frozen=True, eq=False)
class Character:
    """A member of a `Cast`: its `voice`, and its `clips` in that voice."""

    type: str  # its kind, which sets the range of its voice
    id: int  # which one of its type it is
    voice: Voice
    clips: Mapping[str, Clip]
    _mixer: Mixer

    def say(self, line: str, *, bus: str = "Effects", volume_db: float = 0.0, pan: float = 0.0) -> Playback:
        """Plays the clip named `line`."""
        if line not in self.clips:
            raise SoundError(f'{self.type} {self.id} has no line "{line}". It has: {", ".join(self.clips) or "none"}.')
        return self._mixer.play(self.clips[line], bus=bus, volume_db=volume_db, pan=pan)


class Cast:
    """Gives characters voices that differ from each other and are the same on every run.

    `lines` are the named clips that all of them share. `ranges` gives a type its lowest and highest shift in semitones;
    30 characters stay 10 cents apart in a range of 4.8 or more, and other types get 6 from their name. `overrides` maps
    `(type, id)` to a chosen pitch in semitones, or to a whole Voice.
    """

    def __init__(
        self,
        mixer: Mixer,
        lines: Mapping[str, Clip] | None = None,
        *,
        ranges: Mapping[str, tuple[float, float]] | None = None,
        overrides: Mapping[tuple[str, int], float | Voice] | None = None,
    ) -> None:
        self._mixer = mixer
        self._lines = dict(lines or {})
        self._ranges = dict(ranges or {})
        for type, (low, high) in self._ranges.items():
            within(f'The top of the range of "{type}"', high, within(f'The range of "{type}"', low, -20, 20), 20)
        self._overrides = {
            (type, id): chosen if isinstance(chosen, Voice) else self._computed(type, id, chosen)
            for (type, id), chosen in (overrides or {}).items()
        }
        self._counts: dict[str, int] = {}

    def character(
        self, type: str, id: int | None = None, *, lines: Mapping[str, Clip] | None = None, preload: bool = True
    ) -> Character:
        """Gives a character its id (by default its type's next, from 0) and starts preloading its pitched lines.

        Without `preload`, each line is pitched when it is first played.
        """
        id = self._counts.get(type, 0) if id is None else id
        voice = self.voice(type, id)
        self._counts[type] = max(self._counts.get(type, 0), id + 1)
        clips = {name: clip.voiced(voice) for name, clip in {**self._lines, **(lines or {})}.items()}
        if preload:
            self._mixer.preload(*clips.values())
        return Character(type, id, voice, MappingProxyType(clips), self._mixer)

    def voice(self, type: str, id: int) -> Voice:
        """The voice of this type and id, whichever other characters there are."""
        if chosen := self._overrides.get((type, id)):
            return chosen
        voice = self._computed(type, id)
        taken = [chosen.semitones for (other, _), chosen in self._overrides.items() if other == type]

        def clashes(semitones: float) -> bool:
            return any(abs(semitones - pitch) < _CLEARANCE for pitch in taken)

        if not clashes(voice.semitones):
            return voice
        # Too close to a chosen pitch: such ids move, in order, to free places just outside the range.
        low, high = self._range(type)
        outside = (edge for step in itertools.count(1) for edge in (high + 0.11 * step, low - 0.11 * step))
        before = sum(clashes(self._computed(type, earlier).semitones) for earlier in range(min(id, 1000)))
        place = next(itertools.islice(itertools.filterfalse(clashes, outside), before % 32, None))
        return replace(voice, semitones=place + 0.005 * _share(type, "pitch"))

    def _range(self, type: str) -> tuple[float, float]:
        centre = 4 * _share(type, "range") - 2
        return self._ranges.get(type, (centre - 3, centre + 3))

    def _computed(self, type: str, id: int, semitones: float | None = None) -> Voice:
        if id < 0 or id != int(id):
            raise SoundError(f"Ids count from 0 within a type, so {type} cannot have the id {id!r}.")
        low, high = self._range(type)
        if semitones is None:
            semitones = low + (high - low) * ((_share(type, "pitch") + id * _PITCH_STEP) % 1)
        # A deep voice comes from a large throat, so formants follow the pitch part of the way.
        formant = 0.4 * semitones + 3 * ((_share(type, "formant") + id * _FORMANT_STEP) % 1 - 0.5)
        return Voice(semitones, formant, 0.9 + 0.2 * ((_share(type, "tempo") + id * _TEMPO_STEP) % 1))


def _share(type: str, purpose: str) -> float:
    """A number from 0 to 1 that is the same on every platform."""
    return int.from_bytes(hashlib.sha256(f"{purpose} {type}".encode()).digest()[:6]) / 2**48
