"""An explicit state machine."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from .object import Object
from .signal import Signal

State = TypeVar("State", bound=Hashable)


class StateMachine(Object, Generic[State]):
    """One state at a time, and only the moves that its table allows. States are usually members of an Enum."""

    changed = Signal[Any, Any]()  # the old state, the new one

    def __init__(self, initial: State, moves: Mapping[State, Iterable[State]]) -> None:
        """`moves` lists, for each state, those that may follow it."""
        super().__init__()
        self._state, self._time = initial, 0.0
        self._moves = {state: tuple(following) for state, following in moves.items()}
        self._known = {initial, *self._moves, *(state for following in self._moves.values() for state in following)}
        self._handlers: dict[tuple[State, str], Callable[..., object]] = {}
        self._waiting: deque[State] = deque()

    @property
    def state(self) -> State:
        """The current state."""
        return self._state

    @property
    def time_in_state(self) -> float:
        """The seconds that `update` has been given since the last move."""
        return self._time

    def on(
        self,
        state: State,
        *,
        enter: Callable[[], object] | None = None,
        update: Callable[[float], object] | None = None,
        exit: Callable[[], object] | None = None,
    ) -> None:
        """Sets what happens on entering a state, on each `update` in it, and on leaving it."""
        if state not in self._known:
            raise ValueError(f"{state!r} is not in this machine's table of moves")
        given = {"enter": enter, "update": update, "exit": exit}
        self._handlers.update({(state, moment): call for moment, call in given.items() if call})

    def can_go(self, state: State) -> bool:
        """Whether the table allows this move now."""
        return state in self._moves.get(self._latest(), ())

    def go(self, state: State) -> None:
        """Moves to a state. A move asked for during another one follows when that one is complete."""
        if not self.can_go(state):
            allowed = list(self._moves.get(self._latest(), ()))
            raise ValueError(f"cannot go from {self._latest()!r} to {state!r}; the table allows {allowed}")
        self._waiting.append(state)
        if len(self._waiting) > 1:
            return
        try:
            while self._waiting:
                old = self._state
                self._run("exit")
                self._state, self._time = self._waiting[0], 0.0
                self._run("enter")
                self.changed.emit(old, self._state)
                self._waiting.popleft()
        finally:
            self._waiting.clear()

    def update(self, delta: float) -> None:
        """Lets `delta` seconds pass in the current state."""
        self._time += delta
        self._run("update", delta)

    def _latest(self) -> State:
        return self._waiting[-1] if self._waiting else self._state

    def _run(self, moment: str, *args: float) -> None:
        if handler := self._handlers.get((self._state, moment)):
            handler(*args)
