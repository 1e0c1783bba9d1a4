"""Writing small projects for tests."""

import textwrap

from footlight import load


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
