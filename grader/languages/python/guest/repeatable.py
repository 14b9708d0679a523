"""Makes time and random numbers the same on every run. Time passes only when a program waits or reads the clock."""

from __future__ import annotations

import _thread
import os
import random
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

REAL_TIME = dict(vars(time))
REAL_SEED, REAL_RANDOM = random.Random.seed, random.random
# The object whose methods are the functions of the module.
SHARED: Any = vars(random)["_inst"]


class Clock:
    def __init__(self, today: int, seed: int) -> None:
        # It varies with the seed, because programs use the time as a random seed.
        self.milliseconds = today * 86_400_000.0 + seed % 30_000
        self.start = self.milliseconds

    def read(self) -> float:
        """Each reading takes a millisecond, or a loop that waits for the clock would never end."""
        self.milliseconds += 1
        return self.milliseconds / 1000

    def elapsed(self) -> float:
        self.read()
        return (self.milliseconds - self.start) / 1000

    def sleep(self, seconds: float) -> None:
        # Threads take turns by sleeping. The real function also rejects a negative time.
        if seconds < 0 or _thread._count() > 0:
            REAL_TIME["sleep"](seconds)
        self.milliseconds += seconds * 1000

    def install(self) -> None:
        global clock
        clock = self


clock = Clock(0, 0)


def patch_time() -> None:
    """Other modules keep what they import from `time`, so these always go to the latest clock."""

    def in_nanoseconds(read: Callable[[], float]) -> Callable[[], int]:
        return lambda: int(read() * 1e9)

    def by_default_now(convert: Callable[[float], object]) -> Callable[..., object]:
        return lambda seconds=None: convert(clock.read() if seconds is None else seconds)

    patched = vars(time)
    patched.update(sleep=lambda seconds: clock.sleep(seconds), time=lambda: clock.read())
    patched.update(dict.fromkeys(["monotonic", "perf_counter", "process_time"], lambda: clock.elapsed()))
    patched.update(
        {f"{name}_ns": in_nanoseconds(patched[name]) for name in ["time", "monotonic", "perf_counter"]}
    )
    patched.update({name: by_default_now(REAL_TIME[name]) for name in ["gmtime", "localtime", "ctime"]})
    patched["strftime"] = lambda layout, moment=None: REAL_TIME["strftime"](
        layout, moment or time.localtime()
    )


def patch_datetime(module: Any) -> None:
    real = module.datetime
    members = {
        "now": classmethod(lambda cls, tz=None: cls.fromtimestamp(clock.read(), tz)),
        "today": classmethod(lambda cls: cls.fromtimestamp(clock.read())),
        "__repr__": lambda self: "datetime." + real.__repr__(self),
    }
    module.datetime = type("datetime", (real,), {"__module__": "datetime", "__slots__": (), **members})


def patch_selectors(module: Any) -> None:
    """This is how asyncio waits."""
    select = module.DefaultSelector.select

    def skip_ahead(self: object, timeout: float | None = None) -> object:
        clock.sleep(timeout or 0)
        return select(self, None if timeout is None else 0)

    module.DefaultSelector.select = skip_ahead


# Each is applied once, when its module has been imported. Locks wait in real time, so they need the real clock.
LATE_PATCHES: dict[str, Callable[[Any], None]] = {
    "datetime": patch_datetime,
    "selectors": patch_selectors,
    "threading": lambda module: setattr(module, "_time", REAL_TIME["monotonic"]),
    "queue": lambda module: setattr(module, "time", REAL_TIME["monotonic"]),
}


def patch_new_modules() -> None:
    for name in LATE_PATCHES.keys() & sys.modules.keys():
        LATE_PATCHES.pop(name)(sys.modules[name])


def seed_random(seed: int, given: list[float]) -> None:
    """`given` are the first random numbers. A program's own seed gives its usual ones."""
    seeds = random.Random(0)
    REAL_SEED(seeds, f"seeds {seed}")
    REAL_SEED(SHARED, seed % 2**32)
    remaining = list(reversed(given))

    def seed_again(self: random.Random, a: Any = None, version: int = 2) -> None:
        if a is not None and self is SHARED:
            remaining.clear()
        REAL_SEED(self, seeds.getrandbits(64) if a is None else a, version)

    def fraction() -> float:
        return remaining.pop() if remaining else REAL_RANDOM()

    def below(limit: int) -> int:
        return int(remaining.pop() * limit) if remaining else int(type(SHARED)._randbelow(SHARED, limit))

    random.Random.seed = seed_again  # type: ignore[method-assign]
    vars(random).update(seed=SHARED.seed, random=fraction if given else REAL_RANDOM, _urandom=seeds.randbytes)
    os.urandom = seeds.randbytes
    for name, replacement in [("random", fraction), ("_randbelow", below)]:
        vars(SHARED).pop(name, None)
        if given:
            vars(SHARED)[name] = replacement
