"""What users are promised, one fact a line, so that an addition changes no line that was there."""

import argparse
import re
from collections.abc import Iterator
from importlib.resources import files

from footlight._cli.main import _parser
from footlight._resources import shader_language
from footlight._resources.loader import readers
from footlight._scenefile.settings import SETTINGS

from .spelling import shown
from .survey import Entry, survey

_GLSL_FUNCTION = re.compile(r"(?m)^(\w+ (?!_|fl_)\w+\([^)]*\)) *\{")


def promises() -> list[str]:
    """The whole listing."""
    return [*_python(), *_commands(_parser()), *_files(), *_shaders()]


def compare(stored: list[str], now: list[str]) -> tuple[list[str], list[str]]:
    """The stored lines that no longer hold, and the lines that are new."""
    before, after = set(stored), set(now)
    return [line for line in stored if line not in after], [line for line in now if line not in before]


def _python() -> Iterator[str]:
    for module, entries in survey().items():
        for entry in entries:
            yield from _lines(module, entry)
            for member in entry.members:
                yield from _lines(f"{module}.{entry.name}", member)


def _lines(owner: str, entry: Entry) -> Iterator[str]:
    """An option that has a default gets a line of its own."""
    name, form = f"{owner}.{entry.name}", entry.form
    options = [part for part in entry.options if " = " in part]
    for option in options:
        form = form.replace(f", {option}", "", 1)
    yield f"{name}{re.sub(r'(, )?[*](?=[)])', '', form)}  # {entry.kind}"
    yield from (f"{name}(..., {option})  # option" for option in options)


def _commands(parser: argparse.ArgumentParser) -> Iterator[str]:
    yield f"command: {parser.prog}"
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from _commands(command)
        elif action.dest != "help" and action.help != argparse.SUPPRESS:
            value = "VALUE" if action.option_strings else action.metavar or action.dest
            takes = {0: "", None: f" {value}", "?": f" [{value}]"}.get(action.nargs, f" {value}...")
            facts = ["required"] * bool(action.required and action.option_strings)
            facts += [f"default {shown(action.default)}"] * (action.default is not None and action.nargs != 0)
            for name in action.option_strings or [""]:
                yield f"command: {parser.prog} {name}".rstrip() + takes + "".join(f", {fact}" for fact in facts)


def _files() -> Iterator[str]:
    yield from (f"load: {ending}" for ending in sorted(readers()))
    keys = [each.toml for each in SETTINGS if each.toml] + ["format", "autoload.*", "input.*", "options.*"]
    yield from (f"footlight.toml: {key}" for key in sorted(keys))
    yield from (f"project.godot: {key}" for key in godot_settings())


def godot_settings() -> list[str]:
    """The keys of `project.godot` that are read."""
    return sorted([each.godot for each in SETTINGS if each.godot] + ["autoload/*", "input/*"])


def _shaders() -> Iterator[str]:
    yield from (f"shader built-in: {name}" for name in sorted(shader_language.BUILTINS))
    yield from (f"shader render mode: {name}" for name in sorted(shader_language.RENDER_MODES))
    yield from (f"Shadertoy input: {name}" for name in sorted(shader_language.SHADERTOY_INPUTS))
    for include in sorted(files("footlight.shaders").joinpath("include").iterdir(), key=lambda each: each.name):
        for function in sorted(_GLSL_FUNCTION.findall(include.read_text(encoding="utf-8"))):
            yield f"shader include: footlight/{include.name}: {' '.join(function.split())}"
