"""What a shader is shown on, in a tree of its own with a clock of its own."""

import contextlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..._core.color import Color
from ..._core.errors import FootlightError, LoadError, did_you_mean
from ..._nodes.canvas.sprite import Sprite2D
from ..._nodes.post.effects import CRT, Bloom, Blur, ColorGrade, PostShader, Vignette
from ..._render.painter import Painter
from ..._render.programs import COVER
from ..._resources import loader
from ..._resources.files import package_folder, resolve
from ..._resources.mesh import WHITE
from ..._resources.shader import SHADER_SUFFIXES, Shader, ShaderMaterial
from ..._resources.shader_language import Analysis, analyse, file_annotations
from ..._resources.shader_source import Place, ShaderError, read_glsl
from ..._resources.shader_uniforms import Uniform
from ..._resources.texture import Texture2D
from ..._tree import paths
from ..._tree.tree import SceneTree
from ..games import DEFAULT_SIZE, find_game, samples
from ..loop import close_tree
from ..reload import LiveReload
from ..reload.shaders import affected_by

KINDS = ("sprite", "screen", "post")
FRAME = 1 / 60
CATCH_UP_TICKS = 120  # so that the clock keeps real time under a slow shader
NOTHING_TO_DRAW = 'there is no fragment(), vertex() or mainImage(). For an include, add // @preview "scene.tscn".'

_EFFECTS = {effect.__name__: effect for effect in (Bloom, Blur, ColorGrade, CRT, Vignette)}
_ENTRY = re.compile(r"\bvoid\s+(?:fragment|vertex|mainImage)\b")
_READS_COLOR = re.compile(r"\bCOLOR\b(?!(?:\.\w+)?\s*=[^=])")


@dataclass
class Brief:
    """What the command line asks for."""

    file: Path
    on: str | None = None  # one of KINDS, an effect's class or a game; None leaves it to the file
    size: tuple[int, int] | None = None
    texture: Path | None = None
    values: dict[str, Any] = field(default_factory=dict)  # by uniform
    was_drawn_alone: bool = False  # whether the workbench has loaded the file for a material of its own


def named_subject(file: Path) -> str | None:
    """What a file's `@preview` names."""
    annotations = file_annotations(file, read_glsl(file).split("\n"))
    return next((_named(argument, place) for word, argument, _, place in annotations if word == "preview"), None)


def subject_for(file: Path) -> str:
    """What a file's `@preview` names, or else what suits its code. Raises what keeps that from being told."""
    if named := named_subject(file):
        return named
    analysis = analyse(file, read_glsl(file))
    pictures = {uniform.picture for uniform in analysis.uniforms.values()}
    samples_texture = not analysis.is_shadertoy and "TEXTURE" in analysis.words
    if "texture" in pictures or ("screen" in pictures and not samples_texture):
        return "post"
    reads_color = not analysis.is_shadertoy and _READS_COLOR.search(analysis.fragment)
    return "sprite" if samples_texture or reads_color or "vertex" in analysis.entries else "screen"


class Subject:
    """A tree that shows one shader. With `live`, it follows its files and goes on through errors."""

    def __init__(self, brief: Brief, on: str, *, live: bool) -> None:
        self.brief, self.on = brief, on
        self.tree = SceneTree(autopilot=not live)
        self.live = LiveReload(self.tree) if live else None
        self.is_game = on not in KINDS and on not in _EFFECTS
        self.shader: Shader | None = None  # unless the game or the effect has loaded the file itself
        self._paint: ShaderMaterial | None = None
        self._sprites: dict[Sprite2D, str] = {}  # how each one fits the picture
        try:
            self._build()
        except BaseException:
            self.close()
            raise

    @property
    def painter(self) -> Painter:
        """What draws this tree."""
        return self.tree._fl_get_renderer()._painter

    def uniforms(self) -> dict[str, Uniform]:
        """Those of the file and its includes. For a file that is itself included, its own."""
        found: dict[str, Uniform] = {}
        for analysis in self._analyses():
            whole = analysis.source.files[0][0] == self.brief.file
            found |= {
                name: each
                for name, each in analysis.uniforms.items()
                if (whole or each.place.path == self.brief.file) and name in analysis.words and name[:3] != "fl_"
            }
        return found

    def default_of(self, uniform: Uniform) -> tuple[float, ...]:
        """The numbers of a uniform's default. One that has to be computed is asked of GL."""
        numbers = uniform.literal_default()
        for analysis in self._analyses() if numbers is None else ():
            with contextlib.suppress(LoadError, KeyError):
                computed = np.ravel(self.painter.programs.build(analysis, COVER).defaults[uniform.name])
                numbers = tuple(float(f"{each:.6g}") for each in computed)
        return numbers or (0.0,) * uniform.width

    def unclamped_color(self, x: int, y: int) -> tuple[float, ...] | None:
        """What a shader that fills the picture computes at a pixel, before that is cut to 0 to 1."""
        if self.on != "screen" or self._paint is None:
            return None
        size = self.tree.root._fl_pixels()
        try:
            return self.painter.parameters.probe(
                self._paint, size, self.painter.surface_of(self._texture(None), straight=True), x, y
            )
        except FootlightError:  # Drawing reports it.
            return None

    def set_values(self, values: dict[str, Any]) -> None:
        """Gives uniforms these values, whatever their materials say."""
        uniforms = self.uniforms()
        if self.on in _EFFECTS:  # The node would hide the file's defaults.
            values = {
                name: each.typed_default() for name, each in uniforms.items() if each.range or each.is_color
            } | values
        known = values.keys() & uniforms.keys()
        self.painter.parameters.overrides = {(uniforms[name].place.path, name): values[name] for name in known}

    def check_names(self) -> None:
        """Refuses a value from the command line that no uniform takes."""
        uniforms = self.uniforms()
        for name, value in self.brief.values.items():
            if name not in uniforms:
                raise LoadError(self.brief.file, f'there is no uniform "{name}".{did_you_mean(name, uniforms)}')
            uniform = uniforms[name]
            if isinstance(value, Color):
                fits = uniform.width >= 3
            elif isinstance(value, tuple):
                fits = uniform.kind != "sampler2D" and bool(uniform.array or uniform.width in (0, len(value)))
            else:
                fits = uniform.kind == "sampler2D"
            if not fits:
                raise LoadError(self.brief.file, f'the {uniform.kind} uniform "{name}" cannot take {value}')

    def depends_on_history(self) -> bool:
        """Whether a picture needs every frame before it to be drawn."""
        return any(
            "iFrame" in analysis.words or any(map(self._is_buffer, analysis.uniforms.values()))
            for analysis in self._analyses()
        )

    def resize(self, size: tuple[int, int]) -> None:
        """Gives the picture a size in pixels."""
        root = self.tree.root
        root.size = size
        for sprite, fit in self._sprites.items():
            assert sprite.texture is not None
            across, down = root.get_visible_rect().size / sprite.texture.get_size()
            scale = max(across, down) if fit == "cover" else 0.85 * min(across, down)
            is_pixel_art = fit == "inside" and sprite.texture.get_image().get_height() <= 96
            scale = max(scale // 1, scale % 1) if is_pixel_art else scale
            sprite.position = root.get_visible_rect().get_center()
            sprite.scale = (across, down) if fit == "stretch" else (scale, scale)
            sprite.texture_filter = 1 if is_pixel_art else 2

    def seek(self, seconds: float) -> None:
        """Sets the shaders' clock. A game's own state stays as it is."""
        self.tree._time = max(seconds, 0.0)

    def close(self) -> None:
        """Frees the tree."""
        if self.live:
            self.live.close()
        close_tree(self.tree)

    def _analyses(self) -> list[Analysis]:
        users = [self.shader] if self.shader else affected_by({self.brief.file})
        return [each._fl_analysis for each in users if each._fl_analysis]

    def _is_buffer(self, uniform: Uniform) -> bool:
        source = self.brief.values.get(uniform.name, uniform.picture)
        return source == "previous" or (isinstance(source, Path) and source.suffix.lower() in SHADER_SUFFIXES)

    def _build(self) -> None:
        root, on = self.tree.root, self.on
        if not self.is_game:
            self.tree.max_physics_steps_per_frame = CATCH_UP_TICKS
        if self.is_game:
            startup = find_game(on)
            startup.configure(self.tree)
            if self.live:
                self.tree.audio.open_device()
            startup.start(self.tree)
        elif on == "sprite":
            self._add(WHITE, "stretch", ShaderMaterial(shader=loader.load_file(_asset("checker.glsl"))))
            self._add(self._texture("ghost.svg"), "inside", self._material())
        elif on == "screen":
            root.clear_color = "#000000"
            self._add(self._texture(None), "stretch", self._material())
        else:
            self._add(self._texture("street.svg"), "cover", None)
        if on in _EFFECTS:
            root.add_child(_EFFECTS[on]())
        elif on == "post" or (self.is_game and not self._is_used()):
            root.add_child(PostShader(material=self._material()))
        if self.live:
            for shader in affected_by({self.brief.file}):
                self.live.reload(shader)
        self.resize(self.brief.size or (root.size if self.is_game else DEFAULT_SIZE))

    def _is_used(self) -> bool:
        """Whether the game has loaded the file, or it is an include, which cannot be drawn by itself."""
        self.tree.step(0.0)
        users = affected_by({self.brief.file})
        if self.brief.was_drawn_alone:  # Then only the nodes can tell.
            materials = (getattr(node, "material", None) for node in paths.descendants(self.tree.root))
            return any(isinstance(each, ShaderMaterial) and each.shader in users for each in materials)
        return bool(users) or not _ENTRY.search(read_glsl(self.brief.file))

    def _add(self, texture: Texture2D, fit: str, material: ShaderMaterial | None) -> None:
        self._sprites[self.tree.root.add_child(Sprite2D(texture=texture, material=material))] = fit

    def _texture(self, otherwise: str | None) -> Texture2D:
        file = self.brief.texture or (_asset(otherwise) if otherwise else None)
        texture = loader.load_file(file) if file else WHITE
        if not isinstance(texture, Texture2D):
            raise FootlightError(f"{file}: --texture needs a picture. For a uniform, write --texture NAME=FILE.")
        return texture

    def _material(self) -> ShaderMaterial:
        file, self.brief.was_drawn_alone = self.brief.file, True
        try:
            shader = loader.load_file(file)
        except LoadError:
            if not self.live:
                raise
            shader = loader.loaded[file] = Shader()
            shader.resource_path = str(file)
            self.live.reload(shader)
        assert isinstance(shader, Shader)
        if not self.live and not shader._fl_analyse().entries:
            raise ShaderError(file, NOTHING_TO_DRAW)
        self.shader, self._paint = shader, ShaderMaterial(shader=shader)
        return self._paint


def _asset(name: str) -> Path:
    return package_folder("shaders") / "preview" / name


def _named(argument: str, place: Place) -> str:
    if argument in KINDS or argument in _EFFECTS or argument.strip('"') in samples():
        return argument.strip('"')
    if not re.fullmatch(r'"[^"]+"', argument):
        known = [*KINDS, *_EFFECTS]
        hint = did_you_mean(argument, [*known, *samples()])
        raise ShaderError.at(place, f'@preview takes {", ".join(known)}, a sample or a "file" in quotes.{hint}')
    folder = place.path.parent / argument[1:-1]
    try:
        return str(folder if folder.is_dir() else resolve(argument[1:-1], place.path.parent))
    except LoadError as error:
        raise ShaderError.at(place, f"cannot preview on {argument}: {error.cause}") from None
