"""The main loop."""

import contextlib
import gc
import json
import os
import secrets
import statistics
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from .._core.errors import FootlightError
from .._input.codes import Key
from .._input.events import InputEvent, InputEventKey
from .._resources.image import Image
from .._tree.node import Node
from .._tree.tree import SceneTree
from .._tree.window import Window
from .display import Display, is_fullscreen, open_display
from .games import Startup
from .pacing import Pacer
from .settings import Settings
from .tape import Player, Recorder, Tape
from .video import Video

if TYPE_CHECKING:
    from .inspector import Inspector
    from .reload import LiveReload

StrPath = str | os.PathLike[str]

_HEADLESS_STEP = 1 / 60


@dataclass(frozen=True)
class Options:
    """How to play: the options of `footlight play`."""

    headless: bool = False
    draw: bool = True
    frames: int | None = None
    seed: int | None = None
    size: tuple[int, int] | None = None
    autopilot: bool = False
    screenshot: StrPath | None = None
    wav: StrPath | None = None
    report: StrPath | None = None
    video: StrPath | None = None
    record: Path | None = None
    replay: Path | None = None
    own: Mapping[str, str] = field(default_factory=dict)  # the options that the game declares
    watch: bool = True
    inspect: bool = False  # whether the inspector is open from the start
    sound: bool = True  # whether a window also opens the sound device


class _WayBack(Node):
    """Lets the player leave a launched game that is no project, and so has no menu to quit from."""

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.tree.input.has_action("ui_cancel") and event.is_action_pressed("ui_cancel"):
            self.tree.quit()


class Loop:
    """Plays a game, and the games that it launches, in one window or in none."""

    _running = False

    def __init__(self, options: Options, progress: Callable[[int], None] | None = None) -> None:
        if (options.screenshot or options.video) and not options.draw:
            raise FootlightError("a screenshot or a video needs drawing. Use --headless in place of --no-draw.")
        self._options, self._progress = options, progress
        self._display: Display | None = None
        self._video = Video(options.video) if options.video else None
        self._live: LiveReload | None = None
        self._inspector: Inspector | None = None
        self._wants_inspector = options.inspect
        self._tape = Tape()
        self._frames = 0
        self._frame_seconds: list[float] = []
        self._draw_calls: list[int] = []

    def run(self, game: Startup) -> int:
        """Plays until the first game quits, the window closes or the frames are up. Returns the exit code."""
        if Loop._running:
            raise FootlightError('a game is already running. Put run() under `if __name__ == "__main__":`.')
        self._load_tape(game)
        try:
            return self._run(game)
        finally:
            self._tape.close()

    def _load_tape(self, game: Startup) -> None:
        options = self._options
        if options.replay:
            self._tape = player = Player(options.replay, game.name, in_real_time=not options.headless)
            self._options = replace(options, seed=player.replay.seed, autopilot=player.replay._fl_autopilot)
        elif options.record:
            self._options = replace(options, seed=(seed := self._seed()))
            self._tape = Recorder(options.record, game.name, seed, autopilot=options.autopilot)

    def _run(self, game: Startup) -> int:
        options, games = self._options, [game]
        if options.draw and not options.headless:
            self._display = open_display()
        Loop._running = True
        try:
            while True:
                tree = SceneTree(seed=self._seed(), autopilot=options.autopilot)
                try:
                    self._play(games[-1], tree, launched=len(games) > 1)
                    launched = vars(tree).get("_fl_launched")
                    games = [*games, launched] if launched else games[:-1]
                    if not games or self._is_over():
                        self._write_results(tree)
                        return tree._fl_exit_code or 0
                except KeyboardInterrupt:
                    if self._frames:
                        self._write_results(tree)
                    raise
                except (Exception, SystemExit):
                    with contextlib.suppress(Exception):  # The replay of a crash is the most useful of all.
                        self._tape.finish(tree)
                    raise
                finally:
                    gc.unfreeze()
                    if self._live:
                        self._live.close()
                        self._live = None
                    self._close_inspector()
                    close_tree(tree)
        finally:
            Loop._running = False
            if self._display:
                self._display.close()

    def _seed(self) -> int:
        if self._options.seed is not None:
            return self._options.seed
        return secrets.randbelow(1 << 31) if self._options.draw and not self._options.headless else 0

    def _is_over(self) -> bool:
        limit = self._options.frames
        is_up = limit is not None and self._frames >= limit
        return is_up or self._tape.is_over or bool(self._display and self._display.closing)

    def _play(self, game: Startup, tree: SceneTree, *, launched: bool) -> None:
        options, display = self._options, self._display
        game.configure(tree)
        if options.size:
            tree.root.size = options.size
        tree.options = {} if launched else dict(options.own)
        self._tape.attach(tree, game.name)
        if options.wav:
            tree.audio.start_recording()
        if self._video:
            self._video.attach(tree)
        settings = Settings.of(tree)
        if display:
            if options.sound:
                tree.audio.open_device()
            display.attach(tree, self._intercept if options.inspect or not _is_exported() else None)
            settings._assume({"fullscreen": is_fullscreen(tree.root)})
        if display and options.watch and not _is_exported():
            from .reload import LiveReload

            self._live = LiveReload(tree)
        if launched and not game.project:  # As the first child, it is the last to be offered an event.
            tree.root.add_child(_WayBack(name="WayBack", process_mode=Node.PROCESS_MODE_ALWAYS))
        with self._tape.starting(tree):
            game.start(tree)
        tree.scene_changed.connect(self._note_scene_change)
        self._scene_changed = True
        pacer, delta = Pacer(), _HEADLESS_STEP
        while tree._fl_exit_code is None and not self._is_over():
            began = time.perf_counter()
            if self._frame(tree, delta):
                if options.report:
                    self._frame_seconds.append(time.perf_counter() - began)
                    self._draw_calls.append(tree.get_draw_calls())
                self._frames += 1
            if self._progress:
                self._progress(self._frames)
            if self._scene_changed:
                self._scene_changed = False
                _freeze_heap()
                pacer = Pacer()  # The time that loading took is not game time.
            if display:
                if self._wants_inspector or self._inspector:
                    self._inspect(tree, display, delta)
                if display.drawable:
                    display.swap()
                delta = pacer.wait(display.refresh_rate())
                display.poll()
                if tree.root.mode != tree.root.MODE_MINIMIZED:
                    settings.fullscreen = is_fullscreen(tree.root)
                if display.closing:
                    tree.root.close_requested.emit()

    def _note_scene_change(self) -> None:
        self._scene_changed = True

    def _intercept(self, event: InputEvent) -> bool:
        if isinstance(event, InputEventKey) and event.physical_keycode == Key.F12:
            self._wants_inspector ^= event.pressed and not event.echo
            return True
        return self._inspector is not None and self._inspector.intercept(event)

    def _inspect(self, tree: SceneTree, display: Display, delta: float) -> None:
        if self._inspector is None:
            from .inspector import Inspector

            self._inspector = Inspector(tree, editable=not (self._options.record or self._options.replay))
        self._inspector.is_open = self._wants_inspector
        display.overlay = self._inspector.ui if self._wants_inspector else None
        if self._wants_inspector:
            self._inspector.update(delta)
            if display.drawable:
                self._inspector.present()
        elif not self._inspector.awaits_releases:
            self._close_inspector()

    def _close_inspector(self) -> None:
        if self._inspector:
            self._inspector.close()
            self._inspector = None

    def _frame(self, tree: SceneTree, delta: float) -> bool:
        """Steps and draws. Returns whether time moved on, which it does not while the inspector holds it."""
        if self._live:
            self._live.poll()
        inspector = self._inspector
        runs = not inspector or inspector.lets_run()
        began = time.perf_counter()
        if runs:
            is_fixed = self._video or (inspector and inspector.is_holding)
            tree.step(self._tape.before_step(tree, _HEADLESS_STEP if is_fixed else delta))
            self._tape.after_step(tree)
        stepped = time.perf_counter()
        self._draw(tree, self._video if runs else None)
        if inspector and runs:
            inspector.note_frame(stepped - began, time.perf_counter() - stepped)
        return runs

    def _draw(self, tree: SceneTree, video: Video | None) -> None:
        shown = bool(self._display and self._display.drawable)
        if not self._options.draw or (self._display and not shown and not video):
            return
        tree.draw()
        if video:
            video.add_frame(tree)
        if shown:
            tree._fl_present()
            if self._live:
                self._live.draw()
        if self._options.report or self._inspector or not self._display:
            from .._render.device import context

            context().finish()  # GL only queues its work: a frame's time includes doing it.

    def _write_results(self, tree: SceneTree) -> None:
        options = self._options
        self._tape.finish(tree)
        if options.screenshot:
            window_picture(tree.root).save(options.screenshot)
        if self._video:
            self._video.finish(tree)
        if options.wav:
            tree.audio.save_recording(options.wav)
        if options.report:
            milliseconds = np.array(self._frame_seconds or [0.0]) * 1000
            times = dict(zip(("median", "p99", "max"), np.percentile(milliseconds, (50, 99, 100)), strict=True))
            report = {
                "version": 1,
                "frames": self._frames,
                "seed": tree.seed,
                "state_hash": tree.report.state_hash(),
                "events": tree.report.events,
                "frame_ms": {name: round(float(value), 3) for name, value in times.items()},
                "draw_calls": statistics.median_high(self._draw_calls or [0]),
            }
            try:
                Path(options.report).parent.mkdir(parents=True, exist_ok=True)
                Path(options.report).write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
            except OSError as error:
                raise FootlightError(f"{options.report}: cannot save the report: {error.strerror}") from None


def window_picture(root: Window) -> Image:
    """What a window of the root's size shows: the picture, stretched and between its black bars."""
    import PIL.Image

    picture, area = root.get_texture().get_image(), root._fl_layout.area
    if picture.get_size() == root.size or min(root.size) <= 0:
        return picture
    blocky = root.content_scale_stretch == Window.CONTENT_SCALE_STRETCH_INTEGER
    blocky |= root.canvas_item_default_texture_filter == Window.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
    filter = PIL.Image.Resampling.NEAREST if blocky else PIL.Image.Resampling.BILINEAR
    stretched = PIL.Image.fromarray(picture.pixels).resize((int(area.size.x), int(area.size.y)), filter)
    window = PIL.Image.new("RGBA", root.size, "black")
    window.paste(stretched, (int(area.position.x), int(area.position.y)))
    return Image(np.asarray(window))


def close_tree(tree: SceneTree) -> None:
    """Frees a tree, and saves its settings if they have changed."""
    try:
        tree.close()
    finally:
        if settings := vars(tree).get("_fl_settings"):
            settings.save()


def _is_exported() -> bool:
    return bool(getattr(sys, "frozen", False))


def _freeze_heap() -> None:
    """Hides what a scene has loaded from the collector, whose full passes would otherwise take several frames."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
