"""The settings that every game shares."""

from typing import Any

from .._core.errors import FootlightError
from .._core.object import Object
from .._core.properties import export, stored
from .._core.signal import Signal
from .._input.bindings import BindingLike, spell, to_binding
from .._input.events import InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey
from .._tree.tree import SceneTree
from .._tree.window import Window
from .display import is_fullscreen
from .saves import SaveFile

_BUSES = {"master_volume": "Master", "music_volume": "Music", "effects_volume": "Effects"}
_WRITE_DELAY = 0.5  # seconds: a dragged slider must not wait for the disk on every frame


class Settings(Object):
    """The player's choices for one game, from `Settings.of(tree)`. A change applies at once, and is saved."""

    QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH = range(3)

    changed = Signal[str]()  # the property's name, or "bindings"

    master_volume = export(1.0, range=(0.0, 1.0), changed="_apply")  # of all sound
    music_volume = export(1.0, range=(0.0, 1.0), changed="_apply")  # of the Music bus
    effects_volume = export(1.0, range=(0.0, 1.0), changed="_apply")  # of the Effects bus
    fullscreen = export(False, changed="_apply")  # whether the window covers the monitor
    screen_shake = export(1.0, range=(0.0, 1.0), changed="_apply")  # a factor for the game to use
    reduced_flashing = export(False, changed="_apply")  # asks the game for at most three flashes a second
    quality = export(QUALITY_HIGH, range=(0, 2), changed="_apply")  # one of `QUALITY_*`

    @staticmethod
    def of(tree: SceneTree) -> "Settings":
        """A tree's settings. The first call loads and applies them."""
        settings: Settings = vars(tree).get("_fl_settings") or Settings(tree)
        return settings

    def __init__(self, tree: SceneTree) -> None:
        if "_fl_settings" in vars(tree):
            raise FootlightError("this tree already has its settings. Use Settings.of(tree).")
        super().__init__()
        self._tree, self._flv_fullscreen = tree, is_fullscreen(tree.root)
        self._defaults = self._values()
        self._applied = self._values()
        self._default_bindings: dict[str, list[str]] = {}
        self._unsaved = self._not_the_player = False
        self._file = SaveFile(tree, "settings", defaults={"bindings": {}})
        if fault := self._find_fault():
            self._file._fl_reject(f'is damaged at "{fault}"')
            self._file.data = {"bindings": {}}
        vars(tree)["_fl_settings"] = self
        self._assume(self._defaults | {name: self._file.data[name] for name in self._defaults.keys() & self._file.data})
        self._apply_bindings()
        # Deferred, because a game may build one action's bindings in several calls.
        tree.input.bindings_changed.connect(self._apply_bindings, deferred=True)

    @property
    def notice(self) -> str:
        """A sentence for the player if the settings could not be read or saved, or ""."""
        return self._file.notice

    def set_defaults(self, **values: Any) -> None:
        """Gives the values that hold until the player chooses others, such as a low quality on a slow machine."""
        self._assume({name: value for name, value in values.items() if name not in self._file.data})
        self._defaults |= values

    def reset(self) -> None:
        """Goes back to the game's defaults, bindings included."""
        self.reset_bindings()
        self._file.data = {"bindings": {}}
        self._assume(self._defaults)

    def rebind(self, action: str, event: BindingLike, *, replacing: BindingLike | None = None) -> None:
        """Binds what the player just pressed, in place of `replacing` or else of the first binding for that device.

        Another of the game's actions that had this binding gets the replaced one, so that none is left unplayable.
        """
        current = self._tree.input.get_bindings()
        bindings = [spell(each) for each in self._tree.input.action_get_events(action)]
        new = spell(_portable(to_binding(event))) if isinstance(event, InputEvent) else spell(to_binding(event))
        like_new = (each for each in bindings if _is_pad(each) == _is_pad(new))
        old = next(like_new, None) if replacing is None else spell(to_binding(replacing))
        if old is not None and old not in bindings:
            raise ValueError(f'"{old}" is not a binding of "{action}"')
        if old and _is_pad(new) and "@" not in new and _is_pad(old):  # A player's own pad stays that player's.
            new += "".join(old.partition("@")[1:])
        for other, theirs in current.items():
            if new in theirs and new != old and other.startswith("ui_") == action.startswith("ui_"):
                self._override(other, [swapped for each in theirs if (swapped := old if each == new else each)])
        if new not in bindings:
            self._override(action, [new if each == old else each for each in bindings] if old else [*bindings, new])
        elif old and old != new:
            self._override(action, [{old: new, new: old}.get(each, each) for each in bindings])
        self._bindings_chosen()

    def reset_bindings(self) -> None:
        """Goes back to the game's own bindings."""
        self._apply_bindings()
        defaults, self._default_bindings, self._file.data["bindings"] = self._default_bindings, {}, {}
        input = self._tree.input
        input.set_bindings({action: spelt for action, spelt in defaults.items() if input.has_action(action)})
        self._bindings_chosen()

    def save(self) -> None:
        """Writes any change now. That happens by itself half a second after a change, and when the game ends."""
        if self._unsaved:
            self._unsaved = False
            self._file.write()

    def _values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in stored(Settings)}

    def _find_fault(self) -> str | None:
        """The first key in the file whose value cannot be used. What is usable is left in its plain spelling."""
        data, name = self._file.data, ""
        try:
            for name in self._defaults.keys() & data:
                rule = vars(Settings)[name]
                data[name] = rule._convert(data[name])
                if rule.range and not rule.range[0] <= data[name] <= rule.range[1]:
                    return name
            for name, spelt in data["bindings"].items():
                data["bindings"][name] = list(dict.fromkeys(spell(to_binding(each)) for each in spelt))
        except (TypeError, ValueError, OverflowError):
            return name
        return None

    def _assume(self, values: dict[str, Any]) -> None:
        """Sets values that are not the player's own choice, and so are not saved."""
        self._not_the_player = True
        try:
            for name, value in values.items():
                self.set(name, value)
        finally:
            self._not_the_player = False

    def _apply(self) -> None:
        root = self._tree.root
        for name, value in self._values().items():
            if value == self._applied[name]:
                continue
            self._applied[name] = value
            if name in _BUSES:
                self._tree.audio.bus(_BUSES[name]).user_volume = value
            elif name == "fullscreen" and value != is_fullscreen(root):
                root.mode = Window.MODE_FULLSCREEN if value else Window.MODE_WINDOWED
            if not self._not_the_player:
                self._file.data[name] = value
                self._save_soon()
            self.changed.emit(name)

    def _override(self, action: str, bindings: list[str]) -> None:
        self._file.data["bindings"][action] = list(dict.fromkeys(bindings))

    def _bindings_chosen(self) -> None:
        self._apply_bindings()
        self._save_soon()
        self.changed.emit("bindings")

    def _apply_bindings(self) -> None:
        """Puts the player's bindings over the game's, whenever the game declares those."""
        chosen = self._file.data["bindings"]
        if not chosen:
            return
        for action, present in self._tree.input.get_bindings().items():
            if action in chosen and present != chosen[action]:
                self._default_bindings.setdefault(action, present)
                self._tree.input.bind(action, *chosen[action])

    def _save_soon(self) -> None:
        if not self._unsaved:
            self._unsaved = True
            self._tree.create_timer(_WRITE_DELAY, ignore_time_scale=True).timeout.connect(self.save)


def _is_pad(spelt: str) -> bool:
    return spelt.startswith(("pad:", "axis:"))


def _portable(event: InputEvent) -> InputEvent:
    """A pressed event as a binding: a physical key with no modifiers, or the same button on any pad."""
    if isinstance(event, InputEventKey) and event.physical_keycode:
        return InputEventKey(physical_keycode=event.physical_keycode)
    if isinstance(event, (InputEventJoypadButton, InputEventJoypadMotion)):
        return event._fl_copy(device=-1)
    return event
