"""Props, and the small motions that bring them to life."""

from functools import cache
from pathlib import Path
from typing import Any

from footlight import CanvasItem, Font, Label, LabelSettings, Node, Sprite2D, SystemFont, Texture2D, Tween, load

INK, CREAM, GOLD, PINK = "#1b1030", "#fff6e5", "#ffc93c", "#ff5d8f"
SIDE_COLORS = {"left": PINK, "down": "#45b8ff", "up": "#6fe06a", "right": "#ffb52e"}


@cache
def picture(name: str) -> Texture2D:
    """A picture of the art folder."""
    return load(Path(__file__).parents[1] / "art" / f"{name}.svg", Texture2D)


def prop(parent: Node, name: str, **properties: Any) -> Sprite2D:
    """Adds a picture to a node."""
    return parent.add_child(Sprite2D(texture=picture(name), **properties))


@cache
def _font() -> Font:
    return SystemFont(font_names=["Ubuntu"], font_weight=700)


def caption(parent: Node, text: str, size: int, *, color: str = CREAM, outline: int = 12, **properties: Any) -> Label:
    """Adds a line of text that is centred on its `position`."""
    look = LabelSettings(font=_font(), font_size=size, font_color=color, outline_size=outline, outline_color=INK)
    label = Label(text=text, label_settings=look, horizontal_alignment=1, vertical_alignment=1, **properties)
    label.size, label.pivot_offset = (400, 80), (200, 40)
    label.position -= label.pivot_offset
    return parent.add_child(label)


def spring(node: CanvasItem, property: str, start: Any, rest: Any, seconds: float = 0.6) -> None:
    """Knocks a property away from rest, and lets it wobble back."""
    tweener = node.create_tween().tween_property(node, property, rest, seconds).from_(start)
    tweener.set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)


def squash(node: CanvasItem, share: float = 0.25) -> None:
    """Flattens a thing for a moment."""
    spring(node, "scale", (1 + share, 1 - share), (1, 1))


def hop(node: CanvasItem, height: float, *, rest: float = 0, delay: float = 0) -> None:
    """Throws a thing up, to land at the height `rest`."""
    tween = node.create_tween().set_trans(Tween.TRANS_QUAD)
    tween.tween_property(node, "position:y", rest - height, 0.18).set_ease(Tween.EASE_OUT).set_delay(delay)
    tween.tween_property(node, "position:y", rest, 0.4).set_trans(Tween.TRANS_BOUNCE).set_ease(Tween.EASE_OUT)


def fling(node: CanvasItem, across: float, down: float, turn: float, seconds: float = 0.6) -> None:
    """Sends a thing off in an arc, and frees it."""
    tween = node.create_tween().set_parallel()
    tween.tween_property(node, "position:x", across, seconds).as_relative()
    tween.tween_property(node, "position:y", down, seconds).as_relative().set_trans(Tween.TRANS_BACK).set_ease(
        Tween.EASE_IN
    )
    tween.tween_property(node, "rotation", turn, seconds).as_relative()
    tween.tween_property(node, "modulate:a", 0.0, seconds).set_trans(Tween.TRANS_EXPO).set_ease(Tween.EASE_IN)
    tween.chain().tween_callback(node.queue_free)
