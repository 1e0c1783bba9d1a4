"""Rewrites of GLSL without comments. Each keeps every line where it was."""

import re
from collections.abc import Collection, Iterable, Iterator

RENAMED = "fl_u_"
"""Put before a name of the author's that GLSL or the engine has taken."""

VALUE_TYPE = r"(?:float|u?int|bool|[iub]?vec[234]|mat[234](?:x[234])?)"

_WORD = re.compile(r"\b[A-Za-z_]\w*")
_DIRECTIVE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_HEAD = re.compile(r"\b\w++(?:\s*+\[[^][]*+\])?\s++(\w++)\s*+\([^()]*+\)\s*+\Z")
_DECLARATION = re.compile(rf"(?<=[;{{}}(])\s*(?:(?:low|medium|high)p\s+)?({VALUE_TYPE})\s+(?=[A-Za-z_]\w*\s*[,;=\[])")
_BRACED_ARRAY = re.compile(r"\b(\w++)(?:\s*+\[[^][]*+\]\s*+\w++|\s++\w++\s*+\[[^][]*+\])\s*+=\s*+(?=\{)")


def spaces(match: re.Match[str]) -> str:
    """A blank as long as a match, with the same line ends."""
    return re.sub(r"[^\n]", " ", match[0])


def words(glsl: str) -> set[str]:
    """Every identifier and keyword."""
    return set(_WORD.findall(glsl))


def rename(glsl: str, names: Collection[str]) -> str:
    """The text with `RENAMED` before each of these names."""
    return _WORD.sub(lambda match: RENAMED + match[0] if match[0] in names else match[0], glsl) if names else glsl


def split_outside_brackets(text: str, start: int = 0) -> Iterator[tuple[int, int]]:
    """The spans between the commas of a list that ends at a semicolon, a closing bracket or the end of the text."""
    depth = 0
    for mark in re.compile(r"[][(){},;]|\Z").finditer(text, start):
        depth += (mark[0] in ("(", "[", "{")) - (mark[0] in (")", "]", "}"))
        ends = depth < 0 or mark[0] in (";", "")
        if ends or (mark[0] == "," and not depth):
            yield start, mark.start()
            start = mark.end()
        if ends:
            return


def functions(glsl: str) -> list[tuple[str, int, int]]:
    """The name, start and end of each function that is defined."""
    code, found = _DIRECTIVE.sub(spaces, glsl), []
    depth = statement = 0
    head = None
    for mark in re.finditer("[{};]", code):
        if mark[0] == "{" and not depth:
            head = _HEAD.search(code, statement, mark.start())
        depth += (mark[0] == "{") - (mark[0] == "}")
        if not depth:
            if head and mark[0] == "}":
                found.append((head[1], head.start(), mark.end()))
            statement = mark.end()
    return found


def reachable(glsl: str, entry: str) -> set[str]:
    """The functions that one function, or any macro, calls directly or through others; and that function."""
    bodies: dict[str, set[str]] = {}
    for name, start, end in functions(glsl):
        bodies.setdefault(name, set()).update(words(glsl[start:end]))
    found: set[str] = set()
    waiting = {entry, *words("\n".join(_DIRECTIVE.findall(glsl)))}
    while waiting := (waiting & bodies.keys()) - found:
        found |= waiting
        waiting = {word for name in waiting for word in bodies[name]}
    return found


def _spliced(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """The text with each of these spans, which are in order, replaced."""
    parts, done = [], 0
    for start, end, new in edits:
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def without(glsl: str, names: Collection[str]) -> str:
    """The text with these functions blanked, but for their directives."""
    spans = ((start, end) for name, start, end in functions(glsl) if name in names)
    return _spliced(glsl, ((start, end, re.sub(r"(?m)^(?![ \t]*#).+", "", glsl[start:end])) for start, end in spans))


def with_array_constructors(glsl: str) -> str:
    """Turns Godot's `float a[] = {1.0, 2.0}` into `float a[] = float[](1.0, 2.0)`."""
    kinds = {match.end(): match[1] for match in _BRACED_ARRAY.finditer(glsl)}
    opened: list[str | None] = []

    def bracket(mark: re.Match[str]) -> str:
        if mark[0] == "{":
            opened.append(kind := kinds.get(mark.start()))
            return f"{kind}[](" if kind else "{"
        return f"{mark[1] or ''})" if opened and opened.pop() else mark[0]

    return re.sub(r"\{|(?:,(\s*+))?\}", bracket, glsl) if kinds else glsl


def with_zeroed_variables(glsl: str) -> str:
    """Starts each number, vector and matrix at zero, as WebGL does and as short Shadertoy shaders expect."""
    code = ";" + re.sub(r"\bstruct\b[^{]*+\{?[^}]*", spaces, _DIRECTIVE.sub(spaces, glsl))
    edits, end = [], 0
    for match in _DECLARATION.finditer(code):
        before = code[max(match.start() - 40, 0) : match.start()]
        if match.start() >= end and (before[-1] != "(" or re.search(r"\bfor\s*\($", before)):
            for start, end in split_outside_brackets(code, match.end()):
                if name := re.fullmatch(r"(\s*+\w++)\s*", code[start:end]):
                    offset = start - 1 + len(name[1])
                    edits.append((offset, offset, f" = {match[1]}(0)"))
    return _spliced(glsl, edits)
