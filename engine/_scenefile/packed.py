"""PackedScene."""

from pathlib import Path
from typing import Any, Self, TypeVar, overload

from .._core.errors import FootlightError, LoadError
from .._resources.resource import Resource
from .._tree.node import Node
from .building import Builder
from .packing import Packer
from .plan import Plan, Planner
from .problems import LOG
from .syntax import Section

AnyNode = TypeVar("AnyNode", bound=Node)


class PackedScene(Resource):
    """A scene that can be made any number of times: what `load` gives for a `.tscn` file."""

    _fl_plan: Plan | None = None
    _fl_sections: list[Section] | None = None  # its nodes and connections, as a file has them

    def can_instantiate(self) -> bool:
        """Whether this scene has any nodes."""
        return self._fl_plan is not None

    @overload
    def instantiate(self) -> Any: ...
    @overload
    def instantiate(self, kind: type[AnyNode]) -> AnyNode: ...
    def instantiate(self, kind: type[Node] = Node) -> Any:
        """Makes the scene's nodes, and returns their root. `kind` checks its type. This runs the scene's scripts."""
        if self._fl_plan is None:
            raise FootlightError(f"{self!r} is empty. Load a scene, or fill this one with pack().")
        root: Any = Builder(self._fl_plan, LOG).run()
        # While an instance lives its scene stays loaded, so loading the file again costs nothing.
        root.scene_file_path, root._fl_scene = self.resource_path, self
        if not isinstance(root, kind):
            raise LoadError(self.resource_path, f"expected {kind.__name__}, but the root is {type(root).__name__}")
        return root

    def pack(self, path: Node) -> None:
        """Becomes a copy of a node, and of those below whose `owner` it is."""
        self._fl_sections = sections = Packer(path, everything=False).run()
        planner = Planner(Path(self.resource_path or "<packed scene>"), LOG, lambda scene, _: scene._fl_plan or Plan())
        self._fl_plan = planner.run(sections)

    def duplicate(self, deep: bool = False) -> Self:
        """Another scene with the same nodes."""
        twin = super().duplicate(deep)
        twin._fl_plan, twin._fl_sections = self._fl_plan, self._fl_sections
        return twin
