"""The real window. It follows a tree's root, and feeds that tree's input."""

import contextlib
import functools
import importlib.util
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .._core.errors import FootlightError
from .._core.vector import Vector2i
from .._input.events import InputEvent
from .._input.state import Input
from .._tree.tree import SceneTree
from .._tree.window import Window
from .desk import Desk
from .pads import Pads, load_mappings

_FULLSCREEN_MODES = (Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN)
_LINUX_PACKAGES = "libgl1 libegl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2"
_WITHOUT = "To run without a window, add --headless."


def start_glfw() -> Any:
    """The glfw module, initialised."""
    linux = sys.platform.startswith("linux")
    if linux and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise FootlightError(
            "There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            f"Start the game from a desktop, or connect with `ssh -X`. {_WITHOUT}"
        )
    if linux and os.environ.get("DISPLAY"):  # moderngl finds a window's context through GLX, also under XWayland.
        os.environ.setdefault("PYGLFW_LIBRARY_VARIANT", "x11")
    packages = f" On Debian or Ubuntu: sudo apt-get install {_LINUX_PACKAGES}." if linux else ""
    try:
        glfw = _import_glfw()
    except (ImportError, OSError) as error:
        raise FootlightError(f"The window library cannot be loaded: {error}{packages} {_WITHOUT}") from None
    glfw.ERROR_REPORTING = "ignore"
    if not glfw.init():
        raise FootlightError(
            f"The display cannot be used ({_last_error(glfw)}). Check that the desktop is running.{packages} {_WITHOUT}"
        )
    load_mappings(glfw)
    return glfw


def _import_glfw() -> Any:
    """Imports glfw without its two slow steps: trying libraries in a second Python, and preparing for Vulkan."""
    if sys.modules.get("glfw"):
        return sys.modules["glfw"]
    spec = importlib.util.find_spec("glfw")
    own = Path((spec and spec.origin) or "").parent / os.environ.get("PYGLFW_LIBRARY_VARIANT", "") / "libglfw.so"
    with contextlib.ExitStack() as undo:
        if spec and own.is_file() and "PYGLFW_LIBRARY" not in os.environ:
            os.environ["PYGLFW_LIBRARY"] = str(own)
            undo.callback(os.environ.pop, "PYGLFW_LIBRARY")
        if "cffi" not in sys.modules:
            sys.modules["cffi"] = None  # type: ignore[assignment]
            undo.callback(sys.modules.pop, "cffi")
        import glfw
    return glfw


def _last_error(glfw: Any) -> str:
    text = glfw.get_error()[1] or "no reason given"
    return text.decode(errors="replace") if isinstance(text, bytes) else text


def is_fullscreen(root: Window) -> bool:
    """Whether a root asks for the whole screen."""
    return root.mode in _FULLSCREEN_MODES


class Display:
    """One window with a GL 3.3 context, which shows one tree at a time."""

    def __init__(self) -> None:
        from .._render import device

        self._glfw = glfw = start_glfw()
        from moderngl_window.context.glfw.window import Window as GlfwWindow

        reasons: list[str] = []
        usual = glfw.set_error_callback(lambda _, text: reasons.append(text.decode(errors="replace")))
        try:
            self._window = GlfwWindow(title="Footlight", gl_version=(3, 3), size=(640, 360), visible=False)
        except Exception as error:  # moderngl raises a plain Exception for a missing driver.
            glfw.terminate()
            mend = f" On Debian or Ubuntu: sudo apt-get install {_LINUX_PACKAGES}." * sys.platform.startswith("linux")
            reason = reasons[0] if reasons else error
            raise FootlightError(
                f"Footlight needs OpenGL 3.3, and no window with it could be opened ({reason}). "
                f"Install or update the graphics driver.{mend} `footlight doctor` says what it finds."
            ) from None
        finally:
            glfw.set_error_callback(usual)
        self._window.exit_key = self._window.fullscreen_key = None
        self._handle = handle = self._window._window
        for unwanted in ("window_size", "cursor_enter", "window_close"):
            getattr(glfw, f"set_{unwanted}_callback")(handle, lambda *_: None)
        self._stirred = True  # Asking the desktop about the window is slow, so that waits for a sign of change.
        for change in ("framebuffer_size", "window_iconify", "window_maximize", "window_content_scale"):
            getattr(glfw, f"set_{change}_callback")(handle, self._on_change)
        glfw.set_window_focus_callback(handle, self._on_focus)
        self._desk = Desk(glfw, handle)
        self._focused, self._shown = True, False
        self._mode, self._title, self._size, self._mouse_mode = Window.MODE_WINDOWED, "", Vector2i(0, 0), -1
        self._windowed = (0, 0, 640, 360)  # where to return from fullscreen
        self._focus_changes: list[bool] = []
        self._tree: SceneTree | None = None
        self.overlay: SceneTree | None = None
        """A tree over the game that needs the pointer, which the game then cannot hide or hold."""
        try:
            device.adopt_window_context(self._window.ctx)
        except FootlightError:
            self._window.destroy()
            raise

    @property
    def closing(self) -> bool:
        """Whether the player has closed the window."""
        return bool(self._window.is_closing)

    @property
    def drawable(self) -> bool:
        """Whether anything would be seen."""
        return min(self._size) > 0 and self._mode != Window.MODE_MINIMIZED

    def attach(self, tree: SceneTree, intercept: Callable[[InputEvent], bool] | None = None) -> None:
        """Shows a tree from now on. The first one decides the window's size, and later ones take it as it is.

        The tree is not told of the key and mouse events for which `intercept` returns true.
        """
        glfw, root = self._glfw, tree.root
        self._tree, self._pads = tree, Pads(glfw, tree.input)
        self._desk.forget()
        self._desk.intercept, self.overlay = intercept, None
        tree.input._fl_clipboard = self._desk
        if not self._shown:
            self._shown = True
            self._place(root.size)
            self._window.title = self._title = root.title
            self._window.visible = True
            glfw.poll_events()
        elif not is_fullscreen(root):
            root.mode = self._mode
        self._size, self._stirred = root.size, True
        tree.input._fl_mouse_position = self._desk.pixel_position()
        self.poll()

    def poll(self) -> None:
        """Makes the window what the root asks for, then tells the tree what the player did."""
        tree = self._tree
        assert tree is not None
        self._stirred |= tree.root.size != self._size or tree.root.mode != self._mode
        self._obey(tree)
        self._glfw.poll_events()
        self._desk.deliver(tree.input)
        if self._desk.wants_fullscreen_toggled:
            self._desk.wants_fullscreen_toggled = False
            tree.root.mode = Window.MODE_WINDOWED if is_fullscreen(tree.root) else Window.MODE_FULLSCREEN
        if self._stirred:
            self._stirred = False
            self._observe(tree.root)
        while self._focus_changes:
            self._focused = self._focus_changes.pop(0)
            (tree.root.focus_entered if self._focused else tree.root.focus_exited).emit()
        self._pads.poll(self._focused)

    def swap(self) -> None:
        """Shows what has been presented."""
        self._glfw.swap_buffers(self._handle)

    def refresh_rate(self) -> float:
        """Frames a second of the monitor that shows the window."""
        mode = self._glfw.get_video_mode(monitor) if (monitor := self._monitor()) else None
        return float(mode.refresh_rate) if mode and mode.refresh_rate >= 24 else 60.0

    def close(self) -> None:
        """Takes the window off the screen. Its context lives on, since the process's GL objects belong to it."""
        self._tree, self._shown, self._mouse_mode = None, False, -1
        self._desk.intercept = self.overlay = None
        self._set_mode(Window.MODE_WINDOWED)
        self._glfw.set_input_mode(self._handle, self._glfw.CURSOR, self._glfw.CURSOR_NORMAL)
        self._window.visible = self._window.is_closing = False
        self._glfw.poll_events()

    def _on_change(self, *_: object) -> None:
        self._stirred = True

    def _on_focus(self, _: Any, focused: int) -> None:
        if bool(focused) != (self._focus_changes or [self._focused])[-1]:
            self._focus_changes.append(bool(focused))
        if not focused and self._tree is not None:
            self._desk.deliver(self._tree.input)
            self._desk.forget()
            self._tree.input._fl_lose_focus()

    def _monitor(self) -> Any:
        """The monitor that holds the window's centre."""
        glfw = self._glfw
        (x, y), (width, height) = glfw.get_window_pos(self._handle), glfw.get_window_size(self._handle)
        for monitor in glfw.get_monitors():
            (left, top), mode = glfw.get_monitor_pos(monitor), glfw.get_video_mode(monitor)
            if mode and 0 <= x + width / 2 - left < mode.size.width and 0 <= y + height / 2 - top < mode.size.height:
                return monitor
        return glfw.get_primary_monitor()

    def _place(self, size: Vector2i) -> None:
        """Centres the window at a size in the desktop's points, or as large as fits."""
        glfw, handle = self._glfw, self._handle
        pixels_per_unit = glfw.get_framebuffer_size(handle)[0] / max(glfw.get_window_size(handle)[0], 1)
        scale = glfw.get_window_content_scale(handle)[0] / pixels_per_unit  # 2 on HiDPI, but 1 on a Mac
        monitor = glfw.get_primary_monitor()
        left, top, room_x, room_y = glfw.get_monitor_workarea(monitor) if monitor else (0, 0, 0, 0)
        if room_x and room_y and (size.x * scale > room_x or size.y * scale > room_y):
            scale = 0.9 * min(room_x / size.x, room_y / size.y)
        width, height = max(round(size.x * scale), 1), max(round(size.y * scale), 1)
        glfw.set_window_size(handle, width, height)
        glfw.set_window_pos(handle, left + max(room_x - width, 0) // 2, top + max(room_y - height, 0) // 2)

    def _obey(self, tree: SceneTree) -> None:
        glfw, handle, root = self._glfw, self._handle, tree.root
        if root.title != self._title:
            self._window.title = self._title = root.title
        if root.size != self._size and min(root.size) > 0 and self._mode == Window.MODE_WINDOWED:
            ratio = self._size.x and glfw.get_window_size(handle)[0] / self._size.x
            glfw.set_window_size(handle, *(max(round(side * (ratio or 1)), 1) for side in root.size))
        if root.mode != self._mode:
            self._set_mode(root.mode)
        pointed = self.overlay or tree
        gui: Any = pointed.root._fl_gui
        self._desk.show_cursor(gui.pointer.cursor() if gui else 0)
        if pointed.input.mouse_mode != self._mouse_mode:
            self._mouse_mode = pointed.input.mouse_mode
            cursors = {
                Input.MOUSE_MODE_HIDDEN: glfw.CURSOR_HIDDEN,
                Input.MOUSE_MODE_CAPTURED: glfw.CURSOR_DISABLED,
                Input.MOUSE_MODE_CONFINED: glfw.CURSOR_CAPTURED,
            }
            glfw.set_input_mode(handle, glfw.CURSOR, cursors.get(self._mouse_mode, glfw.CURSOR_NORMAL))

    def _set_mode(self, mode: int) -> None:
        glfw, handle = self._glfw, self._handle
        was_full, self._mode = bool(glfw.get_window_monitor(handle)), mode
        if mode in _FULLSCREEN_MODES:
            if not was_full and (monitor := self._monitor()):
                self._windowed = (*glfw.get_window_pos(handle), *glfw.get_window_size(handle))
                video = glfw.get_video_mode(monitor)
                glfw.set_window_monitor(handle, monitor, 0, 0, *video.size, video.refresh_rate)
        elif mode == Window.MODE_MINIMIZED:
            glfw.iconify_window(handle)
        else:
            if was_full:
                glfw.set_window_monitor(handle, None, *self._windowed, glfw.DONT_CARE)
            (glfw.maximize_window if mode == Window.MODE_MAXIMIZED else glfw.restore_window)(handle)
        self._window.vsync = True  # Some drivers forget it on a change of monitor.

    def _observe(self, root: Window) -> None:
        glfw, handle = self._glfw, self._handle
        if root.mode == self._mode and not is_fullscreen(root):
            minimized, maximized = (glfw.get_window_attrib(handle, each) for each in (glfw.ICONIFIED, glfw.MAXIMIZED))
            shrunk_or_not = Window.MODE_MAXIMIZED if maximized else Window.MODE_WINDOWED
            root.mode = self._mode = Window.MODE_MINIMIZED if minimized else shrunk_or_not
        ratio = glfw.get_window_content_scale(handle)[0] or 1.0
        self._size = root.size = Vector2i(*glfw.get_framebuffer_size(handle))
        if ratio != root._fl_pixel_ratio:
            root._fl_pixel_ratio = ratio
            root._fl_resized()


@functools.cache
def open_display() -> Display:
    """The process's one window, hidden until a tree is attached."""
    return Display()
