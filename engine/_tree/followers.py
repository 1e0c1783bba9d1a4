"""Work that is done once for all the nodes of a kind, after everything else has moved."""

from typing import TYPE_CHECKING, Literal, Self, TypeAlias

if TYPE_CHECKING:
    from .tree import SceneTree

Moment: TypeAlias = Literal["tick", "frame", "draw"]
"""The end of a physics tick, the end of a step, or just before drawing."""


class Follower:
    """A tree has at most one of each subclass, made when a node first asks for it."""

    order = 0  # lower ones run first

    def __init__(self, tree: "SceneTree") -> None:
        self.tree = tree

    @classmethod
    def of(cls, tree: "SceneTree") -> Self:
        """The tree's own."""
        found = tree._fl_followers.get(cls)
        if not isinstance(found, cls):
            found = tree._fl_followers[cls] = cls(tree)
        return found

    def follow(self, moment: Moment) -> None:
        """Catches up with what has moved."""
        raise NotImplementedError
