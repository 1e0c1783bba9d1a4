"""Finding every public name. The running classes say what exists, and their source says how it is written."""

import ast
import dataclasses
import functools
import inspect
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from footlight import PhysicsDirectBodyState2D, RigidBody2D, Signal
from footlight._core.properties import Property
from footlight._nodes.physics.state import _ALIASES

from .spelling import Function, public, public_classes, shown, signature, source_of, written

CALLBACKS = {
    *("_enter_tree", "_ready", "_exit_tree", "_process", "_physics_process", "_draw", "_integrate_forces"),
    *("_input", "_shortcut_input", "_unhandled_key_input", "_unhandled_input", "_gui_input", "_input_event"),
    *("_mouse_enter", "_mouse_exit", "_has_point", "_get_minimum_size", "_get_tooltip", "_make_custom_tooltip"),
    *("_get_drag_data", "_can_drop_data", "_drop_data", "_pressed", "_toggled", "_value_changed"),
    *("_compute_cost", "_estimate_cost"),
}
MADE_BY_THE_ENGINE = {  # so their constructors are private
    *("SceneTreeTimer", "Task", "PhysicsDirectBodyState2D", "Input", "Settings", "Report", "TreeAudio"),
    *("Tweener", "CallbackTweener", "MethodTweener", "PropertyTweener"),
    *("Audit", "Bus", "Character", "Measurement", "Playback", "Chain"),
}
_STANDARD = ("builtins", "enum", "collections.abc")
_PLUMBING = {"repr", "str", "set_name", "init_subclass", "post_init", "cinit", "getattr", "setattr", "get", "reduce"}


class Entry(NamedTuple):
    """One public name. `form` is what follows it: a signature, or a type and a default."""

    name: str
    kind: str
    form: str
    doc: str
    options: tuple[str, ...] = ()
    members: tuple["Entry", ...] = ()
    bases: tuple[str, ...] = ()


def _is_public(name: str, cls: type) -> bool:
    if name in ("__init__", "__new__"):
        return cls.__name__ not in MADE_BY_THE_ENGINE
    if name.startswith("__"):
        return name.endswith("__") and name.strip("_") not in _PLUMBING
    if (cls.__name__, name) == ("Menu", "_prepare"):
        return True
    return not name.startswith("_") or (name in CALLBACKS and cls.__module__.startswith("footlight._"))


def _function(cls: type, name: str, node: Function) -> Entry:
    member, doc = vars(cls)[name], ast.get_docstring(node) or ""
    if isinstance(member, (property, functools.cached_property)):
        kind = "property" if getattr(member, "fset", None) else "read-only"
        return Entry(name, kind, f": {written(node.returns, cls.__module__)}", doc)
    kind = "static method" if isinstance(member, (staticmethod, classmethod)) else "method"
    kind = "async method" if isinstance(node, ast.AsyncFunctionDef) else kind
    form, options = signature(node, getattr(member, "__func__", member))
    return Entry(name, kind, form, doc, options)


def _variable(cls: type, name: str, statement: Any, doc: str) -> Entry:
    member, annotation = vars(cls).get(name), written(getattr(statement, "annotation", None), cls.__module__)
    annotation = re.sub(r"^(?:ClassVar|Final)\[(.*)]$", r"\1", annotation)
    if isinstance(member, Signal):
        return Entry(name, "signal", f"({written(statement.value.func.slice, cls.__module__).strip('()')})", doc)
    if isinstance(member, Property):
        nameable = (each for each in member.kind.__mro__ if each in public_classes() or each.__module__ == "builtins")
        kind = "" if member.kind is type(None) else f": {next(nameable).__name__}"
        return Entry(name, "property", f"{kind} = {shown(member.default)}", doc)
    if name.isupper():
        return Entry(name, "constant", f" = {shown(getattr(cls, name))}", doc)
    if inspect.isfunction(member):
        return _function(cls, name, source_of(member.__module__).find(member.__qualname__))
    if isinstance(member, property) or (name in vars(cls) and hasattr(member, "__set__") and not annotation):
        kind = "property" if getattr(member, "fset", True) else "read-only"
        return Entry(name, kind, f": {annotation}" * bool(annotation), doc)
    defaults = getattr(cls, "_field_defaults", None)
    if dataclasses.is_dataclass(cls):
        defaults = {each.name: each.default for each in dataclasses.fields(cls) if each.default != dataclasses.MISSING}
    defaults = vars(cls) if defaults is None else defaults
    default = f" = {shown(defaults[name])}" if name in defaults and not inspect.isdatadescriptor(defaults[name]) else ""
    return Entry(name, "attribute", f": {annotation}" * bool(annotation) + default, doc)


def _implied(value: ast.expr | None, function: Function, module: str) -> str:
    """The type of an attribute that is set to a literal, a parameter or a new object of a public class."""
    if isinstance(value, ast.Constant) and value.value is not None:
        return type(value.value).__name__
    if isinstance(value, ast.Call) and ast.unparse(value.func) in public_classes().values():
        return ast.unparse(value.func)
    given = (each for each in ast.walk(function.args) if isinstance(each, ast.arg))
    return next((written(each.annotation, module) for each in given if each.arg == getattr(value, "id", "")), "")


@functools.cache
def _declared(cls: type) -> dict[str, Entry]:
    """What one class's own body declares, private names too."""
    source = source_of(cls.__module__)
    body, found = source.find(cls.__qualname__).body, {}
    functions = [each for each in body if isinstance(each, Function) and each.name in vars(cls)]
    for function in functions:
        for name, statement, doc in source.assignments(function.body, "self."):
            annotation = written(getattr(statement, "annotation", None), cls.__module__)
            annotation = annotation or _implied(statement.value, function, cls.__module__)
            if name not in found and not hasattr(cls, name) and not any(name in _all(each) for each in cls.__bases__):
                found[name] = Entry(name, "attribute", f": {annotation}" * bool(annotation), doc)
    for name, statement, doc in source.assignments(body):
        if not name.startswith("_") or inspect.isfunction(vars(cls).get(name)):
            found[name] = _variable(cls, name, statement, doc)
    for function in functions:
        if not any(ast.unparse(each).endswith((".setter", "overload")) for each in function.decorator_list):
            found[function.name] = _function(cls, function.name, function)
    for name, member in vars(cls).items():  # Such as constants that are set after the class.
        if name not in found and name[0] != "_":
            kind = "constant" if name.isupper() else "attribute"
            found[name] = Entry(name, kind, f" = {shown(member)}", "")
    if cls is PhysicsDirectBodyState2D:  # It hands these on to its body.
        found |= {name: _all(RigidBody2D)[other]._replace(name=name) for name, other in _ALIASES.items()}
    return found


@functools.cache
def _all(cls: type) -> dict[str, Entry]:
    """Every member of a class. One that overrides another keeps that one's description, unless it has its own."""
    found: dict[str, Entry] = {}
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("footlight"):
            for name, entry in _declared(base).items():
                found[name] = entry._replace(doc=entry.doc or (found[name].doc if name in found else ""))
    return found


def _class(name: str, cls: type) -> Entry:
    """A class, with the members that it adds to its public bases."""
    known = [base for base in cls.__mro__[1:] if base in public_classes() or base.__module__ in _STANDARD]
    nearest = [base for base in known if not any(other is not base and issubclass(other, base) for other in known)]
    inherited = {key: entry[1:3] for base in nearest for key, entry in _all(base).items()}
    members = [each for each in _all(cls).values() if _is_public(each.name, cls)]
    members = sorted((each for each in members if inherited.get(each.name) != each[1:3]), key=lambda each: each.name)
    bases = tuple(base.__name__ for base in nearest if base is not object)
    doc = ast.get_docstring(source_of(cls.__module__).find(cls.__qualname__)) or ""
    if (fields := _fields(cls)) and name not in MADE_BY_THE_ENGINE:
        members.insert(0, Entry("__init__", "method", fields, ""))
    return Entry(name, "class", f"({', '.join(bases)})" * bool(bases), doc, members=tuple(members), bases=bases)


def _fields(cls: type) -> str:
    """The order of a named tuple's or a dataclass's fields."""
    if dataclasses.is_dataclass(cls):
        fields = [each for each in dataclasses.fields(cls) if each.init and not each.kw_only]
        return f"({', '.join(each.name for each in fields)})"
    return f"({', '.join(cls._fields)})" if hasattr(cls, "_fields") and "__new__" not in _all(cls) else ""


def _constant(module: str, name: str, value: Any) -> Entry:
    stub = Path(sys.modules[module].__file__).with_suffix(".pyi")
    tree = ast.parse(stub.read_bytes()) if stub.exists() else source_of(module).tree
    imports = (each for each in ast.walk(tree) if isinstance(each, ast.ImportFrom))
    home = next(f"{module}.{each.module}" for each in imports if any(alias.name == name for alias in each.names))
    source = source_of(home)
    statement, doc = next(each[1:] for each in source.assignments(source.tree.body) if each[0] == name)
    if name.isupper():
        return Entry(name, "constant", f" = {shown(value)}", doc)
    return Entry(name, "type", f" = {written(statement.value, home)}", doc)


@functools.cache
def survey() -> dict[str, list[Entry]]:
    """The entries of each public module."""

    def entry(module: str, name: str, value: Any) -> Entry:
        if inspect.isclass(value) and value.__module__.startswith("footlight"):
            return _class(name, value)
        if inspect.isfunction(inspect.unwrap(value)):
            node = source_of(value.__module__).find(value.__name__)
            form, options = signature(node, value)
            return Entry(name, "function", form, ast.get_docstring(node) or "", options)
        return _constant(module, name, value)

    return {module: [entry(module, *each) for each in names.items()] for module, names in public().items()}
