"""The values that one item gives to its material's instance uniforms."""

from typing import Any

from ..._core.color import to_color
from ..._core.properties import to_float
from ..._resources.shader import ShaderMaterial
from ..._tree.node import Node
from ..._tree.traits import if_customised

_KEY = "instance_shader_parameters/"


class InstanceParameters(Node):
    """The part of CanvasItem that lets items differ while they share a material and a draw call."""

    _fl_instance_values: dict[str, tuple[Any, tuple[float, ...]]] | None = None  # as given, and as four numbers

    def set_instance_shader_parameter(self, name: str, value: Any) -> None:
        """Sets an `instance uniform` for this node alone, to a number, vector or colour. None restores its default."""
        values = self._fl_instance_values = self._fl_instance_values or {}
        if name not in values and isinstance(material := getattr(self, "material", None), ShaderMaterial):
            material._fl_check(name, per_instance=True)
        numbers, self._fl_customised = None, True
        if value is None:
            values.pop(name, None)
        else:
            try:
                numbers = _four_numbers(value)
            except (TypeError, ValueError):
                raise TypeError(f'"{name}" of {self!r}: expected a number, vector or colour, not {value!r}') from None
            values[name] = value, numbers
        if self._fl_slot:
            self._fl_store.instances.write(self._fl_slot, name, numbers)

    def get_instance_shader_parameter(self, name: str) -> Any:
        """The value that this node gives to an `instance uniform`, or None if it has its default."""
        return (self._fl_instance_values or {}).get(name, (None,))[0]

    def _fl_push_instance_values(self) -> None:
        for name, (_, numbers) in (self._fl_instance_values or {}).items():
            self._fl_store.instances.write(self._fl_slot, name, numbers)

    @if_customised
    def _fl_exit(self) -> None:
        super()._fl_exit()
        for name in self._fl_instance_values or ():
            self._fl_store.instances.write(self._fl_slot, name, None)

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if not key.startswith(_KEY):
            return super()._fl_set_keyed(key, value)
        self.set_instance_shader_parameter(key.removeprefix(_KEY), value)
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        own = {_KEY + name: value for name, (value, _) in (self._fl_instance_values or {}).items()}
        return super()._fl_keyed() | own


def _four_numbers(value: Any) -> tuple[float, ...]:
    if isinstance(value, str):
        value = to_color(value)
    numbers = tuple(map(to_float, value)) if hasattr(value, "__len__") else (to_float(value),)
    if not 1 <= len(numbers) <= 4:
        raise ValueError
    return numbers + (0.0, 0.0, 0.0, 1.0)[len(numbers) :]
