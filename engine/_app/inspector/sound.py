"""Listening in on a game's sound device. The mixer's own state, and so any recording, is left alone."""

from typing import Any

from footlight.audio import Mixer


class Monitor:
    """Reads each bus's level, and silences the device while the game is held."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._metered: Any = None  # a device, as is the next
        self._held: Any = None

    def listen(self) -> None:
        """Switches the meters on, also in a device that was lost and has come back."""
        if (device := self._mixer._device) and device is not self._metered:
            device.send(("meter", True))
        self._metered = device

    def peaks(self) -> dict[str, float] | None:
        """The latest peak of each bus by name, where 1 is full scale; None with no device."""
        if not self._metered or not self._mixer.device_name:
            return None
        return {bus.name: self._metered.peaks.get(bus._index, 0.0) for bus in self._mixer.buses}

    def hold(self, held: bool) -> None:
        """Stops every sound where it is, or lets those go on that the game has not paused."""
        device = self._mixer._device
        if device and self._held is not (device if held else None):
            for playback in self._mixer.playbacks:
                device.send(("set", playback._number, playback._controls()._replace(paused=held or playback.paused)))
        self._held = device if held else None

    def close(self) -> None:
        """Lets the sound go on, unmetered."""
        self.hold(False)
        if device := self._mixer._device:
            device.send(("meter", False))
