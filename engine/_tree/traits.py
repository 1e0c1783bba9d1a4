"""What a class of nodes needs the engine to call, worked out once so that its nodes pay for nothing else."""

from collections import Counter
from typing import Any, TypeVar

from .._core.properties import derived, settable
from .fields import Traits

T = TypeVar("T")


def if_customised(hook: T) -> T:
    """Marks a hook that the engine may skip for a node whose `_fl_customised` is false."""
    hook._fl_if_customised = True  # type: ignore[attr-defined]
    return hook


def traits_of(cls: Any) -> Traits:
    """The traits of a class of nodes."""
    members = [vars(base) for base in cls.__mro__]

    def needs(hook: str) -> bool:
        return any(hook in each and not hasattr(each[hook], "_fl_if_customised") for each in members)

    traits = Traits()
    traits.name, traits.settable, traits.derived = cls.__name__, settable(cls), derived(cls)
    traits.flags, traits.switches = cls._fl_own_flags, cls._fl_default_switches
    traits.is_placed = hasattr(cls, "_fl_rotation")
    traits.hooks_entry = needs("_fl_enter") or needs("_fl_flags") or bool(traits.flags and not traits.is_placed)
    traits.hooks_ready = needs("_fl_entered_with_children") or needs("_fl_ready")
    traits.hooks_exit, traits.hooks_release = needs("_fl_exit"), needs("_fl_release")
    traits.hooks_children = needs("_fl_children_changed")
    traits.calls_enter_tree, traits.calls_exit_tree = (
        name in cls._fl_overrides for name in ("_enter_tree", "_exit_tree")
    )
    traits.calls_ready = "_ready" in cls._fl_overrides
    painter: Any = next((each for each in members if "_fl_paint" in each), {})
    traits.shares_looks = "_fl_look" in painter and "_draw" not in cls._fl_overrides
    traits.plain_look = getattr(cls, "_fl_plain_look", "")
    # A property that is declared again may have another default, which no setter would report.
    declared = Counter(name for each in members for name in each if name in traits.settable or name[:5] == "_flv_")
    traits.starts_customised = max(declared.values()) > 1
    return traits
