"""Builds the game's pictures and sounds in place."""

from pathlib import Path

from . import drawings, sounds, stone

GAME = Path(__file__).parents[1]

for pictures in (drawings, stone):
    pictures.build(GAME / "art")
sounds.build(GAME / "sounds")
