"""AnimationLibrary."""

from typing import Any

from ..._core.errors import did_you_mean
from ..._core.signal import Signal
from ..._resources.resource import Resource
from .animation import Animation


def checked_name(name: Any, *, empty: bool = False) -> str:
    """The name of an animation or a library."""
    if not isinstance(name, str) or not (name or empty) or any(mark in name for mark in "/:,["):
        raise ValueError(f"{name!r} cannot be a name here: it must be some text with none of / : , [")
    return name


class AnimationLibrary(Resource):
    """Animations by name."""

    animation_added = Signal[str]()
    animation_removed = Signal[str]()
    animation_renamed = Signal[str, str]()

    def __init__(self, **properties: Any) -> None:
        self._fl_animations: dict[str, Animation] = {}
        super().__init__(**properties)

    def add_animation(self, name: str, animation: Animation) -> None:
        """Adds an animation, in place of any with that name."""
        if not isinstance(animation, Animation):
            raise TypeError(f"expected an Animation, not {animation!r}")
        self._fl_animations[checked_name(name)] = animation
        self.emit_changed()
        self.animation_added.emit(name)

    def remove_animation(self, name: str) -> None:
        """Removes an animation."""
        self.get_animation(name)
        del self._fl_animations[name]
        self.emit_changed()
        self.animation_removed.emit(name)

    def rename_animation(self, name: str, newname: str) -> None:
        """Renames an animation."""
        if self.has_animation(checked_name(newname)):
            raise ValueError(f'{self!r} already has an animation "{newname}"')
        self._fl_animations[newname] = self.get_animation(name)
        del self._fl_animations[name]
        self.emit_changed()
        self.animation_renamed.emit(name, newname)

    def has_animation(self, name: str) -> bool:
        """Whether there is an animation with this name."""
        return name in self._fl_animations

    def get_animation(self, name: str) -> Animation:
        """The animation with this name."""
        if name not in self._fl_animations:
            raise ValueError(f'{self!r} has no animation "{name}".{did_you_mean(name, self._fl_animations)}')
        return self._fl_animations[name]

    def get_animation_list(self) -> list[str]:
        """The names, sorted."""
        return sorted(self._fl_animations)

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key != "_data":
            return super()._fl_set_keyed(key, value)
        self._fl_animations = {}
        for name, animation in dict(value).items():
            if animation is not None:
                self.add_animation(name, animation)
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        return super()._fl_keyed() | ({"_data": dict(self._fl_animations)} if self._fl_animations else {})
