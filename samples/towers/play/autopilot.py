"""The autopilot's hands: it carries out the policy's intentions with the cursor, as a player with a gamepad does."""

from collections.abc import Iterator

from footlight import Node, Vector2

from ..rules.game import Game
from ..rules.policy import Intention, Policy
from ..rules.tables import Cell, middle
from . import lens
from .session import BODY, Carried, Session

REACTION_TICKS = 12  # 200 ms, from seeing to moving, and between two presses
_READING_TICKS = 70  # over a draft, so that whoever watches can read it too
_PATIENCE_TICKS = 240  # for one movement of the cursor
_NEAR_ENOUGH, _BRAKING = 2.0, 30.0  # pixels
_ACTIONS = ("cursor_left", "cursor_right", "cursor_up", "cursor_down", "grab", "cancel")

Ticks = Iterator[None]  # a piece of work that yields once a tick


class Autopilot(Node):
    """Reads the session, and changes it only by pressing actions."""

    def __init__(self, session: Session) -> None:
        super().__init__(name="Autopilot")
        self._session = session
        self._game: Game | None = None
        self._work: Ticks = iter(())

    def _physics_process(self, delta: float) -> None:
        if self._game is not self._session.game:
            self._let_go()
            self._game = self._session.game
            self._work = self._play(Policy(self._game))
        next(self._work)

    def _exit_tree(self) -> None:
        self._let_go()

    def _let_go(self) -> None:
        for action in _ACTIONS:
            self.tree.input.action_release(action)

    def _play(self, policy: Policy) -> Ticks:
        while True:
            intention = policy.decide()
            yield from _rest(REACTION_TICKS)
            if intention:
                yield from self._carry_out(intention, policy.game)
            if self._session.hand.carried is not None:
                yield from _rest(REACTION_TICKS)
                yield from self._tap("cancel")

    def _carry_out(self, intention: Intention, game: Game) -> Ticks:
        buttons, phase = self._session.buttons, game.phase
        if intention.verb == "move":
            start = lens.to_screen(*middle(intention.cell), lens.ground(game.table, intention.cell), up=BODY)
        elif intention.verb == "place":
            start = buttons[intention.kind].get_center()
        else:
            start = buttons[f"offer_{intention.index}" if intention.verb == "draft" else intention.verb].get_center()
            yield from _rest(0 if intention.verb == "start_wave" else _READING_TICKS)
        yield from self._point_at(start)
        if game.phase is not phase:  # A draft has opened under the cursor.
            return
        yield from self._tap("grab")
        if (item := self._session.hand.carried) is not None:
            cell = intention.to if intention.verb == "move" else intention.cell
            yield from self._point_at(self._sight_of(item, cell), REACTION_TICKS)
            if self._session.hand.carried is not None:
                yield from self._tap("grab")

    def _sight_of(self, item: Carried, cell: Cell) -> Vector2:
        """A point from which an item lands on a cell. High ground may hide the cell's middle."""
        (x, y), z = middle(cell), lens.ground(self._session.game.table, cell)
        points = [lens.to_screen(x + aside, y - back, z) for aside in (0, 20, -20) for back in (0, 18)]
        sure = (
            point
            for point in points
            if all(self._session.cell_for(item, point + Vector2(0, miss)) == cell for miss in (-3, 3))
        )
        return next(sure, points[0])

    def _point_at(self, goal: Vector2, least_ticks: int = 0) -> Ticks:
        input = self.tree.input
        for tick in range(_PATIENCE_TICKS):
            gap = goal - self._session.hand.position
            if gap.length() <= _NEAR_ENOUGH:
                self._let_go()
                yield from _rest(least_ticks - tick)
                return
            dead_zone = input.action_get_deadzone("cursor_left")
            x, y = gap.normalized() * (dead_zone + (1 - dead_zone) * min(gap.length() / _BRAKING, 1.0))
            for action, strength in zip(_ACTIONS, (-x, x, -y, y), strict=False):
                input.action_press(action, max(strength, 0.0))
            yield
        self._let_go()

    def _tap(self, action: str) -> Ticks:
        self.tree.input.action_press(action)
        yield
        self.tree.input.action_release(action)
        yield


def _rest(ticks: int) -> Ticks:
    for _ in range(ticks):
        yield
