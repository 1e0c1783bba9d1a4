"""The autopilot's judgement: what a player would do next. It reads the game and changes nothing."""

import functools
import math
from dataclasses import dataclass
from typing import Literal

from footlight import RandomStream

from ..cards import RARITIES, Card
from ..cards.interface import TowerKind
from .game import Game, Phase
from .kinds import TICKS, TOWERS
from .pieces import Tower, range_of
from .tables import CELL, VOID, Cell, Table, middle

_SHOPPING: tuple[TowerKind, ...] = ("pea", "glove", "candle", "catapult", "mine", "glue", "pea")
_JUGGLE_TICKS, _IDLE_TICKS = 3 * TICKS, TICKS
_RUN_UP = 5  # cells of road that it leaves the enemies, to see what is coming
REACH_TICKS, CARRY_TICKS = 30, 30  # how long `play` takes to get to a thing, and to carry a tower


@dataclass(frozen=True)
class Intention:
    """One thing to do. A "move" lifts the tower on `cell` and drops it on `to`: a swap, if a tower stands there."""

    verb: Literal["place", "move", "draft", "reroll", "start_wave"]
    kind: TowerKind = "pea"
    cell: Cell = (0, 0)
    to: Cell = (0, 0)
    index: int = 0  # of the offer


class Policy:
    """Buys a mix of towers, carries idle ones to the fight, and drafts toward the families that it holds."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._whims = RandomStream(game.seed, "autopilot")
        self._juggled_at = self._juggles = self._rerolled_after = 0
        self._homes: dict[int, Cell] = {}

    def decide(self) -> Intention | None:
        """What to do now, if anything. Ask when the last intention is done or has failed."""
        game = self.game
        if game.over:
            return None
        if game.phase is Phase.DRAFT:
            return self._choose()
        kind = _SHOPPING[len(game.towers) % len(_SHOPPING)]
        if game.coins >= game.price_of(kind) and (free := self._free(kind)):
            return Intention("place", kind, free[self._whims.randi_range(0, min(len(free), 2) - 1)])
        if game.phase is Phase.BUILD:
            return Intention("start_wave")
        if game.enemies and game.tick - self._juggled_at >= _JUGGLE_TICKS and (move := self._juggle()):
            self._juggled_at, self._juggles = game.tick, self._juggles + 1
            return move
        return None

    def _free(self, kind: TowerKind) -> list[Cell]:
        taken = {tower.cell for tower in self.game.towers}
        return [cell for cell in _best_cells(self.game.table, kind) if cell not in taken]

    def _choose(self) -> Intention:
        game = self.game
        worth = [self._worth(card) for card in game.offers]
        if game.coins >= 2 * game.reroll_price and max(worth) < 1 and self._rerolled_after < game.wave:
            self._rerolled_after = game.wave
            return Intention("reroll")
        return Intention("draft", index=worth.index(max(worth)))

    def _worth(self, card: Card) -> float:
        return RARITIES.index(card.rarity) + sum(held.family == card.family for held in self.game.cards)

    def _juggle(self) -> Intention | None:
        """Takes the tower that has waited longest to the enemies: in turn to a free cell, and onto a weaker tower."""
        game = self.game
        standing = [tower for tower in game.towers if TOWERS[tower.kind].shot]  # Gloves and mines stay put.
        idle = min(standing, key=lambda tower: tower.fired_at, default=None)
        if idle is None:
            return None
        if self._juggles % 2:
            busy = [t for t in standing if t.kind != idle.kind and game.near(t.x, t.y, range_of(idle.kind, t.high))]
            if other := max(busy, key=lambda tower: _gain(game.table, idle, tower), default=None):
                return Intention("move", idle.kind, idle.cell, other.cell)
        leader = min(game.enemies, key=game.road_left)
        if game.tick - idle.fired_at < _IDLE_TICKS or game.road_left(leader) > game.table.length - _RUN_UP * CELL:
            return None
        x, y = game.road_point(leader, 3 * CELL)
        limit = (0.8 * TOWERS[idle.kind].range) ** 2
        for cell in self._free(idle.kind):
            if (middle(cell)[0] - x) ** 2 + (middle(cell)[1] - y) ** 2 <= limit:
                return Intention("move", idle.kind, idle.cell, cell)
        return None


def _gain(table: Table, first: Tower, second: Tower) -> float:
    """How much better two towers would stand in each other's places."""
    one, two = _best_cells(table, first.kind), _best_cells(table, second.kind)
    return one[second.cell] + two[first.cell] - one[first.cell] - two[second.cell]


@functools.cache
def _best_cells(table: Table, kind: TowerKind) -> dict[Cell, float]:
    """The cells that suit a kind, best first, each with its worth from 0 to 1."""
    worth = {}
    for cell in table.marks:
        if table.suits(kind, cell):
            (x, y), reach = middle(cell), range_of(kind, table.heights[cell] > 0)
            shares = []
            for index, (road_x, road_y, _) in enumerate(table.road[_RUN_UP:]):
                dx, dy = road_x - x, road_y - y
                if dx * dx + dy * dy <= reach * reach:
                    over_edge = kind == "glove" and table.height_at(x + 3 * dx, y + 3 * dy) == VOID and not dx * dy
                    shares.append((1.5 - index / len(table.road)) * (8 if over_edge else 1))
            worth[cell] = math.fsum(shares)
    most = max(worth.values())
    return {cell: worth[cell] / most for cell in sorted(worth, key=lambda cell: -worth[cell])}


def play(game: Game, *, ticks: float = math.inf) -> Game:
    """Plays a game to its end, or for some ticks, with no tree. Each action takes as long as a person's would."""
    policy, step = Policy(game), game.step
    while not game.over and game.tick < ticks:
        intention = policy.decide()
        for _ in range(REACH_TICKS):
            step()
        match intention:
            case Intention("place", kind, cell):
                game.place(kind, cell)
            case Intention("move", _, cell, to) if game.lift_tower(cell):
                for _ in range(CARRY_TICKS):
                    step()
                if not game.drop_tower(to):
                    game.drop_tower()
            case Intention("draft", index=index):
                game.draft(index)
            case Intention("reroll"):
                game.reroll()
            case Intention("start_wave"):
                game.start_wave()
    return game
