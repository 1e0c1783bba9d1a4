"""Adding a rare kind of thing to a generated world without moving anything in it."""

from footlight import hash_int


class RelabelCursor:
    """Picks the first candidate at or past `position`, and then moves to `step` beyond it, give or take `jitter`.

    Offer it things that are already placed, in order. It uses integers alone and draws from no random stream.
    """

    def __init__(self, start: int, step: int, *, jitter: int = 0, key: int | str = 0) -> None:
        if not 0 <= jitter < step:
            raise ValueError(f"a cursor needs a step above 0 and a jitter from 0 to below it, not {step} and {jitter}")
        self.position = start
        self._step, self._jitter, self._key = step, jitter, key

    def claims(self, position: int) -> bool:
        """Whether the candidate at this position gets the new label."""
        if position < self.position:
            return False
        wobble = hash_int("relabel", self._key, position) % (2 * self._jitter + 1) - self._jitter
        self.position = position + self._step + wobble
        return True
