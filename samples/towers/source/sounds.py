"""Tin, wood, springs and rubber, and a nursery band."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from footlight.audio import synth as s

Sound = NDArray[np.float32]
Instrument = Callable[..., Sound]


def _slide(start: float, end: float, seconds: float, wobble: float = 0) -> Sound:
    pitch = s.vibrato(s.sweep(start, end, seconds, bend=0.6), seconds, rate=19, cents=wobble)
    return s.decay(s.tone(pitch, seconds, wave="triangle"), seconds * 1.3)


def _breath(start: float, end: float, seconds: float, attack: float = 0.004) -> Sound:
    return (
        s.decay(
            s.bandpass(s.noise(seconds, color="pink", seed=int(start)), s.sweep(start, end, seconds), q=1.6),
            attack=attack,
        )
        * 3
    )


def _knock(pitch: float, seconds: float = 0.09) -> Sound:
    """Wood on wood."""
    return s.mix(
        s.decay(s.tone(pitch, seconds)),
        s.decay(s.tone(pitch * 2.7, seconds / 2)) * 0.5,
        _breath(pitch * 4, pitch * 3, 0.03) * 0.3,
    )


def _tin(pitch: float, seconds: float = 0.2) -> Sound:
    return s.mix(
        *(
            s.decay(s.tone(pitch * ratio, seconds / (1 + at / 3))) / (1 + at)
            for at, ratio in enumerate((1, 1.59, 2.31, 3.4))
        )
    )


def _run(instrument: Instrument, notes: str, gap: float, last: float = 0.5) -> Sound:
    words = notes.split()
    return s.reverb(
        s.mix(
            *(
                (gap * at, instrument(note, last if at == len(words) - 1 else gap * 1.6))
                for at, note in enumerate(words)
            )
        ),
        0.7,
        wet=0.18,
    )


def _clatter(*pitches: float, gap: float) -> Sound:
    return s.mix(*((gap * at**0.8, _knock(pitch) * 0.85**at) for at, pitch in enumerate(pitches)))


def _effects() -> dict[str, Sound]:
    return {
        "pea": s.mix(_slide(900, 330, 0.08), _breath(2400, 900, 0.06) * 0.5),
        "catapult": s.mix(_knock(240), _slide(150, 260, 0.3, 160) * 0.7, (0.03, _breath(500, 1900, 0.22, 0.05) * 0.4)),
        "glove": s.mix(s.drive(_slide(190, 60, 0.14), 3), _breath(1500, 400, 0.08), (0.06, _slide(330, 420, 0.2, 250) * 0.3)),
        "mine": s.mix(_knock(420), (0.02, _slide(180, 720, 0.5, 330)), (0.1, s.babble("Ha ha!", pitch=420, speed=9) * 0.4)),
        "glue": s.mix(_slide(200, 520, 0.08), (0.06, _slide(420, 150, 0.12)), _breath(700, 1800, 0.12) * 0.3),
        "candle": _breath(320, 1300, 0.32, 0.04),
        "hit": s.mix(_knock(760, 0.06), _tin(1900, 0.07) * 0.3),
        "crit": s.mix(s.drive(_knock(330, 0.14), 4), _tin(2100, 0.3) * 0.6, s.clap() * 0.5),
        "kill": s.mix(_slide(380, 1100, 0.05), (0.04, _clatter(1200, 900, 1500, 1100, gap=0.05) * 0.6)),
        "shove": _breath(420, 1700, 0.2, 0.03),
        "pull": s.mix(_slide(700, 140, 0.3, 90), _breath(2000, 400, 0.3, 0.08) * 0.5),
        "toss": _slide(420, 1500, 0.32, 20),
        "land": s.mix(_knock(170, 0.14), (0.1, _knock(210) * 0.4)),
        "topple": _clatter(520, 390, 610, 450, 330, 560, gap=0.08),
        "fall": s.mix(s.envelope(s.tone(s.vibrato(s.sweep(1750, 420, 0.7), 0.7, cents=30), 0.7), attack=0.03) * 0.5, (0.75, s.lowpass(_clatter(220, 300, 260, gap=0.1), 1200))),
        "shield": s.mix(_tin(980, 0.5), (0.09, _tin(1310, 0.3) * 0.5), _breath(6000, 3000, 0.1) * 0.5),
        "blast": s.reverb(s.drive(s.mix(_slide(170, 42, 0.4), _breath(2600, 160, 0.45)), 3), 0.6, wet=0.15),
        "bolt": s.decay(s.highpass(s.tone(s.vibrato(s.sweep(900, 300, 0.2), 0.2, rate=61, cents=900), 0.2, wave="saw"), 400)),
        "strike": s.mix(_slide(1900, 700, 0.1) * 0.4, (0.09, s.mix(_knock(150, 0.18), _tin(620, 0.25) * 0.5))),
        "status": s.mix(s.bell("A6", 0.2) * 0.5, _slide(600, 1200, 0.14, 120)),
        "zone": s.mix(_breath(1800, 350, 0.3), _slide(300, 120, 0.2) * 0.6),
        "boost": _run(s.pluck, "C5 G5 C6", 0.045, 0.25),
        "swap": s.mix(_slide(350, 900, 0.14), (0.11, _slide(900, 350, 0.16))),
        "coins": _run(s.bell, "B5 E6", 0.06, 0.3),
        "heart": _run(s.bell, "F5 A5 C6 F6", 0.07),
        "combo": s.mix(s.marimba("C5", 0.25), s.bell("C6", 0.25) * 0.4),
        "card": s.mix(_breath(3000, 6000, 0.05) * 0.4, s.bell("G6", 0.22)),
        "leak": s.mix(_knock(120, 0.2), s.babble("Oh no!", pitch=330, speed=6)),
        "spawn": s.mix(*((0.035 * at, _tin(2400 + 90 * at, 0.03)) for at in range(5))),
        "lift": _slide(300, 760, 0.1),
        "drop": s.mix(_knock(260, 0.13), (0.07, _knock(390) * 0.4)),
        "refused": s.join(*(s.envelope(s.lowpass(s.tone(pitch, 0.1, wave="square"), 900)) for pitch in (196, 147))),
        "deal": s.mix(*((0.08 * at, _breath(2200 + 300 * at, 5200, 0.07)) for at in range(3))),
        "draft": _run(s.bell, "G5 C6 E6 G6", 0.06, 0.7),
        "reroll": _clatter(1300, 1700, 1150, 1550, 1400, 1800, gap=0.06),
        "tick": _knock(1100, 0.05),
        "wave": s.mix(_run(s.brass, "G4 G4 G4 C5 G4 C5 E5", 0.11), *((0.055 * at, s.snare() * 0.25) for at in range(12))),
        "cleared": _run(s.marimba, "C5 E5 G5 C6 G5 C6 E6", 0.09),
        "won": s.mix(_run(s.brass, "G4 C5 E5 G5 E5 G5 C6", 0.16, 1.3), (0.96, s.crash() * 0.4), (0.96, _run(s.bell, "C6 E6 G6 C7", 0.1, 1.2) * 0.5)),
        "lost": s.reverb(s.mix(*((0.2 * at**1.3, s.bell(s.hz(note) * (1 - 0.006 * at), 1.0)) for at, note in enumerate(["G5", "Eb5", "D5", "C5", "B4", "C4"])))),
    }  # fmt: skip


def _march(tune: str, chords: str, lead: Instrument, bpm: float, swing: float = 0) -> Sound:
    """A tune over an oom-pah, with a chord to each bar. The second time round, bells take the tune up."""
    shapes = {
        "C": ("C3", "G2", "E4+G4+C5"), "F": ("F2", "C3", "F4+A4+C5"), "G": ("G2", "D3", "D4+G4+B4"),
        "Am": ("A2", "E2", "E4+A4+C5"), "Dm": ("D3", "A2", "D4+F4+A4"), "E": ("E2", "B2", "E4+G#4+B4"),
    }  # fmt: skip
    bars, rest = [shapes[name] for name in chords.split()], " | ".join([".:8"] * 8)
    return s.sequence(
        s.Track(lead, f"{tune} | {rest}", reverb=0.2, volume_db=-3, gate=0.85),
        s.Track(s.bell, f"{rest} | {tune}", reverb=0.3, volume_db=-4, pan=0.2),
        s.Track(s.bass, " | ".join(f"{root} . {fifth} . {root} . {fifth} ." for root, fifth, _ in bars), volume_db=-2),
        s.Track(
            s.pluck,
            " | ".join(f". {chord} . {chord}? . {chord} . {chord}?" for _, _, chord in bars),
            volume_db=-8,
            pan=-0.3,
        ),
        s.Track(s.snare, "x . x? x? x . x? . | x . x? x? x x? x x?", volume_db=-14, pan=0.25),
        s.Track(s.kick, "x . . .", volume_db=-7),
        bpm=bpm,
        swing=swing,
    )


def _tunes() -> dict[str, Sound]:
    lullaby = "E5:3 G5 C6:2 | B5:2 G5:4 | A5:3 G5 F5:2 | E5:2 G5:4 | F5:3 E5 D5:2 | E5:2 C5:2 A5:2 | G5:2 F5:2 D5:2 | C5:6 | E6:3 D6 C6:2 | D6:2 B5:2 G5:2 | C6:3 B5 A5:2 | G5:2 E5:4 | F5:2 A5:2 D6:2 | C6:2 E5:2 A5:2 | G5:2 B5:2 D6:2 | C6:6"
    waltz = (
        ("C3", "E4+G4"),
        ("G2", "D4+G4"),
        ("F2", "C4+A4"),
        ("C3", "E4+G4"),
        ("D3", "F4+A4"),
        ("A2", "E4+A4"),
        ("G2", "F4+B4"),
        ("C3", "E4+G4"),
    )
    return {
        "music_title": s.sequence(
            s.Track(s.bell, lullaby, reverb=0.4),
            s.Track(s.piano, " | ".join(f"{root}:2 {chord}?:2 {chord}?:2" for root, chord in waltz), volume_db=-3, reverb=0.3),
            bpm=116,
        ),
        "music_desk": _march("G4 C5 E5 C5 G5:2 E5:2 | F5 A5 F5 C5 A4:2 C5:2 | E5 G5 E5 C5 G4 C5 E5 G5 | D5:3 B4 G4:2 .:2 | A4 C5 E5 C5 A5:2 E5:2 | F5 G5 A5 F5 C5:2 F5:2 | G5 F5 D5 B4 G4 A4 B4 D5 | C5:2 E5 G4 C5:2 .:2", "C F C G Am F G C", s.brass, 116),
        "music_shelf": _march("A4 . C5 . E5 D#5 E5 . | F5 . D5 . A4:2 D5 F5 | E5 . C5 . A4 B4 C5 E5 | B4:3 G#4 E4:2 .:2 | A5 . E5 . C5 D5 E5 . | F5 E5 F5 A5 C6:2 A5:2 | G#5 E5 B4 E5 G#5 B5 G#5 E5 | A5:2 E5 C5 A4:2 .:2", "Am Dm Am E Am F E Am", s.marimba, 108, 0.2),
        "music_kitchen": _march("E5 F5 G5 E5 C6 G5 E5 G5 | D5 E5 F5 D5 B5 G5 D5 F5 | C5 D5 E5 C5 A5 E5 C5 E5 | G#5:2 B5:2 E5:2 .:2 | A5 G5 F5 A5 C6:2 A5:2 | G5 F5 E5 G5 C6:2 G5:2 | B5 A5 G5 F5 D5 G5 B5 D6 | C6 G5 E5 G5 C5:2 .:2", "C G Am E F C G C", s.organ, 132),
    }  # fmt: skip


def build(folder: Path) -> None:
    """Writes the effects, and the tunes as loops."""
    for name, effect in _effects().items():
        s.write(folder / f"{name}.ogg", effect)
    for name, tune in _tunes().items():
        s.write(
            folder / f"{name}.ogg", tune if name == "music_title" else tune.mean(1), loop=True
        )  # Mono halves a file.
