"""The cabinet's sounds and its three tunes."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from footlight.audio import synth as s

Sound = NDArray[np.float32]


def _thud(pitch: float, seconds: float, click: float = 2500) -> Sound:
    """Something solid, struck."""
    body = s.decay(s.tone(s.sweep(pitch * 2.2, pitch, seconds, bend=0.3), seconds))
    return s.mix(s.drive(body, 2.5), s.decay(s.bandpass(s.noise(0.05), click), 0.04))


def _run(instrument: Callable[..., Sound], notes: str, gap: float, seconds: float = 0.4) -> Sound:
    return s.mix(*((index * gap, instrument(note, seconds)) for index, note in enumerate(notes.split())))


def _wind(start: float, end: float, seconds: float) -> Sound:
    rush = s.bandpass(s.noise(seconds, color="pink"), s.sweep(start, end, seconds), q=2.5)
    return s.envelope(rush, attack=seconds * 0.12, release=seconds * 0.6)


def _ratchet(pitch: float, count: int, gap: float) -> Sound:
    return s.mix(
        *((index * gap, _thud(pitch * (1 + index % 3 / 9), 0.05, 1500 + index * 90)) for index in range(count))
    )


def _theremin(pitch: float | str = "A4", seconds: float = 0.5) -> Sound:
    wail = s.vibrato(pitch, seconds + 0.1, rate=6, cents=32, delay=0.15)
    tone = s.tone(wail, seconds + 0.1) + 0.25 * s.tone(wail, seconds + 0.1, wave="triangle")
    return s.envelope(tone * 0.5, attack=0.04, release=0.12)


def _steady(sound: Sound) -> Sound:
    """The second of two like seconds, in which a filter has settled, so that it loops without a seam."""
    return sound[len(sound) // 2 :]


def _effects() -> dict[str, Sound]:
    squeak = s.envelope(s.tone(s.vibrato(s.sweep(420, 1250, 0.22), 0.22, rate=24, cents=90), 0.22, wave="triangle"))
    sinking = s.envelope(s.lowpass(s.tone(s.sweep(330, 110, 0.5), 0.5, wave="saw"), 1400), release=0.15)
    return {
        "catch": s.reverb(s.mix(_thud(130, 0.16), (0.03, squeak * 0.5)), 0.5),
        "kick": s.reverb(s.mix(_thud(70, 0.3, 1200), _wind(500, 3500, 0.4) * 2), 0.6),
        "bump": _thud(260, 0.07, 1800),
        "servo": _thud(900, 0.02, 4200),
        "hatch_open": s.reverb(s.mix(_ratchet(240, 5, 0.03) * 0.5, (0.08, _run(s.bell, "A5 E6", 0.08))), 0.8),
        "hatch_shut": s.reverb(s.mix(_thud(85, 0.22, 900), (0.07, _thud(120, 0.1) * 0.4)), 0.7),
        "timeout": s.reverb(sinking, 0.6),
        "trap": s.reverb(s.mix(_thud(100, 0.15), _run(s.bell, "D5 F5 A5 D6", 0.055, 0.5)), 1.0),
        "scatter": _wind(300, 2200, 1.1),
        "platform": s.reverb(s.mix(_ratchet(90, 16, 0.06), _wind(120, 420, 1.2) * 2), 0.8),
        "tick": s.marimba("A5", 0.15),
        "ready": s.reverb(_run(s.organ, "D4 F4 A4 C#5", 0.16, 0.3)),
        "go": s.reverb(s.mix(s.brass("D5", 0.45), s.brass("A4", 0.45), s.bell("D6"))),
        "cleared": s.reverb(s.mix(_run(s.lead, "D5 F#5 A5 D6 A5 D6 F#6", 0.09, 0.16), (0.6, s.bell("A6")))),
        "boss_laugh": s.reverb(s.babble("Mwa ha ha ha haa!", pitch=78, speed=4.5, size=1.35), 1.6, wet=0.4),
        "boss_hit": s.reverb(s.mix(_thud(55, 0.45, 700), (0.04, s.babble("Oow!", pitch=105, speed=3, size=1.3))), 1.2),
        "won": s.reverb(
            s.mix(
                _run(s.brass, "A4 A4 A4 D5", 0.15, 0.14),
                *((0.62, s.brass(n, 1.3)) for n in ("D4", "A4", "F#5")),
                (0.62, s.crash() * 0.5),
            )
        ),
        "lost": s.reverb(
            s.mix(_run(s.organ, "A4 G#4 G4", 0.36, 0.34), *((1.1, s.organ(n, 1.3)) for n in ("D3", "A3", "F4"))), 1.8
        ),
        "menu_move": s.marimba("D6", 0.1),
        "menu_press": _run(s.marimba, "A5 D6", 0.06, 0.2),
    }


def _loops() -> dict[str, Sound]:
    air = np.tile(s.noise(1.0, color="pink"), 2)
    return {
        "fan": _steady(
            s.mix(
                s.bandpass(air, 900, q=0.8) * 3,
                s.lowpass(s.tone(140, 2, wave="saw"), 900) * 0.25,
                s.tone(1260, 2) * 0.03,
            )
        ),
        "magnet": _steady(s.lowpass(s.mix(s.tone(110, 2, wave="saw"), s.tone(113, 2, wave="square") * 0.6), 700, q=2)),
    }


def _tunes() -> dict[str, Sound]:
    offbeats = {"Dm": "D4+F4+A4", "Gm": "D4+G4+Bb4", "A": "C#4+E4+A4", "Bb": "D4+F4+Bb4", "F": "C4+F4+A4"}
    walks = {
        "Dm": "D2 . F2 . A2 . F2 .",
        "Gm": "G2 . Bb2 . D3 . Bb2 .",
        "A": "A2 . E2 . A2 . C#2 .",
        "Bb": "Bb2 . F2 . Bb2 . A2 .",
        "F": "F2 . A2 . C3 . A2 .",
    }
    changes = ["Dm", "Dm", "Gm", "A", "Dm", "Bb", "A", "Dm", "Gm", "Dm", "Bb", "F", "Gm", "Dm", "A", "A"]
    tune = (
        "D5 . F5 A5 G#5 A5 . F5 | D5 . A4 . D5 E5 F5 . | G5 . Bb5 D6 C#6 D6 . Bb5 | A5 - E5 . C#5 . A4 . |"
        "D5 . F5 A5 G#5 A5 . D6 | F6 - D6 . Bb5 . F5 . | E5 F5 G5 . A5 . C#5 E5 | D5:3 . . . . . | .:8 | .:8 | .:8 | .:8 | .:8 | .:8 | .:8 | .:8"
    )
    wail = (
        ".:8 | " * 8
        + "Bb5:6 A5 G5 | A5:4 D5:4 | F5:4 Bb5:2 D6:2 | C6:6 A5:2 | Bb5:4 G5:2 E5:2 | F5:4 A5:4 | G5:2 F5:2 E5:2 C#5:2 | A4:6 .:2"
    )
    return {
        "music_play": s.sequence(
            s.Track(s.marimba, tune, echo=0.2, reverb=0.2, pan=-0.15),
            s.Track(_theremin, wail, volume_db=-3, reverb=0.4, pan=0.15, gate=1),
            s.Track(
                s.organ,
                " | ".join(f". {offbeats[chord]} " * 4 for chord in changes),
                volume_db=-10,
                gate=0.55,
                pan=0.35,
            ),
            s.Track(s.bass, " | ".join(walks[chord] for chord in changes), volume_db=-2),
            s.Track(s.kick, "x . . . x . . x?", volume_db=-3),
            s.Track(s.snare, ". . x . . . x .", volume_db=-9, reverb=0.15),
            s.Track(s.hat, "x x? x x?", volume_db=-15, pan=-0.3),
            bpm=138,
            swing=0.22,
        ),
        "music_title": s.sequence(
            s.Track(
                _theremin,
                "A5:4 F5:2 | D5:6 | Bb5:4 G5:2 | E5:6 | F5:2 A5:2 D6:2 | D6:4 Bb5:2 | A5:2 G5:2 C#5:2 | D5:6",
                reverb=0.5,
                gate=1,
            ),
            s.Track(
                s.bell,
                " | ".join(f".:2 {offbeats[chord]}:2 {offbeats[chord]}?:2" for chord in changes[:8]),
                volume_db=-10,
                transpose=12,
                reverb=0.4,
            ),
            s.Track(
                s.pluck, " | ".join(f"{walks[chord].split()[0]}:6" for chord in changes[:8]), transpose=12, reverb=0.2
            ),
            s.Track(s.pad, " | ".join(f"{offbeats[chord]}:6" for chord in changes[:8]), volume_db=-12, transpose=-12),
            bpm=104,
        ),
        "music_boss": s.sequence(
            s.Track(
                s.organ,
                "D5 A4 F5 A4 E5 A4 D5 C#5 | D5 A4 F5 A4 G5 F5 E5 D5 | Eb5 Bb4 G5 Bb4 F5 Bb4 Eb5 D5 | C#5 E5 G5 Bb5 A5 G5 F5 E5",
                volume_db=-3,
                reverb=0.3,
            ),
            s.Track(
                s.brass,
                ".:8 | " * 4 + "D4+A4:3 D4+A4:3 F4+C5:2 | D4+A4:8 | Eb4+Bb4:3 Eb4+Bb4:3 G4+D5:2 | A4+E5:8",
                volume_db=-4,
                reverb=0.3,
            ),
            s.Track(
                s.bass,
                "D2 D2 D3 D2 D2 D3 D2 C3 | D2 D2 D3 D2 D2 D3 F2 E2 | Eb2 Eb2 Eb3 Eb2 Eb2 Eb3 Eb2 D3 | A2 A2 A1 A2 G2 G2 E2 C#2",
            ),
            s.Track(s.kick, "x . x .", volume_db=-2),
            s.Track(s.snare, ". . x . . . x . | . . x . . x? x x", volume_db=-7),
            s.Track(s.hat, "x? x", volume_db=-14),
            bpm=164,
        ),
    }


def build(folder: Path) -> None:
    """Writes one Ogg file for each sound."""
    for name, sound in _effects().items():
        s.write(folder / f"{name}.ogg", sound)
    for name, sound in (_loops() | _tunes()).items():
        s.write(folder / f"{name}.ogg", sound, loop=True)
