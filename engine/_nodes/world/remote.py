"""RemoteTransform2D."""

from ..._core.errors import log
from ..._core.object import is_instance_valid
from ..._core.properties import export
from ..._core.transform import Transform2D
from ..._tree.followers import Follower, Moment
from ..._tree.tree import SceneTree
from ..canvas.node2d import Node2D

_LONGEST_CHAIN = 8  # of remotes that move each other within one frame


class RemoteTransform2D(Node2D):
    """Gives its transform to the Node2D at `remote_path` whenever it moves, by the end of that tick or frame."""

    remote_path = export("", convert=str, changed="force_update_cache")
    use_global_coordinates = export(True, changed="_fl_push_anew")
    update_position = export(True, changed="_fl_push_anew")
    update_rotation = export(True, changed="_fl_push_anew")
    update_scale = export(True, changed="_fl_push_anew")

    _fl_target: Node2D | None = None
    _fl_pushed: Transform2D | None = None

    def force_update_cache(self) -> None:
        """Looks `remote_path` up again, after the tree has changed around it."""
        self._fl_target = None
        if self.is_inside_tree() and self.remote_path:
            found = self.get_node_or_null(self.remote_path)
            if not isinstance(found, Node2D):
                log.warning('%r has no Node2D at its remote_path "%s".', self, self.remote_path)
            elif found is self or found.is_ancestor_of(self) or self.is_ancestor_of(found):
                log.warning("%r cannot steer itself, or a node above or below it.", self)
            else:
                self._fl_target = found
        self._fl_push_anew()

    def _fl_push_anew(self) -> None:
        self._fl_pushed = None
        self._fl_push()

    def _fl_push(self) -> None:
        target = self._fl_target
        if not is_instance_valid(target) or not target.is_inside_tree():
            return
        wanted = self.global_transform if self.use_global_coordinates else self.transform
        if wanted == self._fl_pushed:
            return
        self._fl_pushed = wanted
        above = target._fl_parent_item() if self.use_global_coordinates else None
        if above is not None:
            if not (space := above.get_global_transform()).determinant():
                return
            wanted = space.affine_inverse() * wanted
        if self.update_position and self.update_rotation and self.update_scale:
            target.transform = wanted
            return
        if self.update_position:
            target.position = wanted.origin
        if self.update_rotation:
            target.rotation = wanted.get_rotation()
        if self.update_scale:
            target.scale = wanted.get_scale()

    def _fl_entered_with_children(self) -> None:
        super()._fl_entered_with_children()
        _Remotes.of(self.tree).nodes[self] = None
        self.force_update_cache()

    def _fl_exit(self) -> None:
        super()._fl_exit()
        _Remotes.of(self.tree).nodes.pop(self, None)
        self._fl_target = None


class _Remotes(Follower):
    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.nodes: dict[RemoteTransform2D, None] = {}
        self._version: object = None

    def follow(self, moment: Moment) -> None:
        for _ in range(_LONGEST_CHAIN):
            if (version := self.tree._fl_store.transform_version()) == self._version:
                return
            self._version = version
            for node in list(self.nodes):
                if node in self.nodes:
                    node._fl_push()
