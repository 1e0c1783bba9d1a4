"""Builds the game's pictures and sounds in place."""

from pathlib import Path

from . import photos, signs, sounds, tables, toys

GAME = Path(__file__).parents[1]

for pictures in (signs, tables, toys):
    pictures.build(GAME / "art")
sounds.build(GAME / "sounds")
photos.build(GAME)
