"""The twenty worlds, as plain data."""

from dataclasses import dataclass
from typing import NamedTuple

from ..cast.characters import GROUPS, Character


class Palette(NamedTuple):
    """A world's colours, from the top of the sky to the floor."""

    sky: str
    horizon: str
    far: str
    near: str
    ground: str
    accent: str


@dataclass(frozen=True)
class World:
    """A place with its own look, tune and cast. `weather` names what drifts through its air."""

    number: int
    key: str
    name: str
    blurb: str
    type: str
    music: str
    weather: str
    palette: Palette
    enemies: tuple[Character, ...]
    mini_boss: Character
    boss: Character
    folk: tuple[Character, ...]


# key, name, type, music, weather, palette; then the blurb
_ROWS = (
    ("meadow", "Buttercup Meadow", "leaf", "stroll", "seeds", "4aa8f0 d8f4ff 8fd0b8 48a858 7cc850 ffd84a",
     "Windmills, bees and a very proud weed."),
    ("cove", "Castaway Cove", "tide", "shanty", "glints", "28b0e8 c8fff0 58b8c8 28a070 f8dc9c ff7058",
     "Sun, sand and pirates who walk sideways."),
    ("wood", "Toadstool Wood", "leaf", "mystery", "fireflies", "103c48 68c098 388878 184c48 3c6c48 ff5868",
     "The mushrooms are taller than the trees, and ruder."),
    ("dunes", "Sizzling Dunes", "ember", "caravan", "sand", "f08850 ffe8a0 e8a068 c87040 f0c070 48a860",
     "Everything here is either pointed or prickly."),
    ("peaks", "Mitten Peaks", "frost", "crystal", "snow", "5888e0 e0f0ff 98b0e8 386888 e8f4ff ff6878",
     "Wrap up warm, and do not shout."),
    ("candy", "Sugarplum Hills", "ember", "carousel", "confetti", "f890c8 fff0d8 e8b0f0 f078b0 a86848 68e8c8",
     "It looks sweet. It bites back."),
    ("graves", "Midnight Yard", "shade", "mystery", "wisps", "181040 7850a8 483880 241c48 403860 b8ff88",
     "The neighbours are quiet, until curfew."),
    ("works", "Clockwork Works", "spark", "circuit", "embers", "503040 f0a858 a86848 583838 786058 ffc848",
     "Not a minute has been lost here in a hundred years."),
    ("reef", "Lantern Reef", "tide", "crystal", "bubbles", "38c0e0 104888 1868a8 184078 5890b0 ff80a8",
     "Take a deep breath. Now keep it."),
    ("volcano", "Mount Tantrum", "ember", "furnace", "embers", "280c20 e84820 702030 301020 48282c ffb028",
     "It has been about to calm down for centuries."),
    ("clouds", "Cloud Nine", "spark", "stroll", "glints", "7888f8 ffd8e0 d8c8f8 a898e8 fff0f8 ffd860",
     "Mind the gap. It is a long one."),
    ("bamboo", "Blossom Temple", "leaf", "caravan", "petals", "f8b0a8 fff4d8 c8a8c0 488860 c8b898 e84038",
     "Peace, quiet and ambushes."),
    ("swamp", "Gumbo Bayou", "shade", "shanty", "fireflies", "304838 c8d070 708850 2c4030 585c34 e8f868",
     "Something is cooking, and it may be you."),
    ("neon", "Neon Heights", "spark", "circuit", "rain", "100830 b02890 482078 1c1440 282448 38f0e8",
     "The city that never turns the music down."),
    ("caves", "Prism Caverns", "frost", "crystal", "glints", "140c30 484098 383078 201848 403870 f080ff",
     "Every wall has a better side."),
    ("fair", "Twilight Fair", "ember", "carousel", "confetti", "382878 ff9878 885098 482860 a06858 ffe068",
     "Roll up, roll up, and try to roll out again."),
    ("autumn", "Conker Vale", "leaf", "stroll", "leaves", "68b0c0 ffe8b0 e0a878 c85028 b88038 ffc030",
     "The leaves fall, and so do visitors."),
    ("glacier", "Aurora Shelf", "frost", "mystery", "snow", "081838 286888 4080b0 68b0d8 a8d8f0 68ffb8",
     "The night lasts six months and the show never stops."),
    ("moon", "Far Side", "shade", "circuit", "stars", "080818 302860 585080 787098 a8a0c0 68c8ff",
     "No atmosphere, but a wonderful view."),
    ("opera", "The Last Act", "shade", "furnace", "petals", "200818 882038 581830 a01830 784030 ffc848",
     "The Critic has the best seat, and has hated everything."),
)  # fmt: skip


def _world(number: int, key: str, name: str, type: str, music: str, weather: str, colors: str, blurb: str) -> World:
    palette, cast = Palette(*(f"#{color}" for color in colors.split())), GROUPS[key]
    return World(number, key, name, blurb, type, music, weather, palette, cast[:6], cast[6], cast[7], cast[8:])


WORLDS = tuple(_world(number, *row) for number, row in enumerate(_ROWS, 1))
