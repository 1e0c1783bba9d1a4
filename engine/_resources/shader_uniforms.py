"""Uniforms: their declarations, Godot's hints, and the annotations in their comments."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .._core.color import Color
from .._core.errors import LoadError, did_you_mean
from .._core.vector import Vector2
from .files import resolve
from .shader_source import Place, ShaderError, Source
from .shader_text import VALUE_TYPE, spaces, split_outside_brackets

LIVE_PICTURES = ("previous", "screen", "texture", "noise")
"""What a sampler can read besides a file: the shader's last result, what lies behind, TEXTURE, and random values."""

MAX_UNIFORMS = 1024
MAX_INSTANCE_UNIFORMS = 16

_LONGEST_COMMENT = 2000
_STATEMENT = re.compile(
    r"\b(?:(instance|global)\s+)?uniform\s+(?:(?:low|medium|high)p\s+)?(\w++)\s*+(\[[^][]*+\])?+([^;#]*+)(;?)"
)
_DECLARATOR = re.compile(r"\s*+(\w++)\s*+(\[[^\]]*+\])?\s*+(?::([^=]*+))?(?:=\s*+(.*\S)?)?\s*+", re.DOTALL)
_ANNOTATION = re.compile(r'(?<!\S)@(\w+)(?:\(((?:"[^"]*"|[^()"])*)\))?')
_FILTERS = {"nearest": 1, "linear": 2, "nearest_mipmap": 3, "linear_mipmap": 4}
_SAMPLER_HINTS: dict[str, dict[str, object]] = {
    **{f"filter_{name}": {"filter": number} for name, number in _FILTERS.items()},
    **{f"filter_{name}_anisotropic": {"filter": number} for name, number in _FILTERS.items() if number > 2},
    "repeat_enable": {"repeat": 2},
    "repeat_disable": {"repeat": 1},
    "hint_screen_texture": {"picture": "screen"},
    "hint_default_white": {"blank": (1.0, 1.0, 1.0, 1.0)},
    "hint_default_black": {"blank": (0.0, 0.0, 0.0, 1.0)},
    "hint_default_transparent": {"blank": (0.0, 0.0, 0.0, 0.0)},
    "hint_normal": {"blank": (0.5, 0.5, 1.0, 1.0)},
}
_HINTS = (*_SAMPLER_HINTS, "source_color", "hint_range", "hint_enum", "instance_index")
_HINT_FOR_ANNOTATION = {
    "color": "source_color",
    "range": "hint_range",
    "enum": "hint_enum",
    "nearest": "filter_nearest",
    "mipmaps": "filter_linear_mipmap",
    "repeat": "repeat_enable",
    "texture": "texture",
}


@dataclass
class Uniform:
    """One value that a shader takes."""

    name: str
    kind: str  # its GLSL type
    place: Place
    array: str = ""  # with its brackets
    default: str = ""  # as written
    per_instance: bool = False
    description: str = ""
    is_color: bool = False
    range: tuple[float, ...] = ()  # least, greatest and perhaps a step
    choices: dict[str, int] = field(default_factory=dict)
    filter: int = 0  # as CanvasItem numbers them; 0 leaves it open
    repeat: int = 0
    picture: Path | str | None = None  # what a sampler reads unless it is set: a file or one of LIVE_PICTURES
    blank: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)  # and its colour without that

    @property
    def width(self) -> int:
        """How many numbers make one value. 0 for a matrix or a sampler."""
        match = re.fullmatch(r"float|u?int|bool|[iub]?vec([234])", self.kind)
        return int(match[1] or 1) if match else 0

    def literal_default(self) -> tuple[float, ...] | None:
        """The numbers of the default, unless it has to be computed."""
        inner = re.fullmatch(rf"{self.kind}\s*\((.*)\)", self.default, re.DOTALL)
        try:
            numbers = parse_numbers(inner[1] if inner else self.default or "0")
        except ValueError:
            return None
        numbers *= self.width if len(numbers) == 1 else 1
        return numbers if 0 < len(numbers) == self.width and not self.array else None

    def typed_default(self) -> Any:
        """A literal default as a bool, a number, a Vector2, a Color or a tuple. None if there is none."""
        numbers = self.literal_default()
        if numbers is None:
            return None
        if self.is_color or self.kind == "vec2":
            return Color(*numbers) if self.is_color else Vector2(*numbers)
        each = tuple(map({"b": bool, "i": int, "u": int}.get(self.kind[0], float), numbers))
        return each if self.width > 1 else each[0]


class Declared(NamedTuple):
    """One name of a `uniform` statement, taken apart."""

    name: str
    array: str
    hints: str
    default: tuple[int, int]  # its span in the text; an empty one where it would go


def statements(glsl: str) -> Iterator[tuple[re.Match[str], list[Declared]]]:
    """Each `uniform` statement, with the names that it declares; none if it is malformed."""
    for statement in _STATEMENT.finditer(glsl):
        if not statement[5]:  # Matching it all the same keeps the search linear.
            continue
        spans = [statement.span(4)]
        if ":" not in statement[4].partition("=")[0]:
            spans = list(split_outside_brackets(glsl, statement.start(4)))
        declared: list[Declared] = []
        for span in spans:
            match = _DECLARATOR.fullmatch(glsl, *span)
            if match is None:
                declared = []
                break
            end = match.start() + len(match[0].rstrip())
            default = match.span(4) if match[4] else (end, end)
            declared.append(Declared(match[1], match[2] or statement[3] or "", match[3] or "", default))
        yield statement, declared


def take_uniforms(source: Source, glsl: str, supplied: frozenset[str]) -> tuple[str, dict[str, Uniform]]:
    """The text with plain GLSL declarations, and its uniforms. Those named in `supplied` are the engine's."""
    uniforms: dict[str, Uniform] = {}
    parts, done, count = [], 0, 0
    for statement, declared in statements(glsl):
        place, scope, kind = source.place_of(glsl, statement.start()), statement[1], statement[2]
        if (count := count + len(declared)) > MAX_UNIFORMS:
            raise ShaderError.at(place, f"the shader has over the limit of {MAX_UNIFORMS:,} uniforms")
        if scope == "global":
            raise ShaderError.at(place, "global uniforms are not supported. Share one material, or set each.")
        if not re.fullmatch(rf"{VALUE_TYPE}|[iu]?sampler2D", kind):
            raise ShaderError.at(
                place, f'"{kind}" is not supported: a uniform is a number, vector, matrix or sampler2D'
            )
        if not declared:
            raise ShaderError.at(place, 'expected "uniform type name = default;". Is the semicolon missing?')
        comment = source.place_of(glsl, statement.end() - 1).text.partition("//")[2][:_LONGEST_COMMENT]
        parts.append(glsl[done : statement.start()])
        for name, array, hints, (start, end) in (each for each in declared if each.name not in supplied):
            default = " ".join(glsl[start:end].split())
            uniform = uniforms[name] = Uniform(name, kind, place, array, default, per_instance=bool(scope))
            try:
                _describe(uniform, hints, comment)
            except ValueError as error:
                raise ShaderError.at(place, str(error)) from None
            default = default or (f"{kind}(0)" if scope else "")
            parts.append(f"{'' if scope else 'uniform '}{kind} {name}{array}{' = ' * bool(default)}{default};")
        parts.append(spaces(statement).replace(" ", ""))
        done = statement.end()
    per_instance = [each for each in uniforms.values() if each.per_instance]
    if len(per_instance) > MAX_INSTANCE_UNIFORMS:
        cause = f"the shader has over the limit of {MAX_INSTANCE_UNIFORMS} instance uniforms"
        raise ShaderError.at(per_instance[-1].place, cause)
    return "".join([*parts, glsl[done:]]), uniforms


def picture_named(text: str, folder: Path) -> Path | str:
    """What an annotation's `previous` or `"file.png"` means."""
    if text in LIVE_PICTURES:
        return text
    if not re.fullmatch(r'"[^"]+"', text):
        raise ValueError(f'expected a "file" in quotes, or one of: {", ".join(LIVE_PICTURES)}')
    try:
        return resolve(text[1:-1], folder.absolute())
    except LoadError as error:
        raise ValueError(f"cannot load {text}: {error.cause}") from None


def annotate(uniform: Uniform, comment: str) -> None:
    """Applies the annotations in a comment. What is left of it describes the uniform."""
    for word, arguments in _ANNOTATION.findall(comment):
        if word in _HINT_FOR_ANNOTATION:
            _apply(uniform, _HINT_FOR_ANNOTATION[word], arguments, f"@{word}")
        elif nearest := did_you_mean(f"@{word}", (f"@{known}" for known in _HINT_FOR_ANNOTATION)):
            raise ValueError(f'there is no annotation "@{word}".{nearest}')
    uniform.description = " ".join(_ANNOTATION.sub("", comment).split())


def _describe(uniform: Uniform, hints: str, comment: str) -> None:
    if uniform.per_instance and (uniform.array or not uniform.width):
        raise ValueError("an instance uniform is one number or vector")
    if uniform.array and "sampler" in uniform.kind:
        raise ValueError("arrays of samplers are not supported")
    if re.search(r"\b(?:uniform|void)\b", hints + " " + uniform.default):
        raise ValueError("the semicolon after this uniform is missing")
    for start, end in split_outside_brackets(hints) if hints.strip() else ():
        hint, _, arguments = hints[start:end].strip().removesuffix(")").partition("(")
        if (hint := hint.strip()) not in _HINTS:
            raise ValueError(f'the hint "{hint}" is not supported.{did_you_mean(hint, _HINTS)}')
        _apply(uniform, hint, arguments, hint)
    annotate(uniform, comment)


def _apply(uniform: Uniform, hint: str, arguments: str, spelt: str) -> None:
    def require(fits: object, what: str) -> None:
        if not fits:
            raise ValueError(f"{spelt} {what}")

    if hint == "source_color":
        require(uniform.kind in ("vec3", "vec4", "sampler2D"), "is for a vec3 or a vec4")
        uniform.is_color = True
    elif hint == "hint_range":
        require(uniform.width, "is for numbers and vectors")
        try:
            uniform.range = parse_numbers(arguments)
        except ValueError:
            uniform.range = ()
        ordered = len(uniform.range) in (2, 3) and uniform.range[0] <= uniform.range[1]
        require(
            ordered and min(uniform.range[2:], default=0) >= 0, "takes (least, greatest) or (least, greatest, step)"
        )
    elif hint == "hint_enum":
        require(uniform.kind == "int" and arguments.strip(), "is for an int, and takes the names of its values")
        number = -1
        for choice in re.findall(r'"[^"]*"|[^,\s][^,]*', arguments):
            name, _, given = choice.strip().strip('"').partition(":")
            uniform.choices[name] = number = int(given) if given.strip().lstrip("-").isdigit() else number + 1
    elif hint != "instance_index":
        require(uniform.kind == "sampler2D", "is for a sampler2D")
        if hint == "texture":
            uniform.picture = picture_named(arguments.strip(), uniform.place.path.parent)
        else:
            vars(uniform).update(_SAMPLER_HINTS[hint])


def parse_numbers(text: str) -> tuple[float, ...]:
    """Literals with commas between them. Raises ValueError for anything else."""
    named = {"true": 1.0, "false": 0.0, "PI": math.pi, "-PI": -math.pi, "TAU": math.tau, "-TAU": -math.tau}
    parts = ["".join(part.split()) for part in text.split(",")]
    numbers = tuple(named[part] if part in named else float(part.rstrip("fFuU")) for part in parts)
    if not all(map(math.isfinite, numbers)):
        raise ValueError(text)
    return numbers
