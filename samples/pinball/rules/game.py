"""The flow of a game: rounds, clock and score."""

from enum import Enum, auto

from footlight import Node2D, Signal, StateMachine

from . import layout
from .fan import Fan
from .far_end import Hatch, Platform, ridge
from .parts import Blocker, Ghost, wall
from .rounds import BOSS_HEALTH, MODES, Kind, Round
from .vacuum import Vacuum

MAX_STREAK = 5


class Phase(Enum):
    """The states of the cabinet."""

    IDLE = auto()
    RESET = auto()  # the platform tips up, and the ghosts roll out
    READY = auto()
    PLAY = auto()
    CLEARED = auto()
    WON = auto()
    LOST = auto()


# A new game may start at any moment, so every state leads to RESET.
MOVES = {
    Phase.IDLE: [Phase.RESET],
    Phase.RESET: [Phase.RESET, Phase.READY, Phase.PLAY],
    Phase.READY: [Phase.RESET, Phase.PLAY],
    Phase.PLAY: [Phase.RESET, Phase.CLEARED, Phase.WON, Phase.LOST],
    Phase.CLEARED: [Phase.RESET],
    Phase.WON: [Phase.RESET],
    Phase.LOST: [Phase.RESET],
}


class Rules(Node2D):
    """The whole table. `start` begins a game; after that only the input actions steer it."""

    round_started = Signal[Round]()
    ghost_caught = Signal[Ghost]()
    ghost_kicked = Signal[Ghost]()
    ghost_trapped = Signal[Hatch, int]()  # points
    hatch_timed_out = Signal[()]()
    boss_hit = Signal[()]()
    second_passed = Signal[int]()  # seconds left
    game_won = Signal[()]()
    game_lost = Signal[()]()

    def __init__(self) -> None:
        super().__init__()
        self.extra_clock_seconds = self.extra_hatch_seconds = 0.0  # the operator's
        self.mode, self.round_index = "arcade", 0
        self.score = self.streak = self.trapped_in_all = self.clock_ticks = self.time_bonus = 0
        self.boss_health = BOSS_HEALTH
        self._round_under_way = False
        self._boss_waits = [0] * len(layout.HATCH_XS)

        self.add_child(wall([*layout.mirrored(layout.RIGHT_WALL)[:0:-1], *layout.RIGHT_WALL[1:]]))
        self.vacuum = self.add_child(Vacuum())
        self.fan = self.add_child(Fan(self.vacuum))
        self.blocker = self.add_child(Blocker())
        self.ridge = self.add_child(ridge())
        self.platform = self.add_child(Platform())
        self.hatches = [self.add_child(Hatch(x), True) for x in layout.HATCH_XS]
        self.ghosts = [self.add_child(Ghost(number)) for number in range(layout.GHOSTS)]

        self.vacuum.caught.connect(self._on_caught)
        self.vacuum.kicked.connect(self.ghost_kicked.emit)
        for hatch in self.hatches:
            hatch.ghost_left.connect(lambda ghost, far, hatch=hatch: self._on_ghost_left(hatch, ghost, far))  # type: ignore[misc]
            hatch.timed_out.connect(self._on_timed_out)

        self.flow = StateMachine(Phase.IDLE, MOVES)
        self.flow.on(Phase.RESET, enter=self._tip_up, update=self._wait_for_ghosts, exit=self._tip_down)
        self.flow.on(Phase.READY, enter=lambda: self.round_started.emit(self.round), update=self._count_in)
        self.flow.on(Phase.PLAY, enter=self._power_on, update=self._play, exit=self._power_off)
        self.flow.on(Phase.CLEARED, update=self._go_on)
        self.flow.on(Phase.WON, enter=self.game_won.emit)
        self.flow.on(Phase.LOST, enter=self.game_lost.emit)

    @property
    def round(self) -> Round:
        """The current round."""
        return MODES[self.mode][self.round_index]

    @property
    def seconds_left(self) -> int:
        """The clock, as the display shows it."""
        return -(-self.clock_ticks // layout.TICKS_PER_SECOND)

    @property
    def boss_is_up(self) -> bool:
        """Whether the boss has risen and still stands."""
        return self.round.kind is Kind.BOSS and self.boss_health > 0

    def start(self, mode: str = "arcade") -> None:
        """Begins a game in one of `MODES`, whatever was going on."""
        self.mode, self.boss_health = mode, BOSS_HEALTH
        self.score = self.streak = self.trapped_in_all = 0
        self._begin_round(0)

    def state(self) -> object:
        """Everything that decides what happens next."""
        return (
            (self.flow.state, self.mode, self.round_index, self.score, self.streak, self.clock_ticks, self.boss_health),
            (self.vacuum.angle, self.fan.cycle, self.blocker.swing, self._boss_waits),
            [(ghost.position, ghost.linear_velocity, ghost.trapped) for ghost in self.ghosts],
            [hatch.ticks_left for hatch in self.hatches],
        )

    def _physics_process(self, delta: float) -> None:
        self.flow.update(delta)

    def _begin_round(self, index: int) -> None:
        self.round_index, self._round_under_way = index, False
        self.clock_ticks = layout.ticks(self.round.seconds + self.extra_clock_seconds)
        self.flow.go(Phase.RESET)

    def _tip_up(self) -> None:
        if any(ghost.y < layout.RIDGE_CREST for ghost in self.ghosts):
            self.platform.tipped = True
            for hatch in self.hatches:
                hatch.open(None)

    def _wait_for_ghosts(self, delta: float) -> None:
        if all(ghost.y > layout.RIDGE_FOOT for ghost in self.ghosts):
            self.flow.go(Phase.PLAY if self._round_under_way else Phase.READY)
        elif not self.platform.tipped:
            self._tip_up()

    def _tip_down(self) -> None:
        self.platform.tipped = False
        for hatch in self.hatches:
            hatch.close()

    def _count_in(self, delta: float) -> None:
        if layout.ticks(self.flow.time_in_state) >= layout.ticks(2.0):
            self.flow.go(Phase.PLAY)

    def _go_on(self, delta: float) -> None:
        if layout.ticks(self.flow.time_in_state) >= layout.ticks(3.0):
            self._begin_round(self.round_index + 1)

    def _power_on(self) -> None:
        self._round_under_way = self.vacuum.powered = True
        self.blocker.pace = self.round.blocker_pace
        self._boss_waits = [self._boss_wait() // 2 for _ in self.hatches]
        for hatch in self.hatches if self.round.kind is Kind.BONUS else ():
            hatch.open(None)

    def _power_off(self) -> None:
        self.vacuum.powered, self.blocker.pace = False, 0.0
        for hatch in self.hatches:
            hatch.close()

    def _play(self, delta: float) -> None:
        kind, table_is_clear = self.round.kind, all(ghost.trapped for ghost in self.ghosts)
        if self.boss_health == 0 or (table_is_clear and kind in (Kind.CLEAR, Kind.BONUS)):
            self._end_round(cleared=True)
        elif table_is_clear:
            self.flow.go(Phase.RESET)
        elif self.clock_ticks == 0:
            self._end_round(cleared=False)
        else:
            self.clock_ticks -= 1
            if self.clock_ticks % layout.TICKS_PER_SECOND == 0:
                self.second_passed.emit(self.seconds_left)
            if kind is Kind.BOSS:
                self._work_boss_hatches()

    def _end_round(self, *, cleared: bool) -> None:
        is_last = self.round_index + 1 == len(MODES[self.mode])
        self.time_bonus = self.seconds_left * 20
        self.score += self.time_bonus
        if cleared or (self.round.kind is Kind.BONUS and not is_last):
            self.flow.go(Phase.WON if is_last else Phase.CLEARED)
        else:
            self.flow.go(Phase.LOST)

    def _hatch_ticks(self, share: float = 1.0) -> int:
        return layout.ticks(self.round.hatch_seconds * share + self.extra_hatch_seconds)

    def _boss_wait(self) -> int:
        return self.tree.rng("boss").randi_range(layout.ticks(2.0), layout.ticks(6.5))

    def _work_boss_hatches(self) -> None:
        for index, hatch in enumerate(self.hatches):
            self._boss_waits[index] -= not hatch.is_open
            if self._boss_waits[index] <= 0:
                hatch.open(self._hatch_ticks(self.tree.rng("boss").randf_range(0.7, 1.3)))
                self._boss_waits[index] = self._boss_wait()

    def _on_caught(self, ghost: Ghost) -> None:
        if self.round.kind in (Kind.CLEAR, Kind.SURVIVAL):
            waiting = next((hatch for hatch in self.hatches if hatch.ticks_left), None)
            (waiting or self.tree.rng("hatches").choice(self.hatches)).open(self._hatch_ticks())
        self.ghost_caught.emit(ghost)

    def _on_timed_out(self) -> None:
        if self.round.kind is not Kind.BOSS:
            self.streak = 0
            self.hatch_timed_out.emit()

    def _on_ghost_left(self, hatch: Hatch, ghost: Ghost, by_the_far_side: bool) -> None:
        was_trapped, ghost.trapped = ghost.trapped, by_the_far_side
        if was_trapped or not ghost.trapped or self.flow.state is not Phase.PLAY:
            return
        kind = self.round.kind
        self.streak, self.trapped_in_all = min(self.streak + 1, MAX_STREAK), self.trapped_in_all + 1
        points = {Kind.BOSS: 500, Kind.BONUS: 250}.get(kind, 100 * self.streak)
        self.score += points
        if kind is not Kind.BONUS:
            hatch.close()
        if kind is Kind.SURVIVAL:
            self.clock_ticks += layout.ticks(max(4.0 - 0.1 * self.trapped_in_all, 0.5))
        self.ghost_trapped.emit(hatch, points)
        if self.boss_is_up:
            self.boss_health -= 1
            self.boss_hit.emit()
