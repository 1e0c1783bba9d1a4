"""A sound for each event of the rules, under that event's name, and two tunes."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from footlight.audio import synth as s

Sound = NDArray[np.float32]


def _chime(notes: str, gap: float, seconds: float = 0.5) -> Sound:
    return s.mix(*((at * gap, s.bell(note, seconds)) for at, note in enumerate(notes.split())))


def _blast(seconds: float, bright: float, low: float) -> Sound:
    roar = s.lowpass(s.noise(seconds, color="pink"), s.sweep(bright, 140, seconds, bend=0.6))
    return s.drive(s.mix(s.decay(roar) * 3, s.decay(s.tone(s.sweep(low * 3, low, seconds, bend=0.3), seconds))), 2.5)


def _zap(start: float, end: float, seconds: float) -> Sound:
    return s.decay(s.lowpass(s.tone(s.sweep(start, end, seconds, bend=0.6), seconds, wave="saw"), 4200))


def _effects() -> dict[str, Sound]:
    pebbles = s.mix(*((0.12 + at * 0.055, s.tom(210 + at * 97 % 260, 0.08) * 0.9**at * 0.4) for at in range(11)))
    sizzle = s.envelope(s.bandpass(s.noise(0.4), s.sweep(2400, 7000, 0.4), q=1.2), attack=0.03, release=0.1)
    return {
        "coin": s.mix(s.marimba("B5", 0.1), (0.045, s.bell("E6", 0.3) * 0.7)),
        "ammo_taken": s.mix(s.tom(320, 0.07), (0.07, s.tom(430, 0.07)), (0.12, s.pluck("E5", 0.3))),
        "repair_kit": _chime("E5 G#5 B5 E6", 0.07),
        "laser_started": s.mix(_zap(180, 2400, 0.3), _chime("E6 B6", 0.05) * 0.5),
        "fired": _zap(1500, 260, 0.13),
        "fired_empty": s.decay(s.bandpass(s.noise(0.05), 1700, q=5)),
        "sparked": s.mix(s.decay(s.highpass(s.noise(0.07), 3200)), _zap(3300, 2300, 0.12) * 0.3),
        "bombed": _blast(1.2, 5200, 42),
        "mine_destroyed": s.mix(_blast(0.4, 3800, 75), _zap(700, 150, 0.18) * 0.5),
        "shell_destroyed": _blast(0.16, 5000, 160),
        "cannon_destroyed": s.mix(_blast(0.5, 3000, 60), _zap(300, 900, 0.25) * 0.4),
        "crystal_destroyed": s.mix(_chime("B6 F#7 D7 A7 E7", 0.028, 0.3), s.decay(s.highpass(s.noise(0.2), 5000))),
        "cannon_fired": s.mix(s.tom(95, 0.25), s.decay(s.bandpass(s.noise(0.12), 800))),
        "boulder_ignited": s.mix(sizzle, _zap(90, 240, 0.4) * 0.3),
        "boulder_burst": s.mix(_blast(0.8, 2400, 48), pebbles),
        "shield_hit": s.mix(_blast(0.3, 2600, 70), _zap(880, 110, 0.4)),
        "sector_reached": _chime("B4 E5 F#5 B5", 0.11, 0.8),
        "game_won": s.mix(
            *((at * 0.14, s.brass(note, 1.4 - at * 0.14)) for at, note in enumerate(("E4", "G#4", "B4", "E5", "G#5"))),
            (0.56, s.crash() * 0.5),
        ),
        "game_lost": s.mix(
            _blast(1.1, 4200, 40),
            *((0.35 + at * 0.24, s.piano(note, 0.7) * 0.8) for at, note in enumerate(("B4", "G4", "F#4", "E4"))),
        ),
        "menu_move": s.pluck("B5", 0.12),
        "menu_press": _chime("E5 B5", 0.06, 0.2),
    }


def _tunes() -> dict[str, Sound]:
    chords = {
        "Em": "E3 G3 B3 F#4",
        "C": "C3 G3 B3 E4",
        "G": "G3 B3 D4 A4",
        "D": "D3 A3 D4 F#4",
        "Am": "A2 E3 C4 G4",
        "B": "B2 F#3 B3 D#4",
    }
    changes = [
        chords[name].split()
        for name in ("Em", "Em", "C", "D", "Em", "G", "Am", "B", "C", "D", "Em", "G", "Am", "C", "D", "B")
    ]
    drips = " | ".join(" ".join(notes[at] for at in (0, 2, 1, 3, 2, 1, 3, 2)) for notes in changes)
    held = " | ".join("+".join(notes[1:]) + ":8" for notes in changes)
    pulse = " | ".join("{0} . {0} {0} . {0} {2} {0}".format(*notes) for notes in changes)
    tune = (
        "B4:3 E5:3 F#5:2 | G5:3 F#5 E5:2 B4:2 | E5:3 G5:3 B5:2 | A5:6 F#5:2 | G5:3 F#5:3 E5:2 | D5:3 G5:3 B5:2 | C6:3 B5 A5:2 E5:2 | F#5:6 .:2 |"
        "G5:2 E5 G5:3 C6:2 | A5:2 F#5 A5:3 D6:2 | E6:3 D6 B5:2 G5:2 | B5:6 D6:2 | C6:3 B5:3 A5:2 | G5:3 E5:3 G5:2 | A5:3 F#5:3 D5:2 | D#5:4 F#5:2 .:2"
    )
    return {
        "music_flight": s.sequence(
            s.Track(s.lead, ".:8 | " * 16 + tune, volume_db=-5, echo=0.3, reverb=0.3),
            s.Track(s.bell, tune + " | .:8" * 16, volume_db=-6, echo=0.3, reverb=0.4, pan=0.2),
            s.Track(s.pluck, drips, transpose=12, volume_db=-7, echo=0.3, pan=-0.3),
            s.Track(s.pad, held, volume_db=-12),
            s.Track(s.bass, pulse, transpose=-12, volume_db=-2),
            s.Track(s.kick, "x . . x . . x? .", volume_db=-3),
            s.Track(s.clap, ". . x . . . x .", volume_db=-12, reverb=0.35),
            s.Track(s.hat, "x? x", volume_db=-17, pan=0.3),
            bpm=132,
        ),
        "music_title": s.sequence(
            s.Track(s.piano, drips, transpose=12, volume_db=-4, echo=0.35, reverb=0.5, pan=-0.2),
            s.Track(s.bell, tune, volume_db=-9, reverb=0.6, pan=0.25),
            s.Track(s.pad, held, volume_db=-8),
            bpm=92,
        ),
    }


def build(folder: Path) -> None:
    """Writes one Ogg file for each sound. The effects ring in the cave."""
    for name, sound in _effects().items():
        s.write(folder / f"{name}.ogg", s.reverb(sound, 0.9, wet=0.2))
    for name, sound in _tunes().items():
        s.write(folder / f"{name}.ogg", sound, loop=True)
