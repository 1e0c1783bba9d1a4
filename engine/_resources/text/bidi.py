"""Which way each character of a paragraph runs: the implicit rules of Unicode's bidirectional algorithm."""

import itertools
import unicodedata
from collections.abc import Sequence

_OPENERS = {")": "(", "]": "[", "}": "{"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # numbers pull on neutrals as right-to-left letters do
_MAX_OPEN_BRACKETS = 63


def starts_rtl(text: str) -> bool:
    """Whether the first letter runs from right to left."""
    kinds = () if text.isascii() else map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def levels(text: str, rtl: bool) -> list[int]:
    """Each character's embedding level in a paragraph that runs this way. Odd levels run from right to left."""
    kinds = [] if text.isascii() and not rtl else [unicodedata.bidirectional(char) or "L" for char in text]
    if not rtl and not {"R", "AL", "AN"}.intersection(kinds):
        return [0] * len(text)
    base = "R" if rtl else "L"
    _resolve_numbers(kinds, base)
    _resolve_brackets(text, kinds, base)
    for start, end in _stretches([kind not in _STRONG for kind in kinds]):
        before = _STRONG[kinds[start - 1]] if start else base
        after = _STRONG[kinds[end]] if end < len(kinds) else base
        kinds[start:end] = [before if before == after else base] * (end - start)
    return [1 if kind == "R" else 0 if kind == "L" and not rtl else 2 for kind in kinds]


def visual_order(line: Sequence[int]) -> list[int]:
    """The indices of one line's levels, from left to right."""
    order = list(range(len(line)))
    for level in range(max(line, default=0), 0, -1):
        for start, end in _stretches([each >= level for each in line]):
            order[start:end] = order[start:end][::-1]
    return order


def _stretches(marks: list[bool]) -> list[tuple[int, int]]:
    edges = [index for index, (a, b) in enumerate(itertools.pairwise([False, *marks, False])) if a != b]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _resolve_numbers(kinds: list[str], base: str) -> None:
    letter = previous = base
    for index, kind in enumerate(kinds):
        kind = previous = previous if kind in ("NSM", "BN") else kind
        letter = kind if kind in ("L", "R", "AL") else letter
        kinds[index] = "R" if kind == "AL" else "AN" if kind == "EN" and letter == "AL" else kind
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before
    for start, end in _stretches([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    letter = base
    for index, kind in enumerate(kinds):
        letter = kind if kind in ("L", "R") else letter
        if kind == "EN" and letter == "L":
            kinds[index] = "L"


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    unclosed: list[int] = []
    pairs = []
    for index, char in enumerate(text):
        if char in "([{":
            if len(unclosed) == _MAX_OPEN_BRACKETS:
                break
            unclosed.append(index)
        elif char in _OPENERS and (matches := [at for at in unclosed if text[at] == _OPENERS[char]]):
            pairs.append((matches[-1], index))
            del unclosed[unclosed.index(matches[-1]) :]
    for start, end in sorted(pairs):
        if inside := {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}:
            before = next((_STRONG[kinds[at]] for at in reversed(range(start)) if kinds[at] in _STRONG), base)
            kinds[start] = kinds[end] = base if base in inside else before
