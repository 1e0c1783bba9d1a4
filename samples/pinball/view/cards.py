"""The instruction cards on the deck, which teach the controls."""

from footlight import Label, child

from ..rules.game import Phase
from ..rules.rounds import Kind
from .part import Part

_LIT, _DIM = (1.0, 1.0, 1.0), (0.62, 0.58, 0.85)


class Cards(Part):
    """Names the player's own keys or buttons, and lights the step that comes next."""

    catch = child("Catch", Label)
    fire = child("Fire", Label)

    def _ready(self) -> None:
        self.tree.input.bindings_changed.connect(self._write)
        self.tree.input.device_changed.connect(lambda _: self._write())
        self.rules.round_started.connect(lambda _: self._write())
        self._write()

    def _process(self, delta: float) -> None:
        playing, holding = self.rules.flow.state is Phase.PLAY, self.rules.vacuum.held is not None
        self.catch.modulate = _DIM if playing and holding else _LIT
        self.fire.modulate = _DIM if playing and not holding else _LIT

    def _write(self) -> None:
        left, right, vacuum = (self.tree.input.get_action_prompt(name) for name in ("aim_left", "aim_right", "vacuum"))
        self.catch.text = f"HOLD {vacuum} to catch a ghost\n{left} / {right} turn the nozzle"
        target = "any gate as it opens" if self.rules.round.kind is Kind.BOSS else "the green gate"
        self.fire.text = f"AIM at {target}\nLET GO of {vacuum} to fire"
