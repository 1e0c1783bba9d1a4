"""One tree's sound."""

from footlight.audio import Mixer, Playback

from .._resources.audio_stream import AudioBusLayout


class TreeAudio(Mixer):
    """One tree's mixer, `tree.audio`. It keeps the tree's time, and is silent until it opens a device or records.

    A sound started with `play` pauses when the tree does. Music started with `play_music` goes on.
    """

    def __init__(self) -> None:
        super().__init__()
        self._fl_owned: set[Playback] = set()  # those of player nodes, which follow their own process mode
        self._fl_held: list[Playback] = []
        self._fl_paused = False

    def set_bus_layout(self, bus_layout: AudioBusLayout) -> None:
        """Adds the layout's buses, and sets their volumes and mutes."""
        for index, settings in sorted(bus_layout._fl_buses.items()):
            name = settings.get("name", f"Bus {index}") if index else "Master"
            send = self._find_bus(settings.get("send", "Master")) or self.bus("Master")
            bus = self._buses.get(name) or self.add_bus(name, send=send.name)
            bus.volume_db, bus.mute = min(settings.get("volume_db", 0.0), 80), settings.get("mute", False)

    def _fl_set_paused(self, paused: bool) -> None:
        if paused == self._fl_paused:
            return
        self._fl_paused = paused
        if paused:
            loose = (each for each in self.playbacks if each not in self._fl_owned and each is not self._music)
            self._fl_held = [each for each in loose if not each.paused]
        for playback in self._fl_held:
            playback.paused = paused

    def _fl_advance(self, seconds: float) -> None:
        """Ends a step that took `seconds`, before time scale."""
        self.advance(seconds)

    def _fl_close(self) -> None:
        """Stops all sound and closes the device."""
        self.close()
