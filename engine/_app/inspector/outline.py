"""The game's tree, as a list that folds."""

from collections.abc import Iterator

from ..._core.object import is_instance_valid
from ..._core.signal import Signal
from ..._input.codes import MouseButton
from ..._input.events import InputEvent, InputEventMouseButton
from ..._nodes.ui.control import Control
from ..._resources.text.font import Font
from ..._tree.node import Node
from ..._tree.paths import lineage
from ..._tree.tree import SceneTree
from ..workbench.look import ACCENT, FILL, MUTED, TEXT, WELL

ROW, INDENT = 19, 13

_Row = tuple[Node, int]  # with its depth


class Outline(Control):
    """Draws only the rows in view, so that a crowd of nodes is no burden."""

    chosen = Signal[Node]()

    def __init__(self, game: SceneTree) -> None:
        super().__init__(name="Outline", clip_contents=True, size_flags_vertical=FILL, custom_minimum_size=(0, 2 * ROW))
        self._game, self._font = game, Font()
        self.selected: Node | None = None
        self.rows: list[_Row] = []
        self.first = 0  # the row at the top
        self._search = ""
        self._unfolded: dict[Node, bool] = {}  # where the user has decided
        self._look: object = None
        self._is_scrubbing = False

    def search(self, text: str) -> None:
        """Lists the nodes that have this in their name or class; with no text, the tree again, at the chosen node."""
        self._search, self.first = text.strip().casefold(), 0
        if not self._search and is_instance_valid(self.selected):
            self._unfolded |= {above: True for above in lineage(self.selected) if above is not self.selected}
            self.first = next((at for at, (node, _) in enumerate(self._walk()) if node is self.selected), 0) - 3
        self.refresh()

    def refresh(self) -> None:
        """Catches up with the game."""
        self._unfolded = {node: is_open for node, is_open in self._unfolded.items() if is_instance_valid(node)}
        self.rows = list(self._walk())
        self.first = max(min(self.first, len(self.rows) - self._room()), 0)
        look = [self._describe(*row) for row in self._in_view()], self.first, len(self.rows), self.size
        if look != self._look:
            self._look = look
            self.queue_redraw()

    def _walk(self) -> Iterator[_Row]:
        waiting: list[_Row] = [(self._game.root, 0)]
        while waiting:
            node, depth = waiting.pop()
            if not self._search:
                yield node, depth
            elif self._search in f"{node.name}\n{type(node).__name__}".casefold():
                yield node, 0
            if self._search or self._is_unfolded(node, depth):
                waiting += [(child, depth + 1) for child in reversed(node.get_children())]

    def _is_unfolded(self, node: Node, depth: int) -> bool:
        return self._unfolded.get(node, depth < 2)

    def _room(self) -> int:
        return max(int(self.size.y // ROW), 1)

    def _in_view(self) -> list[_Row]:
        return self.rows[self.first : self.first + self._room() + 1]

    def _describe(self, node: Node, depth: int) -> tuple[int, bool | None, str, str, str]:
        """A row's depth, whether it is unfolded if it can be, its name, the name's colour, and a remark."""
        if not is_instance_valid(node):
            return depth, None, "", MUTED, ""
        kind, count = type(node).__name__, node.get_child_count()
        unfolded = self._is_unfolded(node, depth) if count and not self._search else None
        name = kind if node.name.startswith("@") or not node.name else node.name
        color = ACCENT if node is self.selected else MUTED if getattr(node, "visible", True) is False else TEXT
        return depth, unfolded, name[:80], color, f"{kind * (name != kind)} {f'({count})' * (unfolded is False)}"

    def _gui_input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventMouseButton):
            pass
        elif event.button_index in (MouseButton.WHEEL_UP, MouseButton.WHEEL_DOWN):
            self.first += event.pressed * (3 if event.button_index == MouseButton.WHEEL_DOWN else -3)
        elif event.button_index == MouseButton.LEFT:
            self._is_scrubbing = event.pressed and event.position.x > self.size.x - 12 and len(self.rows) > self._room()
            if event.pressed and not self._is_scrubbing:
                self._click(event)
        if self._is_scrubbing:
            self.first = round(self.get_local_mouse_position().y / self.size.y * len(self.rows) - self._room() / 2)
        if self._is_scrubbing or isinstance(event, InputEventMouseButton):
            self.refresh()

    def _click(self, event: InputEventMouseButton) -> None:
        index = self.first + int(event.position.y // ROW)
        if index >= len(self.rows) or not is_instance_valid(self.rows[index][0]):
            return
        node, depth = self.rows[index]
        if not self._search and (event.double_click or event.position.x < (depth + 1) * INDENT + 4):
            self._unfolded[node] = not self._is_unfolded(node, depth)
        else:
            self.selected = node
            self.chosen.emit(node)

    def _draw(self) -> None:
        width, height = self.size
        self.draw_rect((0, 0, width, height), WELL)
        if not self.rows:
            self.draw_string(self._font, (INDENT, 14), "No node matches.", font_size=13, modulate=MUTED)
        for index, row in enumerate(self._in_view()):
            depth, unfolded, name, color, remark = self._describe(*row)
            x, y = (depth + 1) * INDENT + 4, index * ROW
            if color == ACCENT:
                self.draw_rect((0, y, width, ROW), f"{ACCENT}28")
            if unfolded is not None:
                corners = ((-12, 7), (-4, 7), (-8, 13)) if unfolded else ((-10, 5), (-10, 14), (-4, 9.5))
                self.draw_colored_polygon([(x + across, y + down) for across, down in corners], MUTED)
            self.draw_string(self._font, (x, y + 14), name, font_size=13, modulate=color)
            x += round(self._font.get_string_size(name, font_size=13).x) + 8
            self.draw_string(self._font, (x, y + 14), remark.strip(), font_size=11, modulate=MUTED)
        if len(self.rows) > self._room():
            length = max(height * self._room() / len(self.rows), 16)
            top = (height - length) * self.first / (len(self.rows) - self._room())
            self.draw_rect((width - 7, top, 5, length), f"{MUTED}a0")
