"""Buses: named groups of sounds that share a volume and effects."""

from collections.abc import Callable, Iterable

from ._base import SoundError, decibels, to_db, to_gain, within
from ._effects import Effect
from ._mix import BusSettings, Command, Ducking


class Bus:
    """A group of sounds with one volume and one chain of effects; `Mixer.bus` and `Mixer.add_bus` give them out."""

    def __init__(self, name: str, index: int, send: "Bus | None", post: Callable[[Command], None]) -> None:
        self._name = name
        self._index = index
        self._send = send
        self._post = post
        self._volume_db = 0.0
        self._user_volume = 1.0
        self._mute = False
        self._effects: tuple[Effect, ...] = ()
        self._ducking: Ducking | None = None
        self.max_voices: int | None = None
        """How many sounds may play straight into this bus at once, or None to leave that to the mixer's limit."""

    def _announce(self, ducking: bool = True) -> None:
        gain = 0.0 if self._mute else to_gain(self._volume_db) * self._user_volume
        send = self._send._index if self._send else 0
        self._post(("bus", self._index, BusSettings(send, gain, self._effects, self._ducking if ducking else None)))

    @property
    def name(self) -> str:
        """What players call this bus."""
        return self._name

    @property
    def volume_db(self) -> float:
        """Gain in decibels; 0 leaves the sound as it is."""
        return self._volume_db

    @volume_db.setter
    def volume_db(self, value: float) -> None:
        self._volume_db = decibels("volume_db", value)
        self._announce()

    @property
    def volume_linear(self) -> float:
        """`volume_db` as a factor."""
        return to_gain(self._volume_db)

    @volume_linear.setter
    def volume_linear(self, value: float) -> None:
        self.volume_db = to_db(within("volume_linear", value, 0, 10_000))

    @property
    def user_volume(self) -> float:
        """The player's own setting, a factor from 0 to 1 on top of the game's `volume_db`."""
        return self._user_volume

    @user_volume.setter
    def user_volume(self, value: float) -> None:
        self._user_volume = within("user_volume", value, 0, 1)
        self._announce()

    @property
    def mute(self) -> bool:
        """Silences the bus and keeps its volume."""
        return self._mute

    @mute.setter
    def mute(self, value: bool) -> None:
        self._mute = bool(value)
        self._announce()

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects in order; assigning the same kinds with new settings keeps their tails, so they can be swept."""
        return self._effects

    @effects.setter
    def effects(self, value: Iterable[Effect]) -> None:
        effects = tuple(value)
        for effect in effects:
            if not isinstance(effect, Effect):
                raise SoundError(f"A bus effect is a LowPass, a HighPass or a Reverb, not {effect!r}.")
        self._effects = effects
        self._announce()

    def duck(self, under: "Bus | None", *, db: float = 9.0, attack: float = 0.05, release: float = 0.4) -> None:
        """Dips by `db` while `under` sounds, going down in `attack` and up in `release` seconds; None turns it off."""
        source = self
        while source is not under and source._send:
            source = source._send
        if source is under:
            raise SoundError(f'Bus "{self._name}" cannot duck under "{source._name}", which carries its own sound.')
        times = within("attack", attack, 0.001, 60), within("release", release, 0.001, 60)
        self._ducking = Ducking(under._index, within("db", db, 0, 120), *times) if under else None
        self._announce()

    def __repr__(self) -> str:
        return f"<Bus {self._name}, {self._volume_db:+.1f} dB>"
