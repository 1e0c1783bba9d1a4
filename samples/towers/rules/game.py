"""A game on one table: its waves, its drafts, and what the player can do."""

from collections import deque
from collections.abc import Iterable
from enum import Enum, auto
from typing import cast

from footlight import RandomStream, Signal

from ..cards import Card, offerable, pool
from ..cards.interface import EnemyKind, Event, TowerKind
from . import kinds
from .battle import Battle
from .kinds import TICKS, TOWERS, WAVES
from .pieces import EnemyArrays, Tower, arrays_of
from .tables import TABLES, Cell, middle

_ODDS = {"common": 6.0, "uncommon": 4.0, "rare": 2.0}
_KIN_ODDS = 4.0  # multiplies the odds of a family that is in the hand, so that builds come together


class Phase(Enum):
    """What the game is waiting for."""

    BUILD = auto()
    WAVE = auto()
    DRAFT = auto()
    WON = auto()
    LOST = auto()


class Game(Battle):
    """Ten waves on a table, from the streams "waves" and "drafts" of a seed.

    A command that cannot be carried out changes nothing and returns False. `cards` are in the hand from the start.
    Without `drafts` no more are offered. With `to_the_end`, a lost game is lost only after its tenth wave.
    """

    phase_changed = Signal[Phase]()
    tower_placed = Signal[Tower]()
    card_drafted = Signal[Card]()
    wave_cleared = Signal[int]()

    def __init__(
        self,
        table: str = "desk",
        *,
        seed: int = 0,
        cards: Iterable[Card] = (),
        drafts: bool = True,
        to_the_end: bool = False,
        watched: bool = True,
    ) -> None:
        super().__init__(TABLES[table], watched=watched)
        self.phase, self.seed, self.waves_cleared = Phase.BUILD, seed, 0
        self.offers: list[Card] = []
        self.waiting: deque[tuple[int, EnemyKind]] = deque()
        """The enemies of this wave that are still to come, each with its tick."""
        self._drafts, self._to_the_end, self._ran_out, self._rerolls = drafts, to_the_end, False, 0
        self._lanes, self._deals = RandomStream(seed, "waves"), RandomStream(seed, "drafts")
        for card in cards:
            self.hand.add(card)

    @property
    def cards(self) -> list[Card]:
        """The hand, oldest first."""
        return cast(list[Card], self.hand.cards)

    @property
    def over(self) -> bool:
        """Whether the game is won or lost."""
        return self.phase is Phase.WON or self.phase is Phase.LOST

    @property
    def reroll_price(self) -> int:
        """What the next reroll costs. It rises with each that is paid for in a draft."""
        return 0 if self.free_rerolls else kinds.REROLL_PRICE * (1 + self._rerolls)

    def price_of(self, kind: TowerKind) -> int:
        """What the next tower of a kind costs."""
        return TOWERS[kind].price + kinds.PRICE_STEP * sum(tower.kind == kind for tower in self.towers)

    def tower_at(self, cell: Cell) -> Tower | None:
        """The tower that stands on a cell, or was lifted from it."""
        return next((tower for tower in self.towers if tower.cell == cell), None)

    def enemy_arrays(self) -> EnemyArrays:
        """The enemies as columns, for drawing."""
        return arrays_of(self.enemies)

    def can_place(self, kind: TowerKind, cell: Cell) -> bool:
        """Whether `place` would succeed."""
        fits = self.table.suits(kind, cell) and self.tower_at(cell) is None
        return fits and not self.over and self.coins >= self.price_of(kind)

    def can_drop(self, cell: Cell) -> bool:
        """Whether `drop` would succeed."""
        if self.held is None or not self.table.suits(self.held.kind, cell):
            return False
        other = self.tower_at(cell)
        return other is None or self.table.suits(other.kind, self.held.cell)

    def place(self, kind: TowerKind, cell: Cell) -> bool:
        """Buys a tower."""
        if not self.can_place(kind, cell):
            return False
        self.coins -= self.price_of(kind)
        tower = Tower(kind, 0.0, 0.0, id=self._new_id())
        self.towers.append(tower)
        self._stand(tower, cell)
        self.tower_placed.emit(tower)
        self._announce("tower_placed", tower)
        return True

    def lift_tower(self, cell: Cell) -> bool:
        """Picks up the tower on a cell."""
        tower = self.tower_at(cell)
        if tower is None or self.held or self.over:
            return False
        self.held = tower
        self._announce("tower_lifted", tower)
        return True

    def drop_tower(self, cell: Cell | None = None) -> bool:
        """Puts the held tower on a cell, or back on its own. A tower that is there takes its old place."""
        tower = self.held
        if tower is None or (cell and not self.can_drop(cell)):
            return False
        cell = cell or tower.cell
        other, self.held = self.tower_at(cell), None
        if other and other is not tower:
            self._stand(other, tower.cell)
        self._stand(tower, cell)
        self._announce("tower_dropped", tower)
        if other and other is not tower:
            self._announce("towers_swapped", tower, other)
        return True

    def start_wave(self) -> bool:
        """Lets the next wave in."""
        if self.phase is not Phase.BUILD:
            return False
        wave, tick = WAVES[self.wave], self.tick + TICKS // 2
        self.wave, self.toughness = self.wave + 1, wave.toughness * self.table.toughness
        for kind, count, gap in wave.groups:
            for _ in range(count):
                self.waiting.append((tick, kind))
                tick += round(gap * TICKS * self._lanes.randf_range(0.8, 1.2))
        self._enter(Phase.WAVE)
        self.hand.emit("wave_start", Event(*self.focus()))
        return True

    def draft(self, index: int) -> bool:
        """Takes one of the `offers`."""
        if self.phase is not Phase.DRAFT or not 0 <= index < len(self.offers):
            return False
        card, self.offers = self.offers[index], []
        self.hand.add(card)
        self.card_drafted.emit(card)
        self._enter(Phase.BUILD)
        return True

    def reroll(self) -> bool:
        """Pays for other offers."""
        if self.phase is not Phase.DRAFT or self.coins < self.reroll_price or not (offers := self._deal()):
            return False
        self.coins, self.offers = self.coins - self.reroll_price, offers
        if self.free_rerolls:
            self.free_rerolls -= 1
        else:
            self._rerolls += 1
        return True

    def step(self) -> None:
        """Runs a sixtieth of a second."""
        self.tick += 1
        self.hand.time = self.tick / TICKS
        if self.phase is not Phase.WAVE:
            return
        while self.waiting and self.waiting[0][0] <= self.tick:
            (x, y, _), lane = self.table.road[0], (self._lanes.randf_range(-11, 11), self._lanes.randf_range(-11, 11))
            enemy = self.spawn(self.waiting.popleft()[1], x + lane[0], y + lane[1], lane)
            self.note("spawn", enemy)
            self.hand.emit("spawn", Event(enemy.x, enemy.y, enemy))
        self.fight()
        if self.lives <= 0:
            self._ran_out = True
            if not self._to_the_end:
                self.lives = 0
                self._enter(Phase.LOST)
                return
        if not self.enemies and not self.waiting:
            self._end_wave()

    def state(self) -> object:
        """Everything that decides how the game goes on."""
        enemies = [(e.id, e.kind, e.x, e.y, e.z, e.vx, e.vy, e.health, e.shield, e.statuses) for e in self.enemies]
        towers = [(t.kind, t.cell, t.ready_at, t.training, t.kills, t.boosts, t is self.held) for t in self.towers]
        flying = [(shot.target.id, shot.damage, shot.lands_at) for shot in self.shots]
        zones = [(zone.kind, zone.x, zone.y, zone.ends_at) for zone in self.zones]
        cards = self.hand.state(), [card.id for card in (*self.offers, *self.carried)], self.free_rerolls
        progress = self.table.id, self.phase, self.tick, self.wave, self.coins, self.lives, self.score, self.combo
        return progress, enemies, towers, flying, zones, cards, list(self.waiting), self._lanes.state, self._deals.state

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        if self.over:
            self.held = None
        self.phase_changed.emit(phase)

    def _stand(self, tower: Tower, cell: Cell) -> None:
        tower.cell, (tower.x, tower.y), tower.z = cell, middle(cell), self.table.heights[cell]
        tower.high = tower.z > 0
        tower.ready_at = max(tower.ready_at, self.tick + round(kinds.SETTLE_SECONDS * TICKS))

    def _announce(self, event: str, tower: Tower, other: Tower | None = None) -> None:
        self.note(event, tower, to=(other.x, other.y) if other else None)
        if self.phase is Phase.WAVE or event == "tower_placed":  # Juggling between waves would be free of risk.
            self.hand.emit(event, Event(tower.x, tower.y, tower=tower, other=other))

    def _end_wave(self) -> None:
        self.waves_cleared, self.combo, self.shots, self.zones = self.wave, 0, [], []
        self.coins += kinds.WAVE_BONUS
        self.score += 100 * self.wave
        for tower in self.towers:
            tower.boosts.clear()
        self.hand.emit("wave_end", Event(*self.focus()))
        self.wave_cleared.emit(self.wave)
        if self.wave == len(WAVES):
            self.score += 200 * max(self.lives, 0)
            self._enter(Phase.LOST if self._ran_out else Phase.WON)
            return
        self.offers, self._rerolls = self._deal() if self._drafts else [], 0
        self._enter(Phase.DRAFT if self.offers else Phase.BUILD)

    def _deal(self) -> list[Card]:
        hand = self.cards
        families = {card.family for card in hand}
        left = [card for card in offerable(pool().values(), hand) if card not in self.offers]
        odds = [_ODDS[card.rarity] * (_KIN_ODDS if card.family in families else 1.0) for card in left]
        offers = []
        for _ in range(min(kinds.OFFERS, len(left))):
            index = self._deals.rand_weighted(odds)
            odds[index] = 0.0
            offers.append(left[index])
        return offers
