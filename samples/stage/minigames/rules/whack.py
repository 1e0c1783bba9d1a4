"""Whack-a-face."""

from typing import ClassVar, NamedTuple

from .act import SECOND, Act, Controls, choose, grid
from .pilot import REACTION_TICKS, Eyes, Moves, tap, walk

COLUMNS = 4
TRAPS = grid(COLUMNS, 2, (176, 104), (710, 560))
_SWING, _STUCK = 8, 40  # ticks until the next swing, after a hit and after a miss


class Face(NamedTuple):
    """Someone who looks out of a trapdoor."""

    trap: int
    friend: bool
    since: int  # the tick


class Traps(NamedTuple):
    """Who is up, and where the mallet is."""

    faces: tuple[Face, ...]
    cursor: int
    stuck: bool


class Whack(Act[Traps]):
    """Hitting a friend costs a heart, and hitting nothing costs time."""

    title = "Heckler Whack"
    line = "Bop the hecklers before they duck. Spare the fans with hearts."
    hints: ClassVar = {"up left down right": "Aim", "attack": "Bop"}
    mouse_hint = "or click a face"

    def _set_up(self) -> None:
        self._pace, self._stay = self._scaled(52, 38), self._scaled(125, 85)
        self.goal, self.limit = self._scaled(20, 28), 40 * SECOND
        self._faces: dict[int, Face] = {}
        self._cursor = self._ready_at = self._risen = self._last_trap = 0

    def _play(self, controls: Controls) -> None:
        trap, picked = choose(controls, self._cursor, TRAPS, COLUMNS, (176, 104))
        if trap != self._cursor:
            self._cursor = trap
            self._tell("move", TRAPS[trap], trap)
        if picked and self.ticks >= self._ready_at:
            self._swing(trap)
        if self.ticks % self._pace == 0:
            self._raise()
        for face in [face for face in self._faces.values() if self.ticks - face.since >= self._stay]:
            del self._faces[face.trap]
            self.streak *= face.friend
            self._tell("duck", TRAPS[face.trap], face.trap)

    def _raise(self) -> None:
        free = [trap for trap in range(len(TRAPS)) if trap not in (*self._faces, self._cursor, self._last_trap)]
        self._risen, self._last_trap = self._risen + 1, self.rng.choice(free)
        friend = self._risen % 2 == 0 and self.rng.randf() < 0.45
        self._faces[self._last_trap] = Face(self._last_trap, friend, self.ticks)
        self._tell("rise", TRAPS[self._last_trap], self._last_trap)

    def _swing(self, trap: int) -> None:
        face = self._faces.pop(trap, None)
        self._ready_at = self.ticks + (_SWING if face else _STUCK)
        if face is None:
            self.streak = 0
            self._tell("thud", TRAPS[trap], trap)
        else:
            (self._blunder if face.friend else self._succeed_quickly)(TRAPS[trap], trap)

    def sight(self) -> Traps:
        """All of it."""
        return Traps(tuple(self._faces.values()), self._cursor, self._ready_at - self.ticks > _SWING)


def pilot(eyes: Eyes[Traps]) -> Moves:
    """Goes for each heckler in turn."""
    cursor, last = eyes.seen.cursor, -REACTION_TICKS
    while True:
        face = next((face for face in eyes.seen.faces if not face.friend and face.since > last), None)
        if face is None:
            yield ()
            continue
        yield from walk(cursor, face.trap, COLUMNS)
        yield from tap("attack")
        cursor, last = face.trap, face.since
