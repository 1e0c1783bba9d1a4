"""What has been won, the one way in which more is won, and the save file."""

from typing import Any, NamedTuple

from footlight import SaveFile, SceneTree

from ..campaign.levels import Campaign, Level
from ..cast.characters import COMPANIONS, Character

STAR_SHARES = (0.0, 0.5, 0.85)  # that earn the first, second and third star
FEE, STAR_COINS = 20, 15  # for a win, and for each star that the level had not yet given
FIRST_COMPANIONS = 6  # and another after every second world
_MOST_COINS = 9_999_999


class Outcome(NamedTuple):
    """How a fight or a mini-game went."""

    won: bool
    share: float  # from 0 to 1
    coins: int = 0  # picked up on the way


class Reward(NamedTuple):
    """What an outcome paid."""

    won: bool
    stars: int
    coins: int
    promoted: bool
    recruit: Character | None


def coins_for(rank: int) -> int:
    """The coins in all at which a rank is reached."""
    return (rank - 1) * (300 + 25 * rank)


def _check(data: dict[str, Any]) -> None:
    if not all(type(stars) is int and 1 <= stars <= len(STAR_SHARES) for stars in data["stars"].values()):
        raise ValueError("a level has 1 to 3 stars")
    if type(data["coins"]) is not int or not 0 <= data["coins"] <= _MOST_COINS:
        raise ValueError(f"the coins are a whole number from 0 to {_MOST_COINS}")


class Progress:
    """Stars, coins and the chosen companion. With no tree it starts afresh, and is not saved."""

    def __init__(self, campaign: Campaign, tree: SceneTree | None = None) -> None:
        self.campaign = campaign
        defaults: dict[str, Any] = {"stars": {}, "coins": 0, "companion": ""}
        self._file = SaveFile(tree, "tour", defaults=defaults, version=1, check=_check) if tree else None
        data = self._file.data if self._file else defaults
        self.stars: dict[str, int] = dict(data["stars"])
        self.coins: int = data["coins"]
        self.companion = next((each for each in self.companions if each.key == data["companion"]), None)

    @property
    def notice(self) -> str:
        """A sentence for the player if the file could not be read or written."""
        return self._file.notice if self._file else ""

    @property
    def cleared(self) -> int:
        """How many levels have been won in a row from the first."""
        levels = self.campaign.levels
        return next((at for at, level in enumerate(levels) if level.id not in self.stars), len(levels))

    @property
    def frontier(self) -> int:
        """The index of the furthest level that is open."""
        return min(self.cleared, len(self.campaign.levels) - 1)

    @property
    def rank(self) -> int:
        """It grows with the coins, and makes the hero healthier and stronger."""
        rank = 1
        while self.coins >= coins_for(rank + 1):
            rank += 1
        return rank

    @property
    def companions(self) -> tuple[Character, ...]:
        """Those who have joined."""
        return COMPANIONS[: FIRST_COMPANIONS + self.cleared // 20]

    def choose(self, companion: Character) -> None:
        """Takes a companion along."""
        self.companion = companion
        self._write()

    def pay(self, level: Level, outcome: Outcome) -> Reward:
        """Settles a fight or a mini-game. A loss keeps the coins that were picked up."""
        rank, company, had = self.rank, self.companions, self.stars.get(level.id, 0)
        stars = outcome.won * sum(outcome.share >= share for share in STAR_SHARES)
        coins = outcome.coins + outcome.won * FEE + max(stars - had, 0) * STAR_COINS
        self.coins = min(self.coins + coins, _MOST_COINS)
        if stars > had:
            self.stars[level.id] = stars
        self._write()
        recruit = self.companions[-1] if self.companions != company else None
        return Reward(outcome.won, stars, coins, self.rank > rank, recruit)

    def skip_to(self, index: int) -> None:
        """Pays for the levels before this one as for a fair run."""
        for level in self.campaign.levels[:index]:
            self.pay(level, Outcome(True, 0.6, 28 * bool(level.waves)))

    def _write(self) -> None:
        if self._file:
            companion = self.companion.key if self.companion else ""
            self._file.data |= {"stars": self.stars, "coins": self.coins, "companion": companion}
            self._file.write()
