"""A dialogue box."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from footlight import (
    Color,
    ColorLike,
    Control,
    InputEvent,
    InputEventMouseButton,
    Label,
    MouseButton,
    Node2D,
    Panel,
    Polygon2D,
    Signal,
    StyleBoxFlat,
    TextServer,
    Texture2D,
    TextureRect,
    export,
)
from footlight.audio import Clip

_HEIGHT, _MARGIN, _PADDING, _PORTRAIT = 168, 24, 24, 150
_RESTS = dict.fromkeys(".!?…。", 8) | dict.fromkeys(",;:、", 4)  # in characters' time
_SYLLABLE_SECONDS = 0.09


@dataclass(frozen=True)
class DialogueLine:
    """What one speaker says. `voice` holds short clips, of which one sounds for each syllable's worth of typing."""

    text: str  # what is typed out
    _: KW_ONLY
    speaker: str = ""  # the name shown
    portrait: Texture2D | None = None  # shown beside the text
    voice: Sequence[Clip] = ()
    color: ColorLike = "#ffd75e"  # of the border and the name's tag


class DialogueBox(Control):
    """Types out lines along the bottom of its parent, beside a portrait and a name. It is hidden until `play`.

    It runs on the physics tick and reads its actions there, so a conversation lasts as long at any frame rate.
    For a portrait that moves, add nodes to `portrait_anchor`.
    """

    line_started = Signal[int]()  # its index
    line_typed = Signal[int]()  # the line with this index is all out
    finished = Signal[()]()  # the last line has gone

    advance_action = export("ui_accept")  # empty, or an action that the game lacks, leaves that to the game
    skip_action = export("ui_cancel")  # ends the whole conversation
    characters_per_second = export(45.0, range=(1.0, 10000.0))  # the pace of typing
    font_size = export(26, range=(1, 256))  # of the text
    voice_volume_db = export(-7.0)  # of the lines' voices

    def __init__(self, **properties: Any) -> None:
        place = {"anchor_top": 1, "anchor_right": 1, "anchor_bottom": 1, "offset_top": -_HEIGHT - _MARGIN}
        edges = {"offset_bottom": -_MARGIN, "offset_left": 4 * _MARGIN, "offset_right": -4 * _MARGIN}
        super().__init__(**{"visible": False, **place, **edges, **properties})
        self._lines: tuple[DialogueLine, ...] = ()
        self._index = self._shown = 0
        self._wait = self._quiet = self._age = 0.0
        self._card = StyleBoxFlat(bg_color=Color(0.09, 0.06, 0.16, 0.95))
        self._card.set_corner_radius_all(22)
        self._card.set_border_width_all(4)
        self._tag = StyleBoxFlat(content_margin_left=18, content_margin_right=18)
        self._tag.set_corner_radius_all(16)
        self._build()

    def _build(self) -> None:
        whole = {"anchors_preset": Control.PRESET_FULL_RECT, "mouse_filter": Control.MOUSE_FILTER_IGNORE}
        panel = self._panel = self.add_child(Panel(**whole))
        panel.add_theme_stylebox_override("panel", self._card)
        self._picture = panel.add_child(TextureRect(expand_mode=TextureRect.EXPAND_IGNORE_SIZE))
        self._picture.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
        self._picture.position, self._picture.size = (_PADDING, 12), (_PORTRAIT, _HEIGHT - 24)
        self.portrait_anchor = panel.add_child(Node2D(position=(_PADDING + _PORTRAIT / 2, _HEIGHT / 2)))
        self._text = panel.add_child(Label(autowrap_mode=TextServer.AUTOWRAP_WORD_SMART, clip_text=True, **whole))
        self._text.visible_characters_behavior = TextServer.VC_CHARS_AFTER_SHAPING
        self._text.offset_top, self._text.offset_right, self._text.offset_bottom = 30, -2 * _PADDING, -12
        self._text.add_theme_color_override("font_color", "#fff6e8")
        self._name = panel.add_child(Label())
        self._name.add_theme_stylebox_override("normal", self._tag)
        corner = panel.add_child(Control(anchors_preset=Control.PRESET_BOTTOM_RIGHT))
        self._arrow = corner.add_child(Polygon2D(polygon=[(-46, -36), (-22, -36), (-34, -20)], antialiased=True))

    def is_playing(self) -> bool:
        """Whether a conversation is going on."""
        return bool(self._lines)

    def is_typing(self) -> bool:
        """Whether the line is still coming out."""
        return self.is_playing() and self._shown < len(self._text.text)

    def play(self, lines: Iterable[DialogueLine | str]) -> None:
        """Starts a conversation, in place of any other. With no lines, `finished` comes at the end of the frame."""
        if isinstance(lines, str):
            lines = [lines]
        self._lines = tuple(DialogueLine(line) if isinstance(line, str) else line for line in lines)
        self._age, self.visible = 0.0, self.is_playing()
        if self.is_playing():
            self._begin(0)
        else:
            self.call_deferred(self.finished.emit)

    def advance(self) -> None:
        """Shows the rest of the line if it is being typed, and otherwise goes on."""
        if self.is_typing():
            self._reveal(len(self._text.text))
        elif self._index + 1 < len(self._lines):
            self._begin(self._index + 1)
        else:
            self.skip()

    def skip(self) -> None:
        """Ends the conversation."""
        if self.is_playing():
            self._lines, self.visible = (), False
            self.finished.emit()

    def _begin(self, index: int) -> None:
        line, self._index, self._shown = self._lines[index], index, 0
        self._wait = self._quiet = 0.0
        color = Color(line.color)
        self._card.border_color = self._tag.bg_color = self._arrow.color = color
        self._picture.texture = line.portrait
        left = _PADDING + (_PORTRAIT + _PADDING if line.portrait or self.portrait_anchor.get_child_count() else 8)
        self._name.text, self._name.visible = line.speaker, bool(line.speaker)
        self._name.add_theme_color_override("font_color", "#1a1028" if color.get_luminance() > 0.3 else "white")
        self._name.add_theme_font_size_override("font_size", self.font_size)
        self._name.position, self._name.size = (left - 8, -0.7 * self.font_size), (0, 0)
        self._text.offset_left, self._text.text = left, line.text
        self._text.add_theme_font_size_override("font_size", self.font_size)
        self._text.visible_characters, self._arrow.visible = 0, False
        self._fit()
        self.line_started.emit(index)
        if self.is_playing() and not self._text.text:
            self._reveal(0)

    def _fit(self) -> None:
        """Raises the top of the card until the whole line fits."""
        text, self._panel.offset_top = self._text, 0
        spacing = text.get_theme_constant("line_spacing")
        needed = text.get_line_count() * (text.get_line_height() + spacing)
        self._panel.offset_top = min(text.size.y - needed, 0)

    def _reveal(self, count: int) -> None:
        self._shown = self._text.visible_characters = count
        if not self.is_typing():
            self._arrow.show()
            self.line_typed.emit(self._index)

    def _pressed(self, action: str) -> bool:
        return self.tree.input.has_action(action) and self.tree.input.is_action_just_pressed(action)

    def _physics_process(self, delta: float) -> None:
        if not self.is_playing():
            return
        # The press that opened the box must not also advance it.
        listening, self._age = self._age > 0, self._age + delta
        if listening and self._pressed(self.skip_action):
            self.skip()
        elif listening and self._pressed(self.advance_action):
            self.advance()
        elif self.is_typing():
            self._type(delta)
        else:
            self._arrow.y = 8 * abs(self._age * 1.5 % 1 - 0.5)

    def _type(self, delta: float) -> None:
        text, count, voice = self._text.text, self._shown, self._lines[self._index].voice
        self._wait -= delta * self.characters_per_second
        self._quiet -= delta
        while self._wait <= 0 and count < len(text):
            self._wait += _RESTS.get(text[count], 1)
            count += 1
        if voice and self._quiet <= 0 and any(map(str.isalnum, text[self._shown : count])):
            self._quiet = _SYLLABLE_SECONDS
            pick = zlib.crc32(text[:count].encode(errors="replace"))
            self.tree.audio.play(voice[pick % len(voice)], volume_db=self.voice_volume_db)
        if count > self._shown:
            self._reveal(count)

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MouseButton.LEFT:
            self.accept_event()
            self.advance()
