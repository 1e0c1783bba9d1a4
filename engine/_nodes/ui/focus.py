"""Where Tab and the arrows lead."""

import math
from typing import TYPE_CHECKING

from ..._core.errors import FootlightError
from ..._core.rect import Rect2
from ..._resources.styles.boxes import SIDES
from ..._tree.passes import in_tree_order

if TYPE_CHECKING:
    from .control import Control

_OVERLAP = 1.0  # units by which neighbours may overlap


def reachable(control: "Control") -> bool:
    """Whether keys and pads can move the focus to a control."""
    by_key = control.focus_mode == control.FOCUS_ALL and control._fl_focusable()
    return by_key and control.is_visible_in_tree() and control.can_process()


def following(control: "Control", step: int) -> "Control | None":
    """The next control in tree order, or with a `step` of -1 the previous one. It wraps around."""
    if named := _named(control, "focus_next" if step > 0 else "focus_previous"):
        return named
    order = _peers(control)
    at = order.index(control) if control in order else 0
    return next(filter(reachable, (order[(at + step * (n + 1)) % len(order)] for n in range(len(order)))), None)


def neighbor(control: "Control", side: int) -> "Control | None":
    """The nearest control beyond one side."""
    if named := _named(control, f"focus_neighbor_{SIDES[side]}"):
        return named
    axis, sign, own = side % 2, 1 if side >= 2 else -1, _bounds(control)
    scrolled = [above for above in control._fl_chain()[1:] if above.clip_contents]
    best, found = (math.inf, math.inf, math.inf), None
    for other in filter(reachable, _peers(control)):
        rect = _bounds(other)
        gaps = (rect.position - own.end).max(own.position - rect.end)
        between = rect.get_center() - own.get_center()
        if other is not control and between[axis] * sign > 0 and gaps[axis] >= -_OVERLAP:
            # What is scrolled out of sight comes before what lies beside the list.
            leaves = sum(not above.is_ancestor_of(other) for above in scrolled)
            score = (leaves, round(gaps.max((0, 0)).length(), 2), abs(between[1 - axis]))
            if score < best:
                best, found = score, other
    return found


def _named(control: "Control", link: str) -> "Control | None":
    """Follows a path property, and on from there past controls that cannot take the focus."""
    seen = set()
    while (path := getattr(control, link)) and control not in seen:
        seen.add(control)
        target: Control = control.get_node(path)
        if not hasattr(target, "focus_mode"):
            raise FootlightError(f"{link} of {control!r} leads to {target!r}, which is not a control")
        control = target
        if control._fl_focusable() and control.is_visible_in_tree():
            return control
    return None


def _peers(control: "Control") -> "list[Control]":
    """The controls under the same topmost control, in tree order. Lone controls are peers of their siblings.

    The focus never enters or leaves a `top_level` control this way, which makes that a modal menu.
    """
    if control._fl_gui is None:
        return []
    top = control._fl_chain()[-1]
    scope = top.get_parent() if top is control and not top.top_level else top
    peers = (each for each in control._fl_gui.controls if each is scope or scope.is_ancestor_of(each))
    peers = (each for each in peers if (above := each._fl_chain()[-1]) is top or not above.top_level)
    return in_tree_order(peers, control._fl_store)


def _bounds(control: "Control") -> Rect2:
    return control.get_global_transform() * control._fl_area()
