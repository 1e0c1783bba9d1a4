"""Reads a campaign file. What is wrong in its form is an error here; what it lacks is for the check to name."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from footlight import DataFile, LoadError, load
from footlight.scenes import Venue

from ..cast.characters import CHARACTERS, character
from ..cast.face import EXPRESSIONS
from ..minigames import GAMES
from ..rules.bosses import MOVES
from ..rules.enemies import STYLES
from ..worlds.worlds import WORLDS, World
from .check import problems
from .dialogue import BLANK, BLANKS, FACTS, SPEAKERS, assign
from .levels import KINDS, PRIMARIES, SLOTS, Campaign, Enemy, Level, Line, Scene, muster, primary

FORMAT = 1
CAMPAIGN = Path(__file__).with_name("campaign.toml")

T = TypeVar("T")
_FORMS = {str: 'text in "quotes"', list: "a list in [brackets]", dict: "a table", bool: "true or false"}
_WORLD_KEYS = ("venue", "primaries", "extras", "guardian", "boss", "welcome", "taunt", "levels")
_LEVEL_KEYS = ("name", "kind", "game", "waves", "dialogue")
_CAST = [member.key for member in CHARACTERS]


class _Table:
    """A table of the file, which knows its own key."""

    def __init__(self, file: DataFile, prefix: str, values: dict[str, Any], keys: Collection[str] | None) -> None:
        self.file, self.prefix, self.values = file, prefix, values
        for key in values if keys is not None else ():
            self.one_of(key, key, keys or (), "key")

    def error(self, key: str, cause: str) -> LoadError:
        return self.file.error(self.prefix + key, cause)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self.values.get(key, default)
        if value is None or (value == "" and default is None):
            raise self.error(key, f"this is missing. Add it, as {_FORMS[kind]}.")
        if not isinstance(value, kind):
            raise self.error(key, f"{value!r:.60} is of the wrong kind. Write {_FORMS[kind]}.")
        return value

    def table(self, key: str, keys: Collection[str] | None) -> "_Table":
        return _Table(self.file, f"{self.prefix}{key}.", self.get(key, dict), keys)

    def one_of(self, key: str, value: object, known: Collection[str], what: str) -> str:
        if isinstance(value, str) and value in known:
            return value
        remedy = f"Choose from: {', '.join(known)}." if len(known) <= 24 else "Check its spelling."
        raise self.file.error(
            self.prefix + key, f"there is no {what} {value!r:.60}. {remedy}", given=value, known=known
        )

    def word(self, key: str, known: Collection[str], what: str, default: str | None = None) -> str:
        value = self.get(key, str, default)
        return value and self.one_of(key, value, known, what)

    def words(self, key: str, known: Collection[str], what: str) -> tuple[str, ...]:
        return tuple(self.one_of(key, value, known, what) for value in self.get(key, list))


def read(path: Path = CAMPAIGN) -> Campaign:
    """The levels that a file holds, however few. Raises LoadError with the file, the key and the remedy."""
    if path.suffix.lower() != ".toml":
        raise LoadError(path, "a campaign is a TOML file. Give it a name that ends in .toml.")
    file = load(path.absolute(), DataFile)
    if type(version := file.data.get("format")) is not int or version != FORMAT:
        fault = "this is missing" if version is None else f"{version!r} is not known"
        raise file.error("format", f"{fault}. This game reads files that begin with format = {FORMAT}.")
    root = _Table(file, "", file.data, ("format", "scenes", "worlds"))
    tables = root.table("scenes", None)
    scenes = {id: _scene(id, tables.table(id, ("needs", "once", "lines"))) for id in sorted(tables.values)}
    worlds = root.table("worlds", [world.key for world in WORLDS])
    present = (world for world in WORLDS if world.key in worlds.values)
    levels = [level for world in present for level in _levels(world, worlds.table(world.key, _WORLD_KEYS), scenes)]
    return Campaign(path, tuple(assign(levels, list(scenes.values()))))


def read_complete(path: Path = CAMPAIGN) -> Campaign:
    """A campaign that can be played: one that also passes the completeness check."""
    campaign = read(path)
    if found := problems(campaign):
        raise LoadError(path, found[0] + (f" There are {len(found)} problems in all." if found[1:] else ""))
    return campaign


def _scene(id: str, table: _Table) -> Scene:
    lines = []
    for line in table.get("lines", list):
        head, _, text = line.partition(":") if isinstance(line, str) else ("", "", "")
        if not text.strip() or not 1 <= len(words := head.split()) <= 2:
            raise table.error("lines", f'{line!r:.60} is no line. Write one as "guide: Hello!" or "hero happy: Hi!".')
        speaker = table.one_of("lines", words[0], SPEAKERS, "speaker")
        for blank in BLANK.findall(text):
            table.one_of("lines", blank, BLANKS, "blank")
        lines.append(Line(speaker, table.one_of("lines", (*words, "idle")[1], EXPRESSIONS, "mood"), text.strip()))
    if not lines:
        raise table.error("lines", 'nobody says anything. Add a line, such as "guide: Hello!".')
    return Scene(id, frozenset(table.words("needs", FACTS, "need")), table.get("once", bool, False), tuple(lines))


def _enemies(table: _Table, key: str) -> list[Enemy]:
    enemies = []
    for pair in table.get(key, list):
        if not isinstance(pair, list) or len(pair) != 2:
            raise table.error(key, f'{pair!r:.60} is no enemy. Write a character and a style: ["clover", "brawler"].')
        who = character(table.one_of(key, pair[0], _CAST, "character"))
        enemies.append(Enemy(who, table.one_of(key, pair[1], STYLES, "style")))
    return enemies


def _levels(world: World, table: _Table, scenes: dict[str, Scene]) -> list[Level]:
    primaries, extras = _enemies(table, "primaries"), _enemies(table, "extras")
    if len(primaries) != PRIMARIES:
        raise table.error("primaries", f"there are {len(primaries)}. Name just {PRIMARIES}, and any others as extras.")
    patterns = {kind: table.words(kind, MOVES, "move") for kind in ("guardian", "boss")}
    for kind, pattern in patterns.items():
        if len(pattern) < 2:
            raise table.error(kind, "a pattern needs two moves or more, as the last is kept for its rage. Add one.")
    venue, welcome, taunt = (
        table.word("venue", Venue.NAMES, "venue"),
        table.get("welcome", str),
        table.get("taunt", str),
    )
    by_key = {enemy.who.key: enemy for enemy in (*extras, *primaries)}
    slots, levels = table.table("levels", [str(slot + 1) for slot in range(SLOTS)]), []
    for slot in sorted(map(int, slots.values)):
        entry = slots.table(str(slot), _LEVEL_KEYS)
        kind, game = entry.word("kind", KINDS, "kind"), entry.word("game", GAMES, "mini-game", "")
        if "waves" in entry.values:
            leaders = [by_key[key] for key in entry.words("waves", by_key, "enemy")]
        else:
            leaders = [primaries[primary(slot, wave)] for wave in range({"fight": 3, "minigame": 0}.get(kind, 2))]
        waves, scene = muster(slot, leaders, extras), scenes.get(entry.word("dialogue", scenes, "scene", ""))
        name, pattern = entry.get("name", str), patterns.get(kind, ())
        levels.append(Level(world, slot, name, kind, waves, pattern, game, venue, welcome, taunt, scene))
    return levels
