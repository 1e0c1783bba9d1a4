"""TOML files: a game's own data."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .._core.errors import LoadError, did_you_mean
from .._core.properties import export
from .files import read_text
from .loader import reads
from .resource import Resource

_LINE = re.compile(r"""\s*(?:\[\s*(?P<table>[^\]]+?)\s*\]\s*(?:#.*)?$|(?P<key>[\w."' -]+?)\s*=)""")
# tomllib's time and memory grow with the square of a dotted key's length.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_TOO_LONG = {
    _LONG_KEY: "a key has over the limit of 16 parts",
    re.compile(r"\b0[xob]\w{100}"): "this number does not fit in 64 bits",
}


class DataFile(Resource):
    """What `load` makes of a `.toml` file."""

    data: Any = export({})  # the file's keys and values

    _fl_source = ""

    def error(self, key: str, cause: str, *, given: object = None, known: Iterable[str] = ()) -> LoadError:
        """An error to raise about a key such as `colors.floor`, which names the file and the key's line.

        If the wrong word `given` is near one of the `known`, it offers that one.
        """
        lines = key_lines(self._fl_source)
        hint = did_you_mean(given, known) if isinstance(given, str) else ""
        line = lines.get(key) or lines.get(key.rpartition(".")[0])
        return LoadError(self.resource_path or "<data>", f"{key}: {cause}{hint}", line)


@reads(".toml")
def _read(path: Path) -> DataFile:
    source = read_text(path, limit=16 << 20)
    file = DataFile(data=parse_toml(source, path))
    file._fl_source = source
    return file


def parse_toml(source: str, path: Path) -> dict[str, Any]:
    """The values in a text. A mistake is a LoadError at its line."""
    for pattern, cause in _TOO_LONG.items():
        if match := pattern.search(source):
            raise LoadError(path, cause, source.count("\n", 0, match.start()) + 1)
    try:
        return tomllib.loads(source)
    except ValueError as error:
        cause, _, where = str(error).rpartition(" (at ")
        if not (place := re.match(r"line (\d+), column (\d+)", where)):
            raise LoadError(path, cause or where, source.rstrip().count("\n") + 1) from None
        line, column = map(int, place.groups())
        raise LoadError(path, cause + _found(source.split("\n")[line - 1][column - 1 :]), line) from None
    except RecursionError:
        raise LoadError(path, "values are nested too deep") from None


def _found(rest: str) -> str:
    """Words for the rest of a line from a mistake on. What a word processor has put there may not be seen."""
    if not rest.strip(" \t"):
        return ""
    odd = "" if rest[0].isascii() else f", which starts with a {unicodedata.name(rest[0], 'strange character').lower()}"
    return f" at `{rest[:30]}`{odd}"


def key_lines(source: str) -> dict[str, int]:
    """The line of each key and table, which tomllib does not tell."""
    lines: dict[str, int] = {}
    table = ""
    for number, line in enumerate(source.split("\n"), 1):
        if match := _LINE.match(line[:200]):
            name = re.sub(r"[\"']", "", match["table"] or match["key"])
            lines.setdefault(name if match["table"] or not table else f"{table}.{name}", number)
            table = name if match["table"] else table
    return lines
