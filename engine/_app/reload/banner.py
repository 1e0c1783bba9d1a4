"""The errors of live reload, on the window."""

import textwrap
from pathlib import Path

import numpy as np

from ..._resources.image import Image
from ..._resources.text.font_file import SystemFont
from ..._resources.texture import ImageTexture
from ..._tree.tree import SceneTree

BACKGROUND, CAUSE_COLOR, CODE_COLOR = "#3a0d14f0", "#ffb3b8", "#ffffff"

_MAX_ERRORS, _MAX_ROWS, _FONT_SIZE, _MARGIN = 3, 4, 15, 12


def shorten(error: str) -> str:
    """An error without the working folder at the start of its paths."""
    return error.replace(str(Path.cwd() / "x")[:-1], "") if Path.cwd().name else error


class Banner:
    """Is drawn straight onto the window, so no effect, camera or stretch of the game can hide it."""

    def __init__(self) -> None:
        self._font = SystemFont(font_names=["monospace"])
        self._texture = ImageTexture()
        self._shown: object = None

    def draw(self, tree: SceneTree, errors: list[str]) -> None:
        """Shows these errors, if there are any."""
        if not errors:
            return
        from ..._render.device import context

        (width, height), scale = tree.root.size, tree.root._fl_pixel_ratio
        if self._shown != (errors, width, scale):
            self._shown = errors, width, scale
            self._texture.update(self._picture(errors, width, scale))
        painter, screen = tree._fl_get_renderer()._painter, context().screen
        program = painter.begin_cover(painter.surface_of(self._texture, straight=False), None)
        screen.use()
        screen.viewport = (0, height - self._texture.get_height(), width, self._texture.get_height())
        painter.draw(program, 0, 1)

    def _picture(self, errors: list[str], width: int, scale: float) -> Image:
        import PIL.Image

        size, margin = round(_FONT_SIZE * scale), round(_MARGIN * scale)
        columns = max(int((width - 2 * margin) / self._font.get_char_size(ord("m"), size).x), 10)
        rows = [
            self._font.render(row, font_size=size, color=CODE_COLOR if index else CAUSE_COLOR)
            for error in errors[:_MAX_ERRORS]
            for index, line in enumerate(shorten(error).split("\n")[:_MAX_ROWS])
            for row in textwrap.wrap(line, columns, max_lines=_MAX_ROWS)
        ]
        step = round(size * 1.4)
        banner = PIL.Image.new("RGBA", (width, len(rows) * step + 2 * margin), BACKGROUND)
        for index, row in enumerate(rows):
            banner.alpha_composite(PIL.Image.fromarray(row.pixels), (margin, margin + index * step))
        return Image(np.asarray(banner))
