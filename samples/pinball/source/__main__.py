"""Builds the game's pictures and sounds in place."""

from pathlib import Path

from . import animations, ghosts, nozzle, room, sounds, table

GAME = Path(__file__).parents[1]

for pictures in (ghosts, table, room, animations, nozzle):
    pictures.build(GAME / "art")
sounds.build(GAME / "sounds")
