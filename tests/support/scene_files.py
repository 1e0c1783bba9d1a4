"""Writing small projects for tests."""

import textwrap

import numpy as np

from footlight import Node, Resource, Signal, ViewportTexture, load
from footlight._scenefile.embedded import pixel_keys
from footlight._scenefile.values import state_of


class Folder:
    """A project folder, and the warnings that loading from it has given."""

    def __init__(self, path, caplog):
        self.path, self._caplog = path, caplog
        self.write("footlight.toml", "format = 1")

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    def scene(self, name, body):
        """Writes a scene whose body starts at line 2."""
        return self.write(name, "[gd_scene format=3]\n" + textwrap.dedent(body).lstrip("\n"))

    def make(self, body, name="main.tscn"):
        return load(self.scene(name, body)).instantiate()

    @property
    def warnings(self):
        prefix = str(self.path / "_")[:-1]
        return [record.getMessage().replace(prefix, "") for record in self._caplog.records]


def snapshot(value, root=None):
    """Plain data that is equal for two scenes, or two resources, that are alike."""
    if isinstance(value, Node) and root is not None:
        return "node", root.get_path_to(value)
    if isinstance(value, Node):
        return [_node(node, value) for node in (value, *value.find_children("*", owned=False))]
    if isinstance(value, ViewportTexture):
        return snapshot(value._fl_viewport, root)
    if isinstance(value, Resource):
        return value.resource_path or (type(value).__name__, snapshot(state_of(value) | pixel_keys(value), root))
    if isinstance(value, dict):
        return {key: snapshot(each, root) for key, each in value.items()}
    if isinstance(value, (list, tuple, np.ndarray)):
        return [snapshot(each, root) for each in value]
    return value


def _node(node, root):
    signals = {name: each for name, each in vars(node).items() if isinstance(each, Signal) and each.has_connections()}
    return {
        "path": root.get_path_to(node),
        "type": type(node).__name__,
        "groups": node.get_groups(),
        "values": snapshot(state_of(node), root),
        "connections": {name: len(signal._connections) for name, signal in signals.items()},
    }
