"""The three tables, and the way to the goal from each of their cells."""

import math
from collections import deque
from collections.abc import Iterator

from ..cards.interface import Point, TowerKind

Cell = tuple[int, int]  # column, row

CELL, COLUMNS, ROWS = 50, 24, 14
STEP_UP = 20.0  # the most that an enemy climbs, or drops without falling
VOID, WALL = -math.inf, math.inf
HEIGHTS = {" ": VOID, "o": WALL, ".": 0.0, "=": 0.0, "S": 0.0, "G": 0.0, "/": 20.0, "^": 40.0, "#": 40.0}


def middle(cell: Cell) -> Point:
    """The centre of a cell."""
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def cell_at(x: float, y: float) -> Cell:
    """The cell that holds a place."""
    return int(x // CELL), int(y // CELL)


class Table:
    """A grid: " " void, "." top, "^" high ground, "=" road, "#" high road, "/" ramp, "o" clutter, S start, G goal."""

    def __init__(self, id: str, name: str, toughness: float, *rows: str) -> None:
        self.id, self.name, self.rows = id, name, rows
        self.toughness = toughness
        """Multiplies its enemies' health."""
        self.marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}
        self.heights = {cell: HEIGHTS[mark] for cell, mark in self.marks.items()}
        self.road_cells = self._trace_road()
        """From the start to the goal."""
        self.road = [(*middle(cell), self.heights[cell]) for cell in self.road_cells]
        self.length = float(CELL * (len(self.road) - 1))
        self.onward = dict(zip(self.road_cells, self.road_cells[1:], strict=False))
        """The next cell on the way to the goal. From off the road, that is by the nearest road."""
        self.joins = {cell: index for index, cell in enumerate(self.road_cells)}
        """Where in `road_cells` the way from each cell meets the road."""
        self.left = {cell: self.length - CELL * index for cell, index in self.joins.items()}
        self._lead_to_road()
        around = {near for cell in self.marks for near in _neighbours(cell)}
        self._void = sorted(around - self.marks.keys())
        self._edges: dict[Cell, Cell] = {}

    def height_at(self, x: float, y: float) -> float:
        """The height of the ground: `VOID` past an edge, and `WALL` in clutter."""
        return self.heights.get((int(x // CELL), int(y // CELL)), VOID)

    def suits(self, kind: TowerKind, cell: Cell) -> bool:
        """Whether a tower may stand on a cell: a mine on level road, and the others off the road."""
        return self.marks.get(cell, " ") in ("=#" if kind == "mine" else ".^")

    def edge_from(self, x: float, y: float) -> Point:
        """The way from a place to the nearest edge."""
        cell = cell_at(x, y)
        if cell not in self._edges:
            self._edges[cell] = min(self._void, key=lambda void: (void[0] - cell[0]) ** 2 + (void[1] - cell[1]) ** 2)
        left, top = (CELL * part for part in self._edges[cell])
        return min(max(x, left), left + CELL) - x, min(max(y, top), top + CELL) - y

    def _trace_road(self) -> list[Cell]:
        road = [cell for cell, mark in self.marks.items() if mark == "S"]
        while self.marks[road[-1]] != "G":
            ways = [cell for cell in _neighbours(road[-1]) if self.marks.get(cell, " ") in "=#/G" and cell not in road]
            if len(ways) != 1:
                raise ValueError(f'the road of table "{self.id}" forks or ends at {road[-1]}')
            road += ways
        return road

    def _lead_to_road(self) -> None:
        waiting = deque(self.road_cells[:-1])  # From the start on, so that a tie is never a short cut.
        while waiting:
            cell = waiting.popleft()
            for near in _neighbours(cell):
                if near not in self.left and self.heights[cell] - STEP_UP <= self.heights.get(near, VOID) < WALL:
                    self.onward[near], self.joins[near], self.left[near] = (
                        cell,
                        self.joins[cell],
                        self.left[cell] + CELL,
                    )
                    waiting.append(near)


def _neighbours(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + dx, cell[1] + dy) for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)))


_DESK = Table(
    "desk",
    "The Desk",
    1.0,
    "  .........    ^^^^^^^  ",
    " ..o...........^^^^^^^. ",
    "S=======.....=/#####^^. ",
    " ......=..^^.=.....#^^. ",
    " ..^^..=..^^.=..o../... ",
    " ..^^..=.....=.....=... ",
    "   ....=======.....=.   ",
    "      .............=.   ",
    "                 ..=..  ",
    "   ....    ........=..  ",
    " ..o.....^^....o...=..  ",
    " G==================..  ",
    " .....................  ",
    "   ......      ......   ",
)
_SHELF = Table(
    "shelf",
    "The Bookshelf",
    1.12,
    " ^^^^^^^^^^   ........  ",
    " ^^^^^^^^^^...........  ",
    "S=/######^^...======..  ",
    " ......./...o.=....=.   ",
    "  ..=====.....=.^^.=.   ",
    "   .=.........=.^^.=.   ",
    "   .=..^^.....=....=... ",
    "   .=..^^^^...=..o.=... ",
    "   .==/####/===....=... ",
    "   ....^^^^.....  .=.^^ ",
    "                  .=.^^ ",
    "        ..o........=... ",
    "        G===========... ",
    "        ..............  ",
)
_KITCHEN = Table(
    "kitchen",
    "The Kitchen Table",
    1.0,
    "        ........        ",
    "     .....o........     ",
    "   ...===/####/===...   ",
    "  ....=..^^^^^...=..o.  ",
    " ..^^.=..........=..... ",
    " ..^^.=...    ...=====. ",
    " .....=..      ......=. ",
    " .=====.        ..^^.=. ",
    " .=.....        ..^^.=. ",
    " .=..o...      ......=. ",
    " .=====......  .======. ",
    "  ....=..^^..  .=....   ",
    "   ...=......  .=.o.    ",
    "     .S..      .G..     ",
)
TABLES = {table.id: table for table in (_DESK, _SHELF, _KITCHEN)}
