"""The one GL context of the process. Two would interfere silently, so every tree shares it."""

import sys
from dataclasses import dataclass
from typing import Any

import moderngl

from .._core.errors import FootlightError

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic")
_context: moderngl.Context | None = None


@dataclass(frozen=True)
class Description:
    """What draws the pictures."""

    renderer: str
    version: str
    max_texture_size: int
    software: bool


def context() -> moderngl.Context:
    """The window's context if one was adopted; otherwise a headless one, opened now if need be."""
    if _context is not None:
        return _context
    options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        opened = moderngl.create_context(require=330, standalone=True, **options)
    except Exception as error:  # A missing driver raises a plain Exception.
        remedy = "Update the graphics driver."
        if sys.platform == "linux":
            remedy = "On Debian or Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri"
        raise FootlightError(
            f"cannot open OpenGL 3.3: {error}\n{remedy}\nTo run without drawing, pass --no-draw."
        ) from None
    return _use(opened)


def adopt_window_context(ctx: moderngl.Context) -> None:
    """Draws with a window's context from now on."""
    if _context is not None and _context is not ctx:
        raise FootlightError("a window cannot open after something has been drawn without one. Open the window first.")
    _use(ctx)


def _use(ctx: moderngl.Context) -> moderngl.Context:
    global _context
    ctx.gc_mode = "context_gc"  # Objects that Python drops are deleted at the next `gc`, never from another thread.
    _context = ctx
    return ctx


def describe() -> Description:
    """Facts about the driver. Opens GL if it is not open."""
    info = context().info
    name = str(info["GL_RENDERER"])
    software = any(word in name.lower() for word in _SOFTWARE)
    return Description(name, info["GL_VERSION"], info["GL_MAX_TEXTURE_SIZE"], software)
