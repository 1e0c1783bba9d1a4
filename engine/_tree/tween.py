"""Animating values from code."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, Self, TypeVar

from .._core.errors import FootlightError, blame
from .._core.object import Object
from .._core.signal import Signal, emit_if_used
from .easing import CURVES
from .tweeners import CallbackTweener, MethodTweener, PropertyTweener, Tweener, blend, checked_ease, checked_trans

if TYPE_CHECKING:
    from .node import Node

AnyTweener = TypeVar("AnyTweener", bound=Tweener)


class Tween(Object):
    """Steps that run one after another, from `create_tween`. It starts by itself, and can be awaited."""

    TRANS_LINEAR, TRANS_SINE, TRANS_QUINT, TRANS_QUART, TRANS_QUAD, TRANS_EXPO = range(6)
    TRANS_ELASTIC, TRANS_CUBIC, TRANS_CIRC, TRANS_BOUNCE, TRANS_BACK, TRANS_SPRING = range(6, 12)
    EASE_IN, EASE_OUT, EASE_IN_OUT, EASE_OUT_IN = range(4)
    TWEEN_PROCESS_PHYSICS, TWEEN_PROCESS_IDLE = range(2)
    TWEEN_PAUSE_BOUND, TWEEN_PAUSE_STOP, TWEEN_PAUSE_PROCESS = range(3)

    finished = Signal[()]()
    loop_finished = Signal[int]()  # loops done; not emitted for the last one
    step_finished = Signal[int]()  # the step's index

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[list[Tweener]] = []
        self._node: Node | None = None
        self._trans, self._ease = Tween.TRANS_LINEAR, Tween.EASE_IN_OUT
        self._pause_mode, self._physics, self._real_time, self._speed = Tween.TWEEN_PAUSE_BOUND, False, False, 1.0
        self._parallel = self._always_parallel = False
        self._loops, self._loops_done, self._step, self._elapsed = 1, 0, -1, 0.0
        self._running = self._valid = True

    def __await__(self) -> Generator[Any, Any, None]:
        if self._valid:
            yield self.finished

    @staticmethod
    def interpolate_value(
        initial_value: Any, delta_value: Any, elapsed_time: float, duration: float, trans_type: int, ease_type: int
    ) -> Any:
        """The value that a curve has after `elapsed_time` of `duration` seconds."""
        weight = CURVES[trans_type][ease_type](elapsed_time / duration) if duration else 1.0
        return blend(initial_value, initial_value + delta_value, weight)

    def tween_property(self, object: Object, property: str, final_val: Any, duration: float) -> PropertyTweener:
        """Adds a step that changes a property, or a part of one such as `"modulate:a"`."""
        return self._add(PropertyTweener(object, property, final_val, duration, self._trans, self._ease))

    def tween_method(self, method: Callable[[Any], object], from_: Any, to: Any, duration: float) -> MethodTweener:
        """Adds a step that calls a function with values from `from_` to `to`."""
        return self._add(MethodTweener(method, from_, to, duration, self._trans, self._ease))

    def tween_callback(self, callback: Callable[[], object]) -> CallbackTweener:
        """Adds a step that calls a function once."""
        return self._add(CallbackTweener(callback))

    def tween_interval(self, time: float) -> Tweener:
        """Adds a step that waits."""
        return self._add(Tweener(time))

    def parallel(self) -> Self:
        """Has the next step run beside the one before."""
        self._parallel = True
        return self

    def chain(self) -> Self:
        """Has the next step wait for those before, in a parallel tween."""
        self._parallel = False
        return self

    def set_parallel(self, parallel: bool = True) -> Self:
        """Has all further steps run at once."""
        self._parallel = self._always_parallel = parallel
        return self

    def set_loops(self, loops: int = 0) -> Self:
        """Runs the steps this many times; 0 is for ever."""
        self._loops = loops
        return self

    def set_trans(self, trans: int) -> Self:
        """Chooses the curve of the steps added from now on."""
        self._trans = checked_trans(trans)
        return self

    def set_ease(self, ease: int) -> Self:
        """Chooses the ease of the steps added from now on."""
        self._ease = checked_ease(ease)
        return self

    def set_speed_scale(self, speed: float) -> Self:
        """Runs this many times as fast."""
        self._speed = speed
        return self

    def set_process_mode(self, mode: int) -> Self:
        """Chooses between frames and physics ticks."""
        self._physics = mode == Tween.TWEEN_PROCESS_PHYSICS
        return self

    def set_pause_mode(self, mode: int) -> Self:
        """Chooses what happens while the tree is paused."""
        self._pause_mode = mode
        return self

    def set_ignore_time_scale(self, ignore: bool = True) -> Self:
        """Runs in real time."""
        self._real_time = ignore
        return self

    def bind_node(self, node: "Node") -> Self:
        """Pauses with a node, and ends when it is freed."""
        self._node = node
        return self

    def pause(self) -> None:
        """Holds where it is."""
        self._running = False

    def play(self) -> None:
        """Goes on after `pause` or `stop`."""
        if not self._valid:
            raise FootlightError("this tween has finished or been killed. Create a new one.")
        self._running = True

    def stop(self) -> None:
        """Holds, and has `play` start from the first step."""
        self._running, self._step, self._loops_done, self._elapsed = False, -1, 0, 0.0

    def kill(self) -> None:
        """Ends for good, leaving values where they are."""
        self._running = self._valid = False

    def is_running(self) -> bool:
        """Whether it is neither held nor ended."""
        return self._running

    def is_valid(self) -> bool:
        """Whether it has not ended."""
        return self._valid

    def get_total_elapsed_time(self) -> float:
        """The seconds that it has run."""
        return self._elapsed

    def get_loops_left(self) -> int:
        """How many loops remain, or -1 if it loops for ever."""
        return self._loops - self._loops_done if self._loops > 0 else -1

    def custom_step(self, delta: float) -> bool:
        """Advances by hand, also when held. Says whether steps remain."""
        was_running, self._running = self._running, self._valid
        self._advance(delta)
        self._running &= was_running
        return self._valid

    def _add(self, tweener: AnyTweener) -> AnyTweener:
        if self._step >= 0 or not self._valid:
            raise FootlightError("steps cannot be added to a tween that has started. Create a new one.")
        if not (self._parallel and self._steps):
            self._steps.append([])
        self._steps[-1].append(tweener)
        self._parallel = self._always_parallel
        return tweener

    def _fl_tick(self, delta: float, real_delta: float, physics: bool, paused: bool) -> bool:
        node = self._node
        if node is not None and node._fl_freed:
            self.kill()
        elif physics == self._physics and (node is None or node.is_inside_tree()):
            if node is not None and self._pause_mode == Tween.TWEEN_PAUSE_BOUND:
                runs = node.can_process()
            else:
                runs = not paused or self._pause_mode == Tween.TWEEN_PAUSE_PROCESS
            if runs:
                try:
                    self._advance(real_delta if self._real_time else delta)
                except Exception as error:
                    blame(error, "a tween of the tree" if node is None else f"a tween of {node!r}")
                    raise
        return self._valid

    def _advance(self, delta: float) -> None:
        left = delta * self._speed
        if not self._running:
            return
        self._elapsed += left
        if self._step < 0:
            self._enter(0)
        left_at_loop = None
        while self._running:
            leftovers = [tweener._advance(left) for tweener in self._steps[self._step]]
            if self._node is not None and self._node._fl_freed:
                self.kill()
            if None in leftovers or not self._valid or self._step < 0:
                return
            left = min(value for value in leftovers if value is not None)
            emit_if_used(self, "step_finished", self._step)
            if not self._valid or self._step < 0:
                return
            if self._step + 1 == len(self._steps) and self._loops <= 0:
                if left == left_at_loop:
                    self._end_empty_loop()
                left_at_loop = left
            self._enter(self._step + 1)

    def _end_empty_loop(self) -> None:
        self.kill()
        if sum(tweener._duration + tweener._delay for step in self._steps for tweener in step) == 0:
            raise FootlightError("this tween loops for ever in no time. Add a duration, or an interval.")

    def _enter(self, step: int) -> None:
        if step == len(self._steps):
            self._loops_done += 1
            if self._loops_done == self._loops or not self._steps:
                self.kill()
                emit_if_used(self, "finished")
                return
            emit_if_used(self, "loop_finished", self._loops_done)
            if self._step < 0:
                return
            step = 0
        self._step = step
        for tweener in self._steps[step]:
            tweener._restart()
