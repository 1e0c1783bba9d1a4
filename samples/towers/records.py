"""What the game remembers of each table: the best score, the most waves cleared, and the cards carried to it."""

from typing import Any

from footlight import SaveFile, SceneTree

from .cards import Card, pool
from .rules.game import Game, Phase
from .rules.kinds import MOST_CARRIED, WAVES
from .rules.tables import TABLES

WAVES_TO_UNLOCK = 5  # on one table, to open the next
_HIGHEST_SCORE = 10**12


def table_after(table: str) -> str:
    """The next table. After the last comes the first."""
    names = list(TABLES)
    return names[(names.index(table) + 1) % len(names)]


def _check(data: dict[str, Any]) -> None:
    for key, most in (("best", _HIGHEST_SCORE), ("waves", len(WAVES))):
        if not all(type(value) is int and 0 <= value <= most for value in data[key].values()):
            raise ValueError(f'"{key}" must hold whole numbers from 0 to {most}')
    if not all(type(ids) is list and all(type(id) is str for id in ids) for ids in data["carried"].values()):
        raise ValueError('"carried" must hold lists of card ids')


class Records:
    """The game's one save file."""

    def __init__(self, tree: SceneTree) -> None:
        self.save = SaveFile(tree, "tables", defaults={"best": {}, "waves": {}, "carried": {}}, version=1, check=_check)

    def best(self, table: str) -> int:
        """The highest score on a table."""
        return int(self.save.data["best"].get(table, 0))

    def waves(self, table: str) -> int:
        """The most waves that were cleared on a table."""
        return int(self.save.data["waves"].get(table, 0))

    def is_open(self, table: str) -> bool:
        """Whether a table may be played."""
        names = list(TABLES)
        return table == names[0] or self.waves(names[names.index(table) - 1]) >= WAVES_TO_UNLOCK

    def carried(self, table: str) -> list[Card]:
        """The cards that a game on a table starts with. Those that the game no longer has are left out."""
        ids = dict.fromkeys(self.save.data["carried"].get(table, []))
        return [pool()[id] for id in ids if id in pool()][:MOST_CARRIED]

    def note(self, game: Game) -> None:
        """Keeps whatever a game has improved on. A win also decides what is carried to the next table."""
        data, table = self.save.data, game.table.id
        if game.score > self.best(table) or game.waves_cleared > self.waves(table) or game.phase is Phase.WON:
            data["best"][table] = max(game.score, self.best(table))
            data["waves"][table] = max(game.waves_cleared, self.waves(table))
            if game.phase is Phase.WON:
                data["carried"][table_after(table)] = [card.id for card in game.carried]
            self.save.write()
