"""What a level's fight and a duel share."""

from collections.abc import Iterator

from ..cast.characters import Character
from .arena import Arena
from .player import Player
from .things import Event, Fighter, Pose, Script, wait


class Bout:
    """Players in an arena, and a `_direct` script that brings things on until `is_over`."""

    def __init__(self, arena: Arena) -> None:
        arena.clear()
        arena.referee, self.arena = self, arena
        self.players: list[Player] = []
        self.is_over = False
        self._script = self._direct()

    @property
    def cast(self) -> list[Character]:
        """Everyone who can appear, so that their voices can be made ready."""
        return [who for player in self.players for who in (player.body.who, player.companion)]

    def step(self) -> None:
        """Plays one tick."""
        arena = self.arena
        for player in self.players:
            player.listen(arena.tree.input)
        if arena.freeze:
            arena.freeze -= 1
        else:
            next(self._script, None)
            arena.step()

    def player_of(self, fighter: Fighter) -> Player | None:
        """Whose body this is."""
        return next((player for player in self.players if player.body is fighter), None)

    def think(self, fighter: Fighter) -> Script:
        """What a fighter does next."""
        player = self.player_of(fighter)
        return player.act() if player else wait(1)

    def notice(self, event: Event) -> None:
        """Passes an event on to the player whom it concerns."""
        if player := self.player_of(event.who):
            player.notice(event)

    def state(self) -> list[object]:
        """Plain values for the report's hash."""
        return [self.arena.state(), [(player.meter, player.harm) for player in self.players]]

    def _direct(self) -> Iterator[None]:
        raise NotImplementedError

    def _join(self, player: Player) -> Player:
        self.players.append(player)
        self.arena.add(player.body)
        return player

    def _bow(self, player: Player) -> None:
        player.in_control, player.body.script = False, None
        self.arena.pose(player.body, Pose.CHEER)
        self.arena.tell("cheered", player.body)
