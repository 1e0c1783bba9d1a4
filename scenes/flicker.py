"""How a beam sputters out."""

from footlight import hash_float

ENDING_SECONDS = 1.0
_BEAT, _CALM_BEAT = 1 / 6, 1 / 2  # seconds; each holds at most one gap


def beam_is_lit(time: float, seconds_left: float, *, reduced_flashing: bool = False) -> bool:
    """Whether a beam shows at this game time: in its last second it drops out, in irregular gaps that grow.

    A hash of the time places the gaps. `reduced_flashing` allows two a second.
    """
    if seconds_left <= 0:
        return False
    length = _CALM_BEAT if reduced_flashing else _BEAT
    beat, along = divmod(time / length + 1e-6, 1)
    # Judged at the beat's end, so that a gap's width holds still through its beat.
    spent = min(1 - (seconds_left - (1 - along) * length) / ENDING_SECONDS, 1.0)
    if spent <= 0 or seconds_left > ENDING_SECONDS:
        return True
    width = spent * (0.35 + 0.45 * hash_float("gap", beat)) * (0.5 if reduced_flashing else 1.0)
    start = 0.0 if reduced_flashing else (1 - width) * hash_float("gap start", beat)
    return not start <= along < start + width
