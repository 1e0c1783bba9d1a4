"""SceneTree: one running game."""

import math
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from .._core.deferred import DeferredQueue
from .._core.errors import FootlightError, LoadError
from .._core.object import Object, is_instance_valid
from .._core.properties import export
from .._core.random import RandomStream
from .._core.signal import Signal, emit_if_used
from .._input.state import Input
from .._physics.world import PhysicsWorld
from .._render.interpolation import Interpolation
from .._render.store import Store
from .._resources.loader import load_file, locate
from . import lifecycle
from .followers import Follower, Moment
from .node import Node
from .passes import Pass, in_tree_order
from .paths import lineage
from .report import Report
from .sound import TreeAudio
from .timers import SceneTreeTimer, Ticking
from .tween import Tween
from .viewport import Viewport
from .window import Window

if TYPE_CHECKING:
    from .._render.renderer import Renderer

AnyTicking = TypeVar("AnyTicking", bound=Ticking)

_TICK_EPSILON = 1e-6  # of a tick: rounding must not cause an extra one


class SceneTree(Object):
    """A root with nodes, and the time, input, physics and sound that they share. It opens no window or device."""

    process_frame = Signal[()]()
    physics_frame = Signal[()]()
    node_added = Signal[Node]()
    node_removed = Signal[Node]()
    scene_changed = Signal[()]()

    paused = export(False, changed="_fl_recheck_pause")
    time_scale = export(1.0, range=(0.0, 1000.0))  # game seconds for each real one
    physics_ticks_per_second = export(60, range=(1, 10_000))  # the fixed rate of physics
    max_physics_steps_per_frame = export(8, range=(1, 10_000))  # beyond which the game slows down
    physics_interpolation = export(True)
    seed = export(0, changed="_fl_reseed")  # of every stream from `rng`
    autopilot = export(False)  # whether the game is asked to play itself

    _flv_paused: bool

    def __init__(self, **properties: Any) -> None:
        self._fl_store = store = Store()
        self._fl_interpolation = Interpolation(store)
        self._fl_deferred = DeferredQueue()
        self._fl_deferred.make_newest()
        self._fl_passes = {
            "_process": Pass(store, "_flv_process_priority"),
            "_physics_process": Pass(store, "_flv_process_physics_priority"),
        }
        self._fl_listeners: dict[str, dict[Node, None]] = {
            name: {} for name in ("_input", "_shortcut_input", "_unhandled_key_input", "_unhandled_input")
        }
        self._fl_groups: dict[str, dict[Node, None]] = {}
        self._fl_pause_watchers: dict[Node, None] = {}
        self._fl_viewports: dict[Viewport, None] = {}
        self._fl_followers: dict[type, Follower] = {}
        self._fl_departing: dict[Node, bool] = {}  # the tops of the subtrees on their way out: whether to be freed
        self._fl_in_tick = False
        self._fl_delta = 0.0
        self._fl_real_delta = 0.0  # of the current pass, before time scale
        self._fl_exit_code: int | None = None  # set by `quit`
        self._ticking: list[Ticking] = []
        self._streams: dict[str, RandomStream] = {}
        self._renderer: Renderer | None = None
        self._next_scene: Node | None = None
        self._ticks_ahead = 0.0  # how far physics has run beyond the frame's time, in ticks
        self._frames = self._ticks = 0
        self._time = 0.0
        self._stepping = self._drawing = False

        self.input = Input()  # keyboard, mouse, gamepads and actions
        self.physics = PhysicsWorld()  # gravity and queries
        self.audio = TreeAudio()  # the mixer
        self.report = Report()  # what the game tells `--report`
        self.options: dict[str, str] = {}
        """The game's own options that were given on the command line, by name."""
        self.current_scene: Node | None = None
        self.root = Window(name="root")
        super().__init__(**properties)
        lifecycle.enter(self.root, self)
        lifecycle.ready(self.root)

    @property
    def time(self) -> float:
        """Seconds of game time so far: scaled, and stopped by a pause."""
        return self._time

    def get_process_frames(self) -> int:
        """How many steps have run."""
        return self._frames

    def get_physics_frames(self) -> int:
        """How many physics ticks have run."""
        return self._ticks

    def get_node_count(self) -> int:
        """How many nodes are in the tree."""
        return sum(isinstance(node, Node) for node in self._fl_store.nodes)

    def rng(self, name: str) -> RandomStream:
        """The random stream with this name. It depends on `seed` and the name, and on no other stream."""
        if name not in self._streams:
            self._streams[name] = RandomStream(self.seed, name)
        return self._streams[name]

    def step(self, delta: float = 1 / 60) -> None:
        """Runs one frame of `delta` seconds: input, the physics ticks that are due, then processing. Draws nothing."""
        if not 0 <= delta < math.inf:
            raise ValueError(f"a step needs zero or more seconds, not {delta}")
        if self._stepping:
            raise FootlightError("step() cannot be called from inside a step. Await self.wait() instead.")
        self._stepping = True
        try:
            for event in self.input._fl_take_events():
                self.root.push_input(event)
            scale = self.time_scale
            real_delta = self._run_ticks(delta, scale)
            self._fl_delta = real_delta * scale
            self._time += 0.0 if self.paused else self._fl_delta
            self.input._fl_begin_process()
            self._run_pass("_process", "process_frame", self._fl_delta, real_delta)
            self._swap_scene()
            self._fl_follow("frame")
            self.audio._fl_advance(delta)
            self._frames += 1
        finally:
            self._stepping = False

    def draw(self) -> None:
        """Draws one frame, offscreen if there is no window. The first call opens GL."""
        if self._drawing:
            return
        self._drawing = True
        try:
            for viewport in list(self._fl_viewports):
                if viewport in self._fl_viewports and viewport._fl_gui:
                    viewport._fl_gui.settle()
            self._fl_follow("draw")
            viewports = in_tree_order(self._fl_viewports, self._fl_store)
            # The innermost first, so that each picture is ready before the viewport that shows it is drawn.
            if len(viewports) > 1:
                viewports.sort(key=lambda viewport: -sum(isinstance(above, Viewport) for above in lineage(viewport)))
            views = (viewport._fl_view() for viewport in viewports)
            self._fl_get_renderer().draw([view for view in views if view], self._time)
        finally:
            self._drawing = False

    def get_draw_calls(self) -> int:
        """How many GL draw calls the last `draw` took."""
        return self._renderer.draw_calls if self._renderer else 0

    def quit(self, exit_code: int = 0) -> None:
        """Asks the main loop to end after this frame."""
        self._fl_exit_code = exit_code

    def close(self) -> None:
        """Frees every node, and lets go of the sound device and the GL objects."""
        errors: list[BaseException] = []
        self._fl_departing[self.root] = True
        for node in [*reversed(self.root.get_children()), self._next_scene]:
            try:
                if is_instance_valid(node):
                    node.free()
            except BaseException as error:
                errors.append(error)
        self._fl_departing.pop(self.root, None)
        self._ticking.clear()
        self._renderer = self._next_scene = None
        self.physics._fl_close()
        self.audio._fl_close()
        lifecycle.raise_first(errors)

    def get_nodes_in_group(self, group: str) -> list[Any]:
        """The members of a group, in tree order."""
        return in_tree_order(self._fl_groups.get(group, ()), self._fl_store)

    def get_first_node_in_group(self, group: str) -> Any:
        """The first member of a group, or None."""
        return next(iter(self.get_nodes_in_group(group)), None)

    def get_node_count_in_group(self, group: str) -> int:
        """How many members a group has."""
        return len(self._fl_groups.get(group, ()))

    def has_group(self, group: str) -> bool:
        """Whether a group has any member."""
        return group in self._fl_groups

    def call_group(self, group: str, method: str, *args: Any) -> None:
        """Calls a method, now and in tree order, on each member that has it."""
        members = self.get_nodes_in_group(group)
        left: set[Node] = set()
        self.node_removed.connect(left.add)
        try:
            for node in members:
                if node not in left and hasattr(node, method):
                    node._fl_call(getattr(node, method), *args)
        finally:
            self.node_removed.disconnect(left.add)

    def set_group(self, group: str, property: str, value: Any) -> None:
        """Sets a property on each member that has it."""
        for node in self.get_nodes_in_group(group):
            if not node._fl_freed and hasattr(node, property):
                node.set(property, value)

    def create_timer(
        self,
        time_sec: float,
        process_always: bool = True,
        process_in_physics: bool = False,
        ignore_time_scale: bool = False,
    ) -> SceneTreeTimer:
        """A timer that emits `timeout` once. Unlike `node.wait`, it runs through a pause unless told not to."""
        return self._fl_start(
            SceneTreeTimer(time_sec, always=process_always, physics=process_in_physics, real_time=ignore_time_scale)
        )

    def create_tween(self) -> Tween:
        """A tween that belongs to no node."""
        return self._fl_start(Tween())

    def change_scene_to_node(self, node: Node) -> None:
        """Frees the current scene at the end of this frame, and puts a node in its place."""
        if not isinstance(node, Node):
            raise TypeError(f"the scene must be a node, not {node!r}. See change_scene_to_file and _to_packed.")
        if node.get_parent() is not None:
            raise ValueError(f"{node!r} already has a parent, so it cannot become the scene")
        if is_instance_valid(self._next_scene) and self._next_scene is not node:
            self._next_scene.free()
        self._next_scene = node

    def change_scene_to_packed(self, packed_scene: Any) -> None:
        """Changes to a new instance of a PackedScene."""
        if not hasattr(packed_scene, "instantiate"):
            raise TypeError(f"expected a PackedScene, not {packed_scene!r}. See change_scene_to_file and _to_node.")
        self.change_scene_to_node(packed_scene.instantiate())

    def change_scene_to_file(self, path: str | os.PathLike[str]) -> None:
        """Changes to the scene in a file, which is found as by `load`."""
        file = locate(path)
        scene = load_file(file)
        if not hasattr(scene, "instantiate"):
            raise LoadError(file, f"expected a scene, but this file holds {type(scene).__name__}")
        self.change_scene_to_packed(scene)

    def reload_current_scene(self) -> None:
        """Starts the current scene afresh: from its file, or else from its class."""
        scene = self.current_scene
        if scene is None:
            raise FootlightError("there is no current scene to reload")
        if scene.scene_file_path:
            self.change_scene_to_file(scene.scene_file_path)
        else:
            self.change_scene_to_node(type(scene)())

    def _run_ticks(self, delta: float, scale: float) -> float:
        """Runs physics up to the end of the frame. Returns `delta`, less any backlog that was dropped."""
        rate = self.physics_ticks_per_second
        owed = delta * scale * rate - self._ticks_ahead
        due = max(math.ceil(owed - _TICK_EPSILON), 0)
        limit = self.max_physics_steps_per_frame * max(math.ceil(scale), 1)
        if due > limit:
            delta, owed, due = (limit + self._ticks_ahead) / (rate * scale), limit, limit
        self._ticks_ahead = due - owed
        between = self.physics_interpolation and self._ticks_ahead > _TICK_EPSILON
        for remaining in reversed(range(due)):
            shown = between and not remaining
            self._fl_interpolation.forget()
            if shown:
                self._fl_interpolation.begin_tick()
            self._fl_in_tick = True
            try:
                self._tick(1 / rate, scale)
            finally:
                self._fl_in_tick = False
            if shown:
                self._fl_interpolation.end_tick()
        self._fl_interpolation.fraction = 1.0 - self._ticks_ahead if between else 1.0
        return delta

    def _tick(self, delta: float, scale: float) -> None:
        self.input._fl_begin_tick()
        self._run_pass("_physics_process", "physics_frame", delta, delta / scale)
        if not self.paused:
            self.physics._fl_step(delta)
            self._fl_deferred.flush_and_free()
        self._fl_follow("tick")
        self._ticks += 1

    def _run_pass(self, callback: str, signal: str, delta: float, real_delta: float) -> None:
        self._fl_real_delta = real_delta
        emit_if_used(self, signal)
        self._fl_passes[callback].run(delta)
        self._fl_deferred.flush()
        if ticking := list(self._ticking):
            physics = callback == "_physics_process"
            ended = {each for each in ticking if not each._fl_tick(delta, real_delta, physics, self._flv_paused)}
            if ended:
                self._ticking = [each for each in self._ticking if each not in ended]
        self._fl_deferred.flush_and_free()

    def _swap_scene(self) -> None:
        scene, self._next_scene = self._next_scene, None
        if not is_instance_valid(scene):
            return
        try:
            if is_instance_valid(self.current_scene):
                self.current_scene.free()
        finally:
            if not scene._fl_freed:
                self.current_scene = scene
                self.root.add_child(scene)
        self._fl_deferred.flush_and_free()
        self.scene_changed.emit()

    def _fl_follow(self, moment: Moment) -> None:
        if self._fl_followers:
            for follower in sorted(self._fl_followers.values(), key=lambda follower: follower.order):
                follower.follow(moment)
            if moment != "draw":
                self._fl_deferred.flush_and_free()

    def _fl_start(self, ticking: AnyTicking) -> AnyTicking:
        self._ticking.append(ticking)
        return ticking

    def _fl_get_renderer(self) -> "Renderer":
        if self._renderer is None:
            from .._render.renderer import Renderer

            self._renderer = Renderer(self._fl_store, self._fl_interpolation)
        return self._renderer

    def _fl_present(self) -> None:
        """Shows the last drawn frame in the real window, whose GL context must be current."""
        root = self.root
        smooth = root.content_scale_stretch != Window.CONTENT_SCALE_STRETCH_INTEGER
        smooth &= root.canvas_item_default_texture_filter != Window.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
        self._fl_get_renderer().present(root.get_texture(), root.size, root._fl_layout.area, smooth=smooth)

    def _fl_unlist(self, node: Node) -> None:
        """Takes a leaving node out of the lists of callbacks."""
        for run in self._fl_passes.values():
            run.remove(node)
        for listeners in self._fl_listeners.values():
            listeners.pop(node, None)

    def _fl_ungroup(self, group: str, node: Node) -> None:
        members = self._fl_groups[group]
        del members[node]
        if not members:
            del self._fl_groups[group]

    def _fl_recheck_pause(self) -> None:
        self.audio._fl_set_paused(self._flv_paused)
        for run in self._fl_passes.values():
            run.recheck()
        for node in list(self._fl_pause_watchers):
            if node in self._fl_pause_watchers:
                node._fl_pause_changed()

    def _fl_recheck_modes(self, nodes: Iterable[Node]) -> None:
        """Follows a change in the process modes of these nodes alone."""
        for node in nodes:
            if not node._fl_freed and node._fl_switches:
                node._fl_register()
            if node in self._fl_pause_watchers:
                node._fl_pause_changed()

    def _fl_reseed(self) -> None:
        for name, stream in self._streams.items():
            stream.state = RandomStream(self.seed, name).state

    def _fl_queue(self) -> DeferredQueue:
        return self._fl_deferred
