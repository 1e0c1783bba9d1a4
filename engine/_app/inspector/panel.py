"""The inspector's panel: its buttons, and the parts below them."""

from ..._core.vector import Vector2
from ..._input.codes import Key
from ..._input.events import InputEvent, InputEventKey
from ..._nodes.ui.line_edit import LineEdit
from ..._nodes.ui.rows import HBoxContainer, VBoxContainer
from ..._tree.node import Node
from ..._tree.tree import SceneTree
from ..workbench.look import FILL, MUTED, PANEL, button, label, panel, theme
from .gauges import Gauges
from .outline import Outline
from .shapes import Shapes
from .sheet import Sheet
from .sound import Monitor

WIDTH = 360

_REFRESH_SECONDS = 0.1


class Panel(Node):
    """Lies over one side of the game, which keeps its size."""

    def __init__(self, game: SceneTree, monitor: Monitor, *, editable: bool) -> None:
        super().__init__(name="Inspector")
        self._game, self._on_left, self._due = game, False, 0.0
        self.steps = 0  # asked for, and not yet taken
        self.shapes = self.add_child(Shapes(game))
        self._box = self.add_child(panel(f"{PANEL}f2", 10, 8, name="Box", theme=theme()))
        column = self._box.add_child(VBoxContainer())
        bar = column.add_child(HBoxContainer())
        bar.add_theme_constant_override("separation", 4)
        self.pause = bar.add_child(button("Pause", self._hurry, "F9", toggle_mode=True))
        self.step = bar.add_child(button("Step", self._step, "F10: one frame on"))
        self.collision = bar.add_child(button("Shapes", self._hurry, "Collision shapes and rays", toggle_mode=True))
        self.clock = bar.add_child(label(color=MUTED, mono=True, size=12, clip_text=True, horizontal_alignment=2))
        self.clock.size_flags_horizontal = FILL
        self.side = bar.add_child(button("↔", self._change_sides, "To the other side"))
        self.gauges = column.add_child(Gauges(game, monitor))
        self.finder = column.add_child(LineEdit(placeholder_text="Find by name or class", context_menu_enabled=False))
        self.outline = column.add_child(Outline(game))
        self.sheet = column.add_child(Sheet(game, editable=editable))
        self.finder.text_changed.connect(self.outline.search)
        self.finder.text_submitted.connect(lambda _: self.finder.release_focus())
        self.outline.chosen.connect(self._choose)

    @property
    def is_holding(self) -> bool:
        """Whether Pause is down."""
        return self.pause.button_pressed

    def covers(self, point: Vector2) -> bool:
        """Whether the panel is at a point of the window."""
        return self._box.get_global_rect().has_point(point)

    def _input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventKey) or not event.pressed:
            return
        if event.physical_keycode == Key.F9 and not event.echo:
            self.pause.button_pressed = not self.is_holding
        elif event.physical_keycode == Key.F10:
            self._step()
        elif event.keycode == Key.ESCAPE:
            self.sheet.cancel()
            self.get_viewport().gui_release_focus()

    def _process(self, delta: float) -> None:
        width, height = self.get_viewport().get_visible_rect().size
        self._box.position, self._box.size = (0 if self._on_left else max(width - WIDTH, 0), 0), (WIDTH, height)
        if self.shapes.shows_collision or self.collision.button_pressed or self.shapes.selected is not None:
            self.shapes.shows_collision = self.collision.button_pressed
            self.shapes.queue_redraw()
        self._due -= delta
        if self._due <= 0:
            self._due = _REFRESH_SECONDS
            self.clock.text = f"frame {self._game.get_process_frames()}"
            for part in (self.gauges, self.outline, self.sheet):
                part.refresh()

    def _hurry(self) -> None:
        self._due = 0.0

    def _step(self) -> None:
        self.pause.button_pressed = True
        self.steps += 1

    def _change_sides(self) -> None:
        self._on_left = not self._on_left

    def _choose(self, node: Node) -> None:
        self.get_viewport().gui_release_focus()
        self.shapes.selected = node
        self.sheet.show_node(node)
