"""Two players on one stage."""

from collections.abc import Sequence

from ..cast.characters import HERO, RIVAL, Character
from .arena import Arena
from .bout import Bout
from .player import HIT_CHARGE, Player
from .things import WIDTH, Event, Fighter, Pose, Script, Size, advantage, floor_distance, wait

ROUNDS_TO_WIN, ROUND_TICKS = 2, 60 * 60
HEALTH = 220
EDGE = 0.1  # the share of power that the better type gains and the other loses
PREFIXES = ("", "p2_")
_WINGS, _BACK = 150.0, 520.0


class Duel(Bout):
    """The first to win two rounds wins. When a round's minute is up, the healthier one takes it."""

    def __init__(self, arena: Arena, companions: Sequence[Character]) -> None:
        super().__init__(arena)
        arena.wings, arena.back = _WINGS, _BACK
        self.wins, self.ticks_left = [0, 0], ROUND_TICKS
        for team, who in enumerate((HERO, RIVAL)):
            power = 1 + EDGE * advantage(companions[team].type, companions[1 - team].type)
            body = Fighter(who, "hero", Size.COMMON, team, HEALTH, power, 0.0, 0.0)
            player = Player(arena, body, companions[team], PREFIXES[team])
            player.mercy, player.special_delay = 0, 34  # A combo holds, and a special can be seen coming.
            self._place(player)
            self._join(player)

    @property
    def winner(self) -> Player:
        """Who has won more rounds."""
        return self.players[self.wins[1] > self.wins[0]]

    def notice(self, event: Event) -> None:
        """Being hit fills the meter too, and whoever is knocked into the air is safe until back on their feet."""
        super().notice(event)
        if event.kind == "hurt" and (player := self.player_of(event.who)):
            player.charge(HIT_CHARGE - 1)
            if event.who.push_z > 0:
                event.who.stunned_until = min(event.who.stunned_until, self.arena.ticks + 70)
                event.who.safe_until = self.arena.ticks + 48

    def state(self) -> list[object]:
        """Plain values for the report's hash."""
        return [*super().state(), self.wins]

    def _place(self, player: Player) -> None:
        body = player.body
        body.facing = 1 - 2 * body.team
        body.x, body.y, body.health = WIDTH / 2 - body.facing * 260, 600.0, body.full
        body.z = body.push_x = body.push_z = 0.0
        body.script, body.pose, player.in_control = None, Pose.IDLE, False

    def _direct(self) -> Script:
        arena, (one, two) = self.arena, (player.body for player in self.players)
        while max(self.wins) < ROUNDS_TO_WIN:
            self.ticks_left = ROUND_TICKS
            for player in self.players:
                self._place(player)
            arena.announced.emit(f"Round {sum(self.wins) + 1}", "wave")
            yield from wait(70)
            arena.announced.emit("Brawl!", "go")
            for player in self.players:
                player.in_control = True
            while one.health and two.health and self.ticks_left:
                self.ticks_left -= 1
                _part(one, two)
                yield
            arena.marks.clear()
            arena.shots.clear()
            for player in self.players:
                player.in_control, player.body.script = False, None
            if one.health == two.health:
                arena.announced.emit("A draw!", "loss")
            else:
                taker = self.players[two.health > one.health]
                self.wins[taker.body.team] += 1
                self._bow(taker)
                arena.announced.emit(f"{taker.body.who.name} takes it!", "win")
            yield from wait(130)
        self.is_over = True


def _part(one: Fighter, two: Fighter) -> None:
    """Keeps two from standing in each other. A roll goes through."""
    overlap = one.radius + two.radius - floor_distance(one.x - two.x, one.y - two.y)
    if overlap > 0 and Pose.DODGE not in (one.pose, two.pose):
        step = one.side_of(two) * min(overlap / 2, 6.0)
        one.x, two.x = one.x - step, two.x + step
