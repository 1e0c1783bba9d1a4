"""The eleven pieces: eight bars of tune each, over chords that a band spells out in its own rhythm."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from footlight.audio import synth as s

from ..sounds import BPM
from .effects import Sound

_NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")


class _Piece(NamedTuple):
    """In a rhythm, 1, 3, 5 and 8 are the chord's notes and c is all of it. Drums are kick, snare and hat."""

    lead: Callable[..., Sound]
    tune: str
    chords: str
    backing: Callable[..., Sound]
    rhythm: str
    bass: str
    drums: tuple[str, str, str]
    swing: float = 0.0


_PIECES = {
    "overture": _Piece(s.brass, "G4 C5 E5 G5:3 E5:2 | A5:3 G5 E5:4 | F5 G5 A5 C6:3 A5:2 | G5:6 . G4 | E5 E5 F5 G5:3 C6:2 | B5:2 G#5:2 E5:3 D5 | C5 D5 F5 A5 G5:2 B4:2 | C5:6 .:2", "C Am F G C E F C", s.pluck, "1 3 5 8 5 3 5 3", "1:3 5 1:2 5:2", ("x . . . x . . .", ". . x . . x? x x?", "x x?")),
    "showtime": _Piece(s.piano, "A5 C6 . A5 G#5 A5 F5:2 | F#5 A5 . D6 C6:2 A5:2 | B5 . G5 A5 B5 D6 B5 G5 | C6:2 Bb5 G5 E5:2 .:2 | A5 C6 . F6 D6 C6 A5:2 | Bb5 D6 . Bb5 G5 F5 D5:2 | E5 G5 C6 E5 G5 Bb5 A5 G5 | F5:2 C5 D5 F5:2 .:2", "F D G C F Bb C F", s.organ, ". c . c . c . c", "1 . 5 . 8 . 5 3", ("x . . . x . . .", ". . x . . . x .", "x x?")),
    "showdown": _Piece(s.brass, "D5 D5 . F5 . A5 G#5 A5 | D6:3 C6 A5:2 F5:2 | Bb5 Bb5 . A5 . F5 D5 F5 | E5:3 C#5 A4:4 | D5 F5 A5 D6 . D6 E6 F6 | D6:3 Bb5 G5:4 | Bb5 A5 G5 F5 D5 F5 Bb5 D6 | C#6:2 A5:2 E5:2 C#5:2", "Dm Dm Bb A Dm Gm Bb A", s.organ, "c . . c . . c .", "1 1 8 1 1 8 1 5", ("x . . x x . . x", ". . x . . . x . | . . x . . x x x", "x x")),
    "stroll": _Piece(s.marimba, "B4 D5 G5:2 F#5 G5 A5 G5 | E5:2 G5:2 E5 D5 C5:2 | B4 D5 G5:2 B5:2 A5 G5 | A5:4 F#5 E5 D5:2 | E5 G5 B5:2 A5 G5 E5:2 | C6:2 B5 A5 G5:2 E5:2 | D5 F#5 A5 C6 B5:2 A5:2 | G5:4 .:3 D5", "G C G D Em C D G", s.pluck, ". c . c . c 5 8", "1:2 5:2 1:2 5 3", ("x . . . x . . .", ". . x? . . . x? .", "x x?"), 0.25),
    "shanty": _Piece(s.organ, "E5:2 A4 A4 A4 C5 E5:2 | E5 D5 C5 D5 E5:4 | D5:2 G4 G4 G4 B4 D5:2 | D5 C5 B4 C5 D5:4 | E5 A5 A5 G5 E5 G5 A5:2 | C6:2 A5 F5 A5:2 F5:2 | E5 G#5 B5 G#5 E5 D5 C5 B4 | A4:2 A5:2 A4:2 .:2", "Am Am G G Am F E Am", s.pluck, ". . c . . . c c", "1:2 . . 5:2 . .", ("x . . . x . . .", ". . x . . . x x?", ". x?"), 0.33),
    "mystery": _Piece(s.pluck, "E5 . G5 . B5 Bb5 B5 . | G5 F#5 E5 Eb5 E5:2 .:2 | C5 . E5 . G5 F#5 G5 . | F#5:2 Eb5:2 B4:2 .:2 | E5 . B5 . E6 Eb6 E6 . | C6 B5 A5 G#5 A5:2 E5:2 | G5 . E5 . C5 . Bb4 . | B4 Eb5 F#5 A5 B5:2 .:2", "Em Em C B Em Am C B", s.pad, "c:8", "1 . 5 . 8 . 5 .", ("x . . . . . . .", ". . . . x? . . .", ". x?"), 0.2),
    "caravan": _Piece(s.lead, "D5 Eb5 F#5:2 G5 F#5 Eb5 D5 | A5:3 Bb5 A5:4 | G5 Bb5 G5 Eb5 G5:2 F#5 Eb5 | D5:6 .:2 | G5 A5 Bb5:2 D6:2 C6 Bb5 | C6:2 G5:2 Eb5:2 G5:2 | Bb5 A5 G5 F#5 G5:2 Eb5:2 | F#5 Eb5 D5:4 .:2", "D D Eb D Gm Cm Eb D", s.pluck, "1 5 8 5 1 8 5 8", "1:3 1:3 5:2", ("x . . x . . x .", ". x? . . x? . . x?", "x? x? x x?")),
    "crystal": _Piece(s.bell, "E6:3 C#6 A5:2 B5:2 | C#6:3 A5 F#5:4 | D6:2 F#6:2 E6:2 D6:2 | B5:6 .:2 | C#6 E6 A6:2 G#6:2 E6:2 | G#6:3 E6 C#6:4 | F#6:2 E6 D6 A5:2 D6:2 | B5:2 G#5:2 B5:4", "A F#m D E A C#m D E", s.piano, "1 5 8 3 5 8 5 3", "1:6 5:2", ("x? . . . . . . .", ". . . . . . x? .", ". x?")),
    "carousel": _Piece(s.organ, "G5:2 F#5 G5 E5:2 | C6:4 G5:2 | F5:2 E5 F5 D5:2 | B5:4 G5:2 | A5 G#5 A5 C6 F6:2 | E6:2 C6:2 G5:2 | F5 G5 B5 D6 B5 G5 | C6:4 .:2 | E5 G#5 B5:2 E6:2 | C6:2 B5 A5 E5:2 | F#5 A5 D6:2 C6:2 | B5 A5 G5 F5 E5 D5", "C C G G F C G C E Am D G", s.marimba, ". . c . c .", "1:2 . . . 5", ("x . . . . .", ". . x? . x? .", "x? .")),
    "circuit": _Piece(s.lead, "F5 . Ab5 C6 . Ab5 Bb5 C6 | F5:2 . Ab5 . F5 Eb5 C#5 | Eb5 . Ab5 C6 . Eb6 C6 Ab5 | Bb5:3 G5:3 Eb5:2 | C6 C6 . F6 . Eb6 C6 Bb5 | Ab5:3 F5:3 Ab5:2 | Bb5 . C#6 . F6 . C#6 Bb5 | C6:2 G5 E5 G5 Bb5 C6:2", "Fm C# Ab Eb Fm C# Bbm C", s.piano, "8 5 3 8 5 3 8 5", "1 8 1 8 1 8 1 8", ("x .", ". . x .", ". x!")),
    "furnace": _Piece(s.organ, "C5:3 G4 C5 Eb5 G5:2 | F#5:2 G5:4 Eb5:2 | Ab5:3 G5 F5 Eb5 C5:2 | D5:2 B4:2 G4:4 | C6:3 G5 Eb5 G5 C6:2 | C6:2 Ab5:2 F5:3 Ab5 | C#6:3 Ab5 F5:2 C#5:2 | B4 D5 F5 Ab5 G5:4", "Cm Cm Ab G Cm Fm C# G", s.brass, "c:2 . c . . c? c?", "1 1 . 1 1 . 5 1", ("x x . x x . . .", ". . . . x! . . x?", "x . x x?")),
}  # fmt: skip


def _spelt(chords: str, rhythm: str, octave: int) -> str:
    """Note text that plays the rhythm on each chord in turn."""
    bars = []
    for chord in chords.split():
        root = 12 * octave + (_NAMES.index(chord.removesuffix("m")) + 5) % 12 - 5
        steps = {"1": root, "3": root + (3 if chord.endswith("m") else 4), "5": root + 7, "8": root + 12}
        notes = {degree: f"{_NAMES[step % 12]}{step // 12}" for degree, step in steps.items()}
        notes |= {"c": "+".join(notes[degree] for degree in "135"), ".": "."}
        bars.append(" ".join(notes[word[0]] + word[1:] for word in rhythm.split()))
    return " | ".join(bars)


def build(folder: Path) -> None:
    """Writes a looping Ogg file for each piece."""
    for name, piece in _PIECES.items():
        kick, snare, hat = piece.drums
        music = s.sequence(
            s.Track(piece.lead, piece.tune, pan=0.1, reverb=0.25),
            s.Track(piece.backing, _spelt(piece.chords, piece.rhythm, 4), volume_db=-7, pan=-0.3),
            s.Track(s.bass, _spelt(piece.chords, piece.bass, 2), volume_db=-4),
            s.Track(s.kick, kick, volume_db=-6),
            s.Track(s.snare, snare, volume_db=-10),
            s.Track(s.hat, hat, volume_db=-17, pan=0.3),
            bpm=BPM[name],
            swing=piece.swing,
        )
        s.write(folder / f"{name}.ogg", music, loop=True, quality=0)
