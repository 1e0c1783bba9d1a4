"""Babble: wordless speech with the rhythm and tune of a line of text."""

import re
import unicodedata
import zlib

import numpy as np

from .._base import Samples, SoundError, within
from ._shaping import bandpass, envelope, lowpass, mix
from ._sources import frames, hz, noise, tone

_FORMANTS = {
    "a": (780, 1250, 2600),
    "e": (500, 1900, 2600),
    "i": (320, 2300, 3000),
    "o": (500, 880, 2550),
    "u": (340, 780, 2400),
}
_HISSES = dict.fromkeys("szcx", 6000) | dict.fromkeys("fvh", 2200) | {"j": 3200}
_BURSTS = dict.fromkeys("td", 4000) | dict.fromkeys("kgq", 2000) | dict.fromkeys("pb", 900)
_PAUSES = {",": 1.2, ";": 1.5, ":": 1.5, ".": 2.2, "!": 2.0, "?": 2.0}  # in syllables
_CLOSED_MOUTH = (280, 1200, 2400)


def _syllables(word: str) -> list[tuple[str, str]]:
    """Each syllable's first consonant and vowel. Letters of other scripts are each given one, always the same."""
    latin = "".join(c if c.isascii() and c.isalpha() else "bdklmnst"[ord(c) % 8] + "aeiou"[ord(c) % 5] for c in word)
    return re.findall(r"([^aeiou]?)[^aeiou]*([aeiou])[aeiou]*", latin.replace("y", "i")) or [(latin[0], "u")]


def _syllable(consonant: str, vowel: str, pitches: Samples, seconds: float, size: float, breath: float) -> Samples:
    buzz = lowpass(tone(pitches, seconds, wave="saw") * (1 - breath) + noise(seconds, seed=7) * breath, 4500)
    # After a consonant the mouth opens into the vowel, which is most of what makes it sound spoken.
    opening = np.minimum(np.linspace(0 if consonant else 1, 3.5, frames(seconds)), 1)
    bands = zip(_CLOSED_MOUTH, _FORMANTS[vowel], (1.0, 1.1, 0.7), (4, 8, 10), strict=True)
    voiced = mix(*(level * bandpass(buzz, (a + (b - a) * opening) / size, q=q) for a, b, level, q in bands))
    voiced = voiced + 0.2 * lowpass(buzz, 400)
    voiced = envelope(
        voiced * (0.2 / voiced.std()), attack=0.12 * seconds, decay=seconds, sustain=0.7, release=0.35 * seconds
    )
    if centre := _HISSES.get(consonant) or _BURSTS.get(consonant):
        length = seconds * (0.3 if consonant in _HISSES else 0.12)
        air = envelope(
            bandpass(noise(length, seed=ord(consonant)), centre / size), attack=length / 4, release=length / 2
        )
        return mix(0.3 * air, (0.6 * length, voiced))
    return voiced


def babble(
    text: str, *, pitch: float | str = 190, speed: float = 8.0, size: float = 1.0, breath: float = 0.05
) -> Samples:
    """Says `text` as gibberish at `speed` syllables a second, rising for "?" and leaping for "!".

    `size` is the speaker's (0.7 a mouse, 1.4 an ogre), and `breath` runs from 0 to a whisper at 1.
    """
    beat = 1 / within("speed", speed, 0.5, 30)
    within("size", size, 0.3, 3)
    within("breath", breath, 0, 1)
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(c))
    time, spoken = 0.0, []
    for phrase, mark in re.findall(r"([^,;:.!?]+)([,;:.!?]?)", plain.replace("。", ".")):
        words = re.findall(r"[^\W_]+", phrase.replace("'", "").replace("\u2019", ""))
        syllables = [(word, index, *parts) for word in words for index, parts in enumerate(_syllables(word))]
        for number, (word, index, consonant, vowel) in enumerate(syllables):
            last = number == len(syllables) - 1
            chance = zlib.crc32(f"{word} {index}".encode()) / 2**32
            seconds = beat * (1.8 if last else 0.85 + 0.3 * chance)
            start = 4 * (chance - 0.5) + 1.5 * (index == 0) - 2 * number / len(syllables) + 3 * (mark == "!")
            glide = {"?": 6.0, ",": 1.5}.get(mark, -3.5) if last else -0.8
            pitches = hz(pitch) * 2 ** ((start + glide * np.linspace(0, 1, frames(seconds)) ** 2) / 12)
            spoken.append((time, _syllable(consonant, vowel, pitches, seconds, size, breath)))
            time += seconds * 0.95
        time += beat * _PAUSES.get(mark, 0) * bool(syllables)
    if not spoken:
        raise SoundError(f"There is nothing to say in {text!r}.")
    return mix(*spoken)
