"""The guns, the customers, the till, and shop music that has gone wrong."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from footlight.audio import synth as s

Sound = NDArray[np.float32]
_PIN_NOTES = ("A3", "C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5")


def _drop(high: float, low: float, seconds: float) -> Sound:
    return s.decay(s.tone(s.sweep(high, low, seconds, bend=0.35), seconds))


def _hiss(high: float, low: float, seconds: float, q: float = 0.8) -> Sound:
    return s.decay(s.lowpass(s.noise(seconds, seed=int(high)), s.sweep(high, low, seconds, bend=0.5), q=q))


def _bang(weight: float, seconds: float) -> Sound:
    """A shot: the heavier, the lower."""
    crack = s.mix(_drop(420 / weight, 90 / weight, seconds * 0.7), _hiss(9000 / weight**0.5, 500 / weight, seconds))
    return s.reverb(s.drive(crack, 2 + weight), 0.25 * weight + 0.2, wet=0.18)


def _pump(after: float) -> list[tuple[float, Sound]]:
    return [(after + gap, s.decay(s.bandpass(s.noise(0.04), pitch, q=3))) for gap, pitch in ((0, 1500), (0.09, 2400))]


def _chime(notes: str, gap: float, seconds: float = 0.7) -> Sound:
    return s.reverb(s.mix(*((gap * at, s.bell(note, seconds)) for at, note in enumerate(notes.split()))), 0.9)


def _effects() -> dict[str, Sound]:
    till = s.mix(*_pump(0), (0.14, _chime("E6 A6", 0.05)))
    fanfare = [(0.09 * at, s.brass(note, 0.7 - 0.09 * at)) for at, note in enumerate(["A3", "E4", "A4", "C#5", "E5"])]
    pins = {
        f"pin_{count}": s.mix(
            _drop(260, 110, 0.08) * 0.6, s.marimba(note, 0.3), s.bell(s.hz(note) * 2, 0.25) * count / 12
        )
        for count, note in enumerate(_PIN_NOTES, 1)
    }
    return pins | {
        "pin_10": s.reverb(s.mix(*fanfare, s.crash() * 0.5, s.kick(), (0.35, till * 0.7))),
        "pistol": _bang(1, 0.16),
        "rifle": _bang(0.8, 0.1),
        "shotgun": s.mix(_bang(1.9, 0.38), *_pump(0.28)),
        "slug": _bang(2.6, 0.3),
        "breacher": s.mix(_bang(3.4, 0.6), *_pump(0.42)),
        "ricochet": s.mix(_bang(0.9, 0.1), (0.03, s.decay(s.tone(s.vibrato(s.sweep(3000, 900, 0.3), 0.3, rate=34, cents=120), 0.3)) * 0.4)),
        "railgun": s.reverb(s.mix(_bang(2, 0.2), s.decay(s.lowpass(s.tone(s.sweep(2600, 90, 0.45, bend=0.4), 0.45, wave="saw"), 6000)))),
        "charge": s.envelope(s.tone(s.vibrato(s.sweep(220, 1500, 0.7), 0.7, rate=22, cents=60), 0.7, wave="triangle"), attack=0.2),
        "splat": s.mix(_hiss(2600, 240, 0.2, q=5), _drop(240, 70, 0.12), (0.06, _drop(300, 700, 0.05) * 0.3)),
        "launch": s.envelope(s.bandpass(s.noise(0.25, color="pink"), s.sweep(500, 2400, 0.25), q=3), attack=0.05, release=0.15),
        "slam": s.mix(s.drive(_drop(150, 48, 0.22)), *((0.04 * at, s.decay(s.tone(1300 + at * 370 % 900, 0.07)) * 0.16) for at in range(1, 6))),
        "blast": s.reverb(s.drive(s.mix(_drop(130, 32, 0.9), _hiss(4200, 90, 1.3) * 1.5), 4), 1.5),
        "spill": s.mix(*((0.07 * at, _drop(170 + 45 * at, 420 + 60 * at, 0.08)) for at in range(5))),
        "fire": s.envelope(s.lowpass(s.noise(0.9, color="pink"), 800) + (s.noise(0.9, seed=4) ** 9).clip(-0.3, 0.3) * 0.2, attack=0.25, release=0.4),
        "groan": s.reverb(s.babble("Uuurgh, baargains", pitch=72, speed=3.2, size=1.3), 1.0),
        "hurt": s.mix(_drop(200, 60, 0.15), s.babble("Ow!", pitch=150, speed=5)),
        "swap": s.mix(*_pump(0)),
        "till": till,
        "refused": s.envelope(s.lowpass(s.tone(116, 0.25, wave="square"), 1200)),
        "beep": s.envelope(s.tone(1760, 0.06)),
        "wave": _chime("E5 C5 G4", 0.28, 1.0),
        "shop": _chime("G4 C5 E5 G5", 0.12),
        "won": s.reverb(s.mix(*fanfare, *((0.8, s.brass(note, 1.4)) for note in ("A3", "E4", "C#5", "A5")), (0.8, s.crash() * 0.5))),
        "lost": s.reverb(s.join(*(s.brass(note, length) for note, length in (("C4", 0.3), ("B3", 0.3), ("Bb3", 0.3), ("A3", 1.1))))),
    }  # fmt: skip


def _tunes() -> dict[str, Sound]:
    chords = ("C4+E4+G4+B4", "C4+E4+G4+A4", "D4+F4+A4+C5", "D4+F4+G4+B4") * 2
    roots = (("C2", "G2"), ("A2", "E2"), ("D2", "A2"), ("G2", "D2")) * 2
    riffs = ("A1 A1 A2 A1 . A1 G2 A2", "A1 A1 A2 A1 . C2 D2 Eb2", "F1 F1 F2 F1 . F1 E2 F2", "E2 E2 E1 E2 . G2 G#2 B1")
    hook = "E5 . E5 G5 - E5 D5 C5 | A4:3 C5 D5 Eb5 D5 C5 | A5 . A5 G5 - F5 E5 C5 | E5:4 G#4:2 B4:2 | A5:3 G5 E5:2 G5:2 | A5 C6 A5 G5 E5:4 | F5:3 E5 C5:2 A4:2 | B4 D5 E5 G#5 B5:4"
    return {
        "music_shop": s.sequence(
            s.Track(s.marimba, "E5:3 D5 B4:2 G4:2 | C5:3 E5 A5:4 | F5:3 E5 C5:2 A4:2 | B4:6 .:2 | G5:3 E5 D5:2 E5:2 | C5:3 B4 A4:4 | A4 C5 F5 A5 G5:2 F5:2 | D5:6 .:2", reverb=0.3, echo=0.15),
            s.Track(s.piano, " | ".join(f"{chord}:2 . {chord}:2 . {chord}?:2" for chord in chords), volume_db=-8, pan=0.3),
            s.Track(s.bass, " | ".join(f"{low}:3 {high} {high}:3 {low}" for low, high in roots), volume_db=-4),
            s.Track(s.hat, "x x? x? x x? x? x x?", volume_db=-17, pan=-0.3),
            bpm=118,
        ),
        "music_fight": s.sequence(
            s.Track(s.lead, ".:8 | " * 8 + hook, volume_db=-5, echo=0.25, pan=0.15),
            s.Track(s.organ, " | ".join(f". {chord} . . {chord} . {chord}? ." for chord in ("A3+C4+E4", "A3+C4+G4", "A3+C4+F4", "G#3+B3+E4")), volume_db=-8, gate=0.6, pan=-0.3),
            s.Track(s.bass, " | ".join(riffs), transpose=12),
            s.Track(s.kick, "x . . x x . . .", volume_db=-2),
            s.Track(s.snare, ". . x . . . x . | . . x . . x? x x?", volume_db=-6, reverb=0.15),
            s.Track(s.hat, "x x?", volume_db=-14, pan=0.3),
            bpm=148,
        ),
    }  # fmt: skip


def build(folder: Path) -> None:
    """Writes one Ogg file for each sound."""
    for name, sound in (_effects() | _tunes()).items():
        s.write(folder / f"{name}.ogg", sound, loop=name.startswith("music"))
