"""GLSL text: includes, and the line numbers that lead an error back to its file."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .._core.errors import LoadError
from .files import existing, package_folder, project_root, read_text, resolve

LINES_PER_FILE = 100_000
"""Line numbers are `file * LINES_PER_FILE + line`, because Mesa drops the source number from some errors."""

MAX_INCLUDE_DEPTH = 32
MAX_BYTES = 1 << 20

_COMMENT = re.compile(r'(^[ \t]*#[ \t]*include[ \t]*"[^"\n]*")|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL | re.MULTILINE)
_INCLUDE = re.compile(r"\s*#\s*include\b\s*(.*?)\s*")


@dataclass
class Source:
    """The files that make up one program. Each is included once, however often it is asked for."""

    files: list[tuple[Path, list[str]]] = field(default_factory=list)  # with their lines as written

    def expand(self, path: Path, text: str, chain: tuple[Path, ...] = ()) -> str:
        """The text without comments, with its includes filled in and `#line` marks to match."""
        lines = text.split("\n")
        if len(lines) >= LINES_PER_FILE:
            raise LoadError(path, f"a shader file must have fewer than {LINES_PER_FILE} lines")
        self.files.append((path, lines))
        base = len(self.files) * LINES_PER_FILE
        result = [f"#line {base + 1}"]
        bare = _COMMENT.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), text)
        for number, line in enumerate(bare.split("\n"), 1):
            if match := _INCLUDE.fullmatch(line):
                line = f"{self._include(match[1], number, (*chain, path))}\n#line {base + number + 1}"
            result.append(line)
        return "\n".join(result)

    def place(self, number: int) -> tuple[Path, int, str] | None:
        """The file, line and text that a line number in a driver's log stands for."""
        index, line = divmod(number, LINES_PER_FILE)
        if not 1 <= index <= len(self.files):
            return None
        path, lines = self.files[index - 1]
        line = min(max(line, 1), len(lines))
        return path, line, lines[line - 1]

    def _include(self, quoted: str, line: int, chain: tuple[Path, ...]) -> str:
        holder = chain[-1]
        if not re.fullmatch(r'"[^"]+"', quoted):
            raise LoadError(holder, 'write an include as #include "file.glsl"', line)
        try:
            path = _find(quoted[1:-1], holder.parent)
        except LoadError as error:
            raise LoadError(holder, f"cannot include {quoted}: {error.cause}", line) from None
        if path in chain:
            raise LoadError(holder, "these files include each other: " + " -> ".join(map(str, (*chain, path))), line)
        if len(chain) >= MAX_INCLUDE_DEPTH:
            raise LoadError(holder, f"includes are nested over the limit of {MAX_INCLUDE_DEPTH} deep", line)
        if any(path == known for known, _ in self.files):
            return ""
        return self.expand(path, read_text(path, limit=MAX_BYTES), chain)


def _find(name: str, folder: Path) -> Path:
    if name.startswith("footlight/"):
        return existing(package_folder("shaders") / "include", Path(name.removeprefix("footlight/")))
    shared = project_root(folder) / "shaders"
    return resolve(name, shared if not (folder / name).exists() and (shared / name).is_file() else folder)
