"""Builds the game's pictures and sounds in place."""

from pathlib import Path

from . import people, sounds, store, things

GAME = Path(__file__).parents[1]

people.build(GAME / "art")
things.build(GAME / "art")
store.build(GAME / "art")
sounds.build(GAME / "sounds")
