"""ScrollContainer."""

from typing import Any

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventMouse
from ..._resources.mesh import MeshBuilder
from ..._resources.styles.boxes import add_nine_patch
from .containers import Container
from .control import Control
from .pointer import wheel_turn
from .rows import along, stretch_of
from .scroll_bars import HScrollBar, ScrollBar, VScrollBar

_DISABLED, _AUTO, _SHOW_ALWAYS, _SHOW_NEVER, _RESERVE, _MAXIMIZE_FIRST = range(6)


class ScrollContainer(Container):
    """Shows a part of a child that is larger than itself, with scroll bars where they are needed."""

    SCROLL_MODE_DISABLED, SCROLL_MODE_AUTO, SCROLL_MODE_SHOW_ALWAYS, SCROLL_MODE_SHOW_NEVER = range(4)
    SCROLL_MODE_RESERVE, SCROLL_MODE_MAXIMIZE_FIRST = range(4, 6)
    SCROLL_HINT_MODE_DISABLED, SCROLL_HINT_MODE_ALL, SCROLL_HINT_MODE_TOP_AND_LEFT = range(3)
    SCROLL_HINT_MODE_BOTTOM_AND_RIGHT = 3

    horizontal_scroll_mode = export(1, range=(0, 5), changed="_fl_child_changed")
    vertical_scroll_mode = export(1, range=(0, 5), changed="_fl_child_changed")
    scroll_horizontal_custom_step = export(-1.0, changed="queue_sort")  # for a bar that has the focus
    scroll_vertical_custom_step = export(-1.0, changed="queue_sort")
    follow_focus = export(False)
    scroll_horizontal_by_default = export(False)  # whether the wheel scrolls across, and with Shift down
    draw_focus_border = export(False, changed="_fl_decorate")  # while the focus is at or below it
    scroll_hint_mode = export(0, range=(0, 3), changed="_fl_decorate")  # shades the edges that hide content
    tile_scroll_hint = export(False, changed="_fl_decorate")
    clip_contents = export(True, changed="_fl_push_flags")

    _fl_trim: "_Trim | None" = None
    _fl_wanted: "Control | None" = None  # to be scrolled into view by the next sort

    def __init__(self, **properties: Any) -> None:
        self._fl_bars: tuple[HScrollBar, VScrollBar] = (HScrollBar(), VScrollBar())
        for bar in self._fl_bars:
            bar.visible, bar.max_value = False, float(1 << 30)  # A scroll that is set early waits for the first sort.
            self._fl_adopt(bar).value_changed.connect(lambda _: self.queue_sort())
        super().__init__(**properties)

    @property
    def scroll_horizontal(self) -> int:
        """How far the content is scrolled to the right."""
        return int(self._fl_bars[0].value)

    @scroll_horizontal.setter
    def scroll_horizontal(self, value: float) -> None:
        self._fl_bars[0].value = value

    @property
    def scroll_vertical(self) -> int:
        """How far the content is scrolled down."""
        return int(self._fl_bars[1].value)

    @scroll_vertical.setter
    def scroll_vertical(self, value: float) -> None:
        self._fl_bars[1].value = value

    def get_h_scroll_bar(self) -> HScrollBar:
        """The bar along the bottom."""
        return self._fl_bars[0]

    def get_v_scroll_bar(self) -> VScrollBar:
        """The bar down the side."""
        return self._fl_bars[1]

    def ensure_control_visible(self, control: Control) -> None:
        """Scrolls just far enough to show a control below it, once that control has been laid out."""
        if not self.is_ancestor_of(control):
            raise ValueError(f"{control!r} is not inside {self!r}")
        self._fl_wanted = control
        self._fl_later(self._fl_reveal)

    def _fl_reveal(self) -> None:
        control, gui = self._fl_wanted, self._fl_gui
        if gui is not None and gui.is_busy_within(self, but=ScrollContainer._fl_reveal):
            self._fl_later(self._fl_reveal)
        elif gui is not None and control in gui.controls:
            transform = control.get_transform()
            for above in control._fl_chain()[1 : control._fl_chain().index(self)]:
                transform = above.get_transform() * transform
            shown, view = transform * control._fl_area(), self._fl_view()[0]
            shift = (shown.end - view.end).max((0, 0)).min(shown.position - view.position)
            for bar, distance in zip(self._fl_bars, shift, strict=True):
                bar.value += distance

    def _fl_modes(self) -> tuple[int, int]:
        return self.horizontal_scroll_mode, self.vertical_scroll_mode

    def _fl_view(self) -> tuple[Rect2, list[bool]]:
        """The room for the content, and which bars show."""
        (corner, whole), content, modes = (
            self.get_theme_stylebox("panel")._fl_inside(self.size),
            self._fl_largest(),
            self._fl_modes(),
        )
        room, shown = whole, [False, False]
        for _ in range(3):  # One bar may take the room that made the other needless.
            shown = [
                mode == _SHOW_ALWAYS or (mode in (_AUTO, _RESERVE, _MAXIMIZE_FIRST) and content[axis] > room[axis])
                for axis, mode in enumerate(modes)
            ]
            room = whole - self._fl_bar_room([on or mode == _RESERVE for on, mode in zip(shown, modes, strict=True)])
        return Rect2(corner, room.max((0, 0))), shown

    def _fl_bar_room(self, taken: list[bool]) -> Vector2:
        across, down = (bar.get_combined_minimum_size() for bar in self._fl_bars)
        gaps = [self.get_theme_constant(f"scrollbar_{axis}_separation") for axis in "hv"]
        return Vector2((down.x + gaps[0]) * taken[1], (across.y + gaps[1]) * taken[0])

    def _fl_measure(self) -> Vector2:
        modes, content = self._fl_modes(), self._fl_largest()
        taken = [
            mode in (_SHOW_ALWAYS, _RESERVE) or (mode in (_AUTO, _MAXIMIZE_FIRST) and content[axis] > self.size[axis])
            for axis, mode in enumerate(modes)
        ]
        fixed = (content + self._fl_bar_room(taken)) * [mode in (_DISABLED, _MAXIMIZE_FIRST) for mode in modes]
        return fixed + self.get_theme_stylebox("panel").get_minimum_size()

    def _fl_resized(self) -> None:
        self._fl_child_changed()

    def _fl_arrange(self, children: list[Control]) -> None:
        (view, shown), content = self._fl_view(), self._fl_largest()
        bar: ScrollBar
        for axis, bar in enumerate(self._fl_bars):
            bar.visible = shown[axis]
            bar.custom_step = self.scroll_vertical_custom_step if axis else self.scroll_horizontal_custom_step
            bar._fl_set_extent(content[axis], view.size[axis])
            breadth = bar.get_combined_minimum_size()[1 - axis]
            corner = along(axis, view.position[axis], self.size[1 - axis] - breadth)
            self.fit_child_in_rect(bar, (corner, along(axis, view.size[axis], breadth)))
        self._fl_redraw_trim()
        for child in children:
            size = child.get_bound_minimum_size().max(
                view.size * [stretch_of(child, axis) is not None for axis in (0, 1)]
            )
            self.fit_child_in_rect(child, (view.position - (self.scroll_horizontal, self.scroll_vertical), size))

    def _fl_handle(self, event: InputEvent) -> None:
        turn = wheel_turn(event)
        if isinstance(event, InputEventMouse) and turn:
            down = self._fl_bars[1]
            across = self._fl_bars[0].max_value > self._fl_bars[0].page and self.scroll_horizontal_by_default
            if event.shift_pressed != across or down.max_value <= down.page:
                turn = Vector2(turn.x + turn.y, 0.0)
            for bar, notches in zip(self._fl_bars, turn, strict=True):
                if bar._fl_turn_wheel(notches):
                    self.accept_event()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "panel")

    def _fl_focus_within(self, control: Control) -> None:
        if self.follow_focus:
            self.ensure_control_visible(control)
        if self.draw_focus_border and self._fl_trim is not None:
            self._fl_trim.queue_redraw()
            if not control.focus_exited.is_connected(self._fl_trim.queue_redraw):
                control.focus_exited.connect(self._fl_trim.queue_redraw, one_shot=True)

    def _fl_focus_changed(self) -> None:
        self._fl_redraw_trim()

    def _fl_restyle(self) -> None:
        super()._fl_restyle()
        self._fl_redraw_trim()

    def _fl_redraw_trim(self) -> None:
        if self._fl_trim is not None:
            self._fl_trim.queue_redraw()

    def _fl_decorate(self) -> None:
        if self._fl_trim is None:
            self._fl_trim = self._fl_adopt(
                _Trim(anchors_preset=self.PRESET_FULL_RECT, mouse_filter=self.MOUSE_FILTER_IGNORE)
            )
        self._fl_trim.queue_redraw()

    def _fl_paint_trim(self, builder: MeshBuilder) -> None:
        moving = [axis for axis, bar in enumerate(self._fl_bars) if bar.max_value > bar.page]
        if self.scroll_hint_mode and len(moving) == 1:
            self._fl_paint_hints(builder, moving[0])
        owner = self.get_viewport().gui_get_focus_owner()
        if self.draw_focus_border and owner and owner.has_focus(True) and self in owner._fl_chain():
            self._fl_paint_box(builder, "focus")

    def _fl_paint_hints(self, builder: MeshBuilder, axis: int) -> None:
        bar, view, name = self._fl_bars[axis], self._fl_view()[0], f"scroll_hint_{('horizontal', 'vertical')[axis]}"
        icon, color, upright = self.get_theme_icon(name), self.get_theme_color(f"{name}_color"), builder.transform
        strip = Rect2(Vector2.ZERO, along(axis, icon.get_size()[axis], view.size[1 - axis]))
        for far, hidden in enumerate((bar.value, bar.max_value - bar.page - bar.value)):
            if hidden >= 1 and self.scroll_hint_mode in (
                self.SCROLL_HINT_MODE_ALL,
                self.SCROLL_HINT_MODE_TOP_AND_LEFT + far,
            ):
                corner = view.position + along(axis, view.size[axis] * far, 0)
                builder.transform = upright.scaled(along(axis, 1 - 2 * far, 1)).translated(corner)
                add_nine_patch(builder, icon, strip, [0] * 4, modes=(int(self.tile_scroll_hint),) * 2, color=color)
        builder.transform = upright


class _Trim(Control):
    """Draws a ScrollContainer's hints and focus border over its children."""

    def _fl_paint(self, builder: MeshBuilder) -> None:
        if isinstance(self._fl_parent, ScrollContainer):
            self._fl_parent._fl_paint_trim(builder)
