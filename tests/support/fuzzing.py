"""Damaging files in ways that get past a reader's first checks, and holding a reader to a time and a size."""

import contextlib
import copy
import random
import re
import signal
import sys
import traceback
from pathlib import Path

from footlight import FootlightError

_LONG = re.compile(r"(.)\1{40,}")

ODD_WORDS = [
    *("null", "[]", "{}", "[[1]]", '""', "-1", "0", "1e999", "1e30", "nan", "99999999999999999999", "true", '"\\'),
    *("²", '".."', "{1: 2}", "2000000000", "9" * 5000, '"\\u0000"', '"\\ud800"', '"' + "a" * 5000 + '"', "(", "/*"),
]
ODD_VALUES = [
    *(None, True, -1, 0, 0.5, 1e308, -1e308, 1 << 31, 10**30, 10**400, float("nan"), "", "a", "\0", "\ud800", "../a"),
    *("x" * 5000, [], {}, [[]], [None], ["a"], [-1], [1e308, 1e308], [10**400], {"a": None}, {"a": {"a": []}}),
]


def text_mutants(text, count, seed=1):
    """The text with a few of its tokens dropped, repeated, or replaced by others and by odd ones."""
    tokens, chance = re.findall(r'"[^"]*"|[\w.]+|\s+|.', text), random.Random(seed)
    for _ in range(count):
        mutant = list(tokens)
        for _ in range(chance.choice([1, 1, 2, 4])):
            at = chance.randrange(len(mutant))
            mutant[at] = chance.choice(["", mutant[at] * 2, chance.choice(tokens), *chance.choices(ODD_WORDS, k=2)])
        yield "".join(mutant)


def json_mutants(value, count, seed=1):
    """A JSON value with a few of its parts, at any depth, dropped, or replaced by others and by odd ones."""
    chance = random.Random(seed)
    for _ in range(count):
        mutant = copy.deepcopy(value)
        for _ in range(chance.choice([1, 1, 1, 2, 3])):
            if not (places := list(_places(mutant))):
                break
            (holder, key), (other, other_key), roll = chance.choice(places), chance.choice(places), chance.random()
            new = copy.deepcopy(chance.choice(ODD_VALUES) if roll < 0.75 else other[other_key])
            if roll < 0.1:
                del holder[key]
            elif roll < 0.2 and isinstance(holder, dict) and isinstance(new, str):
                holder[new] = holder.pop(key)
            else:
                holder[key] = new
        yield mutant


def byte_mutants(data, count, seed=1):
    """The bytes cut short, or with a few of them changed."""
    chance = random.Random(seed)
    for _ in range(count):
        mutant = bytearray(data)
        for _ in range(chance.choice([1, 1, 3])):
            at = chance.randrange(min(len(mutant), chance.choice([64, 256, len(mutant)])))
            mutant[at] = chance.choice([0, 1, 127, 255, mutant[at] ^ 1, chance.randrange(256)])
        yield bytes(mutant[: chance.randrange(len(mutant))] if chance.random() < 0.15 else mutant)


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


class Hang(BaseException):
    """The reader took far more processor time than any file should need."""


@contextlib.contextmanager
def bounded(seconds=20, mebibytes=1024):
    """Turns a hang into `Hang`, and runaway memory into MemoryError. The limits hold on Linux only."""
    if sys.platform != "linux":
        yield
        return
    import resource

    def give_up(*_):
        raise Hang

    limits, handler = resource.getrlimit(resource.RLIMIT_DATA), signal.signal(signal.SIGVTALRM, give_up)
    used = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (used + (mebibytes << 20), limits[1]))
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
        resource.setrlimit(resource.RLIMIT_DATA, limits)


def survive(mutants, read, *, seconds=20):
    """Fails unless `read` takes or refuses each mutant, within bounds. Returns the share of them that it took."""
    faults, taken = {}, []
    for mutant in mutants:
        try:
            with bounded(seconds):
                read(mutant)
            taken.append(True)
        except FootlightError:
            taken.append(False)
        except (Exception, Hang) as error:
            *_, place = traceback.extract_tb(error.__traceback__)
            key = f"{type(error).__name__} at {place.filename}:{place.lineno}"
            faults.setdefault(key, f"{key}: {ascii(str(error))[:200]}, from {_LONG.sub('...', ascii(mutant))[:1500]}")
    assert not faults, "\n".join(faults.values())
    return sum(taken) / len(taken)
