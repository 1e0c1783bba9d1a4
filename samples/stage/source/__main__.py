"""Builds the game's pictures and sounds in place."""

from pathlib import Path

from . import cast, effects, fight_art, minigame_art, music, scenery

GAME = Path(__file__).parents[1]

cast.build(GAME / "art" / "cast")
scenery.build(GAME / "art" / "worlds")
fight_art.build(GAME / "art" / "fight")
minigame_art.build(GAME / "minigames" / "art")
effects.build(GAME / "sounds")
music.build(GAME / "sounds" / "music")
