"""A sound for every event, and the clips that all voices come from."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from footlight.audio import synth as s

Sound = NDArray[np.floating]


def _whoosh(low: float, high: float, seconds: float, q: float = 2.5) -> Sound:
    air = s.bandpass(s.noise(seconds), s.sweep(low, high, seconds), q=q)
    return s.envelope(air, attack=min(seconds / 3, 0.12), release=seconds / 2)


def _glide(start: float, end: float, seconds: float, *, reedy: bool = False, wobble: float = 0) -> Sound:
    pitch = s.vibrato(s.sweep(start, end, seconds), seconds, rate=13, cents=wobble)
    wave = 0.5 * s.lowpass(s.tone(pitch, seconds, wave="square"), 2600) if reedy else s.tone(pitch, seconds)
    return s.envelope(wave, decay=seconds, sustain=0.4, release=seconds / 3)


def _thump(pitch: float, seconds: float, crack: float = 1800) -> Sound:
    body = s.decay(s.tone(s.sweep(3 * pitch, pitch, seconds, bend=0.35), seconds))
    return s.drive(s.mix(body, 1.3 * s.decay(s.bandpass(s.noise(seconds / 2, seed=4), crack, q=0.8))), 2)


def _run(instrument: Callable[[str, float], Sound], notes: str, gap: float, last: float = 0.3) -> Sound:
    *quick, held = notes.split()
    return s.mix(*((at * gap, instrument(note, gap)) for at, note in enumerate(quick)), (len(quick) * gap, instrument(held, last)))  # fmt: skip


def _crowd(vowel: tuple[float, float], rise: float, seconds: float, breath: float = 0.3) -> Sound:
    """Fourteen throats on one vowel, gliding by the factor `rise`."""
    rng, throats = Random(1), []
    for _ in range(14):
        pitch = rng.uniform(130, 380)
        curve = s.vibrato(s.sweep(pitch, pitch * rise, seconds), seconds, rate=rng.uniform(3, 7), cents=40)
        throats.append((rng.uniform(0, 0.08), s.envelope(s.tone(curve, seconds, wave="saw"), attack=0.08, release=0.6 * seconds)))  # fmt: skip
    buzz = s.mix(*throats, 8 * breath * s.envelope(s.noise(seconds), attack=0.06, release=0.6 * seconds))
    voiced = s.bandpass(buzz, vowel[0], q=4) + 0.6 * s.bandpass(buzz, vowel[1], q=5)
    return voiced / float(np.abs(voiced).max())


def _applause(seconds: float) -> Sound:
    rng = Random(2)
    hands = [s.decay(s.bandpass(s.noise(0.04, seed=at), 800 + 170 * at, q=1.5)) for at in range(10)]
    claps = ((rng.uniform(0, seconds), rng.uniform(0.4, 1.3) * rng.choice(hands)) for _ in range(int(130 * seconds)))
    return s.envelope(s.mix(*claps), attack=0.08, release=0.6 * seconds)


def _fight() -> dict[str, Sound]:
    rumble = s.decay(s.lowpass(s.noise(0.7, color="pink"), s.sweep(4000, 150, 0.7)))
    clang = s.mix(*(s.decay(s.tone(pitch, 0.25)) * 0.3 for pitch in (620, 1010, 1730, 2790)))
    return {
        "swing": _whoosh(500, 2400, 0.15),
        "hit": _thump(120, 0.16),
        "heavy_hit": s.mix(_thump(70, 0.32, 1100), 0.6 * s.snare()),
        "super_hit": s.mix(_thump(85, 0.25), (0.02, 0.9 * _run(s.bell, "E6 B6", 0.05))),
        "weak_hit": s.lowpass(_thump(190, 0.1, 700), 1200),
        "block": s.mix(clang, 0.4 * _thump(200, 0.06, 4000)),
        "dodge": _whoosh(3200, 600, 0.22),
        "jump": _glide(240, 680, 0.15, reedy=True),
        "land": s.lowpass(_thump(80, 0.13, 500), 900),
        "shot": _glide(1400, 300, 0.16, reedy=True),
        "lob": _glide(1700, 700, 0.5, wobble=20),
        "blast": s.mix(2 * rumble, _thump(55, 0.4, 900)),
        "charge": _glide(110, 520, 0.5, reedy=True, wobble=120),
        "spawn": s.mix(_glide(200, 800, 0.1), _whoosh(700, 1800, 0.16)),
        "special": s.mix(2 * _whoosh(300, 5000, 0.4), _run(s.lead, "C5 E5 G5 C6 E6 G6", 0.045), (0.24, rumble)),
        "ready": _run(s.bell, "G5 D6 G6", 0.07),
        "pickup": _run(s.marimba, "E5 B5 E6", 0.05),
        "heal": _run(s.piano, "C5 E5 G5 B5 D6", 0.06),
        "hurt": s.mix(_thump(95, 0.2, 900), _glide(420, 130, 0.26, reedy=True)),
        "defeat": s.mix(_glide(900, 140, 0.32, wobble=90) * 0.5, 2 * _whoosh(2200, 300, 0.35, 1)),
        "boss": s.mix(*(_run(s.brass, notes, 0.22, 0.9) for notes in ("D3 D3 Eb3", "A3 A3 A3", "D2 D2 C2")), s.kick(), (0.44, s.crash())),
        "warning": _run(s.lead, "B5 F5 B5", 0.06, 0.06),
        "slam": s.mix(_thump(45, 0.5, 500), s.lowpass(rumble, 700) * 2),
        "wave": s.mix(_run(s.brass, "G4 G4 C5", 0.1), 0.4 * s.snare()),
        "win": s.mix(*(_run(s.brass, notes, 0.13, 0.9) for notes in ("G4 C5 E5 G5 E5 C6", "E4 G4 C5 E5 C5 E5", "C3 C3 G3 G3 G3 C4")), (0.65, 0.7 * s.crash())),
        "loss": s.mix(_run(s.brass, "Eb4 D4 Db4 C4", 0.36, 1.0), _run(s.bass, "C3 B2 Bb2 F2", 0.36, 1.0) * 0.5),
    }  # fmt: skip


def _menus() -> dict[str, Sound]:
    return {
        "focus": s.marimba("A5", 0.1),
        "press": _run(s.marimba, "C5 G5", 0.06),
        "adjust": _glide(900, 1000, 0.06),
        "back": _run(s.marimba, "G5 C5", 0.06),
        "locked": s.mix(_thump(160, 0.08, 2500), (0.1, _thump(130, 0.1, 2200))),
        "unlock": s.mix(0.5 * _thump(220, 0.05, 3000), (0.08, _run(s.bell, "C5 G5 C6 E6", 0.08))),
        "coin": _run(s.lead, "B5 E6", 0.06, 0.14),
        "star": s.mix(_run(s.bell, "C6 G6 C7", 0.035), _whoosh(4000, 9000, 0.3) * 0.4),
        "travel": _run(s.pluck, "G3 C4 E4", 0.07, 0.1),
    }


def _theatre() -> dict[str, Sound]:
    tap = s.decay(s.tone(1150, 0.08) + 0.5 * s.tone(1790, 0.08))
    roll = s.mix(*((at * 0.042, s.snare() * (0.3 + at / 50)) for at in range(28)))
    return {
        "flip": s.mix(_whoosh(1500, 5000, 0.08), (0.06, 0.4 * tap)),
        "pair": _run(s.bell, "E5 G5 C6", 0.08),
        "wrong": s.join(_glide(220, 205, 0.14, reedy=True), _glide(165, 140, 0.3, reedy=True)),
        **{f"note_{at}": s.mix(s.marimba(note), s.piano(note, 0.35)) for at, note in enumerate(("C5", "E5", "G5", "C6"), 1)},
        "beat": s.mix(s.tom(150), 0.3 * s.hat()),
        "perfect": _run(s.bell, "G6 D7", 0.04),
        "miss": _glide(330, 180, 0.18),
        "catch": s.mix(_glide(280, 900, 0.09), (0.06, s.marimba("E6") * 0.6)),
        "drop": s.mix(_glide(600, 150, 0.18) * 0.6, (0.12, s.lowpass(_thump(90, 0.2, 900), 2000))),
        "pop": _glide(350, 1300, 0.07),
        "whack": s.mix(_thump(170, 0.12), tap * 0.5, (0.03, 0.4 * _glide(300, 520, 0.25, wobble=200))),
        "shuffle": s.mix(_whoosh(700, 1500, 0.12, 1), (0.09, _whoosh(1500, 800, 0.12, 1))),
        "reveal": _run(s.pluck, "C4 E4 G4 C5 E5 G5 C6", 0.035),
        "toss": s.mix(_whoosh(400, 1800, 0.28), 0.08 * _glide(400, 900, 0.28)),
        "target": s.mix(_thump(150, 0.1), (0.02, s.bell("A5") * 1.5)),
        "slide": s.mix(_whoosh(500, 900, 0.12, 1.2), (0.1, 0.3 * s.lowpass(_thump(240, 0.06), 1800))),
        "wobble": _glide(260, 310, 0.4, wobble=300),
        "tick": tap,
        "go": s.mix(s.lead("C6", 0.3), s.lead("G5", 0.3), s.lead("E5", 0.3)),
        "curtain": _whoosh(500, 1600, 0.9, 0.7),
        "drumroll": s.mix(roll, (1.2, s.crash()), (1.2, s.kick())),
        "audience_flip": _crowd((340, 780), 1.2, 0.5),
        "audience_pair": s.mix(_crowd((650, 1700), 1.3, 0.7), _applause(1.1)),
        "audience_wrong": _crowd((500, 880), 0.78, 0.8),
        "audience_win": s.mix(_crowd((780, 1500), 1.25, 1.7, 0.6), _applause(2.6), (0.4, 0.15 * _glide(1700, 2700, 0.4))),
        "audience_loss": _crowd((640, 980), 0.62, 1.6, 0.15),
    }  # fmt: skip


def _voices() -> dict[str, Sound]:
    words = {"hello": ("Hello!", 9), "attack": ("Hiya!", 13), "hurt": ("Ow!", 9), "defeat": ("Oh no.", 6)}
    words |= {"cheer": ("Yahoo!", 7), "ba": ("ba", 17), "di": ("de", 17), "mo": ("mo", 17)}
    return {name: s.babble(text, pitch=225, speed=speed) for name, (text, speed) in words.items()}


def build(folder: Path) -> None:
    """Writes effects/ and voices/."""
    for name, sound in (_fight() | _menus() | _theatre()).items():
        s.write(folder / "effects" / f"{name}.ogg", sound, quality=0.2)
    for name, sound in _voices().items():
        s.write(folder / "voices" / f"{name}.ogg", sound)
