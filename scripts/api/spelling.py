"""How the source writes a name, a type and a value."""

import ast
import enum
import functools
import importlib
import inspect
import io
import re
import sys
import tokenize
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MODULES = [f"footlight{part}" for part in ("", ".scenes", ".audio", ".audio.synth", ".cards", ".testing")]
Function = ast.FunctionDef | ast.AsyncFunctionDef


class Source:
    """A module's syntax tree and comments."""

    def __init__(self, module: str) -> None:
        text = Path(sys.modules[module].__file__).read_text(encoding="utf-8")
        self.tree = ast.parse(text)
        tokens = tokenize.generate_tokens(io.StringIO(text).readline)
        remarks = (each for each in tokens if each.type == tokenize.COMMENT and each.line.lstrip()[0] != "#")
        self._comments = {each.start[0]: re.sub(r"# (type|noqa|fmt):.*", "", each.string)[2:] for each in remarks}

    def assignments(self, body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, Any, str]]:
        """Each name assigned, with its statement and the string below it or the comment beside it."""
        for statement, following in zip(body, [*body[1:], None], strict=True):
            if isinstance(statement, (ast.Assign, ast.AnnAssign)):
                below = following.value if isinstance(following, ast.Expr) else None
                doc = self._comments.get(statement.lineno) or self._comments.get(statement.end_lineno, "")
                doc = inspect.cleandoc(below.value) if isinstance(below, ast.Constant) else doc
                for target in getattr(statement, "targets", None) or [statement.target]:
                    for name in map(ast.unparse, getattr(target, "elts", [target])):
                        if name.startswith(prefix) and name.removeprefix(prefix).isidentifier():
                            yield name.removeprefix(prefix), statement, doc
            elif not isinstance(statement, Function | ast.ClassDef):
                for block in filter(None, (getattr(statement, part, None) for part in ("body", "orelse"))):
                    yield from self.assignments(block, prefix)

    def find(self, name: str) -> Any:
        """The last definition of a function or class, such as `Node.add_child`."""
        node = self.tree
        for part in name.split("."):
            node = [each for each in node.body if getattr(each, "name", "") == part][-1]
        return node


source_of = functools.cache(Source)


@functools.cache
def public() -> dict[str, dict[str, Any]]:
    """The public names of each public module."""
    modules = map(importlib.import_module, MODULES)
    return {each.__name__: {name: getattr(each, name) for name in sorted(each.__all__)} for each in modules}


@functools.cache
def public_classes() -> dict[type, str]:
    """The name of each public class."""
    return {value: name for names in public().values() for name, value in names.items() if inspect.isclass(value)}


def written(node: ast.AST | None, module: str) -> str:
    """An annotation in a module as text, with each private alias spelt out."""
    text = "" if node is None else ast.unparse(node)
    if "Literal[" in text:
        return text

    def spell(match: re.Match[str]) -> str:
        *owners, name = match[0].split(".")
        holder = functools.reduce(lambda each, part: getattr(each, part, None), owners, sys.modules[module])
        value = getattr(holder, name, None)
        if any(name in names for names in public().values()) or isinstance(value, (type, type(None))):
            return match[0]
        for home in [module, *sorted(each for each in sys.modules if each.startswith("footlight."))]:
            if vars(sys.modules[home]).get(name) is value:
                source = source_of(home)
                for found, statement, _ in source.assignments(source.tree.body):
                    if found == name and not isinstance(statement.value, ast.Call):
                        return written(statement.value, home)
        return match[0]

    return re.sub(r"\b[A-Za-z_][\w.]*", spell, text.replace("'", ""))


def shown(value: Any) -> str:
    """A default or constant as text that is the same in every process."""
    if isinstance(value, enum.Enum):
        return shown(value.value)
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(sorted(map(shown, value))) + "}"
    if isinstance(value, float):
        return repr(float(f"{value:.6g}"))
    if isinstance(value, tuple) and type(value) in public_classes():
        return f"{type(value).__name__}({', '.join(shown(each).removesuffix('.0') for each in value)})"
    if type(value) is tuple:
        return f"({', '.join(map(shown, value))}{',' * (len(value) == 1)})"
    text = repr(value)
    return "..." if re.search(r"^<| at 0x|Path\(|\n", text) else text


def signature(node: Function, function: Any) -> tuple[str, tuple[str, ...]]:
    """The parameters without `self` and the result as one text, and the keyword-only parameters."""
    arguments = (each for each in ast.walk(node.args) if isinstance(each, ast.arg))
    annotations = {each.arg: written(each.annotation, function.__module__) for each in arguments}
    parts, options = [], []
    for name, each in inspect.signature(function).parameters.items():
        if name.startswith("_") and each.default is not each.empty:
            continue
        if each.kind is each.KEYWORD_ONLY and not any(part.startswith("*") for part in parts):
            parts.append("*")
        if annotations[name]:
            stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
            default = "" if each.default is each.empty else f" = {shown(each.default)}"
            parts.append(f"{stars}{name}: {annotations[name]}{default}")
            options += parts[-1:] * (each.kind is each.KEYWORD_ONLY)
    result = written(node.returns, function.__module__) or "None"
    return f"({', '.join(parts)}) -> {result}".removesuffix(" -> None"), tuple(options)
