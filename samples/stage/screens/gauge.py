"""A bar that shows what it has just lost."""

from footlight import Color, Control, export, move_toward

from ..view.bits import CREAM, INK


class Gauge(Control):
    """`share` runs from 0 to 1. A `mirrored` one fills from the right."""

    share = export(1.0, changed="queue_redraw")
    color = export(Color("#6dea8f"), changed="queue_redraw")
    mirrored = export(False)

    _trail = 0.0

    def _process(self, delta: float) -> None:
        if self._trail != self.share:
            self._trail = max(move_toward(self._trail, self.share, 0.5 * delta), self.share)
            self.queue_redraw()

    def _draw(self) -> None:
        width, height = self.size
        self.draw_rect((-4, -2, width + 8, height + 4), INK)
        self.draw_rect((-2, -4, width + 4, height + 8), INK)
        for share, color in ((1.0, Color("#43356a")), (self._trail, CREAM), (self.share, self.color)):
            if share > 0:
                self.draw_rect((width * (1 - share) * self.mirrored, 0, width * share, height), color)
        self.draw_rect((0, 0, width, height * 0.35), Color(1, 1, 1, 0.22))
