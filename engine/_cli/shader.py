"""`footlight shader`."""

import argparse
import math
import sys
from pathlib import Path
from typing import Any

from .._app.games import Startup
from .._app.loop import Loop, Options
from .._app.video import SUFFIXES as VIDEO_SUFFIXES
from .._core.color import Color
from .._core.errors import FootlightError, LoadError
from .._resources.files import package_folder, resolve
from .._resources.shader import SHADER_SUFFIXES
from .._resources.shader_uniforms import LIVE_PICTURES, parse_numbers
from .play import _count, _output, _Progress, _size

_VIDEO_FRAMES = 300


def add_parser(subparsers: Any) -> None:
    """Adds the `shader` command."""
    summary = "show a shader, follow its file and tune its uniforms"
    parser = subparsers.add_parser("shader", help=summary, description=f"{summary.capitalize()}.")
    parser.set_defaults(run=_run)
    add = parser.add_argument
    add("file", metavar="FILE", help="Footlight's GLSL, a .gdshader or a shader from Shadertoy")
    add("--new", action="store_true", help="first make FILE, from an example")
    add("--on", metavar="SUBJECT", help="sprite, screen, post, or a sample, project or scene (default: what fits)")
    add(
        "--texture",
        action="append",
        default=[],
        metavar="[NAME=]F",
        help="the sprite's picture, or a sampler's: a picture, a shader, previous or noise",
    )
    add("--set", action="append", default=[], type=_value, metavar="NAME=V", help="a value: 0.5, 1,2, true or #ff8800")
    add("--time", type=_seconds, default=0.0, metavar="T", help="start the clock at this many seconds")
    add("--size", type=_size, metavar="WxH", help="of the picture (default: the window's, or 1280x720)")
    add("--headless", action="store_true", help="no window; --screenshot and --video imply it")
    add("--screenshot", type=_output(".png", ".webp", ".jpg", ".jpeg", ".gif"), metavar="F", help="save the last frame")
    add("--video", type=_output(*VIDEO_SUFFIXES), metavar="F", help="save every frame, as .webp or .mp4")
    add("--frames", type=_count, metavar="N", help=f"stop after this many frames (a video has {_VIDEO_FRAMES})")


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f'expected seconds from 0 up, such as 2.5, not "{text}"')


def _value(text: str) -> tuple[str, tuple[float, ...]]:
    name, _, value = text.partition("=")
    try:
        return name, Color(value) if value.startswith("#") else parse_numbers(value)
    except ValueError:
        raise argparse.ArgumentTypeError(f'expected NAME=0.5, NAME=1,2 or NAME=#ff8800, not "{text}"') from None


def _start_file(file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as new:
            header = b"shader_type canvas_item;\n" * (file.suffix.lower() == ".gdshader")
            new.write(header + (package_folder("shaders") / "effects" / "aurora.glsl").read_bytes())
    except FileExistsError:
        raise LoadError(file, "this file exists already. Leave out --new to open it.") from None
    except OSError as error:
        raise LoadError(file, f"cannot be made: {error.strerror}") from None


def _find(text: str) -> Path:
    try:
        return resolve(text, Path.cwd())
    except LoadError as error:
        raise FootlightError(f"{error}{' To start one, add --new.' * (error.cause == 'no such file.')}") from None


def _run(args: argparse.Namespace) -> int:
    from .._app.workbench.bench import WINDOW_SIZE, Workbench
    from .._app.workbench.headless import render
    from .._app.workbench.subject import Brief

    if Path(args.file).suffix.lower() not in SHADER_SUFFIXES:
        raise LoadError(args.file, f"a shader's name must end in one of: {' '.join(SHADER_SUFFIXES)}")
    if args.new:
        _start_file(Path(args.file))
    brief = Brief(_find(args.file), args.on, args.size, values=dict(args.set))
    for text in args.texture:
        name, equals, source = text.partition("=")
        if equals and name.isidentifier() and not Path(text).is_file():
            brief.values[name] = source if source in LIVE_PICTURES else resolve(source, Path.cwd())
        else:
            brief.texture = resolve(text, Path.cwd())
    if not (args.headless or args.screenshot or args.video):
        title = f"{brief.file.name} - Footlight workbench"
        startup = Startup("workbench", scene=lambda: Workbench(brief, args.time), title=title, size=WINDOW_SIZE)
        return Loop(Options(frames=args.frames, watch=False, sound=False)).run(startup)
    frames = args.frames or (_VIDEO_FRAMES if args.video else 1)
    progress = _Progress(frames if args.video else None)
    try:
        show = progress.show if sys.stderr.isatty() else lambda _: None
        render(brief, args.time, screenshot=args.screenshot, video=args.video, frames=frames, progress=show)
    finally:
        progress.clear()
    return 0
