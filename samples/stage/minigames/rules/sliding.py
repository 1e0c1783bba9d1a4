"""The sliding puzzle."""

import heapq
from typing import ClassVar, NamedTuple

from .act import Act, Controls, grid, under
from .pilot import Eyes, Moves, tap, wait

SIDE, TILE = 3, 124
CELLS = grid(SIDE, SIDE, (TILE, TILE), (730, 380))
GAP = SIDE * SIDE - 1
SOLVED = tuple(range(SIDE * SIDE))
_WAYS = {"left": (0, 1), "right": (0, -1), "up": (1, 0), "down": (-1, 0)}  # from the gap to the tile that goes so

Tiles = tuple[int, ...]  # the tile in each cell


class Board(NamedTuple):
    """The tiles, and how many slides are left."""

    tiles: Tiles
    slides_left: int


class Sliding(Act[Board]):
    """Each heart pays for a number of slides. Progress is the tiles that are in place."""

    title = "Torn Poster"
    line = "Slide the tiles into order before the slides run out."
    hints: ClassVar = {"up left down right": "Slide"}
    mouse_hint = "or click a tile"

    def _set_up(self) -> None:
        self._tiles, wanted = SOLVED, self._scaled(8, 13)
        while distance(self._tiles) < wanted:
            # Each slide takes a tile further from home, so the way back is exactly `wanted` long.
            options = [tiles for _, tiles in slides(self._tiles) if distance(tiles) > distance(self._tiles)]
            self._tiles = self.rng.choice(options) if options else SOLVED
        self._slides_left = self._slides_a_heart = 2 * wanted
        self.goal, self.progress = GAP, _placed(self._tiles)
        self._best = self.progress

    def _play(self, controls: Controls) -> None:
        clicked = under(controls.pointer, CELLS, (TILE, TILE)) if controls.clicked else None
        for way, tiles in slides(self._tiles):
            if way in controls.pressed or tiles.index(GAP) == clicked:
                self._slide(tiles)
                return
        if clicked is not None or controls.pressed & _WAYS.keys():
            self._tell("stuck")

    def _slide(self, tiles: Tiles) -> None:
        cell, self._tiles = self._tiles.index(GAP), tiles
        self.progress, self._slides_left = _placed(tiles), self._slides_left - 1
        if self.progress > self._best:
            self.score += 100 * (self.progress - self._best)
        self._tell("pair" if self.progress > self._best else "flip", CELLS[cell], tiles[cell])
        self._best = max(self._best, self.progress)
        if not self._slides_left and tiles != SOLVED:
            self._slides_left = self._slides_a_heart
            self._blunder(CELLS[cell], tiles[cell])

    def sight(self) -> Board:
        """All of it."""
        return Board(self._tiles, self._slides_left + (self.hearts - 1) * self._slides_a_heart)


def slides(tiles: Tiles) -> list[tuple[str, Tiles]]:
    """Each way that a tile can go, and the board after it."""
    gap, found = tiles.index(GAP), []
    for way, (down, across) in _WAYS.items():
        row, column = gap // SIDE + down, gap % SIDE + across
        if 0 <= row < SIDE and 0 <= column < SIDE:
            after = list(tiles)
            after[gap], after[row * SIDE + column] = tiles[row * SIDE + column], GAP
            found.append((way, tuple(after)))
    return found


def distance(tiles: Tiles) -> int:
    """How many cells the tiles are from home, in all. No solution is shorter."""
    return sum(
        abs(cell // SIDE - tile // SIDE) + abs(cell % SIDE - tile % SIDE)
        for cell, tile in enumerate(tiles)
        if tile != GAP
    )


def solve(start: Tiles) -> tuple[str, ...]:
    """A shortest solution, by A*."""
    frontier: list[tuple[int, Tiles, tuple[str, ...]]] = [(0, start, ())]
    visited = set()
    while (best := heapq.heappop(frontier))[1] != SOLVED:
        _, tiles, ways = best
        visited.add(tiles)
        for way, after in slides(tiles):
            if after not in visited:
                heapq.heappush(frontier, (len(ways) + 1 + distance(after), after, (*ways, way)))
    return best[2]


def _placed(tiles: Tiles) -> int:
    return sum(cell == tile != GAP for cell, tile in enumerate(tiles))


def pilot(eyes: Eyes[Board]) -> Moves:
    """Thinks, and then slides at a pace that can be followed."""
    yield from wait(90)
    for way in solve(eyes.seen.tiles):
        yield from tap(way)
        yield from wait(38)
